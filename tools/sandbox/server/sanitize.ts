import sanitizeHtml from "sanitize-html";
import { toObjectArray, toStringOrEmpty, isPlainObject, type Data } from "../shared/data.ts";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../shared/html.ts";
import type { Manifest } from "../shared/protocol.ts";
import { EMBEDDED_FIELDS, type DocumentName } from "../shared/world.ts";

const SANITIZER_OPTIONS = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
};

const CORE_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
};

function sanitizePath(container: unknown, [segment, ...rest]: string[]): void {
  if (segment === undefined || !(isPlainObject(container) || Array.isArray(container))) return;
  const data = container as Data;
  for (const key of segment === "*" ? Object.keys(data) : [segment]) {
    const value = data[key];
    if (rest.length > 0) sanitizePath(value, rest);
    else if (typeof value === "string") data[key] = sanitizeHtml(value, SANITIZER_OPTIONS);
  }
}

/** The server runs no data models, so it sanitizes only core's HTML fields and those that the manifest lists. */
export function sanitizeDocument(manifest: Manifest, name: DocumentName, type: unknown, data: Data): void {
  const systemFields = manifest.documentTypes?.[name]?.[toStringOrEmpty(type)]?.htmlFields ?? [];
  for (const path of [...(CORE_FIELDS[name] ?? []), ...systemFields.map((field) => `system.${field}`)]) {
    sanitizePath(data, path.split("."));
  }
  for (const [childName, field] of Object.entries(EMBEDDED_FIELDS[name] ?? {})) {
    for (const child of toObjectArray(data[field]))
      sanitizeDocument(manifest, childName as DocumentName, child.type, child);
  }
}
