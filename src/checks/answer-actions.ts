import { isFirstRollPending } from "../chat/card-view.ts";
import { isActorDeleted } from "../chat/card/context.ts";
import { registerCardAction, type SideContext } from "../chat/card/extensions.ts";
import { getDisplayName } from "../chat/card/format.ts";
import { requireActorByUuid } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";
import type { RollPrompt } from "./resolve-options.ts";
import { promptRollDialog } from "./roll-dialog.ts";
import { submitAnswer } from "./submit-answer.ts";

const canAnswer = ({ side }: SideContext): boolean => isFirstRollPending(side) && side.isOwned && !isActorDeleted(side);

const submitSideAnswer = ({ root, side }: SideContext, prompt?: RollPrompt): Promise<unknown> =>
  submitAnswer(root, requireActorByUuid(side.uuid, getDisplayName(side)), {}, prompt);

export function registerAnswerActions(): void {
  registerCardAction({
    key: "roll",
    scope: "side",
    order: 10,
    className: "primary",
    isAvailable: canAnswer,
    onClick: (context) => submitSideAnswer(context),
    getActorState: (_view, side) => isActorDeleted(side),
  });
  registerCardAction({
    key: "choose",
    scope: "side",
    order: 20,
    isAvailable: canAnswer,
    getLabel: ({ side: { request } }) =>
      localizeKey((request?.skills ?? request?.save ?? request?.roll) ? "Button.choose" : "Button.pickSkill"),
    onClick: (context) => submitSideAnswer(context, promptRollDialog),
  });
}
