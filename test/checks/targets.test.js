// Attacks: what the dialog says of the target, what the target's owner sees, and who is hit.
import { afterEach, describe, expect, test } from "vitest";
import { callApiAndSync, clickControl, closeWindow, runAndSync, submitDialog } from "../support/actions.js";
import { callApi, updateActor } from "../support/client-api.js";
import { getIdForName } from "../support/fixtures/builders.js";
import { buildCombatWorld } from "../support/fixtures/combatants.js";
import { getCard, getControl, getDialog } from "../support/locators.js";
import { getButtonKeys, getCardText, getMessageCount, getSideRows, getText } from "../support/page-queries.js";
import { getLastCardId } from "../support/server-state.js";
import { useSession } from "../support/session-fixtures.js";
import { setTargets } from "../support/sidebar-actions.js";

const context = useSession({ world: buildCombatWorld() }, ["Gamemaster", "Player1", "Player2"]);
const rollAttack = async (page, faces, name, item, options) =>
  (await callApiAndSync(page, faces, "check", `@${name}`, { item, ...options })).message;
const getHp = (name) => context.gm.evaluate((name) => game.actors.getName(name).system.hp.value, name);
const setTokenHidden = (name, hidden) =>
  runAndSync(context.gm, (gm) =>
    gm.evaluate(
      async ([name, hidden]) => void (await canvas.scene.tokens.getName(name).update({ hidden })),
      [name, hidden],
    ),
  );

async function openAttackDialog(page, name, item) {
  await runAndSync(page, () =>
    page.evaluate(
      ([name, item]) => void game.system.api.check(game.actors.getName(name), { item, dialog: true }),
      [name, item],
    ),
  );
  await getDialog(page).waitFor();
  return getDialog(page);
}

afterEach(async () => {
  for (const page of [context.gm, context.player1]) await setTargets(page);
});

describe("the attack dialog", () => {
  test("names its target and follows it", async () => {
    const { gm, player1 } = context;
    await setTargets(player1, "Idris");
    const dialog = await openAttackDialog(player1, "Mara", "Rifle");
    expect(await getText(dialog)).toContain("Target: Idris");
    await setTargets(player1, "Idris", "Guard");
    expect(await getText(dialog.locator(".error"))).toBe("Target one token at a time.");
    await setTargets(player1);
    expect(await getText(dialog)).toContain("No target");
    await getControl(dialog, "difficulty").fill("5");
    await setTargets(player1, "Guard");
    expect(await getText(dialog)).toMatch(/Target: Guard.*vs a secret number/);
    await submitDialog(player1, [15]);
    const id = getLastCardId(context.session);
    expect([await getCardText(gm, id, ".caption"), await getCardText(gm, id, ".against")]).toEqual([
      "Target: Guard",
      "vs 17",
    ]);
    expect(await getCardText(player1, id, ".against")).toBe("vs a secret number");
  });

  async function expectRollRejected(dialog, message) {
    const { player1, session } = context;
    const messageCount = await getMessageCount(player1);
    expect(await getText(dialog.locator(".error"))).toBe(message);
    await clickControl(dialog, "submit");
    expect(JSON.stringify(await session.takeNotifications(player1))).toContain(message);
    expect(await getMessageCount(player1)).toBe(messageCount);
    await closeWindow(dialog);
  }

  test("rolls nothing once the user has lost ownership", async () => {
    const { gm, player1 } = context;
    const setOwnership = (level) =>
      runAndSync(gm, () => updateActor(gm, "Mara", { [`ownership.${getIdForName("Player1")}`]: level }));
    const dialog = await openAttackDialog(player1, "Mara", "Rifle");
    await setOwnership(2);
    await expectRollRejected(dialog, "You do not own Mara.");
    await setOwnership(3);
  });

  test("names a weapon that was deleted, and rolls nothing", async () => {
    const { gm, player1 } = context;
    const itemId = await gm.evaluate(async () => {
      const mara = game.actors.getName("Mara");
      return (await mara.createEmbeddedDocuments("Item", [{ name: "Knife", type: "swnWeapon" }]))[0].id;
    });
    const dialog = await openAttackDialog(player1, "Mara", itemId);
    await runAndSync(gm, () =>
      gm.evaluate(async (id) => void (await game.actors.getName("Mara").items.get(id).delete()), itemId),
    );
    await expectRollRejected(dialog, "Knife was deleted, so it cannot be used for this roll.");
  });
});

test.each([
  ["Wren", "Sling"],
  ["Mara", "Rifle"],
])("%s cannot attack their own token", async (name, item) => {
  await setTargets(context.player1, name);
  await expect(callApi(context.player1, "check", `@${name}`, { item })).rejects.toThrow(
    "both the attacker and the target",
  );
});

