import { registerImportFormat, registerImportSummary } from "../../../features/import/formats.ts";
import { ATTRIBUTES } from "../rules/skills.ts";

export function registerOsrImport(): void {
  const scorePaths = ATTRIBUTES.map((key) => `attributes.${key}.score`);
  registerImportSummary("osrHero", { paths: ["level", ...scorePaths] });
  registerImportSummary("osrNpc", { paths: ["hp.max", ...scorePaths], attack: { weaponType: "osrWeapon", paths: [] } });
  registerImportSummary("osrArmor", { paths: ["ap"] });
  registerImportSummary("spell", { paths: ["cost"] });
  registerImportFormat({
    key: "osrBuilder",
    loadParser: async () => (await import("./builder-export.ts")).OSR_BUILDER_PARSER,
  });
}
