const getTokenActors = (tokens: Iterable<foundry.canvas.placeables.Token>): Actor[] =>
  [...tokens].flatMap(({ actor }) => actor ?? []);

export const getSelectedActors = (): Actor[] => getTokenActors(canvas.tokens?.controlled ?? []);

export const getTargetedActors = (): Actor[] => getTokenActors(game.user.targets);

/** Returns the scene's actors, then the world's. Unlinked tokens replace their base actor. */
export function getSceneAndWorldActors(): Actor[] {
  const visibleTokens = canvas.tokens?.placeables.filter(({ document }) => game.user.isGM || !document.hidden) ?? [];
  const sceneActors = getTokenActors(visibleTokens);
  const sceneActorIds = new Set(sceneActors.map(({ id }) => id));
  const worldActors = game.actors.filter(
    ({ id, prototypeToken }) => prototypeToken.actorLink || !sceneActorIds.has(id),
  );
  return [...new Set([...sceneActors, ...worldActors])];
}

const getActorTokens = (actor: Actor): TokenDocument[] =>
  actor.token ? [actor.token] : actor.getActiveTokens(false, true);

/** Whether `actor` has tokens, and the GM has hidden all of them. */
export function areTokensHidden(actor: Actor): boolean {
  const tokens = getActorTokens(actor);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

/** Linked tokens of one actor are one creature. */
const getCreatureId = ({ actorLink, actorId, id }: TokenDocument): string | null => (actorLink ? actorId : id);

/** Numbers the second and later tokens of one name. Hidden tokens are last, so that no number discloses them. */
function getNumberedName(token: TokenDocument): string {
  const sceneTokens = token.parent?.tokens.contents ?? [];
  const namesakes = sceneTokens
    .filter(({ name }) => name === token.name)
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const index = [...new Set(namesakes.map(getCreatureId))].indexOf(getCreatureId(token));
  return index > 0 ? `${token.name} #${index + 1}` : token.name;
}

/** An actor without a player owner uses its token's name, which may distinguish copies or be a disguise. */
export function getPublicName(actor: Actor): string {
  const tokens = actor.isToken || !actor.hasPlayerOwner ? getActorTokens(actor) : [];
  const token = tokens.find(({ hidden }) => !hidden) ?? tokens[0];
  return token ? getNumberedName(token) : actor.name;
}

export const getAllTokens = (): TokenDocument[] => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** Whether `actor` is used only as the base of unlinked tokens, so that updating it would change all of them. */
export function hasOnlyUnlinkedTokens(actor: Actor): boolean {
  if (actor.isToken || actor.prototypeToken.actorLink) return false;
  const tokens = getAllTokens().filter(({ actorId }) => actorId === actor.id);
  return tokens.length > 0 && tokens.every(({ actorLink }) => !actorLink);
}

/** Returns the world's actors and the synthetic actors of unlinked tokens on all scenes. */
export const getAllActors = (): Actor[] => [
  ...game.actors.contents,
  ...getAllTokens().flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : [])),
];
