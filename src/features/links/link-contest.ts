// The contest of a link: posting it, and answering the card that it has already posted.
import { findCreatureModel, requireCreatureModel } from "../../actor/creature-model.ts";
import type { CardData } from "../../chat/schema.ts";
import { requireThread } from "../../chat/threads.ts";
import { getRollPrompt } from "../../checks/dispatch-roll.ts";
import { getPendingRequests, hasRequestTerms } from "../../checks/pending-request.ts";
import { adaptRequestToSource } from "../../checks/resolve-skills.ts";
import { submitAnswer } from "../../checks/submit-answer.ts";
import { pickAdditiveOptions } from "../../config/check-options.ts";
import { getTargetedActors } from "../../foundry/tokens.ts";
import type { RequestedCheck } from "../../rules/check-options.ts";
import { sumModifiers } from "../../rules/check.ts";
import { inferContestMode } from "../../rules/contest.ts";
import { catchUserError, throwUserError, UserError } from "../../rules/user-error.ts";
import { createContest } from "../contest/create-contest.ts";
import type { LinkOpponent, RollLink } from "./syntax.ts";

/** Unless the link names their roll, the targets use the same skill, without the circumstances of the other side. */
function getTargetRequest({ request, targetRequest }: RollLink): RequestedCheck {
  const additiveKeys = Object.keys(pickAdditiveOptions({}));
  return targetRequest ?? Object.fromEntries(Object.entries(request).filter(([key]) => !additiveKeys.includes(key)));
}

const hasTargets = ({ opponents, targetRequest }: RollLink): boolean => !opponents?.length || !!targetRequest;

/** `rollAll` rolls for `actors` at once. */
export function postLinkContest(link: RollLink, actors: readonly Actor[], rollAll = false): Promise<ChatMessage> {
  const { request, hidden, title, mode, difficulty } = link;
  const targets = hasTargets(link) ? [...new Set(getTargetedActors().filter(findCreatureModel))] : [];
  if (link.targetRequest && !targets.length) throwUserError("noTarget");
  const actorSides = [
    ...actors.filter((actor) => !targets.includes(actor)).map((actor) => ({ actor, request })),
    ...targets.map((actor) => ({ actor, request: getTargetRequest(link) })),
  ];
  const opponentSides = (link.opponents ?? []).map((opponent) => ({ ...opponent, request: {} }));
  const roles = [
    ...actorSides.map(({ actor }) => ({ isPc: requireCreatureModel(actor).isPlayerCharacter })),
    ...opponentSides.map(() => ({ isPc: false })),
  ];
  return createContest({
    sides: [...actorSides, ...opponentSides],
    mode: mode ?? inferContestMode(roles),
    rollAll,
    difficulty: difficulty ?? undefined,
    hidden,
    title,
  });
}

/** Whether the sides of `card` that have no actor are exactly the link's `opponents`. */
function hasLinkOpponents({ sides }: CardData, opponents: readonly LinkOpponent[]): boolean {
  const adHocSides = sides.filter(({ uuid }) => uuid === undefined);
  const matchesSide = ({ name, bonus }: LinkOpponent, index: number): boolean => {
    const side = adHocSides[index];
    const roleModifiers = side?.roll?.check.modifiers.filter(({ kind }) => kind === "role") ?? [];
    return side?.name === name && sumModifiers(roleModifiers) === bonus;
  };
  return adHocSides.length === opponents.length && opponents.every(matchesSide);
}

function findPendingContest(link: RollLink, actor: Actor): ChatMessage | undefined {
  const model = requireCreatureModel(actor);
  // A targeted PC clicks the same link, and is asked for the targets' roll.
  const requests = [link.request, ...(hasTargets(link) ? [getTargetRequest(link)] : [])]
    .map((request) => catchUserError(() => adaptRequestToSource(model, request)))
    .flatMap((request) => (request instanceof UserError ? [] : [request]));
  return getPendingRequests(model).find((root) => {
    const { card } = requireThread(root);
    if (card.kind !== "contest" || !hasLinkOpponents(card, link.opponents ?? [])) return false;
    return requests.some((request) => hasRequestTerms(root, model, { ...link, request }));
  });
}

/** Answers the link's open contest for `actors`, or else posts a new one. */
export async function rollLinkContest(link: RollLink, actors: readonly Actor[], showDialog: boolean): Promise<void> {
  const answerContests = async (): Promise<boolean> => {
    let hasPendingContest = false;
    for (const actor of actors) {
      const root = findPendingContest(link, actor);
      if (root) await submitAnswer(root, actor, {}, getRollPrompt(showDialog));
      hasPendingContest ||= root !== undefined;
    }
    return hasPendingContest;
  };
  if (await answerContests()) return;
  // A player who clicks a link with named opponents owns the only PCs, and does not need to be asked.
  const rollsAtOnce = !game.user.isGM && !hasTargets(link);
  await postLinkContest(link, actors, rollsAtOnce && !showDialog);
  if (rollsAtOnce && showDialog) await answerContests();
}
