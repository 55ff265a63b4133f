// Repairing armor. One ledger operation pays the gold and restores the AP, so neither happens without the other.
import * as v from "valibot";
import { type BaseActorModel, findActorModel } from "../../../actor/base-model.ts";
import { formatMoney } from "../../../config/labels.ts";
import { STORED_COUNT } from "../../../config/schemas.ts";
import { buildMoneyPayment, postTrade } from "../../../features/trade/post-trade.ts";
import { promptConfirmation } from "../../../foundry/applications.ts";
import { localizeKey, localizePlural } from "../../../foundry/i18n.ts";
import { POOL_LIMIT_SCHEMA, registerOperationType } from "../../../resources/operation-types.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import type { ResourceOperation, ResourceValues } from "../../../rules/ledger.ts";
import { applyAddOperation, type PoolLimit, resolvePoolValue } from "../../../rules/resource-operations.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { registerSheetAction } from "../../../sheets/sheet-actions.ts";
import { OsrHeroModel } from "../hero/model.ts";
import { calculateRepairableAp, REPAIR_GOLD_PER_AP } from "../rules/repair.ts";

interface RepairOperation extends ResourceOperation {
  type: "osrRepair";
  ap: number;
  gold: number;
  apLimit?: PoolLimit;
}

const getMissingAp = (model: BaseActorModel | undefined): number =>
  model instanceof OsrHeroModel ? model.ap.max - model.getSourceValue("ap.value") : 0;

/** A repair of AP that an earlier repair has restored is rejected, so that it is not paid twice. */
function canAffordRepair(values: ResourceValues, { ap, gold, apLimit }: RepairOperation): boolean {
  const missingAp = (apLimit?.max ?? 0) - resolvePoolValue(values.get("ap.value"), apLimit);
  return ap <= missingAp && gold <= Number(values.get("gold"));
}

function applyRepair(values: ResourceValues, { ap, gold, apLimit }: RepairOperation): void {
  applyAddOperation(values, { path: "gold", delta: -gold });
  applyAddOperation(values, { path: "ap.value", delta: ap, limit: apLimit });
}

/** Throws unless `actor` lacks `ap` and has `gold`. */
function buildRepair(actor: Actor, ap: number, gold: number): ResourceChange {
  const model = findActorModel(actor);
  if (getMissingAp(model) < ap) throwUserError("alreadyRepaired", { name: actor.name });
  const operation: RepairOperation = { type: "osrRepair", ap, gold, apLimit: model?.getPoolLimit("ap.value") };
  return { ...buildMoneyPayment(actor, gold), operations: [operation] };
}

/** Asks for confirmation, and then restores as much of the missing AP of the hero `actor` as its gold pays for. */
export async function promptArmorRepair(actor: Actor): Promise<void> {
  const { name } = actor;
  const model = findActorModel(actor);
  if (!(model instanceof OsrHeroModel)) throwUserError("noMoney", { name });
  const missingAp = getMissingAp(model);
  if (missingAp <= 0) throwUserError("alreadyRepaired", { name });
  const ap = calculateRepairableAp(missingAp, model.getSourceValue("gold"));
  if (!ap) throwUserError("noRepairGold", { name, cost: formatMoney(model.ruleset.id, REPAIR_GOLD_PER_AP) });

  const gold = ap * REPAIR_GOLD_PER_AP;
  const parameters = { name, ap, missingAp, money: formatMoney(model.ruleset.id, gold) };
  const question = localizePlural("Repair.question", ap, parameters);
  const text = ap < missingAp ? `${localizeKey("Repair.partial", parameters)} ${question}` : question;
  if (!(await promptConfirmation(localizeKey("Action.repairArmor"), text))) return;
  const getPayment = (): ResourceChange => buildRepair(actor, ap, gold);
  await postTrade({ kind: "repair", payer: actor, quantity: ap, amount: gold, getPayment });
}

export function registerArmorRepair(): void {
  registerOperationType<RepairOperation>({
    key: "osrRepair",
    schema: { ap: STORED_COUNT, gold: STORED_COUNT, apLimit: v.optional(POOL_LIMIT_SCHEMA) },
    getPaths: () => ["ap.value", "gold"],
    canAfford: canAffordRepair,
    applyOperation: applyRepair,
  });
  registerSheetAction({
    key: "repairArmor",
    isAvailable: (model) => getMissingAp(model) > 0 && !model.parent.pack,
    onClick: promptArmorRepair,
  });
}
