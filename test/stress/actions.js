// The exported function is serialized and runs in a client, so it cannot reference anything else in this file.

/** Defines `performAction(actionName, seed)` in the client, which returns `{ isPerformed, messageId }`. */
export async function installActions() {
  const { api } = game.system;
  const { isGM } = game.user;
  const SKILLS = { swn: ["sneak", "notice", "fix"], osr: ["lore", "athletics", "perception"] };
  const MODE_SETTING = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const modes = [...document.querySelector("#chat-mode").options].map(({ value }) => value);
  await game.settings.set("meet-or-beat", "showDialog", false);

  let randomState;
  const getRandom = () => (randomState = (randomState * 48271) % 2147483647) / 2147483647;
  const rollChance = (probability) => getRandom() < probability;
  const pickRandom = (list) => list[Math.floor(getRandom() * list.length)];
  const sampleList = (list, probability) => list.filter(() => rollChance(probability));

  const getRuleset = ({ type }) => type.slice(0, 3);
  const getTokens = (ruleset) =>
    canvas.tokens.placeables.filter(({ actor }) => actor && (!ruleset || getRuleset(actor) === ruleset));
  const getOwnedTokens = (ruleset) => getTokens(ruleset).filter(({ isOwner }) => isOwner);
  const findActor = (uuid) => getTokens().find(({ actor }) => actor.uuid === uuid)?.actor;
  const getCards = () => game.messages.filter(({ type }) => type === "card");
  const getRecentCards = () => getCards().slice(-12);
  const getReplies = (typePattern) =>
    game.messages.filter(({ type, system }) => type === "reply" && typePattern.test(system.data.type));
  const getCardRuleset = (card) => card.system.data.rulesetId;
  const sampleSecrets = (...kinds) => (isGM ? sampleList(kinds, 0.3) : []);
  const setRandomChatMode = () =>
    game.settings.set("core", MODE_SETTING, rollChance(0.6) ? modes[0] : pickRandom(modes));

  /** Dispatches a click, a double click, or two keyboard activations. */
  function dispatchClicks(button) {
    for (const detail of pickRandom([[1], [1], [1], [1, 2], [0, 0]]))
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
  }

  /** A card that is not in the rendered log gets one detached copy, which the system keeps up to date. */
  const detachedElements = new WeakMap();
  const getCardElement = (card) =>
    document.querySelector(`#chat [data-message-id="${card.id}"]`) ??
    detachedElements.getOrInsertComputed(card, () => card.renderHTML());

  function clickRandomButton(keyPattern, element) {
    const buttons = [...element.querySelectorAll("button")].filter(({ dataset }) => keyPattern.test(dataset.key));
    const button = pickRandom(buttons);
    if (!button) return false;
    pickRandom(getOwnedTokens(element.querySelector(".mob-osr") ? "osr" : "swn"))?.control();
    dispatchClicks(button);
    return true;
  }

  /** Tries two of the recent cards that concern an actor of this user and satisfy `predicate`. */
  async function clickOnRecentCard(keyPattern, predicate = () => true) {
    const isOwned = (participant) => isGM || participant?.ownerIds.includes(game.user.id);
    const isCandidate = ({ visible, system }) =>
      visible && [...system.data.sides, system.data.target].some(isOwned) && predicate(system.data, system.hidden);
    const cards = getCards().filter(isCandidate).slice(-4);
    for (let attempt = 0; attempt < 2 && cards.length; attempt++) {
      const [card] = cards.splice(Math.floor(getRandom() * cards.length), 1);
      if (clickRandomButton(keyPattern, await getCardElement(card))) return true;
    }
    return false;
  }

  const hasRequest = ({ sides }) => sides.some(({ request }) => request);
  const hasDamage = ({ damage }) => damage;
  const clickRoll = () => clickOnRecentCard(/^(roll|choose|rollAgain)-/, hasRequest);
  const clickFate = () => clickOnRecentCard(/^fate-/, ({ kind, rulesetId }) => kind !== "use" && rulesetId === "osr");
  const clickReroll = () => clickOnRecentCard(/^reroll-/, ({ damage, rulesetId }) => !damage && rulesetId === "swn");
  const clickApply = () => clickOnRecentCard(/^(apply|applyMinimum|correct-.*)$/, hasDamage);
  const clickUndo = () => clickOnRecentCard(/^undo-/, hasDamage);

  /** Calls `api[method]` on a random card, which may no longer offer that action. */
  function replyThroughApi(method) {
    const card = pickRandom(getRecentCards());
    const actor = card && pickRandom(getOwnedTokens(getCardRuleset(card)))?.actor;
    return actor && api[method](card, actor);
  }

  /** Returns the card's element with its rulings expanded. */
  async function expandRulings(card) {
    const element = await getCardElement(card);
    const toggle = element.querySelector('[data-key="rulings"]');
    if (toggle?.getAttribute("aria-expanded") === "false") toggle.click();
    await new Promise((resolve) => setTimeout(resolve));
    return element;
  }

  /** Prefers the first two actors, so that their ledgers are compacted often. */
  function pickRecipient() {
    const tokens = getOwnedTokens();
    return pickRandom(rollChance(0.6) ? tokens.slice(0, 2) : tokens)?.actor;
  }

  /** Defers the undo of a third of the hits on the first two actors, which would otherwise precede every compaction. */
  const isAwaitingCompaction = (hitId, { name, system }) =>
    name.endsWith(" 1") && hitId.charCodeAt(0) % 3 === 0 && hitId in system.ledger;

  /** The server rejects the request if the other GM deleted the document first. */
  const deleteRandomDocument = (documents) =>
    pickRandom(documents)
      ?.delete()
      .catch((error) => (/does not exist/.test(error.message) ? false : Promise.reject(error)));

  const ACTIONS = {
    async check() {
      const { actor } = pickRandom(getOwnedTokens()) ?? {};
      if (!actor) return false;
      await setRandomChatMode();
      const fate = actor.type === "osrHero" && rollChance(0.2) ? true : undefined;
      const options = { skill: pickRandom(SKILLS[getRuleset(actor)]), difficulty: pickRandom([null, 6, 9, 12]), fate };
      return api.check(actor, { ...options, hide: sampleSecrets("difficulty") });
    },
    async attack() {
      const { actor } = pickRandom(getOwnedTokens()) ?? {};
      if (!actor) return false;
      await setRandomChatMode();
      pickRandom(getTokens(getRuleset(actor)).filter((token) => token.actor !== actor))?.setTarget(rollChance(0.9));
      const fate = actor.type === "osrHero" && rollChance(0.2) ? true : undefined;
      return api.check(actor, { item: pickRandom(actor.items.filter(({ type }) => type !== "gear")).name, fate });
    },
    async useItem() {
      const { actor } = pickRandom(getOwnedTokens()) ?? {};
      if (!actor) return false;
      await setRandomChatMode();
      for (const token of [...game.user.targets]) token.setTarget(false);
      return api.roll(actor, { item: pickRandom(["Rock", "Salve"]) });
    },
    async request() {
      await setRandomChatMode();
      const ruleset = pickRandom(["swn", "osr"]);
      const actors = sampleList(getTokens(ruleset), 0.4).map(({ actor }) => actor);
      const difficulty = pickRandom([7, 9, 11]);
      return api.request({
        actors,
        skill: pickRandom(SKILLS[ruleset]),
        difficulty,
        hide: sampleSecrets("difficulty", "result"),
      });
    },
    async contest() {
      await setRandomChatMode();
      const ruleset = pickRandom(["swn", "osr"]);
      const sides = sampleList(getTokens(ruleset), 0.3).map(({ actor }) => ({
        actor,
        skill: pickRandom(SKILLS[ruleset]),
      }));
      sides.push({ name: `Lurker${randomState}`, bonus: 1 });
      return api.contest({ sides, mode: pickRandom(["highest", "each"]), hide: sampleSecrets("npc", "result") });
    },
    answer: async () => (await clickRoll()) || replyThroughApi("answer"),
    aid: () => replyThroughApi("aid"),
    oppose: () => replyThroughApi("oppose"),
    reroll: clickReroll,
    fate: clickFate,
    apply: clickApply,
    undo: clickUndo,
    reveal: () => clickOnRecentCard(/^reveal-/, (_, hidden) => hidden.length),
    manageCard: () => clickOnRecentCard(/^(rollRest|close|skip-.*|allow-.*)$/, hasRequest),
    async applyToAnyCard() {
      const actor = pickRecipient();
      const canApply = ({ system: { data } }) =>
        data.damage && (data.target ? data.target.uuid === actor?.uuid : data.kind === "use");
      const card = pickRandom(getCards().filter(canApply));
      if (!actor || !card) return false;
      await api.applyDamage(card, actor, { multiplier: pickRandom([undefined, undefined, 0.5, 2]) });
      return true;
    },
    /** Unlike the other actions, it always writes to a ledger if the user owns an actor. */
    async hitOwnActor() {
      const { actor } = pickRandom(getOwnedTokens().filter(({ actor }) => actor.system.hp.value > 0)) ?? {};
      if (!actor) return false;
      await game.settings.set("core", MODE_SETTING, modes[0]);
      for (const token of [...game.user.targets]) token.setTarget(false);
      await api.applyDamage(await api.roll(actor, { item: "Rock" }), actor);
      return true;
    },
    async undoOnAnyCard() {
      const getKey = ({ system }) => system.rootId + system.data.actorUuid;
      const latestReplies = new Map(getReplies(/Damage$/).map((reply) => [getKey(reply), reply]));
      const canUndo = ({ id, system: { data } }) => {
        const actor = findActor(data.actorUuid);
        return data.type === "applyDamage" && actor?.isOwner && !isAwaitingCompaction(id, actor);
      };
      const hit = pickRandom([...latestReplies.values()].filter(canUndo))?.system;
      if (!hit) return false;
      await api.undoDamage(game.messages.get(hit.rootId), findActor(hit.data.actorUuid));
      return true;
    },
    async rule() {
      const card = pickRandom(getRecentCards());
      const keyPattern = /^(circumstance|difficulty|uncap|disallow|makeActing|hide-)/;
      return card && clickRandomButton(keyPattern, await expandRulings(card));
    },
    /** Prefers a card with a spend, so that refunds are frequent. */
    async revert() {
      const reply = pickRandom(getReplies(rollChance(0.6) ? /^(fate|reroll)$/ : /^(?!revert|.*Damage)/));
      const card = reply && game.messages.get(reply.system.rootId);
      return card && clickRandomButton(/^revert-/, await expandRulings(card));
    },
    deleteCard: () => deleteRandomDocument(getRecentCards()),
    /** The system must reject this unless the reply did not count. */
    deleteReply: () => deleteRandomDocument(getReplies(/./).slice(-12)),
    /** Deletes an NPC's token, or a character of the last two players. */
    deleteActor: () =>
      deleteRandomDocument([
        ...game.actors.filter(({ name }) => /[78]$/.test(name)),
        ...canvas.scene.tokens.filter(({ actorLink }) => !actorLink),
      ]),
    /** Two owners with the same seed click the same button of their shared character. */
    clickConcurrently: () => pickRandom([clickRoll, clickFate, clickReroll, clickApply, clickUndo])(),
  };

  /** Submits each dialog that an earlier action opened, or closes it if it rejected a submission. */
  const submittedDialogs = new WeakSet();
  function finishDialogs() {
    for (const dialog of document.querySelectorAll(".application")) {
      dialog
        .querySelector(submittedDialogs.has(dialog) ? "[data-action=close]" : "[type=submit], [data-action=ok]")
        ?.click();
      submittedDialogs.add(dialog);
    }
  }

  globalThis.performAction = async (actionName, seed) => {
    randomState = seed;
    finishDialogs();
    try {
      const result = await ACTIONS[actionName]();
      const message = actionName.startsWith("delete") ? null : result instanceof ChatMessage ? result : result?.message;
      return { isPerformed: Boolean(result), messageId: message?.id };
    } catch (error) {
      // A validation error is expected, unless it means that a roll was lost.
      if ([undefined, "invalidReply", "invalidMessage", "notPosted"].includes(error.code)) console.error(error);
      return { isPerformed: false };
    }
  };
}
