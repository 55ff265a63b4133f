import type { Data } from "../../shared/data";
import type { DocumentName } from "../../shared/world";
import type { ClientDocument } from "../documents/document";
import type { ApplicationV2 } from "./application";

type SheetClass = new (options: Data) => ApplicationV2;

interface Registration {
  types?: string[];
  makeDefault?: boolean;
}

const registrations: (Registration & { name: DocumentName; Sheet: SheetClass })[] = [];
const sheets = new WeakMap<ClientDocument, ApplicationV2>();

export const DocumentSheetConfig = {
  registerSheet(Class: { documentName: DocumentName }, _scope: string, Sheet: SheetClass, options: Registration = {}) {
    if (Sheet.name.length < 3)
      throw new Error(`The sheet class "${Sheet.name}" has a minified name, but the class name is the sheet's id`);
    registrations.push({ ...options, name: Class.documentName, Sheet });
  },
};

export function getSheet(document: ClientDocument): ApplicationV2 | null {
  const candidates = registrations.filter(
    ({ name, types }) => name === document.documentName && (types?.includes(document.type) ?? true),
  );
  const selected = candidates.findLast(({ makeDefault }) => makeDefault) ?? candidates.at(-1);
  if (selected && !sheets.has(document)) sheets.set(document, new selected.Sheet({ document }));
  return sheets.get(document) ?? null;
}
