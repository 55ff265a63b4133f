// The chat message of one torching. It stores the point of Effort and the loss as its costs.
import * as v from "valibot";
import { formatHtmlAsText } from "../../../chat/card/plain-text.ts";
import { CostMessageModel } from "../../../chat/message-models.ts";
import { type MessageContent, type MessageRenderContext, registerMessageType } from "../../../chat/message-types.ts";
import { getMessageAuthor } from "../../../chat/threads.ts";
import { findUndoMessage } from "../../../chat/undo.ts";
import { getAttributeLabel } from "../../../config/labels.ts";
import { createIntegerSchema, parseOrNull, STORED_COUNT } from "../../../config/schemas.ts";
import { undoMessageCosts } from "../../../costs/undo-costs.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { renderTemplate } from "../../../ui/templates.ts";
import { ATTRIBUTES, MIN_SCORE } from "../rules/attributes.ts";
import { TORCHING_DIE_SIDES } from "../rules/torching.ts";

const TEMPLATE = "games/swn/torching-card";

const TORCHING_SCHEMA = v.strictObject({
  name: v.string(),
  /** Absent if the psychic took `damage` instead of rolling. */
  face: v.optional(createIntegerSchema(1, TORCHING_DIE_SIDES)),
  damage: v.optional(STORED_COUNT),
  /** `score` is the value after the loss. */
  loss: v.optional(v.strictObject({ attribute: v.picklist(ATTRIBUTES), score: STORED_COUNT })),
});

export type TorchingData = v.InferOutput<typeof TORCHING_SCHEMA>;

class TorchingMessageModel extends CostMessageModel {
  /** Null if `data` is malformed. */
  get torching(): TorchingData | null {
    return this.hasSupportedFormat ? parseOrNull(TORCHING_SCHEMA, this.data) : null;
  }

  override get undoLabel(): string | undefined {
    return this.torching ? localizeKey("Torching.title") : undefined;
  }
}

function formatResult({ damage, loss }: TorchingData): string {
  if (damage) return localizeKey("Torching.damage", { amount: damage });
  if (!loss) return localizeKey("Torching.unharmed");
  const key = loss.score < MIN_SCORE ? "Torching.fatalLoss" : "Torching.loss";
  return localizeKey(key, { attribute: getAttributeLabel(loss.attribute), score: loss.score });
}

/** Returns undefined if `message` is malformed. */
function buildCardContext(message: ChatMessage): object | undefined {
  const system: unknown = message.system;
  const data = system instanceof TorchingMessageModel ? system.torching : null;
  if (!data) return undefined;
  const undoMessage = findUndoMessage(message);
  return {
    name: data.name,
    face: data.face,
    tone: (data.loss ?? data.damage) ? "failure" : "success",
    result: formatResult(data),
    cancellation: undoMessage && localizeKey("Undo.done", { author: getMessageAuthor(undoMessage).name }),
  };
}

function prepareContent({ message, bindings }: MessageRenderContext): MessageContent {
  const context = buildCardContext(message);
  if (!context) return { template: "chat/malformed", context: {} };
  const label = localizeKey("Undo.button");
  const accessibleName = `${label}: ${localizeKey("Torching.title")}`;
  const canUndo = game.user.isGM && !findUndoMessage(message);
  const undoButton = canUndo && bindings.bindButton("undo", label, () => undoMessageCosts(message), { accessibleName });
  return { template: TEMPLATE, context: { ...context, undoButton } };
}

function formatText(message: ChatMessage): string {
  const context = buildCardContext(message);
  return context ? formatHtmlAsText(renderTemplate(TEMPLATE, context)) : localizeKey("Card.malformed");
}

export function registerTorchingMessage(): void {
  registerMessageType({ type: "torching", model: TorchingMessageModel, prepareContent, formatText });
}
