// The GM's controls on a card. They are rendered only while the rulings section is expanded.
import { buildActionButtons, type CardContext, type SideContext } from "../../chat/card/extensions.ts";
import { getDisplayName } from "../../chat/card/format.ts";
import { getCheckRulingFields } from "../../chat/reply-types.ts";
import { postReply } from "../../checks/post-message.ts";
import { CHECK_KINDS } from "../../config/check-kinds.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { isSuccessOutcome } from "../../rules/check.ts";
import { formatSigned } from "../../rules/math.ts";
import type { ButtonContext } from "../../ui/control-contexts.ts";
import { parseIntegerInput } from "../../ui/integer-input.ts";
import type { CircumstanceReply, ComplicationReply, DifficultyReply } from "./reply-types.ts";

export const RULINGS_SECTION_KEY = "rulings";

const CIRCUMSTANCE_VALUES = [-2, -1, 1, 2];

export const areRulingsExpanded = ({ expandedSections }: CardContext): boolean =>
  expandedSections.has(RULINGS_SECTION_KEY);

export function prepareDifficultyControls(context: CardContext): object | undefined {
  const { root, view, bindings } = context;
  const [firstSide] = view.sides;
  const difficultyType = CHECK_KINDS.getEntry(firstSide?.check?.kind ?? "skill").difficulty;
  // In a contest, the difficulty applies to aid.
  const hasDifficulty = view.mode ? view.ruleset.aidRequiresRoll : difficultyType !== undefined;
  if (!areRulingsExpanded(context) || !hasDifficulty || firstSide?.request?.save) return undefined;

  const label = localizeKey(view.mode ? "Card.aidDifficulty" : "Dialog.difficulty");
  const setDifficulty = (value: number): Promise<unknown> =>
    postReply<DifficultyReply>(root, { type: "setDifficulty", value });
  const namedDifficulties = difficultyType === "numeric" ? [] : view.ruleset.difficulties;
  const customInput = bindings.bindTextInput("difficulty", localizeKey("Dialog.otherDifficulty"), "", async (text) => {
    if (text) await setDifficulty(parseIntegerInput(label, text));
  });
  return {
    label,
    buttons: namedDifficulties.map(({ value, name }) =>
      bindings.bindButton(`difficulty-${value}`, `${value}`, () => setDifficulty(value), {
        accessibleName: `${label} ${value}: ${localizeKey(`Difficulty.${name}`)}`,
        ariaPressed: `${value === view.difficulty}`,
      }),
    ),
    customInput: { ...customInput, isNumeric: true },
  };
}

function bindCircumstanceButton({ root, side, bindings }: SideContext, value: number): ButtonContext {
  const reply: CircumstanceReply = { type: "addCircumstance", ...getCheckRulingFields(side), value };
  return bindings.bindButton(`circumstance${value}-${side.id}`, formatSigned(value), () => postReply(root, reply), {
    accessibleName: `${localizeKey("Control.circumstance")} ${formatSigned(value)}: ${getDisplayName(side)}`,
  });
}

export function prepareSideControls(context: SideContext): object | undefined {
  const { root, side, bindings } = context;
  if (!areRulingsExpanded(context) || side.status === "skipped") return undefined;
  const { id: sideId, roll, rank, complication = "" } = side;
  const hasFailed = roll && !isSuccessOutcome(roll.outcome) && rank?.outcome !== "won";
  const setComplication = (text: string): Promise<unknown> =>
    postReply<ComplicationReply>(root, { type: "setComplication", sideId, text: text.trim() });
  return {
    circumstanceButtons: CIRCUMSTANCE_VALUES.map((value) => bindCircumstanceButton(context, value)),
    buttons: buildActionButtons("sideRuling", context),
    complicationInput:
      hasFailed &&
      bindings.bindTextInput(`complication-${sideId}`, localizeKey("Card.complication"), complication, setComplication),
  };
}
