import type { Ruleset } from "../config/rulesets.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { findThreshold } from "../rules/thresholds.ts";
import { catchUserError } from "../rules/user-error.ts";
import type { ChipGroupContext, InputContext } from "./control-contexts.ts";
import type { EventBindings } from "./event-bindings.ts";
import { parseIntegerInput } from "./integer-input.ts";

export interface DifficultyPickerContext extends ChipGroupContext {
  customInput: InputContext;
  description: string;
}

/** A `difficulty` between two named ones has the description of the lower. */
export function getDifficultyDescription(ruleset: Ruleset, difficulty: number): string {
  const name = findThreshold(ruleset.difficulties, difficulty)?.name ?? "trivial";
  return localizeKey(`DifficultyHint.${name}`);
}

/** A chip for each named difficulty, and an input for any other number. */
export class DifficultyPicker {
  #text: string;

  constructor(difficulty: number | null) {
    this.#text = `${difficulty ?? ""}`;
  }

  /** Throws if the input is neither blank nor an integer. */
  get value(): number | null {
    return this.#text.trim() ? parseIntegerInput(localizeKey("Dialog.difficulty"), this.#text) : null;
  }

  prepareContext(bindings: EventBindings, ruleset: Ruleset, onChange: () => unknown): DifficultyPickerContext {
    const currentValue = catchUserError(() => this.value);
    const setText = (text: string): unknown => {
      this.#text = text;
      return onChange();
    };
    const noneChip = {
      label: "–",
      note: localizeKey("Control.none"),
      isSelected: currentValue === null,
      onSelect: () => setText(""),
    };
    const namedChips = ruleset.difficulties.map(({ value, name }) => ({
      label: `${value}`,
      note: localizeKey(`Difficulty.${name}`),
      hint: localizeKey(`DifficultyHint.${name}`),
      isSelected: value === currentValue,
      onSelect: () => setText(`${value}`),
    }));
    const customInput = bindings.bindLiveInput(
      "difficulty",
      localizeKey("Dialog.otherDifficulty"),
      this.#text,
      setText,
    );
    return {
      ...bindings.bindChips("difficulty", localizeKey("Dialog.difficulty"), [noneChip, ...namedChips]),
      customInput: { ...customInput, isNumeric: true },
      description:
        typeof currentValue === "number"
          ? getDifficultyDescription(ruleset, currentValue)
          : localizeKey("DifficultyHint.none"),
    };
  }
}