describe("a player's own numbers", () => {
  test("an AC is shown to its owner only, until a ruling replaces it", async () => {
    const { gm, player1, player2 } = context;
    await setTargets(gm, "Mara");
    const id = await rollAttack(gm, [15], "Guard", "Baton");
    expect(await getCardText(player1, id, ".against")).toBe("vs 11");
    expect(await getCardText(player2, id, ".against")).toBe("vs a secret number");
    await clickControl(getCard(gm, id), "rulings");
    await getControl(getCard(gm, id), "difficulty").fill("13");
    await runAndSync(gm, () => getControl(getCard(gm, id), "difficulty").blur());
    expect(await getCardText(player1, id, ".against")).toBe("vs a secret number");
  });

  test("the GM's own secret difficulty is hidden from the target's owner", async () => {
    await setTargets(context.gm, "Mara");
    const id = await rollAttack(context.gm, [15], "Guard", "Baton", { difficulty: 14, secret: true });
    expect(await getCardText(context.player1, id, ".against")).toBe("vs a secret number");
  });

  test("a save on a request with a hidden difficulty is shown to its owner only", async () => {
    const { gm, player1, player2 } = context;
    const id = await callApiAndSync(gm, [], "request", { actors: ["@Mara"], save: "mental", hide: "difficulty" });
    await clickControl(getCard(player1, id), "roll-0", [10]);
    expect(await getCardText(player1, id, ".against")).toBe("vs 15");
    expect(await getCardText(player2, id, ".against")).toBe("vs a secret number");
  });
});

describe("a hidden token", () => {
  test("that attacks a PC shows the outcome and the damage, and no name or number of its own", async () => {
    const { gm, player1 } = context;
    await setTokenHidden("Guard", true);
    await setTargets(gm, "Mara");
    const id = await rollAttack(gm, [17], "Guard", "Baton");
    expect(await getSideRows(player1, id)).toEqual(["Opponent Hit"]);
    expect(await getCardText(player1, id, ".damage strong")).toBe("4 damage");
    expect(await getCardText(player1, id, ".card")).not.toMatch(/Guard|Baton|17|2 \+ 2/);
    await clickControl(getCard(player1, id), "apply");
    expect(await getHp("Mara")).toBe(5);

    const missId = await rollAttack(gm, [2], "Guard", "Baton");
    expect(await getSideRows(player1, missId)).toEqual(["Opponent Miss"]);
    expect(await getCardText(player1, missId, ".damage strong")).toBe("No damage");

    await setTargets(gm);
    const untargetedId = await rollAttack(gm, [17], "Guard", "Baton", { difficulty: 10 });
    expect(await getCardText(player1, untargetedId, ".card")).not.toMatch(/Hit|damage/);
    await setTokenHidden("Guard", false);
  });

  test("that helps without a roll is not named", async () => {
    const { gm, player1 } = context;
    await setTokenHidden("Troll", true);
    const id = await callApiAndSync(gm, [], "request", { actors: ["@Wren"], skill: "lore" });
    await callApiAndSync(gm, [], "aid", `#${id}`, "@Troll");
    expect(await getCardText(player1, id, ".aid")).toBe("Opponent helps");
    await setTokenHidden("Troll", false);
  });
});

describe("two defenses against one OSR+ attack", () => {
  async function rollDefenses(attackFace, wrenFace, borinFace) {
    const { gm, player1, player2 } = context;
    const id = await rollAttack(gm, [attackFace], "Troll", "Club");
    await callApiAndSync(player1, [wrenFace], "oppose", `#${id}`, "@Wren");
    await callApiAndSync(player2, [borinFace], "oppose", `#${id}`, "@Borin");
    return id;
  }

  test("one that wins does not cancel the hit on the other", async () => {
    const { gm, player1, player2 } = context;
    const [wrenHp, borinHp] = [await getHp("Wren"), await getHp("Borin")];
    const id = await rollDefenses(3, 5, 2);
    expect(await getSideRows(gm, id)).toEqual(["Troll 5 Won", "Wren 7 Won", "Borin 3 Lost"]);
    expect(await getCardText(gm, id, ".winner")).toBe("Troll wins against Borin");
    expect(await getButtonKeys(player1, id)).not.toContain("apply");
    await clickControl(getCard(player2, id), "apply");
    expect([await getHp("Wren"), await getHp("Borin")]).toEqual([wrenHp, borinHp - 1]);
  });

  test("both can win, whichever is higher", async () => {
    const id = await rollDefenses(2, 5, 5);
    expect(await getSideRows(context.gm, id)).toEqual(["Troll 4 Lost", "Wren 7 Won", "Borin 6 Won"]);
    expect(await getCardText(context.gm, id, ".damage strong")).toBe("No damage");
  });

  test("both can be hit, also on a tie, and each owner applies their own damage", async () => {
    const { player1, player2 } = context;
    const id = await rollDefenses(3, 3, 2);
    expect(await getSideRows(player1, id)).toEqual(["Troll 5 Won", "Wren 5 Lost", "Borin 3 Lost"]);
    await clickControl(getCard(player1, id), "apply");
    expect(await getButtonKeys(player1, id)).not.toContain("apply");
    expect(await getButtonKeys(player2, id)).toContain("apply");
  });
});
