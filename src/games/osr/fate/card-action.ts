import { type CreatureModel, requireOwnedCreature } from "../../../actor/creature-model.ts";
import type { SideView } from "../../../chat/card-view.ts";
import { registerCardAction } from "../../../chat/card/extensions.ts";
import { requireSide } from "../../../chat/threads.ts";
import { findPostRollSpender, repeatRoll } from "../../../checks/repeat-roll.ts";
import { requireActorByUuid } from "../../../foundry/documents.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { OsrActorModel } from "../actor-model.ts";
import { addFateDie } from "../rules/base-check.ts";
import type { FateReply } from "./reply-type.ts";

const findFateCost = (model: CreatureModel | undefined): ResourceChange | undefined =>
  model instanceof OsrActorModel ? model.findFateCost() : undefined;

const canSpendFate = (side: SideView): boolean => findFateCost(findPostRollSpender(side)) !== undefined;

async function spendFatePoint(root: ChatMessage, sideId: string): Promise<void> {
  const { state, side } = requireSide(root, sideId);
  const actor = requireActorByUuid(state.uuid, state.name);
  const throwUnavailable = (): never => throwUserError("noPostRollOption", { name: state.name });
  if (!canSpendFate(side)) throwUnavailable();
  const round = side.tiedTotals.length;
  const roll = state.rolls[round];
  if (!roll) throwUserError("notRolled");
  await repeatRoll(root, state, {
    check: addFateDie(roll.check),
    previousFaces: roll.faces,
    buildReply(fields): FateReply {
      const faces = fields.participant.roll.faces.slice(roll.faces.length);
      return { type: "fate", sideId, round, faces, ...fields };
    },
    getCosts: () => [findFateCost(requireOwnedCreature(actor)) ?? throwUnavailable()],
  });
}

export function registerFateAction(): void {
  registerCardAction({
    key: "fate",
    scope: "side",
    order: 40,
    isAvailable: ({ side }) => canSpendFate(side),
    onClick: ({ root, side }) => spendFatePoint(root, side.id),
    getActorState: (_view, side) => canSpendFate(side),
  });
}
