import { requireOwnedCreature } from "../actor/creature-model.ts";
import type { CheckOptions } from "../rules/check-options.ts";
import { throwUserError } from "../rules/user-error.ts";

/** Returns a function that throws once the user has lost `actor`, or an item that `options` refer to is deleted. */
export function createRollerGuard(actor: Actor): (options: CheckOptions) => void {
  const itemNamesById = new Map(actor.items.map(({ id, name }) => [id, name]));
  return (options) => {
    requireOwnedCreature(actor);
    for (const id of Object.values(options).filter((value) => typeof value === "string")) {
      const name = itemNamesById.get(id);
      if (name !== undefined && !actor.items.has(id)) throwUserError("itemDeleted", { name });
    }
  };
}
