// The context of `builder/summary.hbs`.
import { formatMoney, getAttributeLabel } from "../../../config/labels.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { formatSigned } from "../../../rules/math.ts";
import type { SwnCharacterModel } from "../character/model.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import type { SelectedFocus } from "../rules/creation/focus-grants.ts";
import type { NewCharacter } from "../rules/creation/resolve-draft.ts";
import { SAVES } from "../rules/saves.ts";
import { createPreviewModel } from "./character-data.ts";
import { formatStartingItems, getFocusName, getWorldSkillLabel } from "./labels.ts";
import type { TextContext } from "./option-text.ts";

const NO_VALUE = "–";

const formatFocus = (focus: SelectedFocus): string =>
  focus.level > 1
    ? localizeKey("Builder.focusLevel", { name: getFocusName(focus), level: focus.level })
    : getFocusName(focus);

function buildStats({ hp, effort, ac, attackBonus, move }: SwnCharacterModel, hasHitPoints: boolean): object[] {
  return [
    { key: "hp", label: localizeKey("Stat.hp"), value: hasHitPoints ? hp.max : NO_VALUE },
    ...(effort.max ? [{ key: "effort", label: localizeKey("Stat.effort"), value: effort.max }] : []),
    { key: "ac", label: localizeKey("Stat.ac"), value: ac },
    { key: "attack", label: localizeKey("Stat.attack"), value: formatSigned(attackBonus) },
    { key: "move", label: localizeKey("Stat.move"), value: localizeKey("Sheet.meters", { count: move }) },
  ];
}

function buildLists({ skillLevels, foci, techniques }: NewCharacter): object[] {
  const skills = Object.entries(skillLevels).map(([key, level]) =>
    localizeKey("Builder.skillLevel", { skill: getWorldSkillLabel(key), level }),
  );
  return [
    { label: localizeKey("Builder.summary.skills"), entries: skills.sort() },
    { label: localizeKey("Builder.summary.foci"), entries: foci.map(formatFocus) },
    { label: localizeKey("Builder.summary.techniques"), entries: techniques },
  ].filter(({ entries }) => entries.length);
}

export function buildSummaryContext({ character, catalog }: TextContext, hasScores: boolean): object {
  const model = createPreviewModel(character, catalog);
  const { className, credits, items } = character;
  const levelText = localizeKey("Item.level", { level: model.level });
  return {
    subtitle: [levelText, className && localizeKey(`Class.${className}`), model.background].filter(Boolean).join(" · "),
    stats: buildStats(model, character.baseHitPoints > 0),
    scores: ATTRIBUTES.map((key) => ({
      label: getAttributeLabel(key),
      score: hasScores ? model.attributes[key].score : NO_VALUE,
      modifier: hasScores ? formatSigned(model.attributes[key].mod) : "",
    })),
    saves: SAVES.map((key) => ({ label: localizeKey(`Save.${key}`), value: hasScores ? model.saves[key] : NO_VALUE })),
    lists: buildLists(character),
    equipment: [formatStartingItems(items), credits && formatMoney("swn", credits)].filter(Boolean).join(" · "),
  };
}
