import type * as v from "valibot";
import { SYSTEM_ID } from "../foundry/constants.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import type { Check, Modifier } from "../rules/check.ts";
import type { Opposition, TieRule } from "../rules/contest.ts";
import type { ResourceDelta } from "../rules/damage.ts";
import type { RuleCatalog } from "../rules/item-rules.ts";
import type { ResourceOperation, ResourceValues } from "../rules/ledger.ts";
import type { SkillMap } from "../rules/skills.ts";
import type { Threshold } from "../rules/thresholds.ts";
import type { BooleanOptionKey } from "./check-options.ts";
import { Registry } from "./registry.ts";

/** A resource of every PC that the party sheet can award. Its strings are below `MOB.Award.<path>`. */
export interface AwardType {
  path: string;
  /** The amount is divided among the PCs. Otherwise each receives all of it. */
  isSplit?: boolean;
}

/** Everything that checks, cards, contests and dialogs need to know about a game. */
export interface Ruleset {
  id: string;
  /** The actor type that Create Actor preselects. */
  defaultActorType: string;
  attributes: readonly string[];
  /** Other words that a link accepts for an attribute. */
  attributeAliases?: Record<string, string>;
  /** The skills of all of this game's lists, of which a world uses one. */
  allSkills: SkillMap;
  /** The keys of the skills that can have specialties. */
  specialtySkills?: readonly string[];
  /** The attribute of a skill that the GM adds. */
  customSkillAttribute: string;
  saves: readonly string[];
  difficulties: readonly Threshold[];
  initiativeDie: string;
  /** Whether sheets show the `techLevel` of items. */
  hasTechLevels?: boolean;
  /** Whether the `strain` of gear applies. It is labelled by `MOB.RecipientCost.<id>`. */
  hasStrain?: boolean;
  /** The boolean options that the request dialog offers for each skill. */
  skillConstraints: readonly BooleanOptionKey[];
  /** Kinds in addition to `COMMON_MODIFIER_KINDS`. Each is labelled by `MOB.Modifier.<kind>`. */
  modifierKinds: readonly string[];
  /** The schemas of the fields that this game adds to `Check`. */
  checkFields?: v.ObjectEntries;
  /** The keys below `system.bonus` that this game adds for effects, besides those of its check kinds. */
  bonusKeys?: readonly string[];
  /** What the rules of this game's items can change, and when. */
  ruleCatalog?: RuleCatalog;
  awardTypes: readonly AwardType[];
  tieRule: TieRule;
  aidRequiresRoll: boolean;
  /** The default difficulty of aiding a side in a contest. */
  contestAidDifficulty: number | null;

  /** Returns the skills before the GM's overrides. */
  getBaseSkills(): SkillMap;
  /** Returns what a total means when `check` has no difficulty, in ascending order. */
  getResultBands(check: Check): readonly Threshold[];
  getAidModifiers(successfulHelperCount: number, check: Check): Modifier[];
  /** Returns null if `check` cannot be opposed. */
  getOpposition(check: Check): Opposition | null;
  /** Builds the check of an NPC that has only a name and a bonus. */
  buildAdHocCheck(bonus: number, options: CheckOptions): Check;
  /** Returns localized notes on how `check` differs from a plain one. */
  getCheckTags(check: Check): string[];
  /**
   * Returns localized notes on what a cost or a hit changed, where its amount alone does not say. `initialValues` are
   * those that `operations` now start from, and are undefined unless the ledger holds their entry.
   */
  describeCost?: (
    operations: readonly ResourceOperation[],
    deltas: readonly ResourceDelta[],
    initialValues?: ResourceValues,
  ) => string[];
  registerSettings(): void;
}

export const RULESETS = new Registry<Ruleset>("ruleset");

export function registerRuleset(ruleset: Ruleset): void {
  RULESETS.addEntry(ruleset.id, ruleset);
}

/** Whether the compendium `packId` is one of this system's for a game other than `ruleset`. */
export const isOtherGamePack = (packId: string, ruleset: Ruleset): boolean =>
  RULESETS.keys.some((id) => id !== ruleset.id && packId.startsWith(`${SYSTEM_ID}.${id}-`));
