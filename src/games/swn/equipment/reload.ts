import { findActorModel } from "../../../actor/base-model.ts";
import { localizeKey } from "../../../foundry/i18n.ts";
import { findItemModel, getItemModels, type ItemModel, type ItemRowAction } from "../../../item/model.ts";
import type { ResourceChange } from "../../../resources/resource-model.ts";
import type { ResourcePool } from "../../../rules/damage.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import { type AmmunitionKind, calculateReload } from "../rules/ammunition.ts";
import { AmmunitionModel } from "./ammunition-model.ts";

type WeaponModel = ItemModel & { ammo: ResourcePool & { kind: AmmunitionKind | "" } };

const getStacks = (actor: Actor, kind: AmmunitionKind): AmmunitionModel[] =>
  getItemModels(actor, AmmunitionModel).filter((stack) => stack.kind === kind);

/** Spends readied stacks first. Throws if `weapon` is full, or `actor` carries no stock of `kind`. */
function getReloadCosts(actor: Actor, weapon: Item, kind: AmmunitionKind): ResourceChange[] {
  const [model, { name }] = [findItemModel(weapon) as WeaponModel, weapon];
  if (model.ammo.value >= model.ammo.max) throwUserError("alreadyLoaded", { name });
  const stacks = getStacks(actor, kind)
    .filter(({ location, quantity }) => location !== "elsewhere" && quantity > 0)
    .sort((a, b) => Number(b.isReadied) - Number(a.isReadied));
  if (!stacks.length) throwUserError("noStock", { name, kind: localizeKey(`AmmunitionKind.${kind}`) });
  const quantities = stacks.map(({ quantity }) => quantity);
  const { shotCount, spentQuantities } = calculateReload(kind, model.ammo, quantities);
  const payments = stacks.flatMap((stack, index) => {
    const spentQuantity = spentQuantities[index];
    return spentQuantity ? [stack.buildPayment("quantity", spentQuantity)] : [];
  });
  return [...payments, model.buildAddition("ammo.value", shotCount - model.ammo.value)];
}

/** The calculator throws if its result changes, as after another owner's reload, since the card has the first one. */
function createCostCalculator(actor: Actor, weapon: Item, kind: AmmunitionKind): () => ResourceChange[] {
  let firstVersion: string | undefined;
  return () => {
    const costs = getReloadCosts(actor, weapon, kind);
    const version = JSON.stringify(costs.map(({ document, operations }) => [document.id, operations]));
    firstVersion ??= version;
    if (version !== firstVersion) throwUserError("stockChanged", { name: weapon.name });
    return costs;
  };
}

/** A reload from stock is a card with costs, so that two owners cannot load the same rounds. */
function prepareReload(model: WeaponModel): ReturnType<ItemRowAction["runCommand"]> {
  const { parent: weapon, ammo } = model;
  const { actor } = weapon;
  // A GM need not list an NPC's stock.
  if (!actor || !ammo.kind || !(findActorModel(actor)?.isPlayerCharacter || getStacks(actor, ammo.kind).length)) {
    return model.updateField("ammo.value", ammo.max);
  }
  return {
    title: localizeKey("Item.reloadTitle", { name: weapon.name }),
    getCosts: createCostCalculator(actor, weapon, ammo.kind),
  };
}

export function buildReloadAction(model: WeaponModel): ItemRowAction {
  const { value, max } = model.ammo;
  return {
    command: "reload",
    label: localizeKey("Item.reload", { value, max }),
    runCommand: () => prepareReload(model),
  };
}
