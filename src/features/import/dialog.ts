import { findActorModel } from "../../actor/base-model.ts";
import { getWorldRuleset } from "../../config/settings.ts";
import { getTypeLabel, localizeKey } from "../../foundry/i18n.ts";
import { notifyInfo, runWithProgress } from "../../foundry/notifications.ts";
import { catchUserError, UserError } from "../../rules/user-error.ts";
import type { EventBindings } from "../../ui/event-bindings.ts";
import { FormDialog } from "../../ui/form-dialog.ts";
import { createDocumentsFromDrafts, getCreationErrors } from "./create-documents.ts";
import type { ImportParser, ImportSource } from "./formats.ts";
import { createEmptyPreview, type ImportPreview, parseImportSources } from "./parse-sources.ts";

const isUnassignedCharacter = (actor: Actor): boolean =>
  findActorModel(actor)?.isPlayerCharacter === true && !actor.hasPlayerOwner;

/** Parses files or pasted text, and shows a preview before it creates any document. */
export class ImportDialog extends FormDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "MOB.Tool.import", resizable: true },
    position: { width: 600, height: 640 },
  };

  protected readonly template = "features/import/dialog";

  readonly #parsers: readonly ImportParser[];
  /** An error if the selected files exceed the size limit or cannot be opened. */
  #files: ImportSource[] | UserError = [];
  #selectedFiles: readonly File[] = [];
  #pastedText = "";
  #preview: ImportPreview = createEmptyPreview();

  constructor(parsers: readonly ImportParser[]) {
    super();
    this.#parsers = parsers;
  }

  #parseSources(): ImportPreview | UserError {
    if (this.#files instanceof UserError) return this.#files;
    const sources = [...this.#files];
    if (this.#pastedText.trim()) sources.push({ name: localizeKey("Importing.pasted"), text: this.#pastedText });
    return catchUserError(() => parseImportSources(sources, this.#parsers));
  }

  #updatePreview(): void {
    const result = this.#parseSources();
    this.#preview = result instanceof UserError ? { ...createEmptyPreview(), errors: [result.message] } : result;
  }

  async #selectFiles(files: readonly File[]): Promise<void> {
    // The previous files must not be imported while the input shows the new ones.
    this.#selectedFiles = files;
    this.#files = [];
    this.#preview = createEmptyPreview();
    void this.render();
    const { readSourceFiles } = await import("./read-files.ts");
    const result = await readSourceFiles(files);
    if (this.#selectedFiles !== files) return;
    this.#files = result;
    this.#updatePreview();
  }

  /** The preview shows no world data, and an import changes the world with each batch. */
  protected override onWorldChange(): undefined {
    return undefined;
  }

  protected prepareDialogContext(bindings: EventBindings): object {
    const { drafts, errors, warnings } = this.#preview;
    const onFilesChange = this.withRender((_: Event, input: HTMLInputElement) =>
      this.#selectFiles([...(input.files ?? [])]),
    );
    const onTextInput = this.withRender((_: Event, input: HTMLInputElement) => {
      this.#pastedText = input.value;
      this.#updatePreview();
    });
    return {
      rulesetId: getWorldRuleset().id,
      filesKey: bindings.bindEvent("change", "files", onFilesChange),
      pasteKey: bindings.bindEvent("input", "paste", onTextInput),
      errors,
      warnings,
      drafts: drafts.map(({ documentName, name, type, summary, attackSummary, unmapped }) => ({
        name,
        typeLabel: getTypeLabel(documentName, type),
        summary,
        attackSummary,
        unmapped,
      })),
    };
  }

  protected override async onSubmit(): Promise<void> {
    const preview = this.#preview;
    const { drafts } = preview;
    if (drafts.length === 0) return;
    try {
      const created = await runWithProgress(localizeKey("Importing.progress"), (setProgress) =>
        createDocumentsFromDrafts(drafts, (completedCount, totalCount) => {
          // If a later batch fails, a second submission must not repeat the completed drafts.
          preview.drafts = drafts.slice(completedCount);
          setProgress(completedCount / totalCount);
        }),
      );
      const { actors, items } = created;
      if (actors.length > 0) notifyInfo(localizeKey("Importing.done", { count: actors.length }));
      if (items.length > 0) notifyInfo(localizeKey("Importing.itemsDone", { count: items.length }));
      if (actors.some(isUnassignedCharacter)) notifyInfo(localizeKey("Importing.assignPlayers"));
      this.#preview.errors = getCreationErrors(drafts, created);
      if (this.#preview.errors.length === 0) await this.close();
    } finally {
      await this.render();
    }
  }
}
