// How a private chat mode applies to cards that other users roll on.
import { afterEach, describe, expect, test } from "vitest";
import { callApiAndSync, clickControl, openRollDialog, submitDialog } from "../support/actions.js";
import { buildCombatWorld, COMBATANT_NAMES } from "../support/fixtures/combatants.js";
import { getCard, getControl, getDialog } from "../support/locators.js";
import { getButtonKeys, getCardText, getSideRows, getText } from "../support/page-queries.js";
import { getLastCardId, getStoredMessages } from "../support/server-state.js";
import { CHAT_MODES, useSession } from "../support/session-fixtures.js";
import { openTool, selectTokens, setTargets } from "../support/sidebar-actions.js";

const context = useSession({ world: buildCombatWorld() }, ["Gamemaster", "Player1", "Player2"]);
const setChatMode = (page, mode) => page.locator("#chat-mode").selectOption(CHAT_MODES[14][mode]);
const getLastMessage = () => getStoredMessages(context.session).at(-1);
const requestNotice = (options) =>
  callApiAndSync(context.gm, [], "request", { actors: ["@Mara"], skill: "notice", ...options });
const MARA_AND_GUARD = [{ actor: "@Mara", skill: "sneak" }, { actor: "@Guard" }];

afterEach(async () => {
  for (const page of [context.gm, context.player1]) {
    await setChatMode(page, "public");
    await setTargets(page);
    await selectTokens(page);
  }
  await context.gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
});

describe("a roll from the sheet while a request is open", () => {
  test.each(["private", "blind", "self"])("is separate in %s mode", async (mode) => {
    const { player1, player2 } = context;
    const id = await requestNotice();
    await setChatMode(player1, mode);
    await callApiAndSync(player1, [3, 3], "roll", "@Mara", { skill: "notice", dialog: false });
    expect(await getSideRows(player2, id)).toEqual(["Mara Waiting"]);
    expect(getLastMessage()).toMatchObject({ type: "card", blind: mode === "blind" });
    expect(await getCard(player2, getLastCardId(context.session)).locator(".card").count()).toBe(0);
  });

  test("names the card in public mode, and can be made separate", async () => {
    const { player1, player2 } = context;
    const id = await requestNotice({ title: "Spot the wire" });
    const dialog = await openRollDialog(player1, "Mara", "notice");
    expect(await getText(dialog)).toContain("This roll goes on the card “Spot the wire”.");
    await clickControl(dialog, "separate");
    expect(await getText(getDialog(player1))).not.toContain("Spot the wire");
    expect(await submitDialog(player1, [3, 3])).toMatchObject({ totals: ["6"] });
    expect(await getSideRows(player2, id)).toEqual(["Mara Waiting"]);
  });

  test("is separate if the mode becomes private while the dialog is open", async () => {
    const { player1, player2 } = context;
    const id = await requestNotice();
    await openRollDialog(player1, "Mara", "notice");
    await setChatMode(player1, "self");
    await clickControl(getDialog(player1), "submit");
    await submitDialog(player1, [3, 3]);
    expect(await getSideRows(player2, id)).toEqual(["Mara Waiting"]);
    expect(getLastMessage().whisper).toHaveLength(1);
  });
});

test("the dialog of a card's own button says that the chat mode does not apply", async () => {
  const { player1 } = context;
  const id = await requestNotice();
  await setChatMode(player1, "blind");
  await clickControl(getCard(player1, id), "choose-0");
  expect(await getText(getDialog(player1))).toContain("Your chat mode does not hide it");
  await submitDialog(player1, [3, 3]);
});

describe("asking for aid", () => {
  test.each([
    ["self", "Only you and the GM see the result", "Mara 8 Reaches 8, significant"],
    ["private", "Only you and the GM see the result", "Mara 8 Reaches 8, significant"],
    ["blind", "Only the GM sees the result", "Mara Rolled"],
  ])("in %s mode says: %s", async (mode, notice, rollerRow) => {
    const { gm, player1, player2 } = context;
    await setChatMode(player1, mode);
    const dialog = await openRollDialog(player1, "Mara", "sneak");
    expect(await getText(dialog)).toContain(notice);
    await clickControl(dialog, "aid");
    const id = getLastCardId(context.session);
    await clickControl(getCard(player1, id), "roll-0", [3, 3]);
    expect(await getSideRows(player1, id)).toEqual([rollerRow]);
    expect(await getSideRows(player2, id)).toEqual(["Mara Rolled"]);
    expect(await getSideRows(gm, id)).toEqual(["Mara 8 Reaches 8, significant"]);
    expect(getLastMessage().rolls).toEqual([]);
  });

  test("posts nothing until the dialog shows the notice of the current mode", async () => {
    const { player1, session } = context;
    const dialog = await openRollDialog(player1, "Mara", "sneak");
    await setChatMode(player1, "self");
    await clickControl(dialog, "aid");
    expect(JSON.stringify(await session.takeNotifications(player1))).toContain("chat mode has changed");
    expect(getStoredMessages(session)).toEqual([]);
    expect(await getText(dialog)).toContain("Only you and the GM");
    await clickControl(dialog, "aid");
    expect(getStoredMessages(session)).toHaveLength(1);
  });
});

