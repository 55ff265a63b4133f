// Each function only reports what a client shows. It is serialized, so it cannot reference anything else in this file.

/** Defines `takeRenders()`, which returns what each message has shown after any mutation, and what it shows now. */
export function installRenderObserver(clockOffsetMs) {
  const MESSAGE_SELECTOR = ".message[data-message-id]";
  const findNpcNames = (text) => text.match(/(Lurker|Guard|Troll)\d+/g) ?? [];
  const renders = [];
  const announcements = [];

  const readRender = (element) => ({
    id: element.dataset.messageId,
    time: Date.now() + clockOffsetMs,
    hasContent:
      element.querySelector(".mob-message") !== null || /\d/.test(element.querySelector(".dice-total")?.textContent),
    hasResult: element.querySelector(".total, .face, .winner, .damage, .die, .success, .failure") !== null,
    isDisplayed: element.style.display !== "none",
    hasDifficulty: /(vs|difficulty to) \d/.test(element.textContent),
    npcNames: findNpcNames(element.outerHTML),
    rolledSideIds: [...element.querySelectorAll(".side .total, .side .face")].map((child) =>
      child.closest(".side").dataset.key.replace("side-", ""),
    ),
  });

  function recordMutations(records) {
    const getElement = (node) => (node instanceof Element ? node : node.parentElement)?.closest(MESSAGE_SELECTOR) ?? [];
    const elements = new Set(records.flatMap(({ target, addedNodes }) => [target, ...addedNodes].flatMap(getElement)));
    renders.push(...[...elements].map(readRender));
  }

  const announcer = document.querySelector(".mob-live-region");
  const recordAnnouncement = () =>
    announcements.push({ time: Date.now() + clockOffsetMs, npcNames: findNpcNames(announcer.textContent) });
  const options = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(recordMutations).observe(document.querySelector("#chat"), options);
  new MutationObserver(recordAnnouncement).observe(announcer, options);

  globalThis.takeRenders = () => ({
    pastRenders: renders.splice(0),
    announcements: announcements.splice(0),
    currentRenders: [...document.querySelectorAll(MESSAGE_SELECTOR)].map(readRender),
  });
}

/** Returns the prepared `{ value, max }` of each `{ uuid, path }`. */
export function readPools(pools) {
  const { getProperty } = foundry.utils;
  return pools.map(({ uuid, path }) => {
    const { system } = globalThis.fromUuidSync(uuid);
    const max = path.endsWith(".value") ? getProperty(system, path.replace(/value$/, "max")) : undefined;
    return { value: getProperty(system, path), max };
  });
}

/** Returns the message ids, and for each card its `api.status` and its rendered totals and verdicts. */
export function readLog() {
  const elements = [...document.querySelectorAll("#chat .card")].map((card) => card.closest("[data-message-id]"));
  const elementsById = new Map(elements.map((element) => [element.dataset.messageId, element]));
  const readTexts = (element, selector) =>
    [...element.querySelectorAll(selector)].map(({ textContent }) => textContent);
  const readCard = (card) => {
    const element = elementsById.get(card.id);
    return {
      status: game.system.api.status(card),
      totals: element && readTexts(element, ".total").map((text) => Number(text.replace("−", "-"))),
      verdicts: element && readTexts(element, ".outcome, .winner, .damage strong"),
    };
  };
  const cards = game.messages.filter(({ type }) => type === "card");
  return {
    ids: game.messages.map(({ id }) => id),
    cards: Object.fromEntries(cards.map((card) => [card.id, readCard(card)])),
  };
}
