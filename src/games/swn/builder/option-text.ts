// What the button of each option says.
import { formatMoney, getAttributeLabel } from "../../../config/labels.ts";
import { formatList, localizeKey } from "../../../foundry/i18n.ts";
import { sumValues } from "../../../rules/math.ts";
import { BACKGROUNDS } from "../rules/creation/backgrounds.ts";
import type { CreationDice, Decision, DecisionKind, Option } from "../rules/creation/decisions.ts";
import { PACKAGES } from "../rules/creation/packages.ts";
import type { NewCharacter } from "../rules/creation/resolve-draft.ts";
import { MAX_STARTING_SKILL_LEVEL } from "../rules/creation/skill-grants.ts";
import { UNSKILLED_LEVEL } from "../rules/skills.ts";
import type { ItemCatalog } from "./item-catalog.ts";
import { formatEntries, formatStartingItems, getBackgroundLabel, getEntryLabel, getWorldSkillLabel } from "./labels.ts";

export interface OptionText {
  label: string;
  /** A short value beside the label. */
  note?: string;
  description?: string;
  img?: string | null;
}

export interface TextContext {
  catalog: ItemCatalog;
  character: NewCharacter;
}

type OptionDescriber = (option: Option, context: TextContext) => OptionText;

/** A focus that grants one of more skills than this does not list them. */
const MAX_LISTED_SKILLS = 3;

const describeMethod = ({ value }: Option): OptionText => ({
  label: localizeKey(`Builder.method.${value}`),
  description: localizeKey(`Builder.methodHint.${value}`),
});

const describeAttribute = ({ value, currentValue }: Option): OptionText =>
  currentValue === undefined
    ? { label: localizeKey("Builder.keepScores") }
    : { label: getAttributeLabel(value), note: `${currentValue}` };

function describeSkill({ value, currentValue = UNSKILLED_LEVEL, reason }: Option): OptionText {
  const label = getWorldSkillLabel(value);
  if (reason || currentValue === UNSKILLED_LEVEL) return { label };
  const isSpare = currentValue >= MAX_STARTING_SKILL_LEVEL;
  return { label, note: localizeKey(isSpare ? "Builder.spareGrant" : "Builder.secondGrant") };
}

function describeBackground(option: Option): OptionText {
  const background = BACKGROUNDS[option.value];
  if (!background) return describeMethod(option);
  const description = formatEntries([background.freeSkill, ...background.quickSkills]);
  return { label: getBackgroundLabel(option.value), description };
}

function describeSkillMethod(option: Option, { character }: TextContext): OptionText {
  if (option.value !== "quick") return describeMethod(option);
  const description = formatEntries(BACKGROUNDS[character.background ?? ""]?.quickSkills ?? []);
  return { label: localizeKey("Builder.method.quick"), description };
}

function describeTable({ value }: Option, { character }: TextContext): OptionText {
  const entries = BACKGROUNDS[character.background ?? ""]?.[value === "growth" ? "growth" : "learning"] ?? [];
  return { label: localizeKey(`Builder.method.${value}`), description: formatEntries(entries) };
}

function formatFocusSkills(skills: readonly string[]): string {
  if (skills.length > MAX_LISTED_SKILLS) return localizeKey("Builder.oneSkill");
  return formatList(skills.map(getWorldSkillLabel), "disjunction");
}

function describeFocus({ value: name, currentValue: level = 0 }: Option, { catalog }: TextContext): OptionText {
  const skills = catalog.foci.find((entry) => entry.name === name)?.skills ?? [];
  return {
    label: name,
    note: level ? localizeKey("Item.level", { level: level + 1 }) : formatFocusSkills(skills),
    description: catalog.getParagraphText(name, level),
    img: catalog.requireItem(name).img,
  };
}

const describeTechnique = ({ value: name }: Option, { catalog }: TextContext): OptionText => ({
  label: name,
  description: catalog.getParagraphText(name),
  img: catalog.requireItem(name).img,
});

function describeDiscipline(option: Option, { catalog }: TextContext): OptionText {
  const core = catalog.techniques.find(({ discipline, isCore }) => isCore && discipline === option.value);
  if (!core) return describeSkill(option);
  const description = localizeKey("Builder.corePower", { name: core.name, text: catalog.getParagraphText(core.name) });
  return { ...describeSkill(option), description, img: catalog.requireItem(core.name).img };
}

function describeEquipment(option: Option): OptionText {
  const equipment = PACKAGES[option.value];
  if (!equipment) return describeMethod(option);
  return {
    label: localizeKey(`Builder.package.${option.value}`),
    note: formatMoney("swn", equipment.credits),
    description: formatStartingItems(equipment.items),
  };
}

const DESCRIBERS: Record<DecisionKind, OptionDescriber> = {
  scoreMethod: describeMethod,
  fourteen: describeAttribute,
  arrayScore: ({ value }) => ({ label: value }),
  background: describeBackground,
  backgroundSkill: describeSkill,
  jobSkill: describeSkill,
  skillMethod: describeSkillMethod,
  skillPick: describeSkill,
  tableRoll: describeTable,
  growthPoint: describeAttribute,
  class: ({ value }) => ({
    label: localizeKey(`Class.${value}`),
    description: localizeKey(`Builder.classHint.${value}`),
  }),
  discipline: describeDiscipline,
  hitPoints: describeMethod,
  anyFocus: describeFocus,
  combatFocus: describeFocus,
  generalFocus: describeFocus,
  focusSkill: describeSkill,
  spareSkill: describeSkill,
  freeSkill: describeSkill,
  technique: describeTechnique,
  wildTalent: describeTechnique,
  equipment: describeEquipment,
};

export const describeOption = ({ kind }: Decision, option: Option, context: TextContext): OptionText =>
  DESCRIBERS[kind](option, context);

function formatOutcome({ kind, outcome }: Decision): string | undefined {
  if (outcome === undefined) return undefined;
  if (kind === "equipment") return formatMoney("swn", Number(outcome));
  return kind === "background" ? getBackgroundLabel(outcome) : getEntryLabel(outcome);
}

function describeRoll(
  decision: Decision,
  faces: readonly number[],
  { count }: CreationDice,
  label: string,
): OptionText {
  const groups = [...Map.groupBy(faces, (_, index) => Math.floor(index / count)).values()];
  const dice = groups.map((group) => group.join("+")).join(", ");
  const totals = groups.map((group) => sumValues(group)).join(", ");
  return { label: formatOutcome(decision) ?? totals, note: localizeKey("Builder.faces", { label, dice }) };
}

/** Describes the answer to `decision`, with the faces if it was rolled. Returns undefined while it is pending. */
export function describeAnswer(decision: Decision, context: TextContext): OptionText | undefined {
  const option = decision.options.find(({ value }) => value === decision.value);
  if (!option) return undefined;
  const text = describeOption(decision, option, context);
  if (decision.faces && option.dice) return describeRoll(decision, decision.faces, option.dice, text.label);
  if (decision.kind !== "background") return text;
  // The other skills depend on the next decision.
  const skill = getEntryLabel(BACKGROUNDS[option.value]?.freeSkill ?? "");
  return { label: text.label, note: localizeKey("Builder.backgroundSkill", { skill }) };
}
