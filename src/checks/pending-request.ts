import type { CreatureModel } from "../actor/creature-model.ts";
import { isFirstRollPending } from "../chat/card-view.ts";
import { REQUESTS_BY_ACTOR_UUID } from "../chat/message-index.ts";
import { getCreatedTime } from "../chat/message-time.ts";
import { findSideByUuid } from "../chat/thread-state.ts";
import { canReadMessage, getCardView, requireThread } from "../chat/threads.ts";
import { hasSituationalTerms, isSameRequest } from "../config/check-options.ts";
import type { RequestedCheck } from "../rules/check-options.ts";
import { findSkillKey } from "../rules/skills.ts";
import { isCardWithinChatMode } from "./chat-mode.ts";
import type { RollConfig } from "./parse-options.ts";

/** Keeps a request from an earlier game session from capturing today's rolls. */
const MAX_REQUEST_AGE_MS = 4 * 60 * 60 * 1000;

function matchesRequest(model: CreatureModel, roll: RequestedCheck, request: RequestedCheck): boolean {
  if (roll.item) return false;
  if (request.save ?? request.roll ?? roll.save ?? roll.roll) {
    return request.save === roll.save && request.roll === roll.roll;
  }
  const skills = roll.skills?.filter(({ isOptional }) => !isOptional);
  const skillKey = skills?.length === 1 ? findSkillKey(model.skills, skills[0]?.skill ?? "") : undefined;
  if (request.skills) return request.skills.some(({ skill }) => skill === skillKey);
  return request.attribute === (roll.attribute ?? (skillKey && model.skills[skillKey]?.attribute));
}

/** Whether `root` asks the actor of `model` for exactly the roll of `config`. */
export function hasRequestTerms(root: ChatMessage, model: CreatureModel, config: RollConfig): boolean {
  const thread = requireThread(root);
  const { difficulty = null, title } = thread.card;
  const { request = {} } = findSideByUuid(thread, model.parent.uuid) ?? {};
  if (config.hidden.includes("result") && !thread.hidden.includes("result")) return false;
  if (title && config.title && title !== config.title) return false;
  return difficulty === config.difficulty && isSameRequest(request, config.request);
}

/** Returns the cards that await this user's roll for the actor of `model` and that the chat mode allows, latest first. */
export function getPendingRequests({ parent: { uuid } }: CreatureModel): ChatMessage[] {
  return REQUESTS_BY_ACTOR_UUID.getMessages(uuid)
    .filter((root) => Date.now() - getCreatedTime(root) < MAX_REQUEST_AGE_MS && canReadMessage(root))
    .filter(isCardWithinChatMode)
    .filter((root) =>
      getCardView(root).sides.some((side) => side.uuid === uuid && side.isOwned && isFirstRollPending(side)),
    )
    .sort((a, b) => getCreatedTime(b) - getCreatedTime(a));
}

/** Finds the latest card that is waiting for this user to make the roll of `config` for the actor of `model`. */
export function findPendingRequest(model: CreatureModel, config: RollConfig): ChatMessage | undefined {
  const { request: roll, difficulty, hidden, post, isBinding } = config;
  // A roll with its own terms answers only a request with the same terms.
  const hasOwnTerms = difficulty !== null || hidden.length > 0 || (isBinding && hasSituationalTerms(roll));
  if (post === false || (hasOwnTerms && !isBinding)) return undefined;
  return getPendingRequests(model).find((root) => {
    if (isBinding && hasRequestTerms(root, model, config)) return true;
    const request = findSideByUuid(requireThread(root), model.parent.uuid)?.request;
    return !hasOwnTerms && request && matchesRequest(model, roll, request);
  });
}
