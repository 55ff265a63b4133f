import {
  addControlChange,
  type ControlOption,
  createChipControl,
  createSelectControl,
  createToggleOption,
  type DialogControl,
  formatSignedOrZero,
} from "../../actor/dialog-controls.ts";
import { getAttributeLabel, getShortSkillLabel, getSkillLabel } from "../../config/labels.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { CheckOptions } from "../../rules/check-options.ts";
import type { Check } from "../../rules/check.ts";
import { createRange, formatSigned } from "../../rules/math.ts";
import type { OsrActorModel } from "./actor-model.ts";
import { MAX_HELP_BONUS, MAX_NET_ADVANTAGE, TAG_VALUE } from "./rules/base-check.ts";
import { ACT_COUNT } from "./rules/scene-check.ts";
import type { HeroStats } from "./rules/skill-check.ts";
import { ATTRIBUTES } from "./rules/skills.ts";

const createNoneValue = (): readonly [undefined, string] => [undefined, localizeKey("Control.none")];

function buildAttributeControl({ attributes }: HeroStats, check: Check): DialogControl {
  const values = ATTRIBUTES.map((key) => [key, `${getAttributeLabel(key)} ${attributes[key].score}`] as const);
  return addControlChange(createChipControl("attribute", check.attribute, values), { adjacent: undefined });
}

/** Offers the trained skills with another attribute, the recently used ones first. */
function buildAdjacentControls({ skills, adjacents }: OsrActorModel, check: Check): DialogControl[] {
  if (!check.skill || !skills[check.skill]?.trained) return [];
  const currentKey = check.substitution?.adjacentSkill;
  const defaultAttribute = check.substitution?.defaultAttribute ?? check.attribute;
  const values = [...new Set([...adjacents, ...Object.keys(skills)])].flatMap((key) => {
    const skill = skills[key];
    const isOffered = skill?.trained && (skill.attribute !== defaultAttribute || key === currentKey);
    return isOffered ? [[key, getShortSkillLabel(skills, key)] as const] : [];
  });
  return values.length ? [createChipControl("adjacent", currentKey, [createNoneValue(), ...values])] : [];
}

function buildSceneControls(
  model: OsrActorModel,
  options: CheckOptions,
  check: Check,
): (DialogControl | ControlOption)[] {
  const roller = model.parent;
  const otherHeroes = game.actors.filter(
    (actor) => actor.type === roller.type && actor !== roller && (actor.hasPlayerOwner || actor.isOwner),
  );
  const contributors = [
    [undefined, roller.name] as const,
    ...otherHeroes.map(({ uuid, name }) => [uuid, name] as const),
  ];
  const trainedSkills = Object.entries(model.requireContributor(options.skillFrom).skills)
    .filter(([, { trained }]) => trained)
    .map(([key, skill]) => [key, getSkillLabel(key, skill)] as const);
  const acts = createRange(1, ACT_COUNT).map((act) => [act, `${act}`] as const);
  return [
    createChipControl("act", check.act, acts),
    createSelectControl("attributeFrom", options.attributeFrom, contributors),
    buildAttributeControl(model.requireContributor(options.attributeFrom), check),
    addControlChange(createSelectControl("skillFrom", options.skillFrom, contributors), { skill: undefined }),
    createSelectControl("skill", check.skill, [createNoneValue(), ...trainedSkills]),
    createToggleOption("raised", options.raised),
  ];
}

function buildKindControls(
  model: OsrActorModel,
  options: CheckOptions,
  check: Check,
): (DialogControl | ControlOption)[] {
  if (check.kind === "scene") return buildSceneControls(model, options, check);
  if (check.kind === "defense") return [];
  return [buildAttributeControl(model, check), ...buildAdjacentControls(model, check)];
}

function buildStoryTagControls({ storyTags }: OsrActorModel, options: CheckOptions, check: Check): DialogControl[] {
  // A plain ±2 is for a hero without tags on the sheet, or for another hero's tag in a scene check.
  const plainValues = !storyTags.length || check.kind === "scene" ? [TAG_VALUE, -TAG_VALUE] : [];
  const values = [
    ...storyTags
      .filter(({ isUsed }) => !isUsed)
      .map(({ id, name, value }) => [id, `${name} ${formatSigned(value)}`] as const),
    ...plainValues.map((value) => [value, formatSigned(value)] as const),
  ];
  return values.length ? [createChipControl("tag", options.tag, [createNoneValue(), ...values])] : [];
}

export function buildOsrControls(
  model: OsrActorModel,
  options: CheckOptions,
  check: Check,
): (DialogControl | ControlOption)[] {
  const advantageValues = createRange(-MAX_NET_ADVANTAGE, MAX_NET_ADVANTAGE).map(
    (value) => [value, formatSignedOrZero(value)] as const,
  );
  const helpValues = createRange(1, MAX_HELP_BONUS).map((value) => [value, formatSigned(value)] as const);
  return [
    ...buildKindControls(model, options, check),
    createChipControl("advantage", options.advantage ?? 0, advantageValues),
    createChipControl("help", options.help, [
      createNoneValue(),
      ["advantage", localizeKey("Control.advantage")],
      ...helpValues,
    ]),
    ...buildStoryTagControls(model, options, check),
    ...(model.findFateCost() ? [createToggleOption("fate", options.fate)] : []),
  ];
}
