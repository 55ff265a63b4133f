// The builder loads on first use.
import { registerCharacterGenerator } from "../../../features/random-character/index.ts";
import { registerSheetAction } from "../../../sheets/sheet-actions.ts";
import { isBlankCharacter } from "./blank-character.ts";

export function registerSwnBuilder(): void {
  registerSheetAction({
    key: "buildCharacter",
    isAvailable: isBlankCharacter,
    onClick: async (actor) => (await import("./dialog.ts")).openBuilder(actor),
  });
  registerSheetAction({
    key: "randomizeCharacter",
    isAvailable: isBlankCharacter,
    onClick: async (actor) => (await import("./random-character.ts")).randomizeCharacter(actor),
  });
  registerCharacterGenerator({
    type: "swnCharacter",
    generateData: async () => (await import("./random-character.ts")).generateCharacterData(),
  });
}
