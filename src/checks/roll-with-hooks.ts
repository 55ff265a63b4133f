// Rolls a check between the two hooks of `docs/api.md`.
import type { RollView } from "../chat/card-view.ts";
import { buildCheckResult, type CheckResult } from "../chat/results.ts";
import { ROLL_SCHEMA, type RollData } from "../chat/schema.ts";
import { deleteUnknownKeys } from "../config/schemas.ts";
import { getUntypedHooks } from "../foundry/registration.ts";
import type { Check } from "../rules/check.ts";
import { type DiceResult, type DiceVisibility, rollCheckDice } from "./roll-dice.ts";

export interface RolledCheck extends DiceResult<RollData> {
  /** Call it after posting. It passes the result to the `check` hook, unless the roller has no actor. */
  reportResult(rollView: RollView | undefined, message: ChatMessage | null, damage?: number): CheckResult;
}

/** The `preCheck` hook may change `check`. If it cancels the roll, this resolves with null and does not call `getVisibility`. */
export async function rollWithHooks(
  actor: Actor | null,
  check: Check,
  getVisibility: () => DiceVisibility | Promise<DiceVisibility>,
): Promise<RolledCheck | null> {
  if (!getUntypedHooks().call("meetOrBeat.preCheck", actor, check)) return null;
  // A module's own key would make the message invalid.
  deleteUnknownKeys(ROLL_SCHEMA, { check, faces: [] });
  return {
    ...(await rollCheckDice(check, await getVisibility())),
    reportResult(rollView, message, damage) {
      const result = buildCheckResult(check, rollView, message, damage);
      if (actor) getUntypedHooks().callAll("meetOrBeat.check", actor, result);
      return result;
    },
  };
}
