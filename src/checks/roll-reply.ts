// A check that is posted as a reply to a card: an answer, aid or an opposition.
import { ActorCheckSource } from "../actor/check-source.ts";
import { requireCreatureModel } from "../actor/creature-model.ts";
import type { CardView, RollView } from "../chat/card-view.ts";
import type { ReplyData, RollReplyFields } from "../chat/reply-types.ts";
import type { CheckResult } from "../chat/results.ts";
import type { ParticipantData, RollData } from "../chat/schema.ts";
import { getCardView, requireThread } from "../chat/threads.ts";
import type { VisibilityReply } from "../chat/visibility-replies.ts";
import type { RequestedCheck } from "../rules/check-options.ts";
import { isCardWithinChatMode } from "./chat-mode.ts";
import { resolveHiddenFields } from "./hidden-npc.ts";
import { postReply, validateReply } from "./post-message.ts";
import { resolveCheckOptions, type RollPrompt, selectBestAllowedOptions } from "./resolve-options.ts";
import { rollAndPost } from "./roll-and-post.ts";

export interface RollReplyConfig {
  purpose: "answer" | "aid" | "oppose";
  constraints: RequestedCheck;
  playerRequest: RequestedCheck;
  buildReply(roll: RollData): ReplyData;
  /** Finds the posted roll in the card's view. */
  findRoll(view: CardView): RollView | undefined;
}

/** Replaces the dice while a reply is validated, so that a rejection comes before the dialog opens. */
const PLACEHOLDER_ROLL: RollData = {
  check: { kind: "skill", pool: { count: 1, sides: 6, keep: 1 }, modifiers: [] },
  faces: [],
};

export function buildRollReplyFields(root: ChatMessage, participant: ParticipantData, roll: RollData): RollReplyFields {
  const thread = requireThread(root);
  const { uuid, name, isPc, ownerIds, isActing } = participant;
  return {
    rulesetId: thread.card.rulesetId,
    participant: { uuid, name, isPc, ownerIds, isActing, roll },
  };
}

/** Adds the skill or attribute of `defaultRequest` unless `playerRequest` names one. */
export const applyDefaultSkill = (playerRequest: RequestedCheck, defaultRequest: RequestedCheck): RequestedCheck =>
  (playerRequest.skills ?? playerRequest.attribute) ? playerRequest : { ...defaultRequest, ...playerRequest };

/** Hides the card's NPCs before an NPC joins it that is hidden, or that rolls in a private chat mode. Only a GM can. */
export async function hideJoiningNpc(root: ChatMessage, actor: Actor): Promise<void> {
  const { hidden } = requireThread(root);
  if (!game.user.isGM || hidden.includes("npc") || requireCreatureModel(actor).isPlayerCharacter) return;
  if (isCardWithinChatMode(root) && !resolveHiddenFields(hidden, [actor]).includes("npc")) return;
  await postReply<VisibilityReply>(root, { type: "hide", field: "npc" });
}

function getReplyDifficulty({ difficulty, mode, ruleset }: CardView): CardView["difficulty"] {
  return difficulty ?? (mode ? ruleset.contestAidDifficulty : null);
}

export async function rollReply(
  root: ChatMessage,
  actor: Actor,
  config: RollReplyConfig,
  prompt?: RollPrompt,
): Promise<CheckResult | null> {
  const { purpose, constraints, playerRequest } = config;
  const source = new ActorCheckSource(actor);
  const draftReply = { ...config.buildReply(PLACEHOLDER_ROLL), rulesetId: source.ruleset.id };
  validateReply(root, draftReply);

  const view = getCardView(root);
  const isContestRoll = purpose === "oppose" || (purpose === "answer" && view.mode !== null);
  const cardDifficulty = isContestRoll ? null : getReplyDifficulty(view);
  const isSecret = cardDifficulty === "secret";
  const difficulty = isSecret ? null : cardDifficulty;
  const options = selectBestAllowedOptions(source, constraints, playerRequest, difficulty);
  const terms = { source, difficulty, isSecret, isDifficultyFixed: true, isContest: isContestRoll };
  const result = await resolveCheckOptions({ ...terms, purpose, constraints, options, root }, prompt);
  if (!result) return null;

  return rollAndPost({
    source,
    options: result.options,
    parts: { check: true, damage: false },
    isBlind: root.blind,
    async prepareHiddenFields() {
      if (purpose !== "answer") await hideJoiningNpc(root, actor);
      return requireThread(root).hidden;
    },
    async post({ roll = PLACEHOLDER_ROLL }, postOptions) {
      const message = await postReply(root, config.buildReply(roll), postOptions);
      return { message, rollView: config.findRoll(getCardView(root)) };
    },
  });
}
