// What a click on a link, or a chat command, does.
import { requireCreatureModel } from "../../actor/creature-model.ts";
import { getActivePartyActors } from "../../actor/party.ts";
import { dispatchRoll, shouldShowDialog } from "../../checks/dispatch-roll.ts";
import { adaptRequestToSource } from "../../checks/resolve-skills.ts";
import { type ActorPredicate, getCandidateActors, resolveActors } from "../../checks/select-actors.ts";
import { waitForPendingEdits } from "../../ui/input-queue.ts";
import { createRequest } from "../request/create-request.ts";
import { postLinkContest, rollLinkContest } from "./link-contest.ts";
import type { RollLink } from "./syntax.ts";
import { inferLinkRuleset } from "./world-lookup.ts";

function createRulesetPredicate(link: RollLink): ActorPredicate {
  const ruleset = inferLinkRuleset(link);
  return (model) => model.ruleset === ruleset;
}

export function requestFromParty(link: RollLink): Promise<ChatMessage> {
  const actors = getActivePartyActors(inferLinkRuleset(link));
  return link.opponents ? postLinkContest(link, actors) : createRequest(actors, link);
}

export async function executeLink(link: RollLink, event?: MouseEvent): Promise<void> {
  const dialog = shouldShowDialog(event);
  await waitForPendingEdits();
  const actors = await resolveActors(createRulesetPredicate(link));
  if (link.opponents && actors.length) {
    await rollLinkContest(link, actors, dialog);
    return;
  }
  for (const actor of actors) {
    const request = adaptRequestToSource(requireCreatureModel(actor), link.request);
    await dispatchRoll(actor, { ...link, request, dialog, isBinding: true });
  }
}

/** A GM's command with no selected token is a request to the party. */
export function executeChatCommand(link: RollLink): Promise<unknown> {
  const isRequest = game.user.isGM && !getCandidateActors(createRulesetPredicate(link)).isExplicit;
  return isRequest ? requestFromParty(link) : executeLink(link);
}
