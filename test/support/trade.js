// A world for trading, and the user actions of the picker and of the trade dialogs.
import { clickAndSync, clickControl, openSheet, runAndSync } from "./actions.js";
import { createBorin, createGuard, createIdris, createMara } from "./fixtures/actors.js";
import { buildActor, buildItem, buildWorld, getIdForName } from "./fixtures/builders.js";
import { getChip, getControl } from "./locators.js";
import { getTexts } from "./page-queries.js";

export const buildFlare = (system) => buildItem("Flare", "gear", { price: 10, techLevel: 2, ...system });

export const buildCarbine = (system) =>
  buildItem("Carbine", "swnWeapon", { price: 60, techLevel: 4, ammo: { value: 6, max: 6 }, ...system });

/** Builds an item of the Items sidebar that every player can read. */
export const buildWorldItem = (item) => ({ ...item, _id: getIdForName(item.name), ownership: { default: 2 } });

/** Player1 and Player3 own Mara, Player2 owns Idris and the hero Borin, and Player4 owns Tam. */
export function createTradeWorld({ tokens } = {}) {
  const maraItems = [buildFlare({ quantity: 3 }), buildCarbine()];
  const actors = [
    createMara({ credits: 100 }, { owners: ["Player1", "Player3"], items: maraItems }),
    createIdris({ credits: 5 }),
    buildActor("Tam", "swnCharacter", {}, { owners: ["Player4"] }),
    createGuard({}, { items: [buildItem("Keycard", "gear")] }),
    createBorin(),
  ];
  const items = [
    buildFlare(),
    buildCarbine(),
    buildItem("Slugs", "ammunition", { price: 10, lotSize: 20, notes: "<p>Caseless &amp; cheap.</p>" }),
    buildItem("Scorch", "spell"),
  ];
  return { ...buildWorld(actors, { tokens }), items: items.map(buildWorldItem) };
}

/** Returns the stored credits of the actor called `name`, and each of its items as `quantity name`. */
export function getStoredInventory(session, name) {
  const { system, items } = session.getWorld().actors.find((actor) => actor.name === name);
  return { credits: system.credits ?? 0, items: items.map((item) => `${item.system.quantity ?? 1} ${item.name}`) };
}

export const getTradeLines = (page) => getTexts(page.locator("#chat .trade-line"));

/** Locates the picker's control of `action` in the row of the world item called `name`. */
export const getPickerControl = (picker, action, name) => getControl(picker, `${action}-Item.${getIdForName(name)}`);

export async function openGearTab(page, actorName) {
  const sheet = await openSheet(page, actorName);
  await clickControl(sheet, "tab-gear");
  return sheet;
}

async function fillTradeDialog(page, { to, ...values }) {
  const dialog = page.locator(".mob-trade");
  await dialog.waitFor();
  for (const [key, value] of Object.entries(values)) {
    await runAndSync(page, () => getControl(dialog, key).fill(`${value}`));
  }
  if (to) await clickAndSync(getChip(dialog, "To", to).locator("input"));
  return dialog;
}

/** Opens the dialog of `action` on an item's row, and fills in `values`. `values.to` is the recipient's name. */
export async function openItemDialog(page, action, actorName, itemName, values = {}) {
  const getItemId = ([actorName, itemName]) => game.actors.getName(actorName).items.getName(itemName).id;
  const itemId = await page.evaluate(getItemId, [actorName, itemName]);
  await clickControl(await openGearTab(page, actorName), `${action}-${itemId}`);
  return fillTradeDialog(page, values);
}

export async function openMoneyDialog(page, actorName, values = {}) {
  const sheet = await openSheet(page, actorName);
  await clickControl(sheet, "tab-gear");
  await clickControl(sheet, "giveMoney");
  return fillTradeDialog(page, values);
}

export const getSubmitButton = (dialog) => dialog.locator("[type=submit]");

export const submitTrade = (dialog) => clickAndSync(getSubmitButton(dialog));

/** Calls the drop handler of an actor's sheet, since jsdom has no drag and drop. It does not wait for the result. */
export const startDrop = (page, itemUuid, actorName) =>
  page.evaluate(
    async ([itemUuid, actorName]) => {
      void game.actors.getName(actorName).sheet._onDropItem(new Event("drop"), await fromUuid(itemUuid));
    },
    [itemUuid, actorName],
  );

export const dropItem = (page, itemUuid, actorName) => runAndSync(page, () => startDrop(page, itemUuid, actorName));

export const getItemUuid = (itemName, actorName) =>
  `${actorName ? `Actor.${getIdForName(actorName)}.` : ""}Item.${getIdForName(itemName)}`;
