import type { Ruleset } from "../config/rulesets.ts";
import { getWorldRuleset, getWorldSkills } from "../config/settings.ts";
import { getPlayerOwners } from "../foundry/documents.ts";
import { mergeSkillMaps, type SkillMap } from "../rules/skills.ts";
import { findCreatureModel, requireCreatureModel } from "./creature-model.ts";

export const hasActiveOwner = (actor: Actor): boolean => getPlayerOwners(actor).some(({ active }) => active);

export function getPlayerCharacters(ruleset: Ruleset): Actor[] {
  return game.actors.filter((actor) => {
    const model = findCreatureModel(actor);
    return model?.isPlayerCharacter === true && model.ruleset === ruleset;
  });
}

/** Returns the PCs of `ruleset` that players own, or all of its PCs if players own none. */
export function getPartyActors(ruleset = getWorldRuleset()): Actor[] {
  const pcs = getPlayerCharacters(ruleset);
  const ownedPcs = pcs.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return ownedPcs.length ? ownedPcs : pcs;
}

/** Omits the PCs of offline players, unless all players are offline. */
export function getActivePartyActors(ruleset = getWorldRuleset()): Actor[] {
  const party = getPartyActors(ruleset);
  const activeParty = party.filter(hasActiveOwner);
  return activeParty.length ? activeParty : party;
}

/** Returns the world's skills and the party's custom skills, under keys that mean the same skill for every PC. */
export function getPartySkills(ruleset: Ruleset): SkillMap {
  const pcSkills = getPartyActors(ruleset).map((actor) => requireCreatureModel(actor).skills);
  return mergeSkillMaps([getWorldSkills(ruleset), ...pcSkills]);
}
