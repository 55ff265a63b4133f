// Pools whose maximum the rules derive: a hero's HP and MP, and any actor's AP.
import { applyEffectsToDerivedValue } from "../../actor/active-effect.ts";
import {
  createOverrideField,
  createSchemaField,
  createSignedIntegerField,
  type DataField,
} from "../../foundry/fields.ts";
import type { ResourcePool } from "../../rules/damage.ts";
import { resolvePoolValue } from "../../rules/resource-operations.ts";

export interface DerivedPool extends ResourcePool {
  /** Added to the derived maximum. */
  bonus: number;
}

/** The stored `value` is null, which means full, until the pool is first spent. */
export const createDerivedPoolField = (): DataField =>
  createSchemaField({ value: createOverrideField(), bonus: createSignedIntegerField() });

export const isDerivedPool = (pool: unknown): pool is DerivedPool => pool instanceof Object && "bonus" in pool;

export function preparePool(actor: Actor, path: string, derivedMax: number): void {
  const pool = foundry.utils.getProperty(actor.system, path) as DerivedPool;
  pool.max = Math.max(0, applyEffectsToDerivedValue(actor, `${path}.max`, derivedMax + pool.bonus));
  pool.value = resolvePoolValue(pool.value, { max: pool.max, isCapped: true });
}
