import { requireOwnedCreature } from "../../../actor/creature-model.ts";
import { FORMAT_VERSION } from "../../../config/format-version.ts";
import type { CostData } from "../../../costs/cost-data.ts";
import { postWithCosts } from "../../../costs/pay-costs.ts";
import { getMessageVisibility } from "../../../foundry/compatibility.ts";
import { createMessage } from "../../../foundry/documents.ts";
import { rollFormula } from "../../../foundry/formulas.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { trackRoll, waitForPendingWrites } from "../../../foundry/pending-writes.ts";
import { getPublicName } from "../../../foundry/tokens.ts";
import type { ItemModel } from "../../../item/model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import type { CheckOptions } from "../../../rules/check-options.ts";
import { omitUndefinedValues } from "../../../rules/json.ts";
import { type Attribute, MIN_SCORE } from "../rules/attributes.ts";
import { findTorchedAttribute, TORCHING_DAMAGE, TORCHING_DIE_SIDES } from "../rules/torching.ts";
import { findPsychic } from "./psychic.ts";
import { TechniqueModel } from "./technique-model.ts";
import { type TorchingChoice, TorchingDialog } from "./torching-dialog.ts";
import type { TorchingData } from "./torching-message.ts";

const getScorePath = (attribute: Attribute): string => `attributes.${attribute}.score`;

/** A score cannot be stored below `MIN_SCORE`, so only the card records that loss. */
function buildTorchingCosts(actor: Actor, { damage, loss }: TorchingData): ResourceChange[] {
  const model = requireOwnedCreature(actor);
  const isLossStored = loss && model.getSourceValue(getScorePath(loss.attribute)) > MIN_SCORE;
  return [
    model.buildAddition("effort.torched", 1),
    ...(damage ? [model.buildDamage(damage)] : []),
    ...(isLossStored ? [model.buildAddition(getScorePath(loss.attribute), -1)] : []),
  ];
}

async function postTorching(actor: Actor, choice: TorchingChoice): Promise<void> {
  const visibility = getMessageVisibility();
  const result = choice.takesDamage ? undefined : await rollFormula(`1d${TORCHING_DIE_SIDES}`, {}, !visibility.blind);
  const attribute = result && findTorchedAttribute(result.total, choice.attribute);
  const data: TorchingData = {
    name: getPublicName(actor),
    face: result?.total,
    damage: choice.takesDamage ? TORCHING_DAMAGE : undefined,
    loss: attribute && { attribute, score: requireOwnedCreature(actor).getSourceValue(getScorePath(attribute)) - 1 },
  };
  const post = (costs: CostData[]): Promise<ChatMessage> =>
    createMessage({
      type: "torching",
      system: omitUndefinedValues({ formatVersion: FORMAT_VERSION, data, costs }),
      speaker: ChatMessage.getSpeaker({ actor, alias: data.name }),
      content: `<p>${localizeKey("Torching.title")}</p>`,
      ...(result && { rolls: [result.roll], sound: CONFIG.sounds.dice }),
      ...visibility,
    });
  await postWithCosts(post, () => buildTorchingCosts(actor, data));
}

/**
 * Offers `actor` one torching, to reach `requiredEffort`. Resolves with false if the user declines. It does not torch if that
 * Effort has become available while the dialog was open.
 */
export async function promptTorching(actor: Actor, requiredEffort: number, techniqueName?: string): Promise<boolean> {
  const psychic = findPsychic(actor);
  const choice = psychic && (await new TorchingDialog(psychic, techniqueName).promptChoice());
  if (!choice) return false;
  await waitForPendingWrites();
  if ((findPsychic(actor)?.effort.value ?? 0) < requiredEffort) await trackRoll(postTorching(actor, choice));
  return true;
}

/** Offers torching if the use of `item` is exactly 1 Effort short, since a psychic can torch only once in a round. */
export async function offerTorching(item: ItemModel, options: CheckOptions): Promise<boolean> {
  const psychic = findPsychic(item.parent.actor);
  if (!(item instanceof TechniqueModel && psychic?.canTorch)) return true;
  const cost = item.listUseCommitments(options).length;
  return cost !== psychic.effort.value + 1 || promptTorching(psychic.parent, cost, item.parent.name);
}
