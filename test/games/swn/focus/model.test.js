import { expect, onTestFinished, test } from "vitest";
import { calculateBonus } from "../../../../src/rules/check.ts";
import { startSession } from "../../../../tools/sandbox/node/session.ts";

test("the switches option enables and disables a focus, and an optional focus is disabled by default", async () => {
  const session = await startSession();
  onTestFinished(() => session.close());
  const gm = await session.connectClient("Gamemaster");
  const { defaultCheck, switchedCheck } = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Ada", type: "swnCharacter", system: { skills: { fix: { level: 0 } } } });
    const [specialist, cyberdoc] = await actor.createEmbeddedDocuments("Item", [
      { name: "Specialist", type: "focus", system: { skills: "Heal, Fix", dice: 3 } },
      { name: "Cyberdoc", type: "focus", system: { skills: "Fix", bonus: 2, optional: true } },
    ]);
    const switches = { [cyberdoc.id]: true, [specialist.id]: false };
    return {
      defaultCheck: actor.system.buildCheck({ skill: "fix" }),
      switchedCheck: actor.system.buildCheck({ skill: "fix", switches }),
    };
  });
  expect([calculateBonus(defaultCheck), defaultCheck.pool.count]).toEqual([0, 3]);
  expect([switchedCheck.pool.count, switchedCheck.poolModifiers]).toEqual([2, undefined]);
  expect(switchedCheck.modifiers).toContainEqual({ kind: "focus", value: 2, label: "Cyberdoc" });
});
