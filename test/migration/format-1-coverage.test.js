// A renamed key can only fail a test if a saved world holds it, so format-1-complete.json must hold them all.
import { expect, test } from "vitest";
import { loadFormatKeys, loadSavedWorld } from "./saved-worlds.js";
import { collectStoredValues } from "./stored-keys.js";

/** The schemas of format 1 accept these, but no code path wrote them. */
const UNREACHABLE_PATHS = ["card.target.acting", "reply.oppose.difficulty", "reply.aid.who.acting"];
const UNREACHABLE_LITERALS = ["reply.reroll.game=osr", "reply.fate.game=swn"];

const formatKeys = loadFormatKeys(1);
const { world } = loadSavedWorld("format-1-complete.json");
const valuesByPath = collectStoredValues(world);

test("the complete world holds every key path of format 1, and no other", () => {
  expect([...valuesByPath.keys(), ...UNREACHABLE_PATHS].sort()).toEqual(Object.keys(formatKeys).sort());
});

test("the complete world holds every enumerated literal", () => {
  const missingLiterals = Object.entries(formatKeys).flatMap(([path, { literals = [] }]) =>
    literals.filter((literal) => !valuesByPath.get(path).has(literal)).map((literal) => `${path}=${literal}`),
  );
  expect(missingLiterals).toEqual(UNREACHABLE_LITERALS);
});

test("the complete world holds a non-default value of every field and world setting", () => {
  const defaultOnlyPaths = [...valuesByPath]
    .filter(([path, values]) => values.size === 1 && values.has(formatKeys[path].default))
    .map(([path]) => path);
  expect(defaultOnlyPaths).toEqual([]);
});

test("the complete world holds a token delta, effects, private cards, hotbar macros and chosen sheets", () => {
  const { actors, items, macros, messages, scenes, users } = world;
  const [token] = scenes[0].tokens;
  expect(token).toMatchObject({ actorLink: false, delta: { system: { morale: 11 } } });
  expect([token.delta.items.length, token.delta.effects.length]).toEqual([2, 1]);

  const embeddedItems = actors.flatMap((actor) => actor.items);
  for (const documents of [actors, embeddedItems]) expect(documents.flatMap(({ effects }) => effects)).not.toEqual([]);

  const whisperedCards = messages.filter(({ type, whisper }) => type === "card" && whisper.length > 0);
  expect(new Set(whisperedCards.map(({ blind }) => blind))).toEqual(new Set([true, false]));

  expect(macros).toHaveLength(2);
  expect(users.flatMap(({ hotbar = {} }) => Object.values(hotbar))).toEqual(macros.map(({ _id }) => _id));

  const sheetClasses = [...actors, ...embeddedItems, ...items].flatMap(({ flags }) => flags.core?.sheetClass ?? []);
  expect(sheetClasses).toEqual(["meet-or-beat.SwnCharacterSheet", "meet-or-beat.GearSheet", "meet-or-beat.GearSheet"]);
});
