// The data that cards store. Any client can write a message, so each is parsed before use.
import * as v from "valibot";
import { CHECK_KINDS } from "../config/check-kinds.ts";
import { CHECK_OPTIONS } from "../config/check-options.ts";
import { cacheByRegistry } from "../config/registry.ts";
import { RULESETS } from "../config/rulesets.ts";
import {
  createIntegerSchema,
  getOptionEntries,
  getSkillOptionEntries,
  OPTIONAL_BOOLEAN,
  OPTIONAL_STRING,
  STORED_COUNT,
  STORED_INTEGER,
} from "../config/schemas.ts";
import type { RequestedCheck, SaveRequest } from "../rules/check-options.ts";
import { type Check, COMMON_MODIFIER_KINDS, getDicePools } from "../rules/check.ts";
import { CONTEST_MODES, type ContestMode, MAX_SIDE_COUNT } from "../rules/contest.ts";
import type { DamageData } from "../rules/damage.ts";
import { evaluateDice } from "../rules/dice.ts";

export const CARD_KINDS = ["check", "request", "contest", "use"] as const;

/** What a card can hide from players. */
export const HIDDEN_FIELDS = ["difficulty", "npc", "result"] as const;
export type HiddenField = (typeof HIDDEN_FIELDS)[number];

export interface RollData {
  check: Check;
  faces: number[];
}

export interface ParticipantData {
  uuid?: string;
  name: string;
  isPc?: boolean;
  /** The players who owned the actor at the time of posting, so that the reducer never reads a live actor. */
  ownerIds: string[];
  isActing?: boolean;
}

export interface SideData extends ParticipantData {
  /** What the side is asked to roll. */
  request?: RequestedCheck;
  /** Why the side could not roll `request` when the card was posted. The card does not wait for it. */
  skipReason?: string;
  roll?: RollData;
}

/** What an item said when its card was posted. Blank values are omitted. */
export interface ItemText {
  img?: string;
  /** HTML without secret blocks. It is not enriched, and must be sanitized before it is rendered. */
  description?: string;
  cost?: string;
  /** What this use does, where that depends on its user. */
  effect?: string;
  target?: string;
  save?: string;
}

export interface CardData {
  kind: (typeof CARD_KINDS)[number];
  rulesetId: string;
  sides: SideData[];
  difficulty?: number;
  mode?: ContestMode;
  /** The GM's description of the task, or the name of the item used. */
  title?: string;
  /** The item that the first side uses. */
  item?: ItemText;
  damage?: DamageData;
  target?: ParticipantData;
  /** The save that `item` allows. Without `targets`, any other actor may roll it. */
  targetSave?: { request: SaveRequest; targets: ParticipantData[] };
  /** `difficulty` is a value on the sheet of `target`, so hiding it does not apply to the target's owners. */
  isDifficultyFromTarget?: boolean;
  /** The id of the user who rolls, if hiding the result does not apply to that user. */
  resultViewerId?: string;
}

const DIE_SIZES = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const MAX_POOL_SIZE = 10;
const MAX_EXTRA_POOL_COUNT = 99;

const POOL_SCHEMA = v.strictObject({
  count: createIntegerSchema(1, MAX_POOL_SIZE),
  sides: v.picklist(DIE_SIZES),
  keep: createIntegerSchema(1, MAX_POOL_SIZE),
  keepLowest: OPTIONAL_BOOLEAN,
  explodesOn: v.optional(createIntegerSchema(2, Math.max(...DIE_SIZES))),
});

export const FACES_SCHEMA = v.array(createIntegerSchema(1, Math.max(...DIE_SIZES)));

/** Whether `faces` are exactly the faces that the dice of `check` require. */
export function isRollComplete({ check, faces }: RollData): boolean {
  const { nextDice, dice, hasInvalidFace } = evaluateDice(getDicePools(check), faces);
  return !nextDice && dice.length === faces.length && !hasInvalidFace;
}

function createCheckSchema(): v.GenericSchema<unknown, Check> {
  // Not strict, because modules add modifiers in the `preCheck` hook and may put their own keys on them.
  const modifier = v.object({
    kind: v.picklist([...COMMON_MODIFIER_KINDS, ...RULESETS.values.flatMap(({ modifierKinds }) => modifierKinds)]),
    value: STORED_INTEGER,
    label: OPTIONAL_STRING,
    source: OPTIONAL_STRING,
    isSingleUse: OPTIONAL_BOOLEAN,
  });
  const gameFields = Object.fromEntries(RULESETS.values.flatMap(({ checkFields = {} }) => Object.entries(checkFields)));
  return v.strictObject({
    ...gameFields,
    kind: v.picklist(CHECK_KINDS.keys),
    pool: POOL_SCHEMA,
    extraPools: v.optional(v.pipe(v.array(POOL_SCHEMA), v.maxLength(MAX_EXTRA_POOL_COUNT))),
    modifiers: v.array(modifier),
    poolModifiers: v.optional(v.array(modifier)),
    difficultyModifier: v.optional(modifier),
    bandPenalty: v.optional(STORED_INTEGER),
    circumstanceLimit: v.optional(STORED_COUNT),
    targetNumber: v.optional(STORED_INTEGER),
    isRollUnder: OPTIONAL_BOOLEAN,
    automaticFailure: v.optional(STORED_COUNT),
    automaticSuccess: v.optional(STORED_COUNT),
    attribute: OPTIONAL_STRING,
    skill: OPTIONAL_STRING,
    skillLabel: OPTIONAL_STRING,
    skillBase: OPTIONAL_STRING,
    save: OPTIONAL_STRING,
    itemName: OPTIONAL_STRING,
    reminders: v.optional(
      v.array(v.strictObject({ label: v.string(), text: v.string(), isSecret: v.optional(v.boolean()) })),
    ),
  });
}

