// Only the registration is in the main bundle. The dialog and the parsers load on first use.
import { registerTool } from "../../ui/tools.ts";
import type { ImportResult } from "./create-documents.ts";
import { loadImportParsers, registerImportFormat } from "./formats.ts";

/** Creates the actors and items in `text` without a preview. */
export async function importActors(text: string): Promise<ImportResult> {
  const { createDocumentsFromText } = await import("./create-documents.ts");
  return createDocumentsFromText(text);
}

async function openImportDialog(): Promise<void> {
  const [{ ImportDialog }, parsers] = await Promise.all([import("./dialog.ts"), loadImportParsers()]);
  await new ImportDialog(parsers).openDialog();
}

export function registerImport(): void {
  registerImportFormat({ key: "native", loadParser: async () => (await import("./native-export.ts")).NATIVE_PARSER });
  const isAvailable = (): boolean => game.user.can("ACTOR_CREATE") || game.user.can("ITEM_CREATE");
  registerTool({ key: "import", isAvailable, onActivate: openImportDialog });
}
