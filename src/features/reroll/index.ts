import { type PostRollOption, requireOwnedCreature } from "../../actor/creature-model.ts";
import type { CardView, SideView } from "../../chat/card-view.ts";
import { registerCardAction } from "../../chat/card/extensions.ts";
import { requireSide } from "../../chat/threads.ts";
import { findPostRollSpender, repeatRoll } from "../../checks/repeat-roll.ts";
import { requireActorByUuid } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { isSuccessOutcome } from "../../rules/check.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { registerRerollReply, type RerollReply } from "./reply-type.ts";

/** Only a failed roll can be rerolled. A roll without an outcome counts as failed, because only the players can tell. */
function findAvailableReroll(view: CardView, side: SideView): PostRollOption | undefined {
  const { roll, rank } = side;
  if (!roll) return undefined;
  const hasFailed = view.mode ? rank !== null && rank.outcome !== "won" : !isSuccessOutcome(roll.outcome);
  return hasFailed ? findPostRollSpender(side)?.findRerollOption(roll.check) : undefined;
}

async function submitReroll(root: ChatMessage, sideId: string): Promise<void> {
  const { state, side, view } = requireSide(root, sideId);
  const actor = requireActorByUuid(state.uuid, state.name);
  const requireOption = (option: PostRollOption | undefined): PostRollOption =>
    option ?? throwUserError("noPostRollOption", { name: state.name });
  const { label } = requireOption(findAvailableReroll(view, side));
  const round = side.tiedTotals.length;
  const check = state.rolls[round]?.check;
  if (!check) throwUserError("notRolled");
  await repeatRoll(root, state, {
    check,
    buildReply: (fields): RerollReply => ({ type: "reroll", sideId, round, label, ...fields }),
    getCosts: () => [requireOption(requireOwnedCreature(actor).findRerollOption(check)).cost],
  });
}

export function registerReroll(): void {
  registerRerollReply();
  registerCardAction({
    key: "reroll",
    scope: "side",
    order: 40,
    isAvailable: ({ view, side }) => findAvailableReroll(view, side) !== undefined,
    getLabel: ({ view, side }) => localizeKey("Button.reroll", { name: findAvailableReroll(view, side)?.label ?? "" }),
    onClick: ({ root, side }) => submitReroll(root, side.id),
    getActorState: (view, side) => findAvailableReroll(view, side)?.label,
  });
}
