// A hit as a ledger operation, so that undoing one hit recalculates those after it.
import * as v from "valibot";
import { STORED_INTEGER } from "../../config/schemas.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { POOL_LIMIT_SCHEMA, registerOperationType } from "../../resources/operation-types.ts";
import type { ResourceDelta } from "../../rules/damage.ts";
import type { ResourceOperation, ResourceValues } from "../../rules/ledger.ts";
import { formatSigned, sumValues } from "../../rules/math.ts";
import { applyAddOperation, type PoolLimit, resolvePoolValue } from "../../rules/resource-operations.ts";
import { calculateDamageDeltas, calculateSoak, calculateUnsoakedDamage, type DefenseStats } from "./rules/combat.ts";

export interface OsrDamageOperation extends ResourceOperation {
  type: "osrDamage";
  amount: number;
  hpLimit?: PoolLimit;
  apLimit?: PoolLimit;
  innateSoak: number;
  armorSoak: number;
  /** How much soak stopped at the time of posting. It is displayed while the ledger lacks the hit's entry. */
  soakedAmount: number;
}

const POOL_LABEL_KEYS = {
  "ap.value": "ap",
  "hp.value": "hp",
  "mp.value": "mp",
  wounds: "wounds",
};

function getDefenseStats(values: ResourceValues, operation: OsrDamageOperation): DefenseStats {
  const { hpLimit, apLimit, innateSoak, armorSoak } = operation;
  const hp = resolvePoolValue(values.get("hp.value"), hpLimit);
  const ap = resolvePoolValue(values.get("ap.value"), apLimit);
  return { hp, ap, soak: calculateSoak(innateSoak, [armorSoak], ap), grazed: Number(values.get("grazed")) };
}

function applyDamageOperation(values: ResourceValues, operation: OsrDamageOperation): void {
  const { amount, hpLimit, apLimit } = operation;
  const limitsByPath: Partial<Record<string, PoolLimit>> = { "hp.value": hpLimit, "ap.value": apLimit };
  for (const { path, delta } of calculateDamageDeltas(getDefenseStats(values, operation), amount)) {
    applyAddOperation(values, { path, delta, limit: limitsByPath[path] });
  }
}

const isDamageOperation = (operation: ResourceOperation): operation is OsrDamageOperation =>
  operation.type === "osrDamage";

function calculateSoakedAmount(hits: readonly OsrDamageOperation[], initialValues: ResourceValues | undefined): number {
  if (!initialValues) return sumValues(hits.map(({ soakedAmount }) => soakedAmount));
  const values = new Map(initialValues);
  let soakedAmount = 0;
  for (const hit of hits) {
    soakedAmount += hit.amount - calculateUnsoakedDamage(getDefenseStats(values, hit), hit.amount);
    applyDamageOperation(values, hit);
  }
  return soakedAmount;
}

export function describeCost(
  operations: readonly ResourceOperation[],
  deltas: readonly ResourceDelta[],
  initialValues?: ResourceValues,
): string[] {
  const amount = calculateSoakedAmount(operations.filter(isDamageOperation), initialValues);
  const deltaTexts = Object.entries(POOL_LABEL_KEYS).flatMap(([path, key]) =>
    deltas
      .filter((candidate) => candidate.path === path)
      .map(({ delta }) => localizeKey(`OsrCost.${key}`, { amount: formatSigned(delta) })),
  );
  return amount ? [localizeKey("OsrCost.soak", { amount }), ...deltaTexts] : deltaTexts;
}

export function registerDamageOperation(): void {
  registerOperationType<OsrDamageOperation>({
    key: "osrDamage",
    schema: {
      amount: STORED_INTEGER,
      hpLimit: v.optional(POOL_LIMIT_SCHEMA),
      apLimit: v.optional(POOL_LIMIT_SCHEMA),
      innateSoak: STORED_INTEGER,
      armorSoak: STORED_INTEGER,
      soakedAmount: STORED_INTEGER,
    },
    getPaths: () => ["ap.value", "hp.value", "wounds", "grazed"],
    applyOperation: applyDamageOperation,
  });
}
