import { getModifierLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { getSettingLabels, refreshActors } from "../../config/settings.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { Check } from "../../rules/check.ts";
import type { ResourceDelta } from "../../rules/damage.ts";
import type { ResourceOperation } from "../../rules/ledger.ts";
import { formatSigned } from "../../rules/math.ts";
import { ATTRIBUTES } from "./rules/attributes.ts";
import { INITIATIVE_DIE } from "./rules/combat.ts";
import { DIFFICULTIES, getAidModifiers, getOpposition, getResultBands } from "./rules/outcomes.ts";
import { SWN_RULE_CATALOG } from "./rules/rule-catalog.ts";
import { SAVES } from "./rules/saves.ts";
import { buildNpcCheck } from "./rules/skill-check.ts";
import { ALL_SKILLS, SKILL_LISTS, type SkillListId } from "./rules/skills.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "meet-or-beat.skillList": SkillListId;
  }
}

function getCheckTags(check: Check): string[] {
  const tags = (check.poolModifiers ?? []).map((modifier) => getModifierLabel(check, modifier));
  if (check.difficultyModifier) tags.push(localizeKey("Tag.peripheral", { penalty: check.difficultyModifier.value }));
  return tags;
}

function describeCost(_operations: readonly ResourceOperation[], deltas: readonly ResourceDelta[]): string[] {
  return deltas
    .filter(({ path }) => path === "strain.value")
    .map(({ delta }) => localizeKey("Psionics.strainCost", { amount: formatSigned(delta) }));
}

function registerSkillListSetting(): void {
  game.settings.register(SYSTEM_ID, "skillList", {
    ...getSettingLabels("skillList"),
    scope: "world",
    config: true,
    type: String,
    choices: { stars: "MOB.SkillList.stars", worlds: "MOB.SkillList.worlds", cities: "MOB.SkillList.cities" },
    default: "stars",
    onChange: refreshActors,
  });
}

export const SWN_RULESET: Ruleset = {
  id: "swn",
  defaultActorType: "swnCharacter",
  attributes: ATTRIBUTES,
  attributeAliases: {
    strength: "str",
    dexterity: "dex",
    constitution: "con",
    intelligence: "int",
    wisdom: "wis",
    charisma: "cha",
  },
  allSkills: ALL_SKILLS,
  customSkillAttribute: "int",
  saves: SAVES,
  difficulties: DIFFICULTIES,
  initiativeDie: INITIATIVE_DIE,
  hasTechLevels: true,
  hasStrain: true,
  skillConstraints: ["peripheral", "trainedOnly"],
  modifierKinds: ["unskilled", "peripheral", "aid", "focus", "attackBonus"],
  bonusKeys: ["ac"],
  ruleCatalog: SWN_RULE_CATALOG,
  awardTypes: [{ path: "xp" }, { path: "credits", isSplit: true }],
  tieRule: "pc",
  aidRequiresRoll: true,
  contestAidDifficulty: 8,
  getBaseSkills: () => SKILL_LISTS[game.settings.get(SYSTEM_ID, "skillList")],
  getResultBands,
  getAidModifiers,
  getOpposition,
  buildAdHocCheck: (bonus, options) => buildNpcCheck(bonus, ALL_SKILLS, options),
  getCheckTags,
  describeCost,
  registerSettings: registerSkillListSetting,
};
