// The values of swnr and wwn that are not listed when they have no field: interface state, references to other
// documents, values that those systems recompute, and their defaults. Any other unread value is listed.
import type { UnreadFilter } from "../../../../features/import/json-reader.ts";

const createPathPattern = (patterns: readonly string[]): RegExp => new RegExp(`^(${patterns.join("|")})$`);

export const ACTOR_FILTER: UnreadFilter = {
  // prettier-ignore
  ignoredPaths: createPathPattern([
    "favorites", "config", "character", "cyberdecks", "details.instinctTable", "skills.levelsUnlocked",
    "tweak.(show\\w+|quickSkill\\d|\\w+Display|\\w+Label)", "notes.\\w+.label", "spells.\\w*[eE]nabled",
    "(scores|stats).\\w+.(mod|total)", "saves.\\w+.value", "thac0.value", "ac.value", "encumbrance", "initiative.value",
    "movement.(encounter|exploration|overland)", "level.expToLevel", "details.xp.next", "details.strain.max",
  ]),
  defaults: {
    access: "value 1, max 1",
    armorType: "street",
    "attacks.damage": "d6",
    "attacks.trauma.die": "1d6",
    baseAc: "10",
    "casting.prepared.max": "3",
    "currency.share": "100",
    currencyShare: "100",
    "details.morale": "7",
    "details.xp.share": "100",
    "extra.max": "10",
    hitDice: "die d6",
    hitDie: "d6",
    "initiative.roll": "1d8",
    meleeAb: "1",
    meleeAc: "10",
    "movement.base": "30",
    "movement.base.value": "30",
    reaction: "unknown",
    speed: "10",
    "spells.prepared.max": "3",
    "trauma.value": "6",
    traumaTarget: "6",
    ...Object.fromEntries(
      [1, 2, 3, 4].flatMap((index) => ["value", "max"].map((key) => [`classes.effort${index}.${key}`, "1"])),
    ),
  },
};

export const ITEM_FILTER: UnreadFilter = {
  // prettier-ignore
  ignoredPaths: createPathPattern([
    "favorite", "showGMNotes", "remember", "pattern", "slug", "containerId", "container.isOpen", "ammoId",
    "ammo.current", "shockTotal", "counter.value", "uses.keepEmpty", "choices",
  ]),
  defaults: {
    ac: "9",
    "activation.rollType": "result",
    ammoMode: "none",
    concealment: "Sight",
    condition: "perfect",
    "counter.max": "1",
    effectApplication: "self",
    internalResourceLength: "scene",
    quality: "stock",
    "roll.diceBonus": "+@str.mod+ceil(@lvl / 2)",
    "roll.diceNum": "1",
    "roll.diceSize": "d20",
    rollType: "result",
    secondStat: "none",
    skill: "ask",
    "trauma.die": "1d6",
    "trauma.rating": "2",
    traumaTarget: "6",
    type: "None",
    "uses.ammo": "none",
    "uses.consumable": "none",
    "uses.max": "1",
    "uses.value": "1",
  },
};

export const SKILL_FILTER: UnreadFilter = {
  ignoredPaths: createPathPattern(["favorite", "showGMNotes", "remember", "slug", "source", "secondary", "stats"]),
  defaults: ITEM_FILTER.defaults,
};
