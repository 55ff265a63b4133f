import { getSettingLabels } from "../../config/settings.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import { WorldSkillsDialog } from "./dialog.ts";

export function registerWorldSkills(): void {
  game.settings.registerMenu(SYSTEM_ID, "houseSkillsMenu", {
    ...getSettingLabels("houseSkills"),
    label: "MOB.Setting.houseSkills.label",
    icon: "fa-solid fa-list",
    type: WorldSkillsDialog,
    restricted: true,
  });
}
