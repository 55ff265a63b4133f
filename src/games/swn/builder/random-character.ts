import { rollFormula } from "../../../foundry/formulas.ts";
import { completeDraft, type RandomSource } from "../rules/creation/complete-draft.ts";
import type { Choices, CreationDice, Draft } from "../rules/creation/decisions.ts";
import { resolveDraft } from "../rules/creation/resolve-draft.ts";
import { requireBlankCharacter } from "./blank-character.ts";
import { buildCharacterData, type CharacterData } from "./character-data.ts";
import { postCreationRolls, readCreationRolls, rollCreationDice } from "./chat-rolls.ts";
import { type ItemCatalog, loadItemCatalog } from "./item-catalog.ts";
import { saveCharacter } from "./save-character.ts";

/** Uses Foundry's dice, without prompting for manual ones. */
class DiceSource implements RandomSource {
  /** The rolls that the rules require. Those that select an option are not kept. */
  readonly rolls: Roll[] = [];

  async rollDice(dice: CreationDice): Promise<number[]> {
    const { rolls, faces } = await rollCreationDice(dice, false);
    this.rolls.push(...rolls);
    return faces;
  }

  async rollIndex(length: number): Promise<number> {
    return (await rollFormula(`1d${length}`, {}, false)).total - 1;
  }
}

/** Completes `choices` and the posted rolls of `actor` at random, and posts the new rolls. */
export async function completeActorDraft(actor: Actor, choices: Choices, catalog: ItemCatalog): Promise<Draft> {
  const source = new DiceSource();
  const postedRolls = readCreationRolls(actor);
  const draft = await completeDraft({ choices, rolls: postedRolls }, catalog, source);
  const creationRolls = draft.rolls.slice(postedRolls.length);
  if (creationRolls.length) await postCreationRolls(actor, draft, catalog, { creationRolls, rolls: source.rolls });
  return draft;
}

export async function randomizeCharacter(actor: Actor): Promise<void> {
  const catalog = await loadItemCatalog();
  const { goal } = requireBlankCharacter(actor);
  const draft = await completeActorDraft(actor, {}, catalog);
  await saveCharacter(actor, resolveDraft(draft, catalog), catalog, { name: actor.name, goal });
}

export async function generateCharacterData(): Promise<CharacterData> {
  const catalog = await loadItemCatalog();
  const draft = await completeDraft({ choices: {}, rolls: [] }, catalog, new DiceSource());
  return buildCharacterData(resolveDraft(draft, catalog).character, catalog);
}
