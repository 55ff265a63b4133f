// The only code that decides what a viewer sees. Cards, their buttons and API results are built from its output.
import { isSuccessOutcome, omitSecretReminders } from "../rules/check.ts";
import type { ContestRank } from "../rules/contest.ts";
import { calculateDamageDealt, type DamageData } from "../rules/damage.ts";
import { findThreshold } from "../rules/thresholds.ts";
import type { AidView, CardView, DamageView, HistoryEntry, RollView, SideView, Viewer } from "./card-view.ts";
import { REPLY_TYPES } from "./reply-types.ts";
import type { HiddenField, ParticipantData } from "./schema.ts";
import { type EvaluatedRoll, type EvaluatedSide, evaluateSides } from "./thread-evaluation.ts";
import { createReplyContext } from "./thread-reducer.ts";
import {
  findSideByUuid,
  getThreadRuleset,
  hasSeparateDefenses,
  isContest,
  type ReplyEvent,
  type ThreadState,
} from "./thread-state.ts";

/** What one card hides from one viewer. */
interface VisibilityFilter {
  isFieldHidden(field: HiddenField): boolean;
  isOwned(participant: ParticipantData): boolean;
  /** Whether `participant` is an NPC whose name and numbers are hidden. */
  isMasked(participant: ParticipantData | undefined): boolean;
  isAnimating(side: EvaluatedSide): boolean;
}

function createVisibilityFilter(thread: ThreadState, viewer: Viewer): VisibilityFilter {
  const { target, difficulty, isDifficultyFromTarget, resultViewerId } = thread.card;
  const isOwned = ({ ownerIds }: ParticipantData): boolean => viewer.isGM || ownerIds.includes(viewer.id);
  const isExemptByField: Record<HiddenField, boolean> = {
    // A ruling replaces the target's value with a number that only the GM knows.
    difficulty: isDifficultyFromTarget === true && thread.difficulty === difficulty && !!target && isOwned(target),
    npc: false,
    result: viewer.id === resultViewerId,
  };
  const isFieldHidden = (field: HiddenField): boolean =>
    !viewer.isGM && thread.hidden.includes(field) && !isExemptByField[field];
  return {
    isFieldHidden,
    isOwned,
    isMasked: (participant) =>
      participant !== undefined && isFieldHidden("npc") && !participant.isPc && !isOwned(participant),
    isAnimating: ({ state: { rolls, aids } }) =>
      rolls.some(({ messageIds }) => messageIds.some((id) => viewer.animatingMessageIds.has(id))) ||
      aids.some(({ messageId }) => viewer.animatingMessageIds.has(messageId)),
  };
}

function buildRollView(
  thread: ThreadState,
  filter: VisibilityFilter,
  roller: ParticipantData,
  roll: EvaluatedRoll,
): RollView {
  const bands = isContest(thread) || roll.outcome ? [] : getThreadRuleset(thread).getResultBands(roll.check);
  const view = { ...roll, band: findThreshold(bands, roll.total - (roll.check.bandPenalty ?? 0))?.name };
  const isOwnTargetNumber = roll.check.targetNumber !== undefined && filter.isOwned(roller);
  if (isOwnTargetNumber || !filter.isFieldHidden("difficulty")) return view;
  return { ...view, check: { ...omitSecretReminders(roll.check), targetNumber: undefined }, difficulty: null };
}

function getSideStatus(filter: VisibilityFilter, side: EvaluatedSide): SideView["status"] {
  if (!side.rolls.length) return side.isWaiting ? "waiting" : "skipped";
  // A pending tie-break would disclose the tie.
  if (side.isWaiting && !filter.isFieldHidden("result")) return "waiting";
  return filter.isAnimating(side) ? "rolling" : "rolled";
}

const canSeeResult = (filter: VisibilityFilter, side: EvaluatedSide): boolean =>
  !filter.isFieldHidden("result") && !filter.isAnimating(side);

/** A player whose character is the target must learn what kind of roll it is, and whether it hit. */
function buildMaskedRoll(thread: ThreadState, filter: VisibilityFilter, side: EvaluatedSide): SideView["maskedRoll"] {
  const { target } = thread.card;
  const [roll] = side.rolls;
  if (!target || filter.isMasked(target) || !roll || side.state !== thread.sides[0]) return undefined;
  const { kind } = roll.check;
  if (!roll.outcome || isContest(thread) || !canSeeResult(filter, side)) return { kind };
  return { kind, outcome: isSuccessOutcome(roll.outcome) ? "success" : "failure" };
}

