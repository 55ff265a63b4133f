import type { Data } from "./data.ts";
import type { DocumentName, WorldData } from "./world.ts";

export interface PackEntry {
  name: string;
  label: string;
  path?: string;
  type: DocumentName;
  ownership?: Record<string, string>;
}

/** The part of system.json that the sandbox reads. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  packs?: PackEntry[];
  initiative?: string;
  documentTypes?: Partial<Record<DocumentName, Record<string, { htmlFields?: string[] }>>>;
}

const CORE_TYPES: Partial<Record<DocumentName, string[]>> = {
  Actor: [],
  Item: [],
  Macro: ["script", "chat"],
  JournalEntryPage: ["text"],
};

export function getDocumentTypes(manifest: Manifest, name: DocumentName): string[] {
  return [...(CORE_TYPES[name] ?? ["base"]), ...Object.keys(manifest.documentTypes?.[name] ?? {})];
}

export interface Operation {
  action: "create" | "update" | "delete";
  name: DocumentName;
  parentUuid: string | null;
  /** New documents, changes with an `_id`, or bare `_id`s. */
  entries: Data[];
  options: Data;
}

/** The text of a collaborative editor. `draftId` identifies the document and the field. */
export interface DraftChange {
  kind: "draft";
  draftId: string;
  html: string | null;
  userId: string;
}

export type Request =
  | DraftChange
  | { kind: "operation"; operation: Operation }
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "ping" };

export interface Handshake {
  kind: "handshake";
  world: WorldData;
  manifest: Manifest;
  userId: string;
  active: string[];
  foundry: 13 | 14;
  diceSoNice: boolean;
  hostileCss: boolean;
}

/** `rootDocuments` contains the new source of each world document that the operation modified. */
export interface OperationBroadcast {
  kind: "operation";
  operation: Operation;
  rootDocuments: Data[];
  userId: string;
}

export type Broadcast =
  | OperationBroadcast
  | DraftChange
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "presence"; userId: string; active: boolean };

/** `sequence` counts the server's broadcasts; `replyTo` is set only for the client that sent the request. */
export type Frame = (Handshake | Broadcast | { kind: "pong" } | { kind: "error"; reason: string }) & {
  sequence: number;
  replyTo?: number;
};
