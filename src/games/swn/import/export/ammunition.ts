// Parses the ammunition of swnr, which stores a kind, and of wwn, which has only names.
import type { JsonReader } from "../../../../features/import/json-reader.ts";
import { toInteger } from "../../../../features/import/values.ts";
import { type AmmunitionKind, isPowerCell } from "../../rules/ammunition.ts";
import { parsePhysicalItem } from "./equipment.ts";

const KINDS_BY_SWNR_TYPE = new Map<string, AmmunitionKind>([
  ["ammo", "rounds"],
  ["missile", "missile"],
  ["typeAPower", "cellA"],
  ["typeBPower", "cellB"],
]);

/** Arrows and bolts match none, because they must not reload a gun. */
const NAME_PATTERNS: [RegExp, AmmunitionKind][] = [
  [/\btype[ -]?a\b|\bcells?\W+a\b/i, "cellA"],
  [/\btype[ -]?b\b|\bcells?\W+b\b/i, "cellB"],
  [/\b(missile|rocket)s?\b/i, "missile"],
  [/\b(round|bullet)s?\b|^ammo$/i, "rounds"],
];

export const findKindByName = (name: string): AmmunitionKind | undefined =>
  NAME_PATTERNS.find(([pattern]) => pattern.test(name))?.[1];

/** Returns the kind that swnr's type at `path` names. Any other value stays unread. */
export function takeSwnrKind(system: JsonReader, path: string): AmmunitionKind | undefined {
  const kind = KINDS_BY_SWNR_TYPE.get(system.peekText(path));
  if (kind) system.getChild(path).takeValue();
  return kind;
}

/** The other systems count boxes, of which one is partly used. Here `quantity` counts shots, or whole power cells. */
export function parseAmmunition(system: JsonReader, kind: AmmunitionKind): object {
  const stack = { ...parsePhysicalItem(system), kind };
  const uses = system.getChild("uses", "charges");
  if (/^(none|count|bundle)$/.test(uses.peekText("consumable"))) uses.getValue("consumable");

  const boxCount = toInteger(system.getValue("quantity") ?? 1);
  const bundledBoxCount = toInteger(system.getValue("bundle.amount") || 1);
  const [boxSize, remainingCount] = ["max", "value"].map((key) => toInteger(uses.getChild(key).value));
  const emptyBoxCount = toInteger(uses.getChild("emptyQuantity").value ?? 0);
  // Values that are not counts stay unread, or are reported by coercion.
  if (boxCount === null || boxCount < 0 || bundledBoxCount === null || emptyBoxCount === null) return stack;
  if (!boxSize || boxSize < 0 || typeof remainingCount !== "number" || remainingCount < 0) return stack;

  uses.getValue("emptyQuantity");
  const usableBoxCount = Math.max(0, boxCount - emptyBoxCount);
  // A cell's remaining charge has no field.
  if (isPowerCell(kind) && boxSize > 1) return { ...stack, quantity: usableBoxCount };
  for (const key of ["max", "value"]) uses.getValue(key);
  return {
    ...stack,
    quantity: usableBoxCount && (usableBoxCount - 1) * boxSize + remainingCount,
    lotSize: boxSize,
    bundleSize: bundledBoxCount * boxSize,
  };
}
