import { getEffectChanges } from "../foundry/compatibility.ts";
import { registerDocumentClass } from "../foundry/registration.ts";
import { PhysicalItemModel } from "../item/physical-model.ts";
import { applyNumericChanges } from "../rules/effect-changes.ts";

export class SystemActiveEffect extends ActiveEffect {
  /** Whether this effect is on an item that is not readied or installed. */
  get isItemInactive(): boolean {
    const system: unknown = this.parent?.system;
    return system instanceof PhysicalItemModel && !system.isActive;
  }

  override get isSuppressed(): boolean {
    return super.isSuppressed || this.isItemInactive;
  }

  /** Returns the values of this effect's changes to any of `paths` below `system`. */
  getChangeValues(paths: readonly string[]): number[] {
    return getEffectChanges(this)
      .filter(({ key }) => paths.some((path) => key === `system.${path}`))
      .map(({ value }) => Number(value));
  }
}

/** Modules extend the configured class, so their effects are instances of `SystemActiveEffect` too. */
export const getAppliedEffects = (actor: Actor): SystemActiveEffect[] =>
  actor.appliedEffects.filter((effect) => effect instanceof SystemActiveEffect);

/**
 * Returns `derivedValue` with `actor`'s effects on `path`. Foundry applies effects before that value exists, where
 * Override, Upgrade and Multiply have nothing to act on, so the caller replaces Foundry's result with this one.
 */
export function applyEffectsToDerivedValue(actor: Actor, path: string, derivedValue: number): number {
  const changes = actor.appliedEffects
    .flatMap((effect) => getEffectChanges(effect))
    .filter(({ key, phase }) => key === `system.${path}` && phase === "initial")
    .map(({ type, value, priority }) => ({ type, value: Number(value), priority }));
  return applyNumericChanges(derivedValue, changes);
}

export function registerActiveEffects(): void {
  registerDocumentClass(CONFIG.ActiveEffect, SystemActiveEffect);
}
