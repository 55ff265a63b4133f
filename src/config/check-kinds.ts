import type { Check } from "../rules/check.ts";
import { Registry } from "./registry.ts";

/** A kind of check. `MOB.CheckKind.<key>` holds its `label`, and may override `against`, `success` and `failure`. */
export interface CheckKind {
  key: string;
  /** The key below `system.bonus` through which effects modify it. */
  bonusKey?: string;
  /** `named`: the game's named difficulties apply. `numeric`: only a number does. Absent: it takes no difficulty. */
  difficulty?: "named" | "numeric";
  /** It is a value of the `roll` option. */
  isNamedRoll?: boolean;
  /** Its skill may be another actor's, so the name is not resolved against the roller's skills. */
  borrowsSkill?: boolean;
  formatLabel?(check: Check): string;
}

export const CHECK_KINDS = new Registry<CheckKind>("check kind");

export function registerCheckKind(kind: CheckKind): void {
  CHECK_KINDS.addEntry(kind.key, kind);
}

export function registerCommonCheckKinds(): void {
  registerCheckKind({ key: "skill", bonusKey: "check", difficulty: "named" });
  registerCheckKind({ key: "save", bonusKey: "save" });
  registerCheckKind({ key: "attack", bonusKey: "attack", difficulty: "numeric" });
}
