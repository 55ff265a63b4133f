import { beforeEach, expect, test } from "vitest";
import { callApiAndSync, runAndSync, sendChatText } from "../support/actions.js";
import { getCardText } from "../support/page-queries.js";
import { useSharedSession } from "../support/session-fixtures.js";

const context = useSharedSession();

/** Returns the lines of each message in Export Chat Log, without timestamps. */
async function exportMessages(page) {
  const text = await page.evaluate(() => sandbox.exportChatLog());
  return text.split(/\n-{10,}\n/).map((entry) => entry.replace(/^\[[^\]]+] /, "").split("\n"));
}

beforeEach(() => runAndSync(context.gm, () => context.gm.evaluate(() => sandbox.clearChatLog())));

test("a check is exported with who, what, total, difficulty, verdict and dice", async () => {
  const { gm, player1 } = context;
  await callApiAndSync(player1, [3, 4], "check", "@Mara", { skill: "sneak", difficulty: 8 });
  await sendChatText(player1, "/r 2d6", [1, 1]);
  expect(await exportMessages(gm)).toEqual([
    ["Mara", "Dex/Sneak", "Mara 9 vs 8 Success", "[3] [4] Dex +1 Sneak +1"],
    ["Mara", "2", "2d6 = 2"],
  ]);
});

test("a contest is exported as the exporting user sees it", async () => {
  const { gm, player1 } = context;
  const sides = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Stalker" }];
  const id = await callApiAndSync(gm, [6, 6], "contest", { sides, hide: "npc" });
  await callApiAndSync(gm, [5, 5], "aid", `#${id}`, "@Guard", { side: 1 });
  await callApiAndSync(player1, [3, 4], "answer", `#${id}`, "@Mara");
  const gmText = (await exportMessages(gm)).flat().join("\n");
  expect(gmText).toMatch(/Mara .*9 Lost.*Stalker .*Won.*Guard.*Stalker wins/s);
  const playerText = (await exportMessages(player1)).flat().join("\n");
  expect(playerText).toMatch(/Mara .*9 Lost.*Opponent Won.*Opponent wins.*Mara rolled/s);
  expect(playerText).not.toMatch(/Stalker|Guard|\[[56]]|17|29|30/);
  // The Guard's aid is concealed, so it has no entry.
  expect((await exportMessages(player1)).map(([speaker]) => speaker)).toEqual(["Gamemaster", "Mara"]);
});

test("a private roll is exported only for its readers, even if a GM exports", async () => {
  const { gm, player1 } = context;
  await player1.locator("#chat-mode").selectOption("self");
  await callApiAndSync(player1, [3, 4], "check", "@Mara", { skill: "sneak", difficulty: 8 });
  expect(await exportMessages(gm)).toEqual([["Player1", "The result is hidden from you."]]);
  expect((await exportMessages(player1))[0]).toContain("Mara 9 vs 8 Success");
});

test("a whisper stays unreadable for a non-recipient, whatever Foundry reports as visible", async () => {
  const { player1, player2 } = context;
  await player2.evaluate(() => {
    Object.defineProperty(CONFIG.ChatMessage.documentClass.prototype, "isContentVisible", { value: true });
  });
  await player1.locator("#chat-mode").selectOption("self");
  const { message: id } = await callApiAndSync(player1, [3, 4], "check", "@Mara", { skill: "sneak" });
  expect(await exportMessages(player2)).toEqual([["Player1", "The result is hidden from you."]]);
  expect(await getCardText(player2, id, ".message-content")).toBe("????");
});
