import { registerCardSection } from "../../chat/card/extensions.ts";
import { buildApplyButtons, buildUndoButtons, getDamageNotices } from "./buttons.ts";
import { buildDamageTexts } from "./format.ts";
import { getIndicatedRecipients } from "./recipients.ts";
import { registerDamageReplies } from "./reply-types.ts";

export function registerDamage(): void {
  registerDamageReplies();
  registerCardSection({
    template: "features/damage/damage",
    scope: "card",
    order: -30,
    prepareContext(context) {
      const { view } = context;
      if (!view.damage) return undefined;
      return {
        ...buildDamageTexts(view.ruleset, view.damage),
        notices: getDamageNotices(view, view.damage),
        buttons: [...buildApplyButtons(context, view.damage), ...buildUndoButtons(context, view.damage)],
      };
    },
    getLiveState(view) {
      if (!view.damage || view.damage.recipients.length) return undefined;
      return getIndicatedRecipients(view, view.damage)
        .map(({ uuid }) => uuid)
        .join();
    },
  });
}
