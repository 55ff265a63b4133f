import { requireActorModel } from "../actor/base-model.ts";
import type { CardData } from "../chat/schema.ts";
import { getMessageVisibility } from "../foundry/compatibility.ts";
import type { PaidCommand } from "../item/model.ts";
import { resolveHiddenFields } from "./hidden-npc.ts";
import { createParticipantData, postCard } from "./post-message.ts";

/** Posts a card that has only a title and costs, in this user's chat mode. */
export function postCommand(actor: Actor, { title, getCosts }: PaidCommand): Promise<ChatMessage> {
  const rulesetId = requireActorModel(actor).ruleset.id;
  const card: CardData = { kind: "use", rulesetId, sides: [createParticipantData(actor)], title };
  return postCard(card, resolveHiddenFields([], [actor]), { actor, getCosts }, getMessageVisibility());
}
