// Money and items are conserved under double clicks, concurrent owners, latency and reloads. No GM is connected.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_ENTRY_COUNT } from "../../../src/rules/ledger.ts";
import { openPicker, runAndSync } from "../../support/actions.js";
import { getControl } from "../../support/locators.js";
import { runConcurrently } from "../../support/network-delay.js";
import { getStoredMessages } from "../../support/server-state.js";
import { startTestSession } from "../../support/session-fixtures.js";
import {
  createTradeWorld,
  dropItem,
  getItemUuid,
  getPickerControl,
  getStoredInventory,
  getSubmitButton,
  getTradeLines,
  openGearTab,
  openItemDialog,
  openMoneyDialog,
  submitTrade,
} from "../../support/trade.js";

const POLL_OPTIONS = { timeout: 30_000 };

const startTradeSession = (...users) => startTestSession({ world: createTradeWorld() }, ...users);

async function findBuyButton(page, type, name) {
  const picker = await openPicker(await openGearTab(page, "Mara"), type);
  await runAndSync(page, () => getControl(picker, "search").fill(name));
  return getPickerControl(picker, "buy", name);
}

/** Clicks one button on each client, before any click reaches the server. */
const clickConcurrently = (session, ...buttons) =>
  runConcurrently(session, ...buttons.map((button) => [button.page(), () => button.click()]));

const findGiveButton = async (page, quantity, to = "Idris") =>
  getSubmitButton(await openItemDialog(page, "give", "Mara", "Flare", { quantity, to }));

/** Clicks `button`, and holds the writes of `page` from the first that contains `substring`. */
async function clickUntilHeld(session, button, substring, page = button.page()) {
  const hold = session.holdFrames(page, substring);
  await button.click();
  await hold.waitUntilHeld();
  return hold;
}

async function reloadAndSync(session, page) {
  await session.reloadClient(page);
  await session.waitUntilIdle();
}

test("a second click during a purchase or a sale is ignored", async () => {
  const [session, page] = await startTradeSession("Player1");
  const buttons = [
    await findBuyButton(page, "gear", "Flare"),
    getSubmitButton(await openItemDialog(page, "sell", "Mara", "Flare", { price: 1 })),
  ];
  for (const button of buttons) {
    const hold = await clickUntilHeld(session, button);
    await button.click();
    hold.release();
    await session.waitUntilIdle();
  }
  expect(getStoredInventory(session, "Mara")).toEqual({ credits: 91, items: ["3 Flare", "1 Carbine"] });
  expect(getStoredMessages(session)).toHaveLength(2);
});

describe("two owners at once", () => {
  test("both buy what they can afford together, and only the first what they cannot", async () => {
    const [session, ...pages] = await startTradeSession("Player1", "Player3");
    for (const [type, name] of [
      ["gear", "Flare"],
      ["swnWeapon", "Carbine"],
    ]) {
      const buttons = [await findBuyButton(pages[0], type, name), await findBuyButton(pages[1], type, name)];
      await clickConcurrently(session, ...buttons);
    }
    expect(getStoredInventory(session, "Mara")).toEqual({ credits: 20, items: ["5 Flare", "1 Carbine", "1 Carbine"] });
    expect(await session.takeNotifications(pages[1])).toEqual(["That takes 60 cr, and Mara has only 20 cr."]);
    expect(getStoredMessages(session)).toHaveLength(3);
  });

  test("a stack is either given or sold", async () => {
    const [session, giver, seller] = await startTradeSession("Player1", "Player3", "Player2");
    const sellButton = getSubmitButton(await openItemDialog(seller, "sell", "Mara", "Flare", { quantity: 3 }));
    await clickConcurrently(session, await findGiveButton(giver, 3), sellButton);
    expect(getStoredInventory(session, "Mara")).toEqual({ credits: 100, items: ["1 Carbine"] });
    expect(getStoredInventory(session, "Idris").items).toEqual(["3 Flare"]);
    expect(await session.takeNotifications(seller)).toEqual(["There is no Flare left."]);
  });

  test("a gift that is posted after its stack was deleted is withdrawn", async () => {
    const [session, first, second] = await startTradeSession("Player1", "Player3", "Player2", "Player4");
    const [firstButton, secondButton] = [await findGiveButton(first, 3), await findGiveButton(second, 3, "Tam")];
    const hold = await clickUntilHeld(session, secondButton);
    await firstButton.click();
    await expect.poll(() => getStoredInventory(session, "Mara").items, POLL_OPTIONS).toEqual(["1 Carbine"]);
    hold.release();
    await session.waitUntilIdle();
    expect(getStoredInventory(session, "Tam").items).toEqual([]);
    expect(await session.takeNotifications(second)).toEqual(["There is no Flare left."]);
    expect(await getTradeLines(first)).toEqual(["Mara gives 3 × Flare to Idris."]);
  });

  test("units that join a stack survive its delayed deletion", async () => {
    const [session, giver, otherOwner] = await startTradeSession("Player1", "Player3", "Player2");
    const buyButton = await findBuyButton(otherOwner, "gear", "Flare");
    const hold = await clickUntilHeld(session, await findGiveButton(giver, 3), '"delete"');
    await buyButton.click();
    await expect.poll(() => getStoredInventory(session, "Mara").items, POLL_OPTIONS).toContain("1 Flare");
    hold.release();
    await session.waitUntilIdle();
    expect(getStoredInventory(session, "Mara")).toEqual({ credits: 90, items: ["1 Carbine", "1 Flare"] });
  });
});

