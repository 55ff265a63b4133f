// Converts the result of the creation rules to the data of an actor.
import { requireActorModel } from "../../../actor/base-model.ts";
import { FORMAT_VERSION } from "../../../config/format-version.ts";
import { getSkillLabel } from "../../../config/labels.ts";
import { buildItemData } from "../../../features/trade/stacks.ts";
import { findItemModel } from "../../../item/model.ts";
import { PhysicalItemModel } from "../../../item/physical-model.ts";
import { calculateStackEncumbrance } from "../../../rules/inventory.ts";
import { throwUserError } from "../../../rules/user-error.ts";
import type { SwnCharacterModel } from "../character/model.ts";
import { SwnArmorModel } from "../equipment/armor-model.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import type { SelectedFocus } from "../rules/creation/focus-grants.ts";
import { assignLocations, type CarriedStack } from "../rules/creation/item-locations.ts";
import { type StartingItem, UNARMED_ATTACK } from "../rules/creation/packages.ts";
import type { NewCharacter } from "../rules/creation/resolve-draft.ts";
import type { ItemCatalog } from "./item-catalog.ts";
import { getBackgroundLabel, getFocusName, getStartingItemName } from "./labels.ts";

export interface CharacterData {
  system: { credits: number } & Record<string, unknown>;
  items: object[];
}

/** An item that is written with its actor has no creation hook, so this sets its id and its format. */
function copyItem(item: Item, systemChanges: object = {}, name = item.name): object {
  const data = buildItemData(item);
  const system = { ...data.system, ...systemChanges, formatVersion: FORMAT_VERSION };
  return { ...data, _id: foundry.utils.randomID(), name, system };
}

function copyFocus(catalog: ItemCatalog, focus: SelectedFocus): object {
  const { entry, level, skill } = focus;
  const systemChanges = { level, ...(skill && { skills: getSkillLabel(skill) }) };
  return copyItem(catalog.requireItem(entry.name), systemChanges, getFocusName(focus));
}

function createCarriedStack(catalog: ItemCatalog, { name, quantity = 1, isStowed }: StartingItem): CarriedStack {
  const model = findItemModel(catalog.requireItem(name));
  if (!(model instanceof PhysicalItemModel)) throwUserError("missingCompendiumItem", { name });
  return {
    encumbrance: calculateStackEncumbrance({ quantity, encumbrance: model.encumbrance, bundleSize: model.bundleSize }),
    location: model.isReadied && !isStowed ? "readied" : "stowed",
    // Moving a suit of armor would change the AC.
    isFixed: model instanceof SwnArmorModel && !model.shieldBonus,
  };
}

function copyStartingItems(catalog: ItemCatalog, items: readonly StartingItem[], strengthScore: number): object[] {
  const stacks = items.map((item) => createCarriedStack(catalog, item));
  const locations = assignLocations(stacks, strengthScore);
  return items.map((item, index) => {
    const systemChanges = { quantity: item.quantity ?? 1, location: locations[index] };
    return copyItem(catalog.requireItem(item.name), systemChanges, getStartingItemName(item));
  });
}

function buildSourceData(character: NewCharacter, catalog: ItemCatalog): CharacterData {
  const { scores, skillLevels, background, className = "", baseHitPoints, credits } = character;
  const startingItems = [...character.items, ...("punch" in skillLevels ? [UNARMED_ATTACK] : [])];
  return {
    system: {
      attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, { score: scores[key] }])),
      skills: Object.fromEntries(Object.entries(skillLevels).map(([key, level]) => [key, { level }])),
      class: className,
      background: background ? getBackgroundLabel(background) : "",
      hp: { max: baseHitPoints },
      credits,
      formatVersion: FORMAT_VERSION,
    },
    items: [
      ...character.foci.map((focus) => copyFocus(catalog, focus)),
      ...character.techniques.map((name) => copyItem(catalog.requireItem(name))),
      ...copyStartingItems(catalog, startingItems, scores.str),
    ],
  };
}

/** Returns the model of an actor that is not stored, so that derived values are those that the sheet will show. */
export function createPreviewModel(character: NewCharacter, catalog: ItemCatalog): SwnCharacterModel {
  const type = "swnCharacter";
  const data: object = { ...buildSourceData(character, catalog), name: type, type };
  return requireActorModel(new Actor.implementation(data as Actor.CreateData)) as SwnCharacterModel;
}

export function buildCharacterData(character: NewCharacter, catalog: ItemCatalog): CharacterData {
  const { system, items } = buildSourceData(character, catalog);
  const hp = { max: character.baseHitPoints, value: createPreviewModel(character, catalog).hp.max };
  return { system: { ...system, hp }, items };
}
