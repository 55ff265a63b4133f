import type { ModifierSource } from "../../../actor/modifiers.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { addModifiers, type Check } from "../../../rules/check.ts";
import { formatSigned } from "../../../rules/math.ts";
import { getPsionicSaveBonus } from "../rules/effort.ts";
import type { Psychic } from "./psychic.ts";

/** The key in the `switches` option that marks a save as one against a psychic power. */
export const PSIONIC_SAVE_SWITCH = "psionic";

/** Returns a metapsion's bonus to `check`, which is off unless the save is against a psychic power. */
export function getPsionicSaveSources(psychic: Psychic, check: Check): ModifierSource[] {
  const value = check.kind === "save" ? getPsionicSaveBonus(psychic.getDisciplineLevel("metapsionics")) : 0;
  if (!value) return [];
  const label = localizeKey("Psionics.saveBonus");
  return [
    {
      id: PSIONIC_SAVE_SWITCH,
      label: `${label} ${formatSigned(value)}`,
      isEnabledByDefault: false,
      applyToCheck: (baseCheck) => addModifiers(baseCheck, { kind: "item", value, label }),
    },
  ];
}
