// The contexts of the templates in `templates/ui/`.
import type { ControlOption } from "../actor/dialog-controls.ts";
import type { CheckOptions } from "../rules/check-options.ts";

export interface ButtonContext {
  key: string;
  label: string;
  /** The full name, where `label` alone does not identify the subject. */
  accessibleName?: string;
  /** A bold value after the label. */
  note?: string;
  /** Small text after the label. */
  detail?: string;
  className?: string;
  ariaPressed?: string;
  ariaExpanded?: string;
  isDisabled?: boolean;
}

export interface InputContext {
  key: string;
  label: string;
  /** The path that an input on a sheet writes. */
  path?: string;
  value?: string | number;
  placeholder?: string | number;
  hint?: string;
  options?: { value: string; label: string; isSelected: boolean }[];
  isNumeric?: boolean;
  isWide?: boolean;
  isCheckbox?: boolean;
  isChecked?: boolean;
  isDisabled?: boolean;
}

/** An option of a chip group or a select. */
export interface ChipOption {
  label: string;
  isSelected: boolean;
  note?: string;
  hint?: string;
  onSelect(): unknown;
}

export interface ChipGroupContext {
  key: string;
  label: string;
  inputType: "checkbox" | "radio";
  chips: (ChipOption & { key: string })[];
}

export type DialogControlContext = ChipGroupContext | { select: InputContext };

export const toChipOptions = (
  options: readonly ControlOption[],
  onChange: (change: CheckOptions) => unknown,
): ChipOption[] => options.map((option) => ({ ...option, onSelect: () => onChange(option.change) }));

export const sortByLabel = <Entry extends { label: string }>(entries: readonly Entry[]): Entry[] =>
  entries.toSorted((a, b) => a.label.localeCompare(b.label));

export function toggleSetEntry<Entry>(entries: Set<Entry>, entry: Entry): void {
  if (!entries.delete(entry)) entries.add(entry);
}
