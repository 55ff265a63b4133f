// Says which of a card's costs are not written yet, and tells an owner what they changed.
import { findActorModel } from "../actor/base-model.ts";
import type { CardView } from "../chat/card-view.ts";
import { registerCardSection } from "../chat/card/extensions.ts";
import { findActorByUuid, getMessagesByIds } from "../foundry/documents.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { getPublicName } from "../foundry/tokens.ts";
import { type CostData, getCurrentDeltas, getMessageCosts, getValuesBeforeCost } from "./cost-data.ts";
import { hasPendingCosts } from "./missing-entries.ts";

/** Uses the history of `view`, so that it discloses no hidden reply. */
function isPaymentPending({ id, history }: CardView): boolean {
  const messages = getMessagesByIds([id, ...history.flatMap((entry) => [entry.id, entry.reverted?.id ?? ""])]);
  return messages.some(hasPendingCosts);
}

function describeMessageCost({ ruleset }: CardView, { id }: ChatMessage, cost: CostData): string[] {
  const model = findActorModel(findActorByUuid(cost.uuid));
  if (!ruleset.describeCost || !id || !model?.parent.isOwner || !cost.operations.length) return [];
  const initialValues = getValuesBeforeCost(model, id);
  const deltas = getCurrentDeltas(model, id, cost, initialValues);
  const parts = ruleset.describeCost(cost.operations, deltas, initialValues);
  return parts.length ? [`${getPublicName(model.parent)}: ${parts.join(", ")}`] : [];
}

function getCostLines(view: CardView): string[] {
  const damageIds = view.damage?.appliedTo.map(({ messageId }) => messageId) ?? [];
  const lines = getMessagesByIds([view.id, ...damageIds]).flatMap((message) =>
    getMessageCosts(message).flatMap((cost) => describeMessageCost(view, message, cost)),
  );
  return isPaymentPending(view) ? [...lines, localizeKey("Card.paymentPending")] : lines;
}

/** A render calls `getLiveState` before `prepareContext`, which reuses its lines. */
const linesByView = new WeakMap<CardView, string[]>();

export function registerCostSection(): void {
  registerCardSection({
    template: "chat/costs",
    scope: "card",
    order: -5,
    prepareContext({ view }) {
      const lines = linesByView.get(view) ?? getCostLines(view);
      return lines.length ? { lines } : undefined;
    },
    getLiveState(view) {
      const lines = getCostLines(view);
      linesByView.set(view, lines);
      return lines.join();
    },
  });
}
