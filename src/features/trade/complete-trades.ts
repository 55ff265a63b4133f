// Decides which client writes the remaining steps of each trade, and when. No timer, socket or GM is involved.
import { scheduleRender } from "../../chat/renderer.ts";
import { hasActivePayment } from "../../costs/pay-costs.ts";
import { withdrawMessage } from "../../costs/settle.ts";
import { notifyError } from "../../foundry/notifications.ts";
import { deliverTrade, needsPaymentRecord, recordPayment } from "./deliver-trade.ts";
import { deleteEmptiedStack, findEmptiedStack } from "./empty-stacks.ts";
import { OPEN_TRADE_IDS } from "./message-model.ts";
import { getOpenTrades, getTradeStatus, loadTrade, type Trade } from "./trade-state.ts";

const completionSemaphore = new foundry.utils.Semaphore(1);

/** The trades that this client could not complete. It tries them again after a reload. */
const failedTradeIds = new Set<string>();

/**
 * Whether this user is the author or, failing that, the first connected owner of `actor`. Any owner could write, but
 * Foundry would show an error to the second one who creates or deletes the same item.
 */
function isDesignatedWriter({ message: { author } }: Trade, actor: Actor): boolean {
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  const ownerIds = owners.map(({ id }) => id).sort();
  return game.user.id === (author?.id && ownerIds.includes(author.id) ? author.id : ownerIds[0]);
}

async function runPaymentStep(trade: Trade): Promise<void> {
  const { message, payer } = trade;
  const status = getTradeStatus(trade);
  if (status === "void") {
    // Only its author or a GM may delete a message.
    const isWithdrawer = message.isAuthor ? !hasActivePayment() : game.user.isActiveGM && !message.author?.active;
    if (isWithdrawer) await withdrawMessage(message);
  } else if (status === "undelivered" && payer && needsPaymentRecord(trade)) {
    if (isDesignatedWriter(trade, payer.parent)) await recordPayment(trade);
  }
}

async function runDeliveryStep(trade: Trade): Promise<void> {
  const actor = trade.recipient?.parent;
  if (actor && getTradeStatus(trade) === "undelivered" && isDesignatedWriter(trade, actor)) {
    await deliverTrade(trade, actor);
  }
}

async function runCleanupStep(trade: Trade): Promise<void> {
  const [stack, actor] = [findEmptiedStack(trade), trade.payer?.parent];
  if (stack && actor && isDesignatedWriter(trade, actor)) await deleteEmptiedStack(stack, actor);
}

async function completeTrade(id: string): Promise<void> {
  try {
    for (const runStep of [runPaymentStep, runDeliveryStep, runCleanupStep]) {
      const trade = loadTrade(game.messages.get(id));
      if (trade) await runStep(trade);
    }
  } catch (error) {
    failedTradeIds.add(id);
    notifyError(error);
  }
}

/** Renders the lines of the open trades again, and removes those that need no further write from the index. */
function refreshOpenTrades(): void {
  for (const id of OPEN_TRADE_IDS) {
    const trade = loadTrade(game.messages.get(id));
    if (trade) scheduleRender(trade.message);
    if (!trade || (getTradeStatus(trade) === "complete" && !findEmptiedStack(trade))) OPEN_TRADE_IDS.delete(id);
  }
}

/** Writes every step that is this user's to write. It is safe to call at any time. */
export async function completeTrades(): Promise<void> {
  await completionSemaphore.add(async () => {
    refreshOpenTrades();
    for (const { id } of getOpenTrades()) if (!failedTradeIds.has(id)) await completeTrade(id);
  });
}

export function registerTradeCompletion(): void {
  let isReady = false;
  const onWorldChange = (): void => {
    if (isReady && OPEN_TRADE_IDS.size) void completeTrades();
  };
  Hooks.once("ready", () => {
    isReady = true;
    onWorldChange();
  });
  for (const hook of [
    "userConnected",
    "createChatMessage",
    "deleteChatMessage",
    "updateActor",
    "deleteActor",
    "updateItem",
    "deleteItem",
  ] as const) {
    Hooks.on(hook, onWorldChange);
  }
}
