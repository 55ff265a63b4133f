import { type CardView, isFirstRollPending, isRollPending } from "../../chat/card-view.ts";
import { registerCardAction, registerCardSection } from "../../chat/card/extensions.ts";
import { HIDDEN_FIELDS, type HiddenField } from "../../chat/schema.ts";
import type { VisibilityReply } from "../../chat/visibility-replies.ts";
import { postReply } from "../../checks/post-message.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { areRulingsExpanded, prepareDifficultyControls, prepareSideControls, RULINGS_SECTION_KEY } from "./controls.ts";
import { prepareHistory } from "./history.ts";
import { type CloseReply, registerRulingReplies, type SkipReply } from "./reply-types.ts";
import { rollPendingSides } from "./roll-pending.ts";

/** Whether hiding `field` now would still keep something from the players. */
function canHideField({ mode, kind, sides, isComplete }: CardView, field: HiddenField): boolean {
  if (field === "difficulty") return !mode;
  if (field === "npc") return kind !== "check" && sides.some(({ isPc }) => !isPc);
  return !isComplete;
}

function registerVisibilityActions(field: HiddenField): void {
  registerCardAction({
    key: `reveal-${field}`,
    scope: "card",
    order: 40,
    className: "visibility",
    isAvailable: ({ view }) => game.user.isGM && view.hidden.includes(field),
    getLabel: () => localizeKey(`Reveal.${field}`),
    onClick: ({ root }) => postReply<VisibilityReply>(root, { type: "reveal", field }),
  });
  registerCardAction({
    key: `hide-${field}`,
    scope: "card",
    order: 50,
    className: "visibility",
    isAvailable: (context) =>
      areRulingsExpanded(context) && !context.view.hidden.includes(field) && canHideField(context.view, field),
    getLabel: () => localizeKey(`Hide.${field}`),
    onClick: ({ root }) => postReply<VisibilityReply>(root, { type: "hide", field }),
  });
}

function registerRulingActions(): void {
  registerCardAction({
    key: "skip",
    scope: "side",
    order: 60,
    isAvailable: ({ view, side }) => game.user.isGM && isFirstRollPending(side) && view.sides.length > 1,
    onClick: ({ root, side }) => postReply<SkipReply>(root, { type: "skip", sideId: side.id }),
  });
  registerCardAction({
    key: "rollRest",
    scope: "card",
    order: 20,
    isAvailable: ({ view }) =>
      game.user.isGM && !view.isClosed && view.sides.length > 1 && view.sides.some(isRollPending),
    getLabel: ({ view }) => localizeKey(view.isComplete ? "Button.rollTied" : "Button.rollRest"),
    onClick: ({ root }) => rollPendingSides(root),
  });
  registerCardAction({
    key: "close",
    scope: "card",
    order: 30,
    isAvailable: ({ view }) => game.user.isGM && !view.isComplete,
    onClick: ({ root }) => postReply<CloseReply>(root, { type: "close" }),
  });
  HIDDEN_FIELDS.forEach(registerVisibilityActions);
  registerCardAction({
    key: "rulings",
    scope: "card",
    order: 60,
    sectionKey: RULINGS_SECTION_KEY,
    isAvailable: ({ view }) => game.user.isGM && view.kind !== "use",
    onClick: ({ toggleSection }) => toggleSection(RULINGS_SECTION_KEY),
  });
}

export function registerRulings(): void {
  registerRulingReplies();
  registerRulingActions();
  registerCardSection({
    template: "features/rulings/side",
    scope: "side",
    order: 10,
    prepareContext: prepareSideControls,
  });
  registerCardSection({
    template: "features/rulings/difficulty",
    scope: "card",
    order: -20,
    prepareContext: prepareDifficultyControls,
  });
  registerCardSection({
    template: "features/rulings/history",
    scope: "card",
    order: -10,
    prepareContext: prepareHistory,
  });
}
