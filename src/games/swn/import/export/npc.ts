// Parses NPCs of swnr and wwn, 1.x and 2.x. In a list of alternative paths, swnr's are first.
import type { DraftBuilder } from "../../../../features/import/draft-builder.ts";
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { isRecord, sumOrStringify, toInteger } from "../../../../features/import/values.ts";
import { localizeKey } from "../../../../foundry/i18n.ts";
import { calculateArmorClass, UNARMORED_AC } from "../../rules/combat.ts";
import { getSaveOverrides, parseHitDice } from "../hit-dice.ts";
import { parseItems } from "./items.ts";
import { parseWeapon } from "./weapon.ts";

/** The hit points of a new swnr NPC until they are rolled. */
const PLACEHOLDER_HP = 10;

function addNaturalAttack(builder: DraftBuilder, attack: JsonReader): void {
  const damage = attack.peekText("damage");
  const hasWeapon = builder.items.some(({ type }) => type === "swnWeapon");
  // swnr gives every NPC a d6 attack by default.
  if (!damage || (hasWeapon && damage === "d6")) return;
  const name = attack.getText("name") || localizeKey("Import.attack");
  builder.addItem("swnWeapon", name, parseWeapon(builder, name, attack));
}

/** wwn stores attacks per round on each weapon, and does not say whether they add up. Returns the highest. */
function parseAttacksPerRound(builder: DraftBuilder, items: readonly JsonReader[]): number | undefined {
  const weapons = items.flatMap((item) => {
    const counter = item.system.getChild("counter.max");
    if (item.peekText("type") !== "weapon" || !toInteger(counter.value)) return [];
    return { name: item.peekText("name"), count: toInteger(counter.takeValue()) ?? 1 };
  });
  if (weapons.length === 0) return undefined;
  const maxCount = Math.max(...weapons.map(({ count }) => count));
  if (weapons.length > 1 && maxCount > 1) {
    const counts = weapons.map(({ name, count }) => `${name} ${count}`).join(", ");
    builder.addNote(localizeKey("Import.attacksPerWeapon", { counts, count: maxCount }));
  }
  return maxCount;
}

function parseArmorClass(builder: DraftBuilder, system: JsonReader): unknown {
  const isWwn2 = system.hasValue("combat");
  let ac = sumOrStringify(system.getValue("baseAc", "aac.value", "combat.acManual.ranged"), system.getValue("aac.mod"));
  const meleeAc = sumOrStringify(system.getValue("meleeAc", "combat.acManual.melee")) ?? ac;
  // wwn 2 stores a single AC under `melee` unless the world splits it, and leaves the other at its default.
  if (ac === UNARMORED_AC && isWwn2) ac = meleeAc;
  if (meleeAc !== ac && meleeAc !== UNARMORED_AC) builder.addUnmapped(localizeKey("Import.meleeAc"), meleeAc);
  const wornArmor = builder.items
    .filter((item) => item.type === "swnArmor" && item.system.location === "readied")
    .map((item) => ({ ac: UNARMORED_AC, shieldBonus: 0, ...item.system }));
  if (!isWwn2 || wornArmor.length === 0) return ac;
  const wornAc = calculateArmorClass(wornArmor, 0);
  if (ac !== wornAc && ac !== UNARMORED_AC) builder.addUnmapped(localizeKey("Import.Field.ac"), ac);
  return wornAc;
}

function parseSave(system: JsonReader, save: string, derivedValue: number): unknown {
  const saves = system.getChild("saves").value;
  // In swnr, 0 means that the value was not entered.
  if (saves && !isRecord(saves)) return system.getValue("saves");
  const saveModifier = system.getValue(`saves.${save}.mod`, `saveMods.${save}`);
  return sumOrStringify(derivedValue, saveModifier, system.getValue("saves.baseSave.mod", "saveMods.base"));
}

export function parseNpc(builder: DraftBuilder, actor: JsonReader): object {
  const { system } = actor;
  const items = actor.getList("items");
  const weaponAttacks = parseAttacksPerRound(builder, items);
  parseItems(builder, items);
  addNaturalAttack(builder, system.getChild("attacks"));

  const hitDice = parseHitDice(builder, system.getText("hitDice", "hp.hd", "hd"));
  const hasPlaceholderHp =
    !hitDice.hp &&
    !/d/i.test(system.getText("hitDice")) &&
    ["health.value", "health.max"].every((path) => system.getValue(path) === PLACEHOLDER_HP);
  if (hasPlaceholderHp) builder.addNote(localizeKey("Import.placeholderHp", { hp: PLACEHOLDER_HP }));
  const storedMax = system.peekText("health.max", "hp.max");
  if (hitDice.hp && ![hitDice.hp.max, `${PLACEHOLDER_HP}`].includes(storedMax)) {
    builder.addUnmapped(localizeKey("Import.Field.hp_max"), storedMax);
  }
  const ac = parseArmorClass(builder, system);
  const attackBonus = system.getValue("ab", "thac0.bba", "combat.ab");
  const meleeBonus = system.getChild("meleeAb");
  if (meleeBonus.value === attackBonus) meleeBonus.takeValue();

  return {
    ...hitDice,
    ...(hasPlaceholderHp ? { hp: { value: 0, max: 0 } } : {}),
    ac,
    skillBonus: system.getValue("skillBonus", "details.skill", "skill"),
    attackBonus,
    damageBonus: system.getValue("attacks.bonusDamage", "damageBonus", "combat.damageBonus"),
    // In swnr, 0 means that the value was not entered.
    attacks: system.getValue("attacks.number") || weaponAttacks,
    saves: getSaveOverrides(hitDice, (save, derivedValue) => parseSave(system, save, derivedValue)),
    morale: system.getValue("moralScore", "details.morale"),
    move: system.getValue("speed", "movement.base.value", "movement.base"),
  };
}
