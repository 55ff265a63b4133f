import { registerCardAction } from "../../chat/card/extensions.ts";
import { getCheckRulingFields } from "../../chat/reply-types.ts";
import { postReply } from "../../checks/post-message.ts";
import { registerActorType, registerItemType } from "../../config/document-types.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import { GearSheet } from "../../sheets/item-sheet.ts";
import { type DisallowAttributeReply, registerOsrChecks } from "./checks.ts";
import { registerDamageOperation } from "./damage-operation.ts";
import { OsrArmorModel } from "./equipment/armor-model.ts";
import { registerArmorRepair } from "./equipment/repair.ts";
import { OsrWeaponModel } from "./equipment/weapon-model.ts";
import { registerFateAction } from "./fate/card-action.ts";
import { OsrHeroModel } from "./hero/model.ts";
import { OsrHeroSheet } from "./hero/sheet.ts";
import { registerOsrImport } from "./import/index.ts";
import { SpellModel } from "./magic/spell-model.ts";
import { OsrNpcModel } from "./npc/model.ts";
import { OsrNpcSheet } from "./npc/sheet.ts";
import { StoryTagModel } from "./story-tag/model.ts";

export function registerOsr(): void {
  registerOsrChecks();
  registerDamageOperation();
  registerArmorRepair();
  registerFateAction();
  registerCardAction({
    key: "disallow",
    scope: "sideRuling",
    order: 20,
    isAvailable: ({ side }) => side.check?.substitution !== undefined,
    getLabel: ({ side }) =>
      localizeKey(side.check?.substitution?.adjacentSkill ? "Button.disallowAdjacent" : "Button.disallowUnrelated"),
    onClick: ({ root, side }) =>
      postReply<DisallowAttributeReply>(root, { type: "disallowAttribute", ...getCheckRulingFields(side) }),
  });

  registerActorType({
    type: "osrHero",
    model: OsrHeroModel,
    sheet: OsrHeroSheet,
    tokenAttributes: { bar: ["hp", "ap", "mp"], value: ["wounds", "fate.value"] },
  });
  registerActorType({
    type: "osrNpc",
    model: OsrNpcModel,
    sheet: OsrNpcSheet,
    tokenAttributes: { bar: ["hp", "ap", "mp"], value: ["wounds"] },
  });
  registerItemType({
    type: "osrWeapon",
    model: OsrWeaponModel,
    sheet: GearSheet,
    detailsTemplate: "games/osr/sheets/weapon",
  });
  registerItemType({
    type: "osrArmor",
    model: OsrArmorModel,
    sheet: GearSheet,
    detailsTemplate: "games/osr/sheets/armor",
  });
  registerItemType({ type: "spell", model: SpellModel, sheet: GearSheet, detailsTemplate: "games/osr/sheets/spell" });
  registerItemType({
    type: "storyTag",
    model: StoryTagModel,
    sheet: GearSheet,
    detailsTemplate: "games/osr/sheets/story-tag",
  });
  registerOsrImport();
}
