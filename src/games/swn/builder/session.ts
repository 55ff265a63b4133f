import {
  applyOption,
  type Choices,
  createCreationRoll,
  type CreationDice,
  type Decision,
  listAvailableOptions,
  type Option,
} from "../rules/creation/decisions.ts";
import { resolveDraft, type ResolvedDraft } from "../rules/creation/resolve-draft.ts";
import { requireBlankCharacter } from "./blank-character.ts";
import { postCreationRolls, readCreationRolls, rollCreationDice } from "./chat-rolls.ts";
import type { ItemCatalog } from "./item-catalog.ts";
import { completeActorDraft } from "./random-character.ts";
import { type Identity, saveCharacter } from "./save-character.ts";

/** One user's answers for one actor. Only `finishCharacter` writes to that actor. */
export class BuilderSession {
  readonly actor: Actor;
  readonly catalog: ItemCatalog;

  /** What the user has typed. The actor's own values apply to the rest. */
  readonly typedIdentity: Partial<Identity> = {};

  #choices: Choices = {};
  #isRolling = false;

  constructor(actor: Actor, catalog: ItemCatalog) {
    this.actor = actor;
    this.catalog = catalog;
  }

  get identity(): Identity {
    const goal = foundry.utils.getProperty(this.actor, "system.goal") as string;
    return { name: this.actor.name, goal, ...this.typedIdentity };
  }

  resolveDraft(): ResolvedDraft {
    return resolveDraft({ choices: this.#choices, rolls: readCreationRolls(this.actor) }, this.catalog);
  }

  /** A roll is in the draft only once it is posted, so other input is ignored until then. */
  async #runRoll(roll: () => Promise<void>): Promise<void> {
    if (this.#isRolling) return;
    requireBlankCharacter(this.actor);
    this.#isRolling = true;
    try {
      await roll();
    } finally {
      this.#isRolling = false;
    }
  }

  async #rollOption(
    decisions: readonly Decision[],
    decision: Decision,
    option: Option,
    dice: CreationDice,
  ): Promise<void> {
    const { rolls, faces } = await rollCreationDice(dice, true);
    const creationRolls = [createCreationRoll(decisions, decision, option, faces)];
    const draft = { choices: this.#choices, rolls: [...readCreationRolls(this.actor), ...creationRolls] };
    await postCreationRolls(this.actor, draft, this.catalog, { creationRolls, rolls });
  }

  /** Does nothing unless `value` is available now, which it may not be for a click on an earlier render. */
  async selectOption(decisionId: string, value: string): Promise<void> {
    const { decisions } = this.resolveDraft();
    const decision = decisions.find(({ id, isFinal }) => id === decisionId && !isFinal);
    const option = decision && listAvailableOptions(decision).find((candidate) => candidate.value === value);
    if (!decision || !option || this.#isRolling) return;
    const { dice } = option;
    if (dice) await this.#runRoll(() => this.#rollOption(decisions, decision, option, dice));
    else this.#choices = applyOption(this.#choices, decision, option);
  }

  completeRandomly(): Promise<void> {
    return this.#runRoll(async () => {
      // A default that the user has seen counts as their choice.
      const answers = this.resolveDraft().decisions.map(({ id, value }) => [id, value] as const);
      this.#choices = (await completeActorDraft(this.actor, Object.fromEntries(answers), this.catalog)).choices;
    });
  }

  finishCharacter(): Promise<void> {
    return saveCharacter(this.actor, this.resolveDraft(), this.catalog, this.identity);
  }
}
