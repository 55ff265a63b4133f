// The context of `partials/effect-list.hbs`.
import { SystemActiveEffect } from "../actor/active-effect.ts";
import { isEffectExpired } from "../foundry/compatibility.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { listEffects } from "./row-documents.ts";

interface EffectToggle {
  command: "restart" | "enable" | "disable";
  label: string;
  ariaPressed?: string;
}

export interface EffectRow {
  id: string;
  uuid: string;
  name: string;
  img: string | null;
  summary: string;
  toggle: EffectToggle;
}

/** The label is the state of `effect`, except that an expired one offers a restart. */
function buildToggle(effect: ActiveEffect): EffectToggle {
  if (isEffectExpired(effect)) return { command: "restart", label: localizeKey("Sheet.restart") };
  if (effect.disabled) return { command: "enable", label: localizeKey("Sheet.off"), ariaPressed: "false" };
  const label = localizeKey(effect.isSuppressed ? "Sheet.suppressed" : "Sheet.on");
  return { command: "disable", label, ariaPressed: "true" };
}

function buildEffectRow(owner: Actor | Item, effect: ActiveEffect): EffectRow {
  const { uuid, name, img, parent } = effect;
  const summaryParts = [
    parent !== owner && parent?.name,
    isEffectExpired(effect) && localizeKey("Sheet.expired"),
    effect instanceof SystemActiveEffect && effect.isItemInactive && localizeKey("Sheet.notReadied"),
  ];
  return {
    // The copies of an item have effects with the same id.
    id: `${parent?.id ?? ""}-${effect.id ?? ""}`,
    uuid,
    name,
    img,
    summary: summaryParts.filter(Boolean).join(" · "),
    toggle: buildToggle(effect),
  };
}

export const buildEffectRows = (owner: Actor | Item): EffectRow[] =>
  listEffects(owner).map((effect) => buildEffectRow(owner, effect));
