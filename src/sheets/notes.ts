// The context of `partials/notes.hbs`.
import { enrichHtml } from "../foundry/applications.ts";
import { getSourceProperty } from "../foundry/documents.ts";

export interface NotesContext {
  /** It may contain secret blocks, so only an owner's page receives it. */
  source?: string;
  html: string;
  /** A new version replaces the editor. */
  version: string;
}

const getNotes = (document: Actor | Item): string => getSourceProperty(document, "system.notes") as string;

export const enrichNotes = (document: Actor | Item): Promise<string> => enrichHtml(getNotes(document), document);

export async function buildNotesContext(document: Actor | Item, isEditable: boolean): Promise<NotesContext> {
  const source = getNotes(document);
  const html = await enrichNotes(document);
  return isEditable ? { source, html, version: `editor ${source}` } : { html, version: `text ${html}` };
}
