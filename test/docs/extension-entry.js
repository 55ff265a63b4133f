// Loads the system, and adds an item type and a check kind as a game would.
import "../../src/main.ts";
import { registerCheckKind } from "../../src/config/check-kinds.ts";
import { registerItemType } from "../../src/config/document-types.ts";
import { createStringField } from "../../src/foundry/fields.ts";
import { ItemModel } from "../../src/item/model.ts";
import { GearSheet } from "../../src/sheets/item-sheet.ts";

class ProgramModel extends ItemModel {
  static defineSchema() {
    return { skills: createStringField(), requirements: createStringField(), ...super.defineSchema() };
  }

  get ruleset() {
    return null;
  }

  get summaryParts() {
    return [];
  }

  get skillFields() {
    return { requirements: "names" };
  }
}

Hooks.once("init", () => {
  registerItemType({ type: "program", model: ProgramModel, sheet: GearSheet, detailsTemplate: "sheets/program" });
  registerCheckKind({ key: "hack", bonusKey: "hack" });
});
