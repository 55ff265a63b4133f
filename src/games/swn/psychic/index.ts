import { registerUseGuard } from "../../../checks/use-item.ts";
import { registerItemType } from "../../../config/document-types.ts";
import { GearSheet } from "../../../sheets/item-sheet.ts";
import { TechniqueModel } from "./technique-model.ts";
import { offerTorching } from "./torching.ts";
import { registerTorchingMessage } from "./torching-message.ts";

export function registerPsionics(): void {
  registerItemType({
    type: "technique",
    model: TechniqueModel,
    sheet: GearSheet,
    detailsTemplate: "games/swn/sheets/technique",
  });
  registerTorchingMessage();
  registerUseGuard(offerTorching);
}
