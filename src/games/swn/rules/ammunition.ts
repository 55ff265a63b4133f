import type { ResourcePool } from "../../../rules/damage.ts";

export const AMMUNITION_KINDS = ["rounds", "missile", "cellA", "cellB"] as const;

export type AmmunitionKind = (typeof AMMUNITION_KINDS)[number];

export interface Reload {
  /** The shots in the magazine afterwards. */
  shotCount: number;
  /** The units that each stack loses, in the order of `stockQuantities`. */
  spentQuantities: number[];
}

export const isPowerCell = (kind: AmmunitionKind): boolean => kind === "cellA" || kind === "cellB";

/** One power cell fills a magazine. Any other unit is one shot. The stacks are spent in order. */
export function calculateReload(
  kind: AmmunitionKind,
  { value, max }: ResourcePool,
  stockQuantities: readonly number[],
): Reload {
  const missingShotCount = Math.max(0, max - value);
  const requiredQuantity = isPowerCell(kind) ? Math.min(1, missingShotCount) : missingShotCount;
  let spentQuantity = 0;
  const spentQuantities = stockQuantities.map((quantity) => {
    const amount = Math.min(quantity, requiredQuantity - spentQuantity);
    spentQuantity += amount;
    return amount;
  });
  const shotsPerUnit = isPowerCell(kind) ? missingShotCount : 1;
  return { shotCount: value + spentQuantity * shotsPerUnit, spentQuantities };
}
