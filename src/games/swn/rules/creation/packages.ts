export interface StartingItem {
  /** The name of an entry in the system's item compendium. */
  name: string;
  /** The key of the name that replaces that of a generic weapon. */
  alias?: string;
  quantity?: number;
  isStowed?: boolean;
}

export interface EquipmentPackage {
  credits: number;
  /** In the order of their priority to stay readied. */
  items: readonly StartingItem[];
}

/** A character with Punch needs this item to attack with it. */
export const UNARMED_ATTACK: StartingItem = { name: "Unarmed" };

export const PACKAGES: Record<string, EquipmentPackage> = {
  barbarian: {
    credits: 500,
    items: [
      { name: "Medium Primitive Weapon (Sword)", alias: "spear" },
      { name: "Small Primitive Weapon (Knife)", alias: "knife" },
      { name: "Leather or Hide Armor" },
      { name: "Shield" },
      { name: "Backpack" },
      { name: "Rations", quantity: 7 },
      { name: "Rope" },
    ],
  },
  blade: {
    credits: 50,
    items: [
      { name: "Medium Advanced Weapon (Monoblade)", alias: "monobladeSword" },
      { name: "Small Advanced Weapon (Monoblade Knife)", alias: "thermalKnife" },
      { name: "Woven Body Armor" },
      { name: "Secure Clothing", isStowed: true },
      { name: "Backpack" },
      { name: "Compad" },
      { name: "Lazarus Patch" },
    ],
  },
  thief: {
    credits: 25,
    items: [
      { name: "Laser Pistol" },
      { name: "Small Advanced Weapon (Monoblade Knife)", alias: "monobladeKnife" },
      { name: "Armored Undersuit" },
      { name: "Climbing Harness" },
      { name: "Low-Light Goggles" },
      { name: "Power Cell, Type A", quantity: 2 },
      { name: "Backpack" },
      { name: "Compad" },
      { name: "Metatool" },
    ],
  },
  hacker: {
    credits: 100,
    items: [
      { name: "Laser Pistol" },
      { name: "Secure Clothing" },
      { name: "Toolkit (Postech)" },
      { name: "Spare Parts", quantity: 3 },
      { name: "Power Cell, Type A", quantity: 2 },
      { name: "Dataslab" },
      { name: "Metatool" },
      { name: "Line Shunt", quantity: 2 },
    ],
  },
  gunslinger: {
    credits: 100,
    items: [
      { name: "Laser Pistol" },
      { name: "Small Advanced Weapon (Monoblade Knife)", alias: "monobladeKnife" },
      { name: "Armored Undersuit" },
      { name: "Power Cell, Type A", quantity: 8 },
      { name: "Backpack" },
      { name: "Compad" },
    ],
  },
  soldier: {
    credits: 100,
    items: [
      { name: "Combat Rifle" },
      { name: "Small Primitive Weapon (Knife)", alias: "knife" },
      { name: "Woven Body Armor" },
      { name: "Ammunition (Rounds)", quantity: 80 },
      { name: "Backpack" },
      { name: "Compad" },
    ],
  },
  scout: {
    credits: 25,
    items: [
      { name: "Laser Rifle" },
      { name: "Small Primitive Weapon (Knife)", alias: "knife" },
      { name: "Armored Vacc Suit" },
      { name: "Survey Scanner" },
      { name: "Survival Kit" },
      { name: "Binoculars" },
      { name: "Power Cell, Type A", quantity: 8 },
      { name: "Backpack" },
      { name: "Compad" },
    ],
  },
  medic: {
    credits: 25,
    items: [
      { name: "Laser Pistol" },
      { name: "Secure Clothing" },
      { name: "Lazarus Patch", quantity: 4 },
      { name: "Lift", quantity: 2 },
      { name: "Backpack" },
      { name: "Medkit" },
      { name: "Compad" },
      { name: "Bioscanner" },
    ],
  },
  civilian: {
    credits: 700,
    items: [{ name: "Secure Clothing" }, { name: "Compad" }],
  },
  technician: {
    credits: 200,
    items: [
      { name: "Laser Pistol" },
      { name: "Small Advanced Weapon (Monoblade Knife)", alias: "monobladeKnife" },
      { name: "Armored Undersuit" },
      { name: "Toolkit (Postech)" },
      { name: "Spare Parts", quantity: 6 },
      { name: "Power Cell, Type A", quantity: 4 },
      { name: "Backpack" },
      { name: "Dataslab" },
      { name: "Metatool" },
    ],
  },
};
