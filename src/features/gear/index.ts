import { registerItemType } from "../../config/document-types.ts";
import { GearSheet } from "../../sheets/item-sheet.ts";
import { GearModel } from "./model.ts";

export function registerGear(): void {
  registerItemType({ type: "gear", model: GearModel, sheet: GearSheet, detailsTemplate: "features/gear/sheets/gear" });
}
