// The context of `templates/chat/card.hbs`.
import { getCheckKindLabel } from "../../config/labels.ts";
import { findActorByUuid } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { formatInteger } from "../../rules/math.ts";
import { buildModifierSummary, type ModifierSummary } from "../../ui/check-summary.ts";
import type { ButtonContext } from "../../ui/control-contexts.ts";
import { type CardView, isFirstRollPending, type RollView, type SideView } from "../card-view.ts";
import { buildActionButtons, type CardContext, renderCardSections, type SideContext } from "./extensions.ts";
import {
  formatContestResult,
  formatRequestedCheck,
  formatSideCheck,
  getDisplayName,
  getOutcomeLabel,
  localizeForKind,
  type OutcomeLabel,
} from "./format.ts";
import { isSidePinned } from "./pinned-sides.ts";

interface SideRowContext {
  id: string;
  name: string;
  checkLabel: string | false;
  isActing: boolean;
  isPinned: boolean;
  outcome: OutcomeLabel | undefined;
  roll: (ModifierSummary & { dice: object[]; total: string; against: string | false }) | undefined;
  notes: string[];
  buttons: ButtonContext[];
  sections: { above: string; below: string };
}

/** Whether `side` shows this player a Roll button. A GM has one for every side, and is not the one who is asked. */
export const isAwaitingViewer = (side: SideView): boolean =>
  !game.user.isGM && side.isOwned && isFirstRollPending(side) && !isActorDeleted(side);

export const hasPinnedRollButton = (root: ChatMessage, { sides }: CardView): boolean =>
  sides.some((side) => isSidePinned(root, side.id) && isAwaitingViewer(side));

/** Whether the viewer would roll for `side`, but its actor no longer exists. */
export const isActorDeleted = ({ status, uuid, isOwned }: SideView): boolean =>
  status === "waiting" && isOwned && !!uuid && !findActorByUuid(uuid);

export function formatRollDifficulty(
  { difficulty, outcome, check }: RollView,
  { mode, hidden }: CardView,
): string | false {
  if (difficulty !== null) return localizeForKind(check.kind, "against", "Card.against", { difficulty });
  return !mode && outcome !== null && hidden.includes("difficulty") && localizeKey("Card.againstSecret");
}

const formatTotals = (totals: readonly number[]): string => totals.map(formatInteger).join(", ");

function getSideNotes(side: SideView): string[] {
  const { tiedTotals, roll, complication } = side;
  const notes: string[] = [];
  if (tiedTotals.length) notes.push(localizeKey("Card.tiedOn", { totals: formatTotals(tiedTotals) }));
  if (roll?.discardedTotals.length)
    notes.push(localizeKey("Card.rerolled", { totals: formatTotals(roll.discardedTotals) }));
  if (complication) notes.push(`${localizeKey("Card.complication")}: ${complication}`);
  if (side.skipReason) notes.push(side.skipReason);
  if (isActorDeleted(side)) notes.push(localizeKey("Error.actorDeleted", { name: getDisplayName(side) }));
  return notes;
}

function prepareSideRow(context: SideContext, heading: string): SideRowContext {
  const { view, side } = context;
  const { roll } = side;
  const checkLabel = formatSideCheck(side, view);
  return {
    id: side.id,
    name: getDisplayName(side),
    checkLabel: ![heading, getCheckKindLabel("skill")].includes(checkLabel) && checkLabel,
    isActing: view.mode !== null && view.ruleset.tieRule === "acting" && side.isActing,
    isPinned: isSidePinned(context.root, side.id),
    outcome: getOutcomeLabel(side, view),
    roll: roll && {
      ...buildModifierSummary(view.ruleset, roll.check),
      dice: roll.dice.map(({ face, role }) => ({ face, role, label: localizeKey(`Die.${role}`, { face }) })),
      total: formatInteger(roll.total),
      against: formatRollDifficulty(roll, view),
    },
    notes: getSideNotes(side),
    buttons: buildActionButtons("side", context),
    sections: renderCardSections("side", context),
  };
}

export function getDefaultHeading(view: CardView): string {
  const [firstSide] = view.sides;
  if (!firstSide || view.kind === "contest") return localizeKey("Card.contest");
  if (view.kind === "use") return localizeKey("Card.use");
  const heading =
    view.kind === "request" && firstSide.request
      ? formatRequestedCheck(firstSide.request, view.ruleset)
      : formatSideCheck(firstSide, view);
  return heading || localizeKey("Card.check");
}

function formatCaption(view: CardView): string {
  const { kind, mode, targetName, difficulty, sides, hidden, hasResultViewer } = view;
  const parts: string[] = [];
  if (kind === "request") parts.push(localizeKey("Card.request"));
  if (mode) parts.push(localizeKey(kind === "contest" ? `Mode.${mode}` : "Card.contest"));
  if (targetName !== undefined) parts.push(localizeKey("Card.target", { name: getDisplayName({ name: targetName }) }));
  // A rolled check shows its difficulty beside the total instead.
  if (!mode && difficulty !== null && (kind === "request" || !sides[0]?.roll)) {
    parts.push(
      difficulty === "secret" ? localizeKey("Card.againstSecret") : localizeKey("Card.against", { difficulty }),
    );
  }
  if (!game.user.isGM && hidden.includes("result")) {
    parts.push(localizeKey(hasResultViewer ? "Card.resultPrivate" : "Card.resultHidden"));
  }
  return parts.join(" · ");
}

/** `announcement` is the text for screen readers. */
export function prepareCardContext(context: CardContext): { announcement: string } {
  const { view } = context;
  const heading = view.title ?? getDefaultHeading(view);
  const sides = view.sides.map((side) => prepareSideRow({ ...context, side }, heading));
  const contestResult = formatContestResult(view);
  const rowTexts = sides.map(({ name, roll, outcome }) => [name, roll?.total, outcome?.text].filter(Boolean).join(" "));
  const templateContext = {
    rulesetId: view.ruleset.id,
    hasPinnedSide: sides.some(({ isPinned }) => isPinned),
    isAwaitingViewer: hasPinnedRollButton(context.root, view),
    isSingleRoll: sides.length === 1 && view.kind !== "request" && sides[0]?.roll !== undefined,
    heading,
    icon: view.item?.img,
    isItemUse: view.kind === "use" && view.item !== undefined,
    caption: formatCaption(view),
    sides,
    contestResult,
    buttons: buildActionButtons("card", context),
    sections: renderCardSections("card", context),
    announcement: [heading, ...rowTexts, contestResult?.text].filter(Boolean).join(". "),
  };
  return templateContext;
}
