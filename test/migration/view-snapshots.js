// Snapshots of what a user sees. They use text, HTML elements and the documented API only, so a snapshot that an
// earlier release recorded stays comparable after CSS classes, language keys and internal names have changed.

/** Runs in the page. Returns the functions that read visible content. */
function createDomReader() {
  const normalizeWhitespace = (text) => text.replace(/\s+/g, " ").trim();

  function getNodeText(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE) return "";
    // `checkVisibility` is false for an element without a box, although its children can be visible.
    if (!node.checkVisibility() && getComputedStyle(node).display !== "contents") return "";
    if (node.matches("select")) return `[${node.selectedOptions[0]?.label ?? ""}]`;
    if (node.matches("input[type=checkbox]")) return node.checked ? "[x]" : "[ ]";
    if (node.matches("input")) return `[${node.value}]`;
    return [...node.childNodes].map(getNodeText).join(" ");
  }

  const getVisibleText = (element) => normalizeWhitespace(getNodeText(element));
  const getVisibleButtons = (element) => [...element.querySelectorAll("button")].filter(getVisibleText);

  return { getVisibleText, getVisibleButtons };
}

/** Runs in the page. */
function readMessages({ getVisibleText, getVisibleButtons }) {
  const readStatus = (message) => {
    try {
      return game.system.api.status(message);
    } catch (error) {
      return error.message;
    }
  };
  const entries = game.messages.map((message) => {
    const content = document.querySelector(`#chat [data-message-id="${message.id}"] .message-content`);
    const text = content ? getVisibleText(content) : "";
    const buttons = text ? getVisibleButtons(content).map(getVisibleText) : [];
    return [message.id, { text, buttons, status: readStatus(message) }];
  });
  return Object.fromEntries(entries);
}

/** Returns `{ text, buttons, status }` by message id. `status` is the error message if `api.status` throws. */
export async function captureMessages(page) {
  return page.evaluate(readMessages, await page.evaluateHandle(createDomReader));
}

/** Returns the prepared value of each path in `pathsByUuid[uuid]`, relative to `system`, by UUID and path. */
export function captureDerivedValues(page, pathsByUuid) {
  return page.evaluate(async (pathsByUuid) => {
    const values = {};
    for (const [uuid, paths] of Object.entries(pathsByUuid)) {
      const { system } = await fromUuid(uuid);
      values[uuid] = Object.fromEntries(paths.map((path) => [path, foundry.utils.getProperty(system, path)]));
    }
    return values;
  }, pathsByUuid);
}
