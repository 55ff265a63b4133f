// Reads the server's copy of a world, as `session.getWorld()` returns it.

/** Returns every actor, item, message and non-empty token delta of `world`, as `{ path, system }`. */
export function listStoredSystems({ actors, items, messages, scenes }) {
  const listDocuments = (prefix, documents = []) =>
    documents.flatMap(({ _id, system, items }) => [
      { path: `${prefix}.${_id}`, system },
      ...listDocuments(`${prefix}.${_id}.Item`, items),
    ]);
  const deltas = scenes.flatMap(({ tokens }) => tokens).map(({ _id, delta }) => ({ ...delta, _id }));
  return [
    ...listDocuments("Actor", actors),
    ...listDocuments("Item", items),
    ...listDocuments("ChatMessage", messages),
    ...listDocuments("Token", deltas).filter(({ system }) => system),
  ];
}

/** Omits messages, which a migration does not store. */
export const listUnmigratedPaths = (world) =>
  listStoredSystems({ ...world, messages: [] })
    .filter(({ system }) => system.formatVersion !== 2)
    .map(({ path }) => path);

/** Returns a copy of `data` without `_stats`, which records the time and the user of the last write. */
export const omitStats = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === "_stats" ? undefined : value)));

export const findByName = (documents, name) => documents.find((document) => document.name === name);
