// Who receives the damage or healing of a card that has no target.
import { findCreatureModel } from "../../actor/creature-model.ts";
import type { CardView, DamageView } from "../../chat/card-view.ts";
import { getCandidateActors, promptActor } from "../../checks/select-actors.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { getSceneAndWorldActors, getSelectedActors, getTargetedActors } from "../../foundry/tokens.ts";

const hasSameActors = (a: readonly Actor[], b: readonly Actor[]): boolean =>
  new Set(a).symmetricDifference(new Set(b)).size === 0;

/** Excludes the attacker, whose token is often still selected, even if the attack came from its base actor's sheet. */
function createRecipientPredicate(
  { sides }: CardView,
  { isHealing, appliedTo }: DamageView,
): (actor: Actor) => boolean {
  const attackerUuid = isHealing ? undefined : sides[0]?.uuid;
  return (actor) =>
    actor.isOwner &&
    findCreatureModel(actor) !== undefined &&
    !(attackerUuid && actor.uuid.endsWith(attackerUuid)) &&
    !appliedTo.some(({ uuid }) => uuid === actor.uuid);
}

/** Returns the actors that this user has targeted or selected, or else a player's one character. Returns none if that is unclear. */
export function getIndicatedRecipients(view: CardView, damage: DamageView): Actor[] {
  const canReceive = createRecipientPredicate(view, damage);
  const [targets, selectedActors] = [getTargetedActors().filter(canReceive), getSelectedActors().filter(canReceive)];
  if (targets.length && selectedActors.length && !hasSameActors(targets, selectedActors)) return [];
  if (targets.length || selectedActors.length || game.user.isGM) return [...new Set([...targets, ...selectedActors])];
  // A player's own attack is not meant for their other character.
  if (!damage.isHealing && view.sides[0]?.isOwned) return [];
  const { actors } = getCandidateActors(({ parent, ruleset }) => ruleset === view.ruleset && canReceive(parent));
  return actors.length === 1 ? actors : [];
}

/** Returns no actors if the user dismisses the prompt. */
export function promptRecipients(view: CardView, damage: DamageView): Promise<Actor[]> {
  const actors = [...getSelectedActors(), ...getTargetedActors(), ...getSceneAndWorldActors()];
  return promptActor(
    [...new Set(actors)].filter(createRecipientPredicate(view, damage)),
    localizeKey(damage.isHealing ? "Dialog.whoIsHealed" : "Dialog.whoIsHit"),
  );
}
