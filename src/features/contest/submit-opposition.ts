import { requireOwnedCreature } from "../../actor/creature-model.ts";
import type { CheckResult } from "../../chat/results.ts";
import { getCardView } from "../../chat/threads.ts";
import { createParticipantData } from "../../checks/post-message.ts";
import type { RollPrompt } from "../../checks/resolve-options.ts";
import { findSharedSkills, getCheckSkills } from "../../checks/resolve-skills.ts";
import { applyDefaultSkill, buildRollReplyFields, rollReply, type RollReplyConfig } from "../../checks/roll-reply.ts";
import { getPublicName } from "../../foundry/tokens.ts";
import type { RequestedCheck } from "../../rules/check-options.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { OpposeReply } from "./reply-types.ts";

export async function submitOpposition(
  root: ChatMessage,
  actor: Actor,
  playerRequest: RequestedCheck,
  prompt?: RollPrompt,
): Promise<CheckResult | null> {
  const model = requireOwnedCreature(actor);
  const { sides, ruleset } = getCardView(root);
  const opposedCheck = sides[0]?.check;
  const opposition = opposedCheck && ruleset.getOpposition(opposedCheck);
  if (!opposition) throwUserError("cannotOppose");
  if (sides[0]?.aids.some(({ uuid }) => uuid === actor.uuid))
    throwUserError("opponentAid", { name: getPublicName(actor) });
  const { roll: namedRoll, ...defaultRequest } = opposition.request;
  // If this actor lacks the other's custom skill, it rolls that skill's attribute.
  const skills = findSharedSkills(model, getCheckSkills(opposedCheck));
  const skillRequest = skills.length ? { skills } : { attribute: opposedCheck.attribute };
  const participant = { ...createParticipantData(actor), isActing: opposition.isActing };
  const config: RollReplyConfig = {
    purpose: "oppose",
    constraints: { roll: namedRoll },
    playerRequest: applyDefaultSkill(playerRequest, defaultRequest.skills ? skillRequest : defaultRequest),
    buildReply: (roll): OpposeReply => ({
      type: "oppose",
      ...buildRollReplyFields(root, participant, roll),
      isDefense: !opposition.isActing || undefined,
    }),
    findRoll: (view) => view.sides.find(({ uuid }) => uuid === actor.uuid)?.roll,
  };
  return rollReply(root, actor, config, prompt);
}
