// The differences from version 0.1.0 that the changelog announces. The recorded views themselves are never edited.

export const mapValues = (object, transform) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));

/** Apply now names its recipient. */
export const omitRecipients = (messages) =>
  mapValues(messages, ({ text, buttons, status }) => {
    const shortenLabel = (label) => label.replace(/^(Apply \d+ \w+) to.*/, "$1");
    const shortText = buttons.reduce((result, label) => result.replace(label, shortenLabel(label)), text);
    return { text: shortText, buttons: buttons.map(shortenLabel), status };
  });

/** A reply whose card was deleted is no longer a card of its own. */
export function getOrphanIds({ messages }) {
  const ids = new Set(messages.map(({ _id }) => _id));
  return messages.filter(({ system }) => system.root && !ids.has(system.root)).map(({ _id }) => _id);
}

export const omitOrphanedReplies = (messages, world) =>
  Object.fromEntries(Object.entries(messages).filter(([id]) => !getOrphanIds(world).includes(id)));

/** An OSR+ actor has no AC. Its `bonus.ac` had no effect, and was documented for SWN only. */
export const omitUnusedBonus = (valuesByUuid) =>
  mapValues(valuesByUuid, (values) => {
    const isUnused = (path) => path === "bonus.ac" && "soak.base" in values;
    return Object.fromEntries(Object.entries(values).filter(([path]) => !isUnused(path)));
  });

/** A maximum Effort of 0 was never typed, and is now derived. Any other stays as an override. */
export const clearUntypedEffort = (document) =>
  document.system.effort?.max === 0
    ? { ...document, system: { ...document.system, effort: { ...document.system.effort, max: null } } }
    : document;

/** The list of committed Effort replaces these inputs. */
export const REPLACED_INPUT_PATTERN = /Effort held for the (scene|day) \[\d+\]$/;
