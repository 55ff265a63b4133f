// Posts the message of a trade, pays for it, and completes as much of it as this user may.
import { type BaseActorModel, requireActorModel } from "../../actor/base-model.ts";
import { getDisclosableName } from "../../checks/hidden-npc.ts";
import { FORMAT_VERSION } from "../../config/format-version.ts";
import { formatMoney } from "../../config/labels.ts";
import type { CostData } from "../../costs/cost-data.ts";
import { postWithCosts } from "../../costs/pay-costs.ts";
import { getMessageVisibility, type MessageVisibility } from "../../foundry/compatibility.ts";
import { createMessage, getPlayerOwners, requireActorByUuid } from "../../foundry/documents.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { hasOnlyUnlinkedTokens } from "../../foundry/tokens.ts";
import type { ResourceChange } from "../../resources/resource-model.ts";
import { omitUndefinedValues } from "../../rules/json.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { completeTrades } from "./complete-trades.ts";
import type { TradeData } from "./message-model.ts";

export interface TradeRequest extends Pick<TradeData, "kind" | "itemName"> {
  payer: Actor;
  /** The default is `payer`. */
  recipient?: Actor;
  quantity?: number;
  amount?: number;
  /** Called after this client's earlier trades, so that it sees the stacks that they created. */
  getDelivery?: () => TradeData["delivery"];
  /** Called before and after posting. Throws if the payer cannot pay. */
  getPayment: () => ResourceChange;
}

/** Runs this client's trades and additions one at a time, so that each sees the result of those before it. */
export const TRADE_SEMAPHORE = new foundry.utils.Semaphore(1);

/** Returns the money of `model` without effects, or undefined if its type has none. */
export const getMoney = (model: BaseActorModel): number | undefined =>
  model.moneyPath === undefined ? undefined : model.getSourceValue(model.moneyPath);

export function requireMoneyPath(actor: Actor): string {
  return requireActorModel(actor).moneyPath ?? throwUserError("noMoney", { name: actor.name });
}

/** Builds the payment of `amount`. Throws unless `actor` has it. */
export function buildMoneyPayment(actor: Actor, amount: number): ResourceChange {
  const [model, path] = [requireActorModel(actor), requireMoneyPath(actor)];
  const money = model.getSourceValue(path);
  if (money < amount) {
    const { id } = model.ruleset;
    throwUserError("cannotAfford", { name: actor.name, cost: formatMoney(id, amount), money: formatMoney(id, money) });
  }
  return model.buildPayment(path, amount);
}

function validateParties(payer: Actor, recipient: Actor): void {
  for (const { pack, uuid, name } of [payer, recipient]) {
    if (pack) throwUserError("tradeInCompendium", { name });
    requireActorByUuid(uuid, name);
  }
  if (!payer.isOwner) throwUserError("notOwner", { name: payer.name });
  if (hasOnlyUnlinkedTokens(payer)) throwUserError("tradeByBaseActor", { name: payer.name });
  if (hasOnlyUnlinkedTokens(recipient)) throwUserError("tradeByBaseActor", { name: recipient.name });
  if (requireActorModel(payer).ruleset !== requireActorModel(recipient).ruleset) throwUserError("mixedGames");
}

/** Follows the chat mode, except that the recipient's owners read a private gift and that only GMs read of their NPCs. */
function getTradeVisibility(payer: Actor, recipient: Actor): MessageVisibility {
  const { whisper, blind } = getMessageVisibility();
  const getIds = (users: User[]): string[] => users.flatMap(({ id }) => id ?? []);
  if (!whisper.length) {
    const concernsPlayers = [payer, recipient].some(
      (actor) => actor.hasPlayerOwner || requireActorModel(actor).isPlayerCharacter,
    );
    return { whisper: concernsPlayers ? [] : getIds(game.users.filter(({ isGM }) => isGM)), blind };
  }
  const ownerIds = blind || payer === recipient ? [] : getIds(getPlayerOwners(recipient));
  return { whisper: [...new Set([...whisper, ...ownerIds])], blind };
}

function createTradeMessage(request: TradeRequest, costs: CostData[]): Promise<ChatMessage> {
  const { kind, payer, recipient = payer, itemName, quantity = 0, amount = 0, getDelivery } = request;
  const data: TradeData = {
    kind,
    rulesetId: requireActorModel(payer).ruleset.id,
    payer: { uuid: payer.uuid, name: getDisclosableName(payer) },
    recipient: { uuid: recipient.uuid, name: getDisclosableName(recipient) },
    itemName,
    quantity,
    amount,
    delivery: getDelivery?.(),
  };
  return createMessage({
    type: "trade",
    system: omitUndefinedValues({ formatVersion: FORMAT_VERSION, data, costs }),
    speaker: { alias: game.user.name },
    // Foundry enriches the content, so it holds no user's text.
    content: `<p>${localizeKey("Trade.title")}</p>`,
    ...getTradeVisibility(payer, recipient),
  });
}

/** Throws, and changes nothing, if the trade is not allowed or a concurrent one has left too little. */
export async function postTrade(request: TradeRequest): Promise<void> {
  const { payer, recipient = payer, itemName = "", getPayment } = request;
  await TRADE_SEMAPHORE.add(async () => {
    validateParties(payer, recipient);
    const message = await postWithCosts(
      (costs) => createTradeMessage(request, costs),
      () => [getPayment()],
    );
    await completeTrades();
    // It was withdrawn, because another owner had deleted the stack.
    if (!game.messages.has(message.id ?? "")) throwUserError("noneLeft", { name: itemName });
  });
}
