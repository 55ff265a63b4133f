// Finds the document of a row. `fromUuidSync` cannot resolve one that is embedded in a compendium's actor.

export const listEffects = (owner: Actor | Item): ActiveEffect[] =>
  owner instanceof Actor ? [...owner.allApplicableEffects()] : owner.effects.contents;

export const findRowItem = (actor: Actor | Item, { uuid }: DOMStringMap): Item | undefined =>
  actor instanceof Actor ? actor.items.find((item) => item.uuid === uuid) : undefined;

export const findRowEffect = (owner: Actor | Item, { uuid }: DOMStringMap): ActiveEffect | undefined =>
  listEffects(owner).find((effect) => effect.uuid === uuid);

export const findRowDocument = (owner: Actor | Item, data: DOMStringMap): Item | ActiveEffect | undefined =>
  findRowItem(owner, data) ?? findRowEffect(owner, data);
