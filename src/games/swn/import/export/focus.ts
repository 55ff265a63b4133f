import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { sumOrStringify, toInteger } from "../../../../features/import/values.ts";
import { normalizeName } from "../../../../rules/skills.ts";
import { MIN_SKILL_DICE } from "../../rules/skills.ts";
import { type ImportedSkills, takeSkillKey } from "./skills.ts";

interface FocusPreset {
  skill: string;
  dice?: number;
  optional?: boolean;
  reroll?: string;
}

const HEALER_PRESET = { skill: "heal", dice: 3 };
const SNIPER_PRESET = { skill: "shoot", dice: 3, optional: true };

/** By item kind and normalized name. The other systems store only the name of these foci, not their values. */
const FOCUS_PRESETS: Record<string, FocusPreset> = {
  "focus healer": HEALER_PRESET,
  "focus giftedchirurgeon": HEALER_PRESET,
  "focus hacker": { skill: "program", dice: 3, optional: true },
  "focus sniper": SNIPER_PRESET,
  "focus sniperseye": SNIPER_PRESET,
  "focus rider": { skill: "ride", reroll: "scene" },
  "focus acedriver": { skill: "drive", reroll: "scene" },
  "edge ghost": { skill: "sneak", reroll: "scene" },
};

export function parseFocus(name: string, kind: string, system: JsonReader, skills?: ImportedSkills): object {
  // The foci in swnr's compendium have level 0.
  const level = sumOrStringify(system.getValue("level", "ownedLevel")) || 1;
  const normalizedName = normalizeName(name);
  const { skill: presetSkill, ...preset } = FOCUS_PRESETS[`${kind} ${normalizedName}`] ?? {};
  const specialty = /^specialist(.*)/.exec(normalizedName)?.[1];

  // Only wwn 2 stores the skill on the focus. The others store a Specialist's dice on the skill.
  const skill = takeSkillKey(system, "skillBonus", skills) ?? skills?.keysByAlias.get(specialty ?? "") ?? presetSkill;
  if (!skill) return { level };
  const bonusDice = system.getChild("bonusDice");
  if (toInteger(bonusDice.value) !== null) bonusDice.takeValue();
  const extraDice = specialty === undefined ? toInteger(bonusDice.value) : level;
  return {
    level,
    skills: skills?.learned[skill]?.label ?? skill,
    ...preset,
    ...(extraDice ? { dice: sumOrStringify(MIN_SKILL_DICE, extraDice) } : {}),
  };
}
