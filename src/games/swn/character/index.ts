import { registerActorType } from "../../../config/document-types.ts";
import { SwnCharacterModel } from "./model.ts";
import { SwnCharacterSheet } from "./sheet.ts";

export function registerSwnCharacter(): void {
  registerActorType({
    type: "swnCharacter",
    model: SwnCharacterModel,
    sheet: SwnCharacterSheet,
    tokenAttributes: { bar: ["hp", "strain"], value: ["ac", "effort.value"] },
  });
}
