// The card of an award or a rest.
import { isDuplicateMessage } from "../../chat/message-models.ts";
import { type MessageContent, type MessageRenderContext, registerMessageType } from "../../chat/message-types.ts";
import { getMessageAuthor } from "../../chat/threads.ts";
import { findUndoMessage } from "../../chat/undo.ts";
import { hasPendingCosts } from "../../costs/missing-entries.ts";
import { undoMessageCosts } from "../../costs/undo-costs.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { formatGain, formatPartyTitle, formatSplit } from "./format.ts";
import { findPartyData, PartyMessageModel } from "./message-model.ts";
import type { PartyData } from "./party-data.ts";

interface PartyCardView {
  heading: string;
  caption: string | undefined;
  rows: { name: string; gains: string[] }[];
  /** Why the changes do not count. */
  cancellation: string | undefined;
}

/** The messages whose last render said that their costs are pending. */
const pendingMessages = new WeakSet<ChatMessage>();

/** Only a split with a remainder gives the recipients different amounts. */
function formatCaption({ action, recipients }: PartyData): string | undefined {
  const amounts = new Set(recipients.map(({ gains }) => gains[0]?.amount));
  if (action.type !== "award" || amounts.size < 2) return undefined;
  const names = recipients.map(({ name }) => name);
  return formatSplit(action.path, action.amount, names);
}

function formatCancellation(message: ChatMessage): string | undefined {
  if (isDuplicateMessage(message)) return localizeKey("Party.duplicate");
  const undoMessage = findUndoMessage(message);
  return undoMessage && localizeKey("Undo.done", { author: getMessageAuthor(undoMessage).name });
}

const buildPartyCardView = (message: ChatMessage, party: PartyData): PartyCardView => ({
  heading: formatPartyTitle(party.action),
  caption: formatCaption(party),
  rows: party.recipients.map(({ name, gains }) => ({
    name,
    gains: gains.length ? gains.map(formatGain) : [localizeKey("Party.noChange")],
  })),
  cancellation: formatCancellation(message),
});

function preparePartyContent({ message, bindings }: MessageRenderContext): MessageContent {
  const party = findPartyData(message);
  if (!party) return { template: "chat/malformed", context: {} };
  const view = buildPartyCardView(message, party);
  const isPending = hasPendingCosts(message);
  if (isPending) pendingMessages.add(message);
  else pendingMessages.delete(message);
  const undoButton =
    game.user.isGM &&
    !view.cancellation &&
    bindings.bindButton("undo", localizeKey("Undo.button"), () => undoMessageCosts(message), {
      accessibleName: `${localizeKey("Undo.button")}: ${view.heading}`,
    });
  return { template: "features/party/card", context: { ...view, rulesetId: party.rulesetId, isPending, undoButton } };
}

function formatPartyText(message: ChatMessage): string {
  const party = findPartyData(message);
  if (!party) return localizeKey("Card.malformed");
  const { heading, caption, rows, cancellation } = buildPartyCardView(message, party);
  const rowTexts = rows.map(({ name, gains }) => `${name}: ${gains.join(", ")}`);
  return [heading, caption, ...rowTexts, cancellation].filter(Boolean).join("\n");
}

export function registerPartyCard(): void {
  registerMessageType({
    type: "party",
    model: PartyMessageModel,
    prepareContent: preparePartyContent,
    isOutdated: (message) => pendingMessages.has(message) && !hasPendingCosts(message),
    formatText: formatPartyText,
  });
}