describe("a reload", () => {
  test("before any write of a purchase completes it once", async () => {
    const [session, page] = await startTradeSession("Player1");
    await runAndSync(page, () => page.evaluate(() => void game.user.character.update({ "system.credits": 200 })));
    for (const substring of ['"update"', '"keepId"', "-delivered"]) {
      await clickUntilHeld(session, await findBuyButton(page, "swnWeapon", "Carbine"), substring);
      await reloadAndSync(session, page);
    }
    await clickUntilHeld(session, await findBuyButton(page, "gear", "Flare"), '"name":"Actor"');
    await reloadAndSync(session, page);
    await reloadAndSync(session, page);
    expect(getStoredInventory(session, "Mara")).toEqual({
      credits: 10,
      items: ["4 Flare", ...Array(4).fill("1 Carbine")],
    });
  });

  test.each(['"update"', "-paid", '"delete"'])(
    "of the giver before the write of %s loses nothing",
    async (substring) => {
      const [session, giver] = await startTradeSession("Player1");
      await clickUntilHeld(session, await findGiveButton(giver, 3), substring);
      await reloadAndSync(session, giver);
      await session.disconnectClient(giver);
      await session.connectClient("Player2");
      await session.waitUntilIdle();
      expect(getStoredInventory(session, "Mara").items).toEqual(["1 Carbine"]);
      expect(getStoredInventory(session, "Idris").items).toEqual(["3 Flare"]);
    },
  );

  test("of the recipient between a merge and its record delivers once", async () => {
    const [session, giver, recipient] = await startTradeSession("Player1", "Player2");
    await dropItem(recipient, getItemUuid("Flare"), "Idris");
    await clickUntilHeld(session, await findGiveButton(giver, 2), '"name":"Actor"', recipient);
    await reloadAndSync(session, recipient);
    expect(getStoredInventory(session, "Idris").items).toEqual(["3 Flare"]);
  });
});

test("an unpaid gift is not delivered, and outlasts a long ledger of its recipient", async () => {
  const [session, giver, recipient] = await startTradeSession("Player1", "Player2");
  const dialog = await openMoneyDialog(giver, "Mara", { amount: 30, to: "Idris" });
  await clickUntilHeld(session, getSubmitButton(dialog), '"update"');
  await session.disconnectClient(giver);
  await submitTrade(await openMoneyDialog(recipient, "Idris", { amount: 5, to: "Tam" }));
  const editHitPoints = async (count) => {
    for (let index = 0; index < count; index++) await game.user.character.update({ "system.hp.value": index % 2 });
  };
  await runAndSync(recipient, () => recipient.evaluate(editHitPoints, MAX_ENTRY_COUNT * 2));
  expect(getStoredInventory(session, "Idris").credits).toBe(0);
  expect((await getTradeLines(recipient))[0]).toMatch(/pending$/);

  await session.connectClient("Player3");
  await session.waitUntilIdle();
  expect(["Mara", "Idris"].map((name) => getStoredInventory(session, name).credits)).toEqual([70, 30]);
});

test("seeded concurrent gifts in both directions conserve items under latency", { timeout: 300_000 }, async () => {
  const delays = await fc.sample(fc.nat(25), { seed: 20270108, numRuns: 101 });
  let frameCount = 0;
  const delay = () => delays[frameCount++ % delays.length];
  const [session, ...pages] = await startTestSession(
    { world: createTradeWorld(), delay },
    "Player1",
    "Player3",
    "Player2",
  );
  const startGift = (page) =>
    page.evaluate(() => {
      const { character } = game.user;
      const item = character.items.getName("Flare");
      const recipient = game.actors.getName(character.name === "Mara" ? "Idris" : "Mara");
      if (item) void recipient.sheet._onDropItem(new Event("drop"), item);
    });
  await dropItem(pages[2], getItemUuid("Flare"), "Idris");
  for (const indexes of await fc.sample(fc.shuffledSubarray([0, 1, 2], { minLength: 2 }), { seed: 7, numRuns: 12 })) {
    await Promise.all(indexes.map((index) => startGift(pages[index])));
    await session.waitUntilIdle();
    const items = ["Mara", "Idris"].flatMap((name) => getStoredInventory(session, name).items);
    const quantities = items.filter((item) => item.endsWith("Flare")).map((item) => parseInt(item));
    expect(quantities.reduce((total, quantity) => total + quantity, 0)).toBe(4);
    expect(quantities).not.toContain(0);
    expect((await getTradeLines(pages[0])).join()).not.toMatch(/pending|not completed/);
  }
});