describe("a request or contest in a private mode", () => {
  test.each([
    ["request", { actors: ["@Guard"], skill: "notice" }],
    ["contest", { sides: [{ actor: "@Guard" }, { name: "Spy", bonus: 2 }] }],
    ["contest", { sides: MARA_AND_GUARD, rollAll: true }],
  ])("is as private as a check if no player rolls on it: %s %j", async (method, input) => {
    const { gm, player1 } = context;
    await setChatMode(gm, "self");
    await callApiAndSync(gm, [], method, input);
    expect(getLastMessage().whisper).toEqual([await gm.evaluate(() => game.user.id)]);
    expect(await player1.locator("#chat").innerHTML()).not.toMatch(/Guard|Spy/);
  });

  test.each([
    ["public", [], []],
    ["private", ["difficulty"], ["npc"]],
    ["self", ["difficulty"], ["npc"]],
    ["blind", ["difficulty", "result"], ["npc", "result"]],
  ])("with a PC in %s mode hides %j of a request and %j of a contest", async (mode, requestFields, contestFields) => {
    await setChatMode(context.gm, mode);
    await requestNotice({ difficulty: 8 });
    expect(getLastMessage()).toMatchObject({ whisper: [], system: { hidden: requestFields } });
    await callApiAndSync(context.gm, [], "contest", { sides: MARA_AND_GUARD });
    expect(getLastMessage()).toMatchObject({ whisper: [], system: { hidden: contestFields } });
  });

  test("preselects its secrets in the dialog, where the GM can clear them", async () => {
    const { gm } = context;
    await setChatMode(gm, "blind");
    await selectTokens(gm, COMBATANT_NAMES.indexOf("Mara"));
    const dialog = await openTool(gm, "Request");
    await dialog.locator(".chip", { hasText: "Sneak" }).first().click();
    await dialog.locator(".chip", { hasText: "The difficulty" }).click();
    await submitDialog(gm);
    expect(getLastMessage().system.hidden).toEqual(["result"]);
  });

  test("that a player rolls alone is as private as a check", async () => {
    await setChatMode(context.player1, "blind");
    const sides = [MARA_AND_GUARD[0], { name: "Spy", bonus: 2 }];
    await callApiAndSync(context.player1, [], "contest", { sides, rollAll: true });
    expect(getLastMessage().blind).toBe(true);
  });
});

test("an NPC that opposes a public check in a private mode is hidden", async () => {
  const { gm, player1 } = context;
  const { message: id } = await callApiAndSync(player1, [3, 3], "check", "@Mara", { skill: "sneak" });
  await setChatMode(gm, "private");
  await callApiAndSync(gm, [1, 1], "oppose", `#${id}`, "@Guard");
  expect(await getSideRows(player1, id)).toEqual(["Mara 8 Won", "Opponent Lost"]);
});

describe("a private attack on an OSR+ hero", () => {
  test.each(["private", "blind", "self"])("by the GM in %s mode is defended by its owner", async (mode) => {
    const { gm, player1, player2 } = context;
    await setChatMode(gm, mode);
    await setTargets(gm, "Borin");
    const { message: id } = await callApiAndSync(gm, [5], "check", "@Troll", { item: "Club" });
    await clickControl(getCard(player2, id), "roll-1", [2]);
    expect(await getSideRows(player2, id)).toEqual(["Opponent Won", "Borin 3 Lost"]);
    expect(await getCardText(player2, id, ".title")).toBe("Attack");
    expect(await getButtonKeys(player2, id)).toContain("apply");
    expect(await player2.locator("#chat").innerHTML()).not.toMatch(/Troll|Club/);
    expect(await getCard(player1, id).locator(".card").count()).toBe(0);
  });

  test("by another hero in blind mode is titled with the weapon for its roller", async () => {
    const { player1 } = context;
    await setChatMode(player1, "blind");
    await setTargets(player1, "Borin");
    const { message: id } = await callApiAndSync(player1, [5], "check", "@Wren", { item: "Sling" });
    expect(await getCardText(player1, id, ".title")).toBe("Sling");
  });

  test("by another hero is defended without showing the attacker's roll", async () => {
    const { player1, player2 } = context;
    await setChatMode(player1, "private");
    await setTargets(player1, "Borin");
    const { message: id } = await callApiAndSync(player1, [5], "check", "@Wren", { item: "Sling" });
    await clickControl(getCard(player2, id), "roll-1", [2]);
    expect(await getSideRows(player2, id)).toEqual(["Wren Rolled", "Borin Rolled"]);
    expect(await getCardText(player1, id, ".winner")).toBe("Wren wins");
    expect(await getControl(getCard(player2, id), "apply").count()).toBe(0);
  });
});