const getRollSchema = cacheByRegistry([RULESETS, CHECK_KINDS], () =>
  v.pipe(v.strictObject({ check: createCheckSchema(), faces: FACES_SCHEMA }), v.check<RollData>(isRollComplete)),
);

const getRequestSchema = cacheByRegistry([CHECK_OPTIONS], () => {
  const skillOption = v.strictObject({
    ...getSkillOptionEntries(),
    label: OPTIONAL_STRING,
    base: OPTIONAL_STRING,
    isOptional: OPTIONAL_BOOLEAN,
  });
  const request = v.strictObject({ ...getOptionEntries(), skills: v.optional(v.array(skillOption)) });
  return request as v.GenericSchema<unknown, RequestedCheck>;
});

export const ROLL_SCHEMA = v.lazy(getRollSchema);

export const RULESET_ID_SCHEMA = v.lazy(cacheByRegistry([RULESETS], () => v.picklist(RULESETS.keys)));

export const PARTICIPANT_ENTRIES = {
  uuid: OPTIONAL_STRING,
  name: v.string(),
  isPc: OPTIONAL_BOOLEAN,
  ownerIds: v.array(v.string()),
  isActing: OPTIONAL_BOOLEAN,
};

const SIDE_SCHEMA = v.strictObject({
  ...PARTICIPANT_ENTRIES,
  request: v.optional(v.lazy(getRequestSchema)),
  skipReason: OPTIONAL_STRING,
  roll: v.optional(ROLL_SCHEMA),
});

export const MULTIPLIER_SCHEMA = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

/** It has only the keys of a save, so that a card cannot make another user's click spend anything. */
const SAVE_REQUEST_SCHEMA = v.strictObject({
  save: v.string(),
  modifier: v.optional(STORED_INTEGER),
  switches: v.optional(v.record(v.string(), v.boolean())),
});

const DAMAGE_SCHEMA = v.strictObject({
  amount: STORED_INTEGER,
  formula: v.string(),
  isHealing: OPTIONAL_BOOLEAN,
  minimum: v.optional(
    v.strictObject({ amount: STORED_INTEGER, maxDifficulty: v.optional(STORED_INTEGER), source: OPTIONAL_STRING }),
  ),
  onMiss: v.optional(v.strictObject({ amount: STORED_INTEGER, formula: v.string(), source: v.string() })),
  recipientCost: v.optional(v.strictObject({ amount: STORED_COUNT, amountAtZeroHp: STORED_COUNT })),
  saveMultipliers: v.optional(v.strictObject({ success: MULTIPLIER_SCHEMA, failure: MULTIPLIER_SCHEMA })),
});

export const ITEM_TEXT_ENTRIES = {
  img: OPTIONAL_STRING,
  description: OPTIONAL_STRING,
  cost: OPTIONAL_STRING,
  effect: OPTIONAL_STRING,
  target: OPTIONAL_STRING,
  save: OPTIONAL_STRING,
};

/** Strict, so that a key which the schema lacks is an error instead of being dropped. */
export const CARD_SCHEMA: v.GenericSchema<unknown, CardData> = v.strictObject({
  kind: v.picklist(CARD_KINDS),
  rulesetId: RULESET_ID_SCHEMA,
  sides: v.pipe(v.array(SIDE_SCHEMA), v.minLength(1), v.maxLength(MAX_SIDE_COUNT)),
  difficulty: v.optional(STORED_INTEGER),
  mode: v.optional(v.picklist(CONTEST_MODES)),
  title: OPTIONAL_STRING,
  item: v.optional(v.strictObject(ITEM_TEXT_ENTRIES)),
  damage: v.optional(DAMAGE_SCHEMA),
  target: v.optional(v.strictObject(PARTICIPANT_ENTRIES)),
  targetSave: v.optional(
    v.strictObject({ request: SAVE_REQUEST_SCHEMA, targets: v.array(v.strictObject(PARTICIPANT_ENTRIES)) }),
  ),
  isDifficultyFromTarget: OPTIONAL_BOOLEAN,
  resultViewerId: OPTIONAL_STRING,
});
