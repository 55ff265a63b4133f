import { type CreatureModel, requireOwnedCreature } from "../../actor/creature-model.ts";
import type { CardView, SideView } from "../../chat/card-view.ts";
import { buildCheckResult, type CheckResult } from "../../chat/results.ts";
import { getCardView } from "../../chat/threads.ts";
import { createParticipantData, postReply, validateReply } from "../../checks/post-message.ts";
import type { RollPrompt } from "../../checks/resolve-options.ts";
import { findSharedSkills, getCheckSkills } from "../../checks/resolve-skills.ts";
import {
  applyDefaultSkill,
  buildRollReplyFields,
  hideJoiningNpc,
  rollReply,
  type RollReplyConfig,
} from "../../checks/roll-reply.ts";
import { getPublicName } from "../../foundry/tokens.ts";
import type { RequestedCheck } from "../../rules/check-options.ts";
import { throwUserError } from "../../rules/user-error.ts";
import type { AidReply } from "./reply-types.ts";

/** If aid requires a roll, only skill checks can be aided. */
export function canReceiveAid({ kind, ruleset }: CardView, { check, request }: SideView): boolean {
  const isSkillCheck = check ? check.kind === "skill" : !(request?.save ?? request?.roll);
  return kind !== "use" && (isSkillCheck || !ruleset.aidRequiresRoll);
}

/** Returns the sides that compete with `side`. With one winner that is every other side that rolls. */
export const getOpponents = ({ mode, sides, hasSeparateDefenses }: CardView, side: SideView): SideView[] =>
  sides.filter((other, index) => {
    if (!mode || other === side || other.status === "skipped") return false;
    if (hasSeparateDefenses) return index === 0 || side === sides[0];
    return mode === "highest" || other.isPc !== side.isPc;
  });

/** Infers the only other side, the only other PC, or the only other PC that is waiting. */
function inferAidedSide(sides: readonly SideView[], helper: Actor): SideView {
  const otherSides = sides.filter(({ uuid }) => uuid !== helper.uuid);
  const pcSides = otherSides.filter(({ isPc }) => isPc);
  const waitingSides = pcSides.filter(({ status }) => status === "waiting");
  const side = [otherSides, pcSides, waitingSides].find(({ length }) => length === 1)?.[0];
  if (!side) throwUserError(otherSides.length ? "aidSideAmbiguous" : "aidSelf");
  return side;
}

function requireAidedSide(sides: readonly SideView[], reference: string): SideView {
  const side = sides.find(({ id, uuid }, index) => [id, uuid, `${index}`].includes(reference));
  if (!side) throwUserError("notOnCard");
  return side;
}

/** By default, a helper rolls the skill of the aided side. */
function getDefaultAidRequest(helper: CreatureModel, { request, check }: SideView): RequestedCheck {
  const skills = findSharedSkills(helper, request?.skills ?? (check ? getCheckSkills(check) : []));
  return skills.length ? { skills } : { attribute: request?.attribute ?? check?.attribute };
}

/** `sideReference` is a side's id, its index or its actor's UUID. */
export async function submitAid(
  root: ChatMessage,
  actor: Actor,
  playerRequest: RequestedCheck,
  sideReference?: string,
  prompt?: RollPrompt,
): Promise<CheckResult | null> {
  const model = requireOwnedCreature(actor);
  const view = getCardView(root);
  const side =
    sideReference === undefined ? inferAidedSide(view.sides, actor) : requireAidedSide(view.sides, sideReference);
  if (!canReceiveAid(view, side)) throwUserError("cannotAid");
  if (getOpponents(view, side).some(({ uuid }) => uuid === actor.uuid)) {
    throwUserError("opponentAid", { name: getPublicName(actor) });
  }

  const participant = createParticipantData(actor);
  if (!model.ruleset.aidRequiresRoll) {
    const reply: AidReply = { type: "aid", sideId: side.id, rulesetId: model.ruleset.id, participant };
    validateReply(root, reply);
    await hideJoiningNpc(root, actor);
    return buildCheckResult(undefined, undefined, await postReply(root, reply, { actor }));
  }
  const config: RollReplyConfig = {
    purpose: "aid",
    constraints: {},
    playerRequest: applyDefaultSkill(playerRequest, getDefaultAidRequest(model, side)),
    buildReply: (roll): AidReply => ({
      type: "aid",
      sideId: side.id,
      ...buildRollReplyFields(root, participant, roll),
    }),
    findRoll: ({ sides }) => sides.find(({ id }) => id === side.id)?.aids.find(({ uuid }) => uuid === actor.uuid)?.roll,
  };
  return rollReply(root, actor, config, prompt);
}
