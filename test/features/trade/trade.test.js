import { describe, expect, test } from "vitest";
import { clickControl, closeWindow, runAndSync } from "../../support/actions.js";
import { deleteMessage, updateActor } from "../../support/client-api.js";
import { buildItem, getIdForName, getTokenId } from "../../support/fixtures/builders.js";
import { getControl } from "../../support/locators.js";
import { getStoredMessages } from "../../support/server-state.js";
import { CHAT_MODES, FOUNDRY_VERSIONS, startTestSession } from "../../support/session-fixtures.js";
import {
  buildFlare,
  buildWorldItem,
  createTradeWorld,
  dropItem,
  getItemUuid,
  getStoredInventory,
  getTradeLines,
  openItemDialog,
  openMoneyDialog,
  submitTrade,
} from "../../support/trade.js";

const startTradeSession = (...users) => startTestSession({ world: createTradeWorld() }, ...users);

const giveFlares = async (page, quantity) =>
  submitTrade(await openItemDialog(page, "give", "Mara", "Flare", { quantity, to: "Idris" }));

describe("selling", () => {
  test("proposes the listed price of the quantity, takes a typed one, and removes an emptied row", async () => {
    const [session, page] = await startTradeSession("Player1");
    await submitTrade(await openItemDialog(page, "sell", "Mara", "Carbine"));
    const dialog = await openItemDialog(page, "sell", "Mara", "Flare");
    await clickControl(dialog, "all");
    expect(await getControl(dialog, "price").inputValue()).toBe("30");
    await closeWindow(dialog);
    await runAndSync(page, () => updateActor(page, "Mara", { "system.credits": -50 }));
    await submitTrade(await openItemDialog(page, "sell", "Mara", "Flare", { price: 7, quantity: 2 }));
    expect(getStoredInventory(session, "Mara")).toEqual({ credits: -43, items: ["1 Flare"] });
    expect(await getTradeLines(page)).toEqual(["Mara sells Carbine for 60 cr.", "Mara sells 2 × Flare for 7 cr."]);
  });
});

test("bad input in a dialog is named, and changes nothing", async () => {
  const [session, page] = await startTradeSession("Player1");
  const before = session.getWorld();
  const openFlareDialog = (action, values) => () => openItemDialog(page, action, "Mara", "Flare", values);
  for (const [openDialog, error] of [
    [openFlareDialog("sell", { quantity: 4 }), "There are only 3 × Flare, not 4."],
    [openFlareDialog("sell", { quantity: 0 }), "Quantity must be from 1 to 999999."],
    [openFlareDialog("sell", { price: -1 }), "Total price cannot be negative."],
    [openFlareDialog("give", { quantity: 0.5, to: "Tam" }), "Quantity must be a whole number, not “0.5”."],
    [openFlareDialog("give", {}), "Choose who receives it."],
    [() => openMoneyDialog(page, "Mara", { amount: 101, to: "Tam" }), "That takes 101 cr, and Mara has only 100 cr."],
    [() => openMoneyDialog(page, "Mara", { amount: -5, to: "Tam" }), "Amount must be from 1 to 1000000000."],
  ]) {
    const dialog = await openDialog();
    await submitTrade(dialog);
    expect(await session.takeNotifications(page)).toEqual([error]);
    await closeWindow(dialog);
  }
  expect(session.getWorld()).toEqual(before);
});

