import type { BooleanOptionKey, OptionKey } from "../config/check-options.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { type CheckOptions, isSwitchEnabled } from "../rules/check-options.ts";
import { formatSigned } from "../rules/math.ts";
import type { ModifierSource } from "./modifiers.ts";

/** One selectable value of a control. */
export interface ControlOption {
  label: string;
  isSelected: boolean;
  /** Merged into the check options when the user selects it. */
  change: CheckOptions;
  /** A compact view shows it without expanding the controls. */
  isPrimary?: boolean;
}

/** A row of a dialog. Games describe their controls with this, and dialogs only render them. */
export interface DialogControl {
  name: string;
  label: string;
  kind: "chips" | "select" | "switches";
  options: ControlOption[];
  /** Rarely needed, so it starts collapsed. */
  isCollapsed?: boolean;
}

type LabelledValues<Key extends OptionKey> = readonly (readonly [value: CheckOptions[Key], label: string])[];

/** Creates a control that sets the option `key` to one of `values`. */
export function createChipControl<Key extends OptionKey>(
  key: Key,
  currentValue: CheckOptions[Key],
  values: LabelledValues<Key>,
): DialogControl {
  const options = values.map(([value, label]) => ({
    label,
    isSelected: value === currentValue,
    change: { [key]: value },
  }));
  return { name: key, label: localizeKey(`Control.${key}`), kind: "chips", options };
}

export const createSelectControl: typeof createChipControl = (...args) => ({
  ...createChipControl(...args),
  kind: "select",
});

/** Returns `control` with `change` applied in addition to whichever option the user selects. */
export const addControlChange = (control: DialogControl, change: CheckOptions): DialogControl => ({
  ...control,
  options: control.options.map((option) => ({ ...option, change: { ...change, ...option.change } })),
});

export const createSwitchGroup = (options: ControlOption[]): DialogControl => ({
  name: "switches",
  label: localizeKey("Control.switches"),
  kind: "switches",
  options,
});

export const createToggleOption = (key: BooleanOptionKey, isSelected = false): ControlOption => ({
  label: localizeKey(`Control.${key}`),
  isSelected,
  change: { [key]: !isSelected },
});

export function createSourceSwitch(options: CheckOptions, source: ModifierSource): ControlOption {
  const isSelected = isSwitchEnabled(options, source.id, source.isEnabledByDefault);
  return { label: source.label, isSelected, change: { switches: { ...options.switches, [source.id]: !isSelected } } };
}

export const formatSignedOrZero = (value: number): string => (value ? formatSigned(value) : "0");
