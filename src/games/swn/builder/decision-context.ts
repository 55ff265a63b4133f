// The context of `builder/decision.hbs`.
import { localizeKey } from "../../../foundry/i18n.ts";
import type { EventBindings } from "../../../ui/event-bindings.ts";
import { type Decision, isPending, type Option } from "../rules/creation/decisions.ts";
import { getDecisionTitle } from "./labels.ts";
import { describeAnswer, describeOption, type TextContext } from "./option-text.ts";

/** A decision with more options, or with long descriptions, shows them only while it is being made. */
const MAX_PERMANENT_OPTIONS = 7;

export interface DecisionHandlers {
  selectOption(decision: Decision, option: Option): unknown;
  toggleDecision(decision: Decision): unknown;
}

export function isCollapsible({ kind, options }: Decision): boolean {
  // No decision follows the equipment, so its options hide nothing.
  if (kind === "equipment") return false;
  return kind === "discipline" || kind === "technique" || options.length > MAX_PERMANENT_OPTIONS;
}

function buildOptions(
  decision: Decision,
  context: TextContext,
  bindings: EventBindings,
  handlers: DecisionHandlers,
): { description?: string }[] {
  const options = decision.options.map((option) => ({
    ...describeOption(decision, option, context),
    key: bindings.bindEvent("click", `${decision.id}:${option.value}`, () => handlers.selectOption(decision, option)),
    isSelected: option.value === decision.value,
    isRoll: option.dice !== undefined,
    reason: option.reason && localizeKey(`Builder.reason.${option.reason}`),
  }));
  // In a list of cards, the available options come first, so that they need no scrolling.
  return options.some(({ description }) => description)
    ? options.toSorted((a, b) => Number(Boolean(a.reason)) - Number(Boolean(b.reason)))
    : options;
}

export function buildDecisionContext(
  decision: Decision,
  isExpanded: boolean,
  context: TextContext,
  bindings: EventBindings,
  handlers: DecisionHandlers,
): object {
  const { id, kind, isFinal } = decision;
  const title = getDecisionTitle(decision);
  const showsOptions = !isFinal && (isExpanded || !isCollapsible(decision));
  const options = showsOptions ? buildOptions(decision, context, bindings, handlers) : [];
  const hasToggle = !isFinal && isCollapsible(decision) && !(isExpanded && isPending(decision));
  const toggleLabel = localizeKey(isPending(decision) ? "Builder.choose" : "Builder.change");
  return {
    id,
    kind,
    title,
    isFinal,
    isPending: isPending(decision),
    options,
    hasCards: options.some(({ description }) => description),
    answer: !showsOptions && describeAnswer(decision, context),
    toggleButton:
      hasToggle &&
      bindings.bindButton(`toggle-${id}`, toggleLabel, () => handlers.toggleDecision(decision), {
        accessibleName: localizeKey("Builder.toggleName", { action: toggleLabel, title }),
        ariaExpanded: `${isExpanded}`,
      }),
  };
}
