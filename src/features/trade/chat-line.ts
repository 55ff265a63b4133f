// The one line that a trade has in the chat log.
import type { MessageContent, MessageRenderContext } from "../../chat/message-types.ts";
import { formatMoney } from "../../config/labels.ts";
import { RULESETS } from "../../config/rulesets.ts";
import { hasTranslation, localizeKey } from "../../foundry/i18n.ts";
import type { TradeData } from "./message-model.ts";
import { getTradeStatus, loadTrade, type TradeStatus } from "./trade-state.ts";

interface TradeLine {
  rulesetId: string;
  kind: string;
  text: string;
  statusText?: string;
  statusHint?: string;
}

/** Formats `3 × Medkit`, or only `name` for one unit. */
export const formatUnits = (name: string, quantity: number): string =>
  quantity === 1 ? name : localizeKey("Trade.units", { name, quantity });

function describeStatus(status: TradeStatus, { payer, recipient }: TradeData): Partial<TradeLine> {
  if (status === "complete") return {};
  if (status === "void" || status === "unauthorized") return { statusText: localizeKey("Trade.failed") };
  const { name } = status === "unpaid" ? payer : recipient;
  return { statusText: localizeKey("Trade.pending"), statusHint: localizeKey("Trade.pendingHint", { name }) };
}

/** Returns undefined if `message` is malformed. */
function buildTradeLine(message: ChatMessage): TradeLine | undefined {
  const trade = loadTrade(message);
  if (!trade) return undefined;
  const { kind, rulesetId, payer, recipient, itemName = "", quantity, amount } = trade.data;
  if (!hasTranslation(`TradeLine.${kind}`) || !RULESETS.findEntry(rulesetId)) return undefined;
  const text = localizeKey(`TradeLine.${kind}`, {
    payer: payer.name,
    recipient: recipient.name,
    units: formatUnits(itemName, quantity),
    quantity,
    money: formatMoney(rulesetId, amount),
  });
  return { rulesetId, kind, text, ...describeStatus(getTradeStatus(trade), trade.data) };
}

export function prepareTradeContent({ message }: MessageRenderContext): MessageContent {
  const line = buildTradeLine(message);
  if (!line) return { template: "chat/malformed", context: {} };
  return { template: "features/trade/line", context: line, layout: "compact" };
}

export function formatTradeText(message: ChatMessage): string {
  const line = buildTradeLine(message);
  if (!line) return localizeKey("Card.malformed");
  return line.statusText ? `${line.text} (${line.statusText})` : line.text;
}
