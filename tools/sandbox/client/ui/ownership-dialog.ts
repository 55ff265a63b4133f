import { toPlainObject, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/world";
import { DialogV2 } from "../apps/dialog";
import { createElement } from "../core/dom";
import { collections } from "../core/registry";
import { _del } from "../data/operators";
import type { ClientDocument } from "../documents/document";

const LEVEL_LABELS = new Map<number, string>([
  [OWNERSHIP_LEVELS.INHERIT, "Default"],
  [OWNERSHIP_LEVELS.NONE, "None"],
  [OWNERSHIP_LEVELS.LIMITED, "Limited"],
  [OWNERSHIP_LEVELS.OBSERVER, "Observer"],
  [OWNERSHIP_LEVELS.OWNER, "Owner"],
]);

function createLevelSelect(key: string, label: string, storedLevel: unknown): HTMLElement {
  const selectedLevel = storedLevel ?? OWNERSHIP_LEVELS.INHERIT;
  const options = [...LEVEL_LABELS]
    .filter(([level]) => key !== "default" || level !== OWNERSHIP_LEVELS.INHERIT)
    .map(([level, text]) => new Option(text, String(level), level === selectedLevel));
  return createElement("label", { class: "form-group" }, label, createElement("select", { name: key }, ...options));
}

/** Stands in for Foundry's Configure Ownership. */
export async function promptOwnership(document: ClientDocument): Promise<void> {
  const ownership = toPlainObject(document._source.ownership);
  const players = collections.User.filter(({ isGM }) => !isGM);
  const content = createElement(
    "div",
    {},
    createLevelSelect("default", "All players", ownership.default),
    ...players.map(({ storedId, name }) => createLevelSelect(storedId, name, ownership[storedId])),
  );
  const formData = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content,
    ok: { label: "Save Changes" },
  });
  if (!formData) return;

  const changes: Data = {};
  for (const [key, value] of Object.entries(toPlainObject(formData))) {
    const level = Number(value);
    if (level !== OWNERSHIP_LEVELS.INHERIT) changes[`ownership.${key}`] = level;
    else if (key in ownership) changes[`ownership.${key}`] = _del;
  }
  await document.update(changes);
}
