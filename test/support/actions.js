// User actions in windows and on cards. Each one resolves when every client has processed its result.
// `faces` are the results of that user's next dice.
import { callApi } from "./client-api.js";
import { getControl, getDialog, getLastCard, getLastWindow, getParentWindow, getWindowById } from "./locators.js";
import { readCard } from "./page-queries.js";
import { getSession } from "./session-registry.js";

/** Queues `faces`, runs `action(page)`, waits until the session is idle, and returns the action's result. */
export async function runAndSync(page, action, faces = []) {
  const session = getSession(page);
  await session.waitUntilIdle();
  if (faces.length > 0) await session.queueDice(page, faces);
  const result = await action(page);
  await session.waitUntilIdle();
  return result;
}

export const callApiAndSync = (page, faces, method, ...args) =>
  runAndSync(page, () => callApi(page, method, ...args), faces);

export const clickAndSync = (locator, faces) => runAndSync(locator.page(), () => locator.click(), faces);

export const clickWithShift = (locator, faces) =>
  runAndSync(locator.page(), () => locator.click({ modifiers: ["Shift"] }), faces);

export const clickControl = (container, key, faces) => clickAndSync(getControl(container, key), faces);

export const selectOption = (container, key, label) =>
  runAndSync(container.page(), () => getControl(container, key).selectOption({ label }));

async function fillAndPressEnter(field, text) {
  await field.fill(`${text}`);
  await field.press("Enter");
}

export const enterText = (container, key, text) =>
  runAndSync(container.page(), () => fillAndPressEnter(getControl(container, key), text));

export const sendChatText = (page, text, faces) =>
  runAndSync(page, () => fillAndPressEnter(page.locator("#chat-message"), text), faces);

/** Sets the control of each key in `values`. `true` clicks a checkbox. */
export async function fillForm(container, values) {
  for (const [key, value] of Object.entries(values)) {
    const isSelect = await getControl(container, key).evaluate((element) => element.matches("select"));
    await (value === true
      ? clickControl(container, key)
      : (isSelect ? selectOption : enterText)(container, key, value));
  }
}

/** Clicks the `action` button of a core Foundry dialog. */
export const confirmDialog = (page, action = "yes") => clickAndSync(page.locator(`.dialog [data-action=${action}]`));

/** Closes the window that contains `locator`. */
export async function closeWindow(locator) {
  const appWindow = await getParentWindow(locator);
  await clickAndSync(appWindow.locator(".window-header [data-action=close]"));
  await appWindow.waitFor({ state: "detached" });
}

/** Opens the sheet of an actor by name, or of any document by UUID. */
export async function openSheet(page, nameOrUuid) {
  const renderSheet = async (nameOrUuid) => {
    const { sheet } = game.actors.getName(nameOrUuid) ?? (await fromUuid(nameOrUuid));
    return (await sheet.render({ force: true })).id;
  };
  return getWindowById(page, await runAndSync(page, () => page.evaluate(renderSheet, nameOrUuid)));
}

/** Clicks the control `key` on an actor's sheet, then closes the sheet so that it overlaps nothing. */
export async function clickSheetControl(page, name, key, options) {
  await getControl(await openSheet(page, name), key).click(options);
  await runAndSync(page, () =>
    page.evaluate(async (name) => void (await game.actors.getName(name).sheet.close()), name),
  );
}

/** Clicks Add on the list of `itemType`, and returns the picker. */
export async function openPicker(sheet, itemType) {
  await clickControl(sheet, `add-${itemType}`);
  const picker = sheet.page().locator(".mob-picker");
  await picker.waitFor();
  return picker;
}

/** Creates a blank item through the picker, and returns the window of its sheet. */
export async function createBlankItem(sheet, itemType) {
  await clickControl(await openPicker(sheet, itemType), "createItem");
  return getLastWindow(sheet.page());
}

export async function addItem(sheet, itemType, values) {
  const appWindow = await createBlankItem(sheet, itemType);
  await fillForm(appWindow, values);
  await closeWindow(appWindow);
}

/** Clicks the pip or the popover's choice `id` for `field` of `skill`, on a sheet in edit mode. */
export async function setSkillField(sheet, skill, field, id) {
  const isInPopover = field === "attribute" || field === "dice";
  if (isInPopover) await clickControl(sheet, `options-${skill}`);
  await clickControl(sheet, `skill-${field}-${skill}-${id}`);
  if (isInPopover) await clickControl(sheet, `options-${skill}`);
}

/** Expands the row of the item with `id`, and clicks the button `<action>-<id>` that this reveals. */
export async function clickItemDetail(sheet, id, action) {
  const expandButton = getControl(sheet, `expand-${id}`);
  if ((await expandButton.getAttribute("aria-expanded")) === "false") await clickAndSync(expandButton);
  await clickControl(sheet, `${action}-${id}`);
}

/** Sets this user's `showDialog` setting to false. */
export const disableRollDialog = (page) =>
  runAndSync(page, () => page.evaluate(() => game.settings.set("meet-or-beat", "showDialog", false)));

/** Shift-clicks a roll button, which skips the dialog, and returns the content of the last card. */
export async function rollWithoutDialog(locator, faces) {
  await clickWithShift(locator, faces);
  return readCard(getLastCard(locator.page()));
}

/** Opens the roll dialog for `skill`, and closes the sheet. */
export async function openRollDialog(page, name, skill) {
  await clickSheetControl(page, name, `skill-${skill}`);
  await getDialog(page).waitFor();
  return getDialog(page);
}

/** Clicks the submit button of the open dialog, and returns the content of the last card. */
export async function submitDialog(page, faces) {
  await clickAndSync(getDialog(page).locator("[type=submit]"), faces);
  return readCard(getLastCard(page));
}

/** Presses Enter in the focused element, and waits for the open dialog to close. */
export function submitWithEnter(page, faces) {
  const pressEnter = async () => {
    await page.keyboard.press("Enter");
    await getDialog(page).waitFor({ state: "detached" });
  };
  return runAndSync(page, pressEnter, faces);
}

/** Starts counting clicks and key presses in `page`. Returns a function that reads the count. */
export async function startInputCounter(page) {
  const counter = await page.evaluateHandle(() => {
    const counter = { inputCount: 0 };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => counter.inputCount++, true);
    return counter;
  });
  return () => counter.evaluate(({ inputCount }) => inputCount);
}
