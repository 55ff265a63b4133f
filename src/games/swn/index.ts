import { registerCardAction } from "../../chat/card/extensions.ts";
import { getCheckRulingFields } from "../../chat/reply-types.ts";
import { postReply } from "../../checks/post-message.ts";
import { registerItemType } from "../../config/document-types.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { GearSheet } from "../../sheets/item-sheet.ts";
import { registerSwnBuilder } from "./builder/index.ts";
import { registerSwnCharacter } from "./character/index.ts";
import { registerSwnChecks, type UncapReply } from "./checks.ts";
import { AmmunitionModel } from "./equipment/ammunition-model.ts";
import { SwnArmorModel } from "./equipment/armor-model.ts";
import { CyberwareModel } from "./equipment/cyberware-model.ts";
import { SwnWeaponModel } from "./equipment/weapon-model.ts";
import { FocusModel } from "./focus/model.ts";
import { registerSkillRenameHooks } from "./focus/skill-rename.ts";
import { registerSwnImport } from "./import/index.ts";
import { registerSwnNpc } from "./npc/index.ts";
import { registerPsionics } from "./psychic/index.ts";

export function registerSwn(): void {
  registerSwnChecks();
  registerCardAction({
    key: "uncap",
    scope: "sideRuling",
    order: 10,
    isAvailable: ({ side }) => side.check?.circumstanceLimit !== undefined,
    getLabel: () => localizeKey("Control.uncapped"),
    onClick: ({ root, side }) => postReply<UncapReply>(root, { type: "uncap", ...getCheckRulingFields(side) }),
  });

  registerSwnCharacter();
  registerSwnBuilder();
  registerSwnNpc();
  registerItemType({
    type: "swnWeapon",
    model: SwnWeaponModel,
    sheet: GearSheet,
    detailsTemplate: "games/swn/sheets/weapon",
  });
  registerItemType({
    type: "swnArmor",
    model: SwnArmorModel,
    sheet: GearSheet,
    detailsTemplate: "games/swn/sheets/armor",
  });
  registerItemType({
    type: "ammunition",
    model: AmmunitionModel,
    sheet: GearSheet,
    detailsTemplate: "games/swn/sheets/ammunition",
  });
  registerItemType({
    type: "cyberware",
    model: CyberwareModel,
    sheet: GearSheet,
    detailsTemplate: "games/swn/sheets/cyberware",
  });
  registerItemType({ type: "focus", model: FocusModel, sheet: GearSheet, detailsTemplate: "games/swn/sheets/focus" });
  registerSkillRenameHooks();
  registerPsionics();
  registerSwnImport();
}
