// What the first GM does between rounds. Each function is serialized, so it cannot reference anything else in this file.

/** Replaces each deleted actor and token of `world` with a new document. */
export async function replaceDeletedActors({ actors, scenes: [{ tokens }] }) {
  const deletedActors = actors.filter(({ name }) => !game.actors.getName(name));
  if (deletedActors.length) await Actor.createDocuments(deletedActors);
  const orphanedIds = canvas.scene.tokens.filter(({ actor }) => !actor).map(({ id }) => id);
  if (orphanedIds.length) await canvas.scene.deleteEmbeddedDocuments("Token", orphanedIds);
  const getActorId = ({ actorId }) => game.actors.getName(actors.find(({ _id }) => _id === actorId).name).id;
  const deletedTokens = tokens
    .filter(({ name }) => !canvas.scene.tokens.getName(name))
    .map((token) => ({ ...token, actorId: getActorId(token) }));
  if (deletedTokens.length) await canvas.scene.createEmbeddedDocuments("Token", deletedTokens);
}

export async function writePools(refills) {
  await Promise.all(
    refills.map(({ uuid, path, to }) => globalThis.fromUuidSync(uuid).update({ [`system.${path}`]: to })),
  );
}

/** Keeps the latest cards, and some older ones with damage, whose undo can follow a compaction. */
export async function deleteOldCards() {
  const cards = game.messages.filter(({ type }) => type === "card");
  const repliesByRootId = Map.groupBy(game.messages.contents, ({ system }) => system.rootId);
  const hasHitOnFirstActors = ({ id }) =>
    ["Spacer 1", "Hero 1"].some((name) => {
      const lastReply = repliesByRootId.get(id)?.findLast(({ system }) => system.data.name === name);
      return lastReply?.system.data.type === "applyDamage";
    });
  const retainedCards = cards
    .filter((card) => !card.whisper.length && hasHitOnFirstActors(card) && repliesByRootId.get(card.id).length < 40)
    .slice(0, 6);
  const retainedIds = new Set([...cards.slice(-8), ...retainedCards].map(({ id }) => id));
  const oldMessages = game.messages.filter(({ id, system }) => !retainedIds.has(system.rootId ?? id));
  if (oldMessages.length) await ChatMessage.deleteDocuments(oldMessages.map(({ id }) => id));
}

export async function setAssistantRole(role) {
  await game.users.getName("Assistant").update({ role });
}