describe("giving", () => {
  test.each(FOUNDRY_VERSIONS)("on v%i, gifts are pending until an owner of the recipient connects", async (foundry) => {
    const [session, giver] = await startTestSession({ foundry, world: createTradeWorld() }, "Player1");
    await giveFlares(giver, 1);
    await giveFlares(giver, 2);
    await submitTrade(await openMoneyDialog(giver, "Mara", { amount: 30, to: "Idris" }));
    const lines = ["Mara gives Flare to Idris.", "Mara gives 2 × Flare to Idris.", "Mara gives 30 cr to Idris."];
    expect(await getTradeLines(giver)).toEqual(lines.map((line) => `${line} pending`));
    expect(getStoredInventory(session, "Mara")).toEqual({ credits: 70, items: ["1 Carbine"] });

    await deleteMessage(giver, getStoredMessages(session)[0]._id);
    expect(await session.takeNotifications(giver)).toEqual([expect.stringContaining("until Idris has received")]);

    const recipient = await session.connectClient("Player2");
    await session.waitUntilIdle();
    await session.reloadClient(recipient);
    await session.waitUntilIdle();
    expect(getStoredInventory(session, "Idris")).toEqual({ credits: 35, items: ["3 Flare"] });
    for (const page of [giver, recipient]) expect(await getTradeLines(page)).toEqual(lines);
  });

  test("a gift arrives once and stowed with two owners online, and is not delivered again once deleted", async () => {
    const [session, gm, giver, recipient] = await startTradeSession("Gamemaster", "Player1", "Player2");
    const updateCarbine = (changes) => void game.actors.getName("Mara").items.getName("Carbine").update(changes);
    await runAndSync(giver, () => giver.evaluate(updateCarbine, { name: "<b>Gun</b>", "system.ammo.value": 2 }));
    await submitTrade(await openItemDialog(giver, "give", "Mara", "<b>Gun</b>", { to: "Idris" }));
    expect(session.getWorld().actors[1].items).toMatchObject([{ system: { location: "stowed", ammo: { value: 2 } } }]);
    expect(await getTradeLines(gm)).toEqual(["Mara gives <b>Gun</b> to Idris."]);
    for (const page of [gm, giver, recipient]) expect(await session.takeNotifications(page)).toEqual([]);

    await runAndSync(recipient, () => recipient.evaluate(() => void game.user.character.items.contents[0].delete()));
    await session.reloadClient(gm);
    await session.reloadClient(recipient);
    await session.waitUntilIdle();
    expect(getStoredInventory(session, "Idris").items).toEqual([]);
  });

  test("a message cannot take from an actor that its author does not own", async () => {
    const [session, gm, player] = await startTradeSession("Gamemaster", "Player2");
    const [mara, idris] = ["Mara", "Idris"].map((name) => ({ uuid: `Actor.${getIdForName(name)}`, name }));
    const postGift = (payer, recipient, amount) => {
      const data = { kind: "giveMoney", rulesetId: "swn", payer, recipient, quantity: 0, amount };
      const operations = [{ type: "add", path: "credits", delta: 0, isPayment: true }];
      const system = {
        data: { ...data, delivery: { type: "money" } },
        costs: [{ uuid: payer.uuid, operations, deltas: [] }],
      };
      const createMessage = async (system) => void (await ChatMessage.create({ type: "trade", system }));
      return runAndSync(player, () => player.evaluate(createMessage, system));
    };
    await postGift(mara, idris, 50);
    await postGift(idris, mara, -50);
    await dropItem(player, getItemUuid("Flare", "Mara"), "Idris");
    expect(await session.takeNotifications(player)).toEqual(["You do not own Mara."]);
    expect(getStoredInventory(session, "Mara")).toEqual({ credits: 100, items: ["3 Flare", "1 Carbine"] });
    expect(getStoredInventory(session, "Idris")).toEqual({ credits: 5, items: [] });
    expect(await getTradeLines(gm)).toEqual(["Mara gives 50 cr to Idris. not completed"]);
  });

  test.each(FOUNDRY_VERSIONS)(
    "on v%i, a private gift is read by its two sides, and a blind one lands",
    async (foundry) => {
      const [session, giver, recipient, other] = await startTestSession(
        { foundry, world: createTradeWorld() },
        ...["Player1", "Player2", "Player4"],
      );
      for (const mode of ["private", "blind"]) {
        await giver.locator("#chat-mode").selectOption(CHAT_MODES[foundry][mode]);
        await giveFlares(giver, 1);
      }
      for (const page of [giver, recipient]) expect(await getTradeLines(page)).toEqual(["Mara gives Flare to Idris."]);
      expect(await other.locator("#chat").innerHTML()).not.toContain("Flare");
      expect(getStoredInventory(session, "Idris").items).toEqual(["2 Flare"]);
    },
  );
});

describe("dropping", () => {
  test("a sidebar item is a free add, and only equal stackable items merge", async () => {
    const world = createTradeWorld();
    const otherItems = [
      { ...buildWorldItem(buildFlare({ price: 11 })), _id: getIdForName("OtherFlare") },
      buildWorldItem(buildItem("Grenade", "swnWeapon", { consumable: true })),
      buildWorldItem(buildItem("Vest", "swnArmor")),
      buildWorldItem(buildItem("Eye", "cyberware")),
    ];
    world.items.push(...otherItems);
    const [session, page] = await startTestSession({ world }, "Player1");
    const names = ["Flare", "OtherFlare", "Carbine", "Grenade", "Grenade", "Vest", "Vest", "Eye", "Eye", "Scorch"];
    for (const name of names) await dropItem(page, getItemUuid(name), "Mara");
    expect(getStoredInventory(session, "Mara")).toEqual({
      credits: 100,
      items: ["4 Flare", "1 Carbine", "1 Flare", "1 Carbine", "2 Grenade", "1 Vest", "1 Vest", "1 Eye", "1 Eye"],
    });
    expect(await session.takeNotifications(page)).toEqual(["Scorch belongs to the other game."]);
    expect(getStoredMessages(session)).toEqual([]);
  });

  test("a stack moves from a hidden token without naming it, and not from the base actor", async () => {
    const world = createTradeWorld({ tokens: ["Guard"] });
    world.scenes[0].tokens[0].hidden = true;
    const [session, gm, player] = await startTestSession({ world }, "Gamemaster", "Player1");
    await dropItem(gm, getItemUuid("Keycard", "Guard"), "Mara");
    expect(await session.takeNotifications(gm)).toEqual([expect.stringContaining("every token of Guard")]);
    await dropItem(gm, getItemUuid("Flare", "Mara"), "Borin");
    expect(await session.takeNotifications(gm)).toEqual(["Those actors belong to different games."]);

    const tokenUuid = `Scene.${getIdForName("Scene")}.Token.${getTokenId(0)}`;
    await dropItem(gm, `${tokenUuid}.${getItemUuid("Keycard", "Guard")}`, "Mara");
    expect(getStoredInventory(session, "Mara").items).toContain("1 Keycard");
    expect(getStoredInventory(session, "Guard").items).toEqual(["1 Keycard"]);
    expect(await gm.evaluate(async (uuid) => (await fromUuid(uuid)).actor.items.size, tokenUuid)).toBe(0);
    expect(await getTradeLines(player)).toEqual([expect.stringMatching(/gives Keycard to Mara\.$/)]);
    expect(await player.locator("#chat").innerHTML()).not.toContain("Guard");
  });

  test("an installed implant is not moved", async () => {
    const world = createTradeWorld();
    world.actors[0].items.push({ ...buildItem("Eye", "cyberware", { installed: true }), _id: getIdForName("Eye") });
    const [session, gm] = await startTestSession({ world }, "Gamemaster");
    await dropItem(gm, getItemUuid("Eye", "Mara"), "Idris");
    expect(await session.takeNotifications(gm)).toEqual(["Eye cannot be sold or given away while it is installed."]);
    expect(getStoredMessages(session)).toEqual([]);
  });
});
