import { registerImportFormat, registerImportSummary } from "../../../features/import/formats.ts";

export function registerSwnImport(): void {
  registerImportSummary("swnCharacter", { paths: ["level", "hp.max"] });
  registerImportSummary("swnNpc", {
    paths: ["hitDice", "ac", "attackBonus", "skillBonus", "morale"],
    attack: { weaponType: "swnWeapon", paths: ["attacks", "damageBonus"] },
  });
  registerImportSummary("swnArmor", { paths: ["ac"] });
  registerImportSummary("cyberware", { paths: ["strain"] });
  registerImportFormat({
    key: "swnItemExport",
    loadParser: async () => (await import("./export/item-export.ts")).SWN_ITEM_PARSER,
  });
  registerImportFormat({
    key: "swnExport",
    loadParser: async () => (await import("./export/foundry-export.ts")).SWN_EXPORT_PARSER,
  });
  registerImportFormat({
    key: "swnCsv",
    loadParser: async () => ({ scanText: (await import("./text/csv.ts")).scanCsvRows }),
  });
  registerImportFormat({
    key: "swnDocument",
    loadParser: async () => ({ scanText: (await import("./text/document.ts")).scanDocument }),
  });
}
