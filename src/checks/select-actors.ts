// Determines which actors a user means when a link or a button names none.
import { type CreatureModel, findCreatureModel, requireCreatureModel } from "../actor/creature-model.ts";
import type { CardView } from "../chat/card-view.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { getPublicName, getSceneAndWorldActors, getSelectedActors } from "../foundry/tokens.ts";
import { throwUserError } from "../rules/user-error.ts";
import { promptSelections } from "../ui/select-dialog.ts";

export type ActorPredicate = (model: CreatureModel) => boolean;

/** Returns the user's selected tokens or assigned character (`isExplicit`), or else all actors that the user owns. */
export function getCandidateActors(predicate: ActorPredicate): { actors: Actor[]; isExplicit: boolean } {
  const filterActors = (actors: readonly (Actor | null)[]): Actor[] =>
    actors.flatMap((actor) => {
      const model = actor?.isOwner && findCreatureModel(actor);
      return model && predicate(model) ? [actor] : [];
    });
  const selectedActors = filterActors(getSelectedActors());
  const explicitActors = selectedActors.length ? [...new Set(selectedActors)] : filterActors([game.user.character]);
  if (explicitActors.length) return { actors: explicitActors, isExplicit: true };
  return { actors: filterActors(getSceneAndWorldActors()), isExplicit: false };
}

/** Hit points help to match a numbered name to its token. */
function getActorLabel(actor: Actor): string {
  const name = getPublicName(actor);
  return actor.isToken ? localizeKey("Dialog.token", { name, hp: requireCreatureModel(actor).hp.value }) : name;
}

/** Returns no actors if the user dismisses the prompt. */
export async function promptActor(actors: readonly Actor[], title = localizeKey("Dialog.who")): Promise<Actor[]> {
  if (!actors.length) throwUserError("noActor");
  const options = actors
    .map((actor) => [actor, getActorLabel(actor)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (await promptSelections(title, [{ label: localizeKey("Dialog.character"), options }])) ?? [];
}

/** Prompts unless the actors are explicit or there is only one candidate. */
export async function resolveActors(predicate: ActorPredicate = () => true): Promise<Actor[]> {
  const { actors, isExplicit } = getCandidateActors(predicate);
  return isExplicit || actors.length === 1 ? actors : promptActor(actors);
}

/** Matches the actors that can join the card of `view`: those of its ruleset that are not among `participants`. */
export const createJoinPredicate =
  ({ ruleset }: CardView, participants: readonly { uuid?: string }[]): ActorPredicate =>
  (model) =>
    model.ruleset === ruleset && !participants.some(({ uuid }) => uuid === model.parent.uuid);