function buildSideView(
  thread: ThreadState,
  filter: VisibilityFilter,
  side: EvaluatedSide,
  rank: ContestRank | null,
): SideView {
  const { state, isWaiting, isActing } = side;
  const { id, isPc = false, name, uuid, request } = state;
  const publicFields = {
    id,
    isPc,
    isOwned: filter.isOwned(state),
    isActing,
    status: getSideStatus(filter, side),
    rank,
  };
  if (filter.isMasked(state)) {
    return { ...publicFields, name: null, maskedRoll: buildMaskedRoll(thread, filter, side), tiedTotals: [], aids: [] };
  }

  const isResultVisible = canSeeResult(filter, side);
  const rolls = isResultVisible ? side.rolls.map((roll) => buildRollView(thread, filter, state, roll)) : [];
  const currentRoll = isWaiting ? undefined : rolls.pop();
  const declaredCheck = state.rolls[0] && {
    ...omitSecretReminders(state.rolls[0].check),
    targetNumber: undefined,
    extraPools: undefined,
  };
  const hasSucceeded = rank ? rank.outcome === "won" : isSuccessOutcome(currentRoll?.outcome ?? null);
  const aids = side.aids.map(({ helper, isLate, isAllowed, roll }): AidView => {
    if (filter.isMasked(helper)) return { name: null, isLate, isAllowed };
    const rollView = isResultVisible && roll ? buildRollView(thread, filter, helper, roll) : undefined;
    return { uuid: helper.uuid, name: helper.name, isLate, isAllowed, roll: rollView };
  });
  return {
    ...publicFields,
    name,
    uuid,
    request,
    skipReason: state.isSkipped ? state.skipReason : undefined,
    check: currentRoll?.check ?? declaredCheck,
    roll: currentRoll,
    rollMessageId: state.rolls[rolls.length]?.messageIds[0],
    tiedTotals: rolls.map(({ total }) => total),
    complication: isResultVisible && !hasSucceeded ? state.complication : undefined,
    aids,
  };
}

/** Returns null if the attacker's roll has no outcome. */
function getHitStatus({ card }: ThreadState, { roll, maskedRoll, rank }: SideView): boolean | null {
  if (rank) return rank.outcome === "won";
  const outcome = (roll ?? maskedRoll)?.outcome;
  if (outcome) return isSuccessOutcome(outcome);
  return card.kind === "use" ? true : null;
}

/** Without a target, the opposers receive the damage. Separate defenses that won are omitted, unless all of them won. */
function getDamageRecipients(thread: ThreadState, sides: readonly SideView[]): ParticipantData[] {
  if (thread.card.target) return [thread.card.target];
  const opposers = thread.sides.slice(1);
  if (!hasSeparateDefenses(thread)) return opposers.slice(0, 1);
  const hitOpposers = opposers.filter((_, index) => sides[index + 1]?.rank?.outcome === "lost");
  return hitOpposers.length ? hitOpposers : opposers;
}

/** Keeps only the amount that is dealt, because the formula and the minimum are a hidden NPC's numbers. */
const maskDamage = ({ isHealing, recipientCost, saveMultipliers }: DamageData, amount: number): DamageData => ({
  amount,
  formula: `${amount}`,
  isHealing,
  recipientCost,
  saveMultipliers,
});

function buildDamageView(thread: ThreadState, filter: VisibilityFilter, sides: SideView[]): DamageView | undefined {
  const { damage, kind, target } = thread.card;
  const [attacker] = sides;
  if (!damage || !attacker || (isContest(thread) && !attacker.rank)) return undefined;
  const recipients = getDamageRecipients(thread, sides);
  const isAttackerMasked = attacker.name === null;
  const isHit = getHitStatus(thread, attacker);
  const hasVisibleRecipient = recipients.some((recipient) => !filter.isMasked(recipient));
  const isAttackVisible = isAttackerMasked ? hasVisibleRecipient && isHit !== null : attacker.roll !== undefined;
  if (kind !== "use" && !isAttackVisible) return undefined;

  const dealt = isHit === null ? null : calculateDamageDealt(damage, isHit, thread.difficulty);
  const appliedDamage = filter.isMasked(target) ? [] : [...thread.appliedDamage.values()];
  return {
    ...(isAttackerMasked ? maskDamage(damage, dealt ?? 0) : damage),
    isHit,
    dealt,
    recipients: recipients.map((recipient) =>
      filter.isMasked(recipient)
        ? { name: null, isOwned: false }
        : { uuid: recipient.uuid, name: recipient.name, isOwned: filter.isOwned(recipient) },
    ),
    appliedTo: appliedDamage.filter(({ uuid }) => !filter.isMasked(findSideByUuid(thread, uuid))),
  };
}

