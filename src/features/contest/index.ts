import { CreatureModel, requireCreatureModel } from "../../actor/creature-model.ts";
import { type CardView, isRollPending } from "../../chat/card-view.ts";
import { type CardContext, registerCardAction, type SideContext } from "../../chat/card/extensions.ts";
import { getRollPrompt, shouldShowDialog } from "../../checks/dispatch-roll.ts";
import { postReply } from "../../checks/post-message.ts";
import { createJoinPredicate, resolveActors } from "../../checks/select-actors.ts";
import type { Opposition } from "../../rules/contest.ts";
import { registerSheetAction } from "../../sheets/sheet-actions.ts";
import { registerTool } from "../../ui/tools.ts";
import { ContestDialog } from "./dialog.ts";
import { type ActingReply, registerContestReplies } from "./reply-types.ts";
import { submitOpposition } from "./submit-opposition.ts";
import { rollTieBreak } from "./tie-break.ts";

function findOpposition({ kind, isClosed, targetName, sides, ruleset }: CardView): Opposition | null {
  const check = sides[0]?.check;
  if (kind !== "check" || isClosed || targetName !== undefined || !check) return null;
  return ruleset.getOpposition(check);
}

async function onOpposeClick({ root, view }: CardContext, event: MouseEvent): Promise<void> {
  const isDefense = findOpposition(view)?.isActing === false;
  const participants = [...view.sides, ...(view.sides[0]?.aids ?? [])];
  for (const actor of await resolveActors(createJoinPredicate(view, participants))) {
    // If there is no skill to select, only Shift opens the dialog.
    const hasFixedSkill = isDefense || requireCreatureModel(actor).usesFlatBonus;
    await submitOpposition(root, actor, {}, getRollPrompt(hasFixedSkill ? event.shiftKey : shouldShowDialog(event)));
  }
}

const canBreakTie = ({ view, side }: SideContext): boolean =>
  !view.isClosed && side.isOwned && isRollPending(side) && (side.status !== "waiting" || side.tiedTotals.length > 0);

export function registerContests(): void {
  registerContestReplies();
  registerCardAction({
    key: "oppose",
    scope: "card",
    order: 10,
    isAvailable: ({ view }) => findOpposition(view) !== null,
    onClick: onOpposeClick,
  });
  registerCardAction({
    key: "rollAgain",
    scope: "side",
    order: 30,
    className: "primary",
    isAvailable: canBreakTie,
    onClick: ({ root, side }) => rollTieBreak(root, side.id),
  });
  registerCardAction({
    key: "makeActing",
    scope: "sideRuling",
    order: 30,
    isAvailable: ({ view, side }) => view.mode !== null && view.ruleset.tieRule === "acting" && !side.isActing,
    onClick: ({ root, side }) => postReply<ActingReply>(root, { type: "setActing", sideId: side.id }),
  });
  registerTool({
    key: "contest",
    icon: "fa-people-arrows",
    hotkey: "KeyO",
    onActivate: () => new ContestDialog().openDialog(),
  });
  registerSheetAction({
    key: "contest",
    // The dialog lists every NPC.
    isAvailable: (model) => game.user.isGM && model instanceof CreatureModel,
    onClick: (actor) => new ContestDialog(actor).openDialog(),
  });
}
