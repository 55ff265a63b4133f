import { requireCreatureModel } from "../../actor/creature-model.ts";
import { getActivePartyActors, getPartySkills } from "../../actor/party.ts";
import { getSkillLabel } from "../../config/labels.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { getWorldRuleset } from "../../config/settings.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { calculateBonus } from "../../rules/check.ts";
import { formatSigned } from "../../rules/math.ts";
import { calculateExpectedTotal, calculateSuccessProbability } from "../../rules/probability.ts";
import { catchUserError, UserError } from "../../rules/user-error.ts";
import { formatProbability } from "../../ui/check-summary.ts";
import { type ButtonContext, sortByLabel } from "../../ui/control-contexts.ts";
import { DifficultyPicker } from "../../ui/difficulty-picker.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { createRequest } from "../request/create-request.ts";

interface SkillOdds {
  actor: Actor;
  bonus: string;
  probability?: string;
  /** Orders by probability and then by expected total, as `selectBestOptions` does. */
  score: number;
}

/** Returns null if `actor` may not attempt `skill`. */
function calculateSkillOdds(actor: Actor, skill: string, difficulty: number | null): SkillOdds | null {
  const check = catchUserError(() => requireCreatureModel(actor).buildCheck({ skill }));
  if (check instanceof UserError) return null;
  const probability = calculateSuccessProbability(check, difficulty);
  return {
    actor,
    bonus: formatSigned(calculateBonus(check)),
    probability: probability === null ? undefined : formatProbability(probability),
    score: (probability ?? 0) * 1e6 + calculateExpectedTotal(check),
  };
}

/** A table of skills by PC, in which one click requests a check. */
export class OddsTable {
  /** By ruleset, because the games' difficulties have different scales. */
  readonly #difficultyPickers = new Map<Ruleset, DifficultyPicker>();
  #isSecret = false;

  get #difficultyPicker(): DifficultyPicker {
    const ruleset = getWorldRuleset();
    const picker = this.#difficultyPickers.get(ruleset) ?? new DifficultyPicker(ruleset.difficulties[1]?.value ?? null);
    this.#difficultyPickers.set(ruleset, picker);
    return picker;
  }

  #requestSkill(actors: Actor[], skill: string): Promise<ChatMessage> {
    return createRequest(actors, {
      request: { skills: [{ skill }] },
      difficulty: this.#difficultyPicker.value,
      hidden: this.#isSecret ? ["difficulty"] : [],
    });
  }

  #prepareSkillRow(bindings: EventBindings, skill: string, label: string, odds: readonly (SkillOdds | null)[]): object {
    const scores = odds.map((entry) => entry?.score ?? -Infinity);
    // If all scores are equal, none is marked.
    const bestScore = new Set(scores).size > 1 ? Math.max(...scores) : undefined;
    const bindCell = ({ actor, bonus, probability, score }: SkillOdds): ButtonContext => {
      const isBest = score === bestScore;
      const action = localizeKey("Party.ask", { name: actor.name, skill: label });
      const onClick = (): Promise<unknown> => this.#requestSkill([actor], skill);
      return bindings.bindButton(`cell-${skill}-${actor.id ?? ""}`, isBest ? `★ ${bonus}` : bonus, onClick, {
        note: probability,
        className: isBest ? "highlighted" : undefined,
        accessibleName: [action, bonus, probability, isBest && localizeKey("Party.best")].filter(Boolean).join(", "),
      });
    };
    return {
      skillButton: bindings.bindButton(
        `skill-${skill}`,
        label,
        () => this.#requestSkill(getActivePartyActors(), skill),
        {
          accessibleName: localizeKey("Party.askAll", { skill: label }),
        },
      ),
      cells: odds.map((entry) => entry !== null && bindCell(entry)),
    };
  }

  prepareContext(bindings: EventBindings, actors: readonly Actor[], render: () => unknown): object {
    const ruleset = getWorldRuleset();
    const parsedDifficulty = catchUserError(() => this.#difficultyPicker.value);
    const difficulty = parsedDifficulty instanceof UserError ? null : parsedDifficulty;
    const skills = Object.entries(getPartySkills(ruleset)).map(([key, skill]) => ({
      key,
      label: getSkillLabel(key, skill),
    }));
    const setSecret = (isSecret: boolean): void => {
      this.#isSecret = isSecret;
    };
    return {
      difficultyPicker: this.#difficultyPicker.prepareContext(bindings, ruleset, render),
      secretInput: bindings.bindCheckbox("secret", localizeKey("Dialog.secret"), this.#isSecret, setSecret),
      error: parsedDifficulty instanceof UserError && parsedDifficulty.message,
      actorNames: actors.map(({ name }) => name),
      rows: sortByLabel(skills).map(({ key, label }) => {
        const odds = actors.map((actor) => calculateSkillOdds(actor, key, difficulty));
        return this.#prepareSkillRow(bindings, key, label, odds);
      }),
    };
  }
}
