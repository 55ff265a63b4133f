import { expect, onTestFinished, test } from "vitest";
import { startSourceSession } from "../support/source-session.js";
import { createDamageWorld } from "./damage-scenario.js";

test("applying damage reduces only its own thread, however many hits are settled", async () => {
  const session = await startSourceSession({ world: createDamageWorld() });
  onTestFinished(() => session.close());
  const gm = await session.connectClient("Gamemaster");
  const reductionCounts = await gm.evaluate(async () => {
    const { REPLY_TYPES } = globalThis.sourceModules["chat/reply-types.ts"];
    const reducedThreadIds = new Set();
    for (const replyType of REPLY_TYPES.values) {
      const { applyReply } = replyType;
      replyType.applyReply = (context) => {
        reducedThreadIds.add(context.thread.id);
        applyReply?.(context);
      };
    }
    const counts = [];
    for (let index = 0; index < 4; index++) {
      const card = await game.system.api.roll(game.actors.getName("Troll"), { item: "Rock 1" });
      reducedThreadIds.clear();
      await game.system.api.applyDamage(card, game.actors.getName("Kira"));
      counts.push(reducedThreadIds.size);
    }
    return counts;
  });
  expect(reductionCounts).toEqual([1, 1, 1, 1]);
});
