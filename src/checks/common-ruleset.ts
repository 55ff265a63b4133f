import type { BaseActorModel } from "../actor/base-model.ts";
import type { Ruleset } from "../config/rulesets.ts";
import { getPublicName } from "../foundry/tokens.ts";
import { MAX_SIDE_COUNT } from "../rules/contest.ts";
import { throwUserError } from "../rules/user-error.ts";

/** Returns the ruleset of `models`, or undefined if there are none. Throws if they cannot share a card. */
export function getCommonRuleset(models: readonly BaseActorModel[]): Ruleset | undefined {
  if (models.length > MAX_SIDE_COUNT) throwUserError("tooManySides", { max: MAX_SIDE_COUNT });
  const uuids = new Set<string>();
  for (const { parent } of models) {
    if (uuids.has(parent.uuid)) throwUserError("duplicateActor", { name: getPublicName(parent) });
    uuids.add(parent.uuid);
  }
  const ruleset = models[0]?.ruleset;
  if (models.some((model) => model.ruleset !== ruleset)) throwUserError("mixedGames");
  return ruleset;
}
