import { findCreatureModel } from "../../actor/creature-model.ts";
import { getWorldRuleset } from "../../config/settings.ts";
import { registerDocumentClass } from "../../foundry/registration.ts";

class SystemCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    return findCreatureModel(this.actor)?.initiativeFormula ?? super._getInitiativeFormula();
  }
}

export function registerCombat(): void {
  registerDocumentClass(CONFIG.Combatant, SystemCombatant);
  // This formula is for a combatant without an actor.
  Hooks.once("setup", () => {
    CONFIG.Combat.initiative = { formula: getWorldRuleset().initiativeDie, decimals: 0 };
  });
}
