import { type AidView, isFirstRollPending } from "../../chat/card-view.ts";
import { registerCardAction, registerCardSection, type SideContext } from "../../chat/card/extensions.ts";
import { getDisplayName, getRollOutcomeLabel } from "../../chat/card/format.ts";
import { getRollPrompt, shouldShowDialog } from "../../checks/dispatch-roll.ts";
import { postReply } from "../../checks/post-message.ts";
import {
  type ActorPredicate,
  createJoinPredicate,
  getCandidateActors,
  resolveActors,
} from "../../checks/select-actors.ts";
import { getCheckLabel } from "../../config/labels.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { ButtonContext } from "../../ui/control-contexts.ts";
import { type AidRulingReply, registerAidReplies } from "./reply-types.ts";
import { canReceiveAid, getOpponents, submitAid } from "./submit-aid.ts";

const createHelperPredicate = ({ view, side }: SideContext): ActorPredicate =>
  createJoinPredicate(view, [side, ...side.aids, ...getOpponents(view, side)]);

/** Aid is offered before the roll. A card with several sides also offers it late, until all have rolled. */
function isAidOffered(context: SideContext): boolean {
  const { view, side } = context;
  const isInTime = view.kind === "check" ? isFirstRollPending(side) : !view.isComplete && side.status !== "skipped";
  if (view.isClosed || !isInTime || !side.isPc || !side.request || !canReceiveAid(view, side)) return false;
  return game.user.isGM || getCandidateActors(createHelperPredicate(context)).actors.length > 0;
}

function formatAid(aid: AidView): string {
  const { roll, isLate, isAllowed } = aid;
  const parts = [localizeKey("Card.aids", { name: getDisplayName(aid) })];
  if (roll) {
    parts.push(`${getCheckLabel(roll.check)} ${roll.total} (${roll.dice.map(({ face }) => face).join(", ")})`);
    parts.push((roll.outcome && getRollOutcomeLabel(roll)?.text) ?? localizeKey("Card.aidPending"));
  }
  if (isLate) parts.push(localizeKey("Card.late"));
  if (!isAllowed) parts.push(localizeKey("Card.notCounted"));
  return parts.join(" · ");
}

function bindAidRulingButton({ root, side, bindings }: SideContext, aid: AidView): ButtonContext {
  const { uuid: helperUuid = "", isAllowed } = aid;
  const helperName = getDisplayName(aid);
  const label = localizeKey(isAllowed ? "Button.disallow" : "Button.accept");
  const reply: AidRulingReply = {
    type: "setAidAllowed",
    sideId: side.id,
    helperUuid,
    helperName,
    isAllowed: !isAllowed,
  };
  return bindings.bindButton(`allow-${side.id}-${helperUuid}`, label, () => postReply(root, reply), {
    accessibleName: `${label}: ${helperName}`,
  });
}

export function registerAid(): void {
  registerAidReplies();
  registerCardAction({
    key: "aid",
    scope: "side",
    order: 50,
    isAvailable: isAidOffered,
    getLabel: ({ view }) => localizeKey(view.ruleset.aidRequiresRoll ? "Button.aid" : "Button.help"),
    async onClick(context, event) {
      for (const actor of await resolveActors(createHelperPredicate(context))) {
        await submitAid(context.root, actor, {}, context.side.id, getRollPrompt(shouldShowDialog(event)));
      }
    },
  });
  registerCardSection({
    template: "features/aid/aids",
    scope: "side",
    order: -10,
    prepareContext(context) {
      if (!context.side.aids.length) return undefined;
      const aids = context.side.aids.map((aid) => ({
        text: formatAid(aid),
        button: game.user.isGM && bindAidRulingButton(context, aid),
      }));
      return { aids };
    },
  });
}
