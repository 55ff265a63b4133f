import { buildItems } from "../../../../tools/packs/sources.ts";
import { buildItem } from "../../../support/fixtures/builders.js";

const PACK_ITEMS = buildItems("swn-items");

export const PACK_FOCI = PACK_ITEMS.filter(({ type }) => type === "focus");

/** Builds a copy of the compendium's item with `name`, in which `changes` replace keys of `system`. */
export function buildPackItem(name, changes = {}) {
  const { type, system } = PACK_ITEMS.find((item) => item.name === name);
  return buildItem(name, type, { ...system, ...changes });
}
