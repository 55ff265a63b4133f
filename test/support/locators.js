// Playwright locators for the system's elements and for the sandbox's interface.
import { getTokenId } from "./fixtures/builders.js";

/** Every control that the system renders has a `data-key`. */
export const getControl = (container, key) => container.locator(`[data-key="${key}"]`);

/** Locates the button whose accessible name starts with `label`. */
export const getButton = (container, label) =>
  container.getByRole("button", { name: new RegExp(`^${label.replace(/[()+.]/g, "\\$&")}`) });

/** Locates the chip whose text is exactly `label`, in the group named `groupName`. */
export const getChip = (container, groupName, label) =>
  container
    .getByRole("group", { name: groupName, exact: true })
    .locator(".chip")
    .filter({ has: container.page().getByText(label, { exact: true }) });

export const getItemRow = (sheet, name) => sheet.locator(".row").filter({ hasText: name });

/** Locates the most recently opened dialog. */
export const getDialog = (page) => page.locator(".mob-form").last();

export const getCard = (page, id) => page.locator(`#chat [data-message-id="${id}"]`);

export const getLastCard = (page) => page.locator("#chat .mob .card").last();

export const getWindowById = (page, id) => page.locator(`[id="${id}"]`);

/** Locates the window that contains `locator`. The result is by id, so it is stable as other windows open and close. */
export const getParentWindow = async (locator) =>
  getWindowById(locator.page(), await locator.evaluate((element) => element.closest(".application").id));

/** Locates the last window that contains `selector`: by default, the most recently opened sheet. */
export const getLastWindow = (page, selector = ".mob-sheet") =>
  getParentWindow(page.locator(`.application ${selector}`).last());

/** Locates the tokens with a name, or the token at an index of `buildWorld`'s `tokens`. */
export const getToken = (page, nameOrIndex) =>
  typeof nameOrIndex === "string"
    ? page.locator("#tokens .token").filter({ hasText: nameOrIndex })
    : page.locator(`#tokens [data-token-id="${getTokenId(nameOrIndex)}"]`);

export const getSceneTool = (page, name) => page.locator(`#scene-controls [data-tool="${name}"]`);

export const getHotbarSlot = (page, slotNumber) => page.locator(`#hotbar [data-slot="${slotNumber}"]`);