/** The save of a hidden NPC's item is disclosed only to the owners of its targets. */
function buildTargetSaveView({ card, sides }: ThreadState, filter: VisibilityFilter): CardView["targetSave"] {
  if (!card.targetSave) return undefined;
  const { request, targets } = card.targetSave;
  const ownedTargets = targets.filter((target) => filter.isOwned(target)).map(({ uuid, name }) => ({ uuid, name }));
  if (filter.isMasked(sides[0]) && !ownedTargets.length) return undefined;
  return { request, ownedTargets: targets.length ? ownedTargets : null };
}

/** Returns no entry for a reply that would disclose something hidden. */
function buildHistoryEntries(thread: ThreadState, filter: VisibilityFilter, event: ReplyEvent): HistoryEntry[] {
  const { id, author, reply } = event;
  const replyType = REPLY_TYPES.getEntry(reply.type);
  const context = createReplyContext(thread, event);
  if (event.reverted) {
    const entry = { id, type: reply.type, textKey: reply.type, parameters: { author: author.name } };
    return buildHistoryEntries(thread, filter, event.reverted).map((reverted) => ({ ...entry, reverted }));
  }
  // The side of a reverted reply may have been taken back since.
  if (reply.sideId !== undefined && !context.side) return [];
  const subjects = replyType.getSubjects?.(context) ?? [context.side];
  const disclosedFields = replyType.getDisclosedFields?.(reply) ?? ["result"];
  if (subjects.some((subject) => filter.isMasked(subject))) return [];
  if (disclosedFields.some((field) => filter.isFieldHidden(field))) return [];
  const { key = reply.type, parameters } = replyType.getHistoryText?.(context) ?? {};
  return [
    {
      id,
      type: reply.type,
      textKey: key,
      parameters: { author: author.name, name: subjects[0]?.name ?? "", ...parameters },
    },
  ];
}

export function buildCardView(thread: ThreadState, viewer: Viewer): CardView {
  const { id, card, hidden, isClosed, difficulty } = thread;
  const filter = createVisibilityFilter(thread, viewer);
  const evaluatedSides = evaluateSides(thread);
  const isOutcomeHidden = filter.isFieldHidden("result") || evaluatedSides.some((side) => filter.isAnimating(side));
  // `isByTieRule` would disclose a hidden NPC's total.
  const hasMaskedSide = thread.sides.some((side) => filter.isMasked(side));
  const sides = evaluatedSides.map((side) => {
    const rank = isOutcomeHidden ? null : side.rank;
    return buildSideView(thread, filter, side, rank && hasMaskedSide ? { ...rank, isByTieRule: false } : rank);
  });
  const isItemMasked = card.item !== undefined && filter.isMasked(thread.sides[0]);
  return {
    id,
    ruleset: getThreadRuleset(thread),
    kind: card.kind,
    // The title of a use is the name of its item.
    title: isItemMasked && card.kind === "use" ? undefined : card.title,
    item: isItemMasked ? undefined : card.item,
    mode: isContest(thread) ? (card.mode ?? "highest") : null,
    hasSeparateDefenses: hasSeparateDefenses(thread),
    difficulty: difficulty !== null && filter.isFieldHidden("difficulty") ? "secret" : difficulty,
    hidden,
    hasResultViewer: card.resultViewerId !== undefined,
    sides,
    isClosed,
    isComplete: !sides.some(({ status }) => status === "waiting"),
    targetName: filter.isMasked(card.target) ? null : card.target?.name,
    damage: isOutcomeHidden ? undefined : buildDamageView(thread, filter, sides),
    targetSave: buildTargetSaveView(thread, filter),
    history: thread.history.flatMap((event) => buildHistoryEntries(thread, filter, event)),
  };
}
