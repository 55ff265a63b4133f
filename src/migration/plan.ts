// Finds the documents whose stored format is old, and the updates that store them in the current one.
import type { SystemSource } from "../config/data-model.ts";
import { FORMAT_VERSION } from "../config/format-version.ts";
import { buildSystemReplacement } from "../foundry/compatibility.ts";
import { getSourceProperty, type UpdateData } from "../foundry/documents.ts";
import { getAllTokens } from "../foundry/tokens.ts";
import { hasKeyConverter, migrateSource, UNMIGRATABLE_VERSION } from "./migrate-source.ts";
import type { MigrationStep } from "./steps.ts";
import { getDocumentLabel, getStoredFormatVersion, isSystemType } from "./versioned-document.ts";

/** Not messages: Foundry posts an updated message that is not rendered, which would flood every chat log. */
export type MigratedDocument = Actor | Item;

export interface PlannedUpdate {
  document: MigratedDocument | TokenDocument;
  changes: UpdateData;
}

export interface MigrationPlan {
  updates: PlannedUpdate[];
  /** The labels of the documents that are left untouched. */
  failures: string[];
}

interface DeltaSource {
  system?: SystemSource | null;
  items?: { _id: string }[];
}

/** Foundry leaves a document that fails validation out of its collection. */
interface ValidatedCollection {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

/** Foundry mutates the changes that it is given, so each update needs its own. */
const buildVersionStamp = (): UpdateData => ({ "system.formatVersion": FORMAT_VERSION });

const getDocumentType = ({ documentName, type }: MigratedDocument): string => `${documentName}.${type}`;

class MigrationPlanner implements MigrationPlan {
  readonly updates: PlannedUpdate[] = [];
  readonly failures: string[] = [];
  readonly #steps: readonly MigrationStep[];

  constructor(steps: readonly MigrationStep[]) {
    this.#steps = steps;
  }

  /** The source in memory is already converted. */
  #buildValueChanges(document: MigratedDocument): UpdateData {
    const paths = this.#steps.flatMap(({ convertedPaths }) => convertedPaths?.[getDocumentType(document)] ?? []);
    return Object.fromEntries(paths.map((path) => [`system.${path}`, getSourceProperty(document, `system.${path}`)]));
  }

  addDocument(document: MigratedDocument): void {
    const version = getStoredFormatVersion(document);
    if (version === undefined || version >= FORMAT_VERSION) return;
    if (version === UNMIGRATABLE_VERSION) {
      this.failures.push(getDocumentLabel(document));
      return;
    }
    // Replacing `system` removes the old keys. Otherwise it is not needed, and could overwrite a player's edit.
    const system = { ...(getSourceProperty(document, "system") as object), formatVersion: FORMAT_VERSION };
    const changes = hasKeyConverter(this.#steps, getDocumentType(document))
      ? buildSystemReplacement(document.type, system)
      : { ...this.#buildValueChanges(document), ...buildVersionStamp() };
    this.updates.push({ document, changes });
  }

  addCollection(collection: Iterable<MigratedDocument> & ValidatedCollection): void {
    for (const document of collection) this.addDocument(document);
    for (const id of collection.invalidDocumentIds) {
      const document = collection.getInvalid(id) as MigratedDocument;
      // The subtypes of a disabled module are invalid too.
      if (isSystemType(document)) this.failures.push(document.name || id);
    }
  }

  /** Writes only the token's own differences, so that the rest keeps following its base actor. */
  addToken(token: TokenDocument): void {
    const { actor } = token;
    if (token.actorLink || !actor) return;
    const { system, items = [] } = (token.toObject().delta ?? {}) as DeltaSource;
    for (const item of items.flatMap(({ _id }) => actor.items.get(_id) ?? [])) this.addDocument(item);
    if (!isSystemType(actor)) return;
    if (!system || foundry.utils.isEmpty(system) || Number(system.formatVersion) >= FORMAT_VERSION) return;
    const documentType = getDocumentType(actor);
    if (!hasKeyConverter(this.#steps, documentType)) {
      this.updates.push({ document: actor, changes: buildVersionStamp() });
      return;
    }
    migrateSource(this.#steps, documentType, system);
    if (system.formatVersion === UNMIGRATABLE_VERSION) {
      this.failures.push(getDocumentLabel(token));
      return;
    }
    // Replacing the synthetic actor's `system` instead would fill the delta with defaults.
    const delta = buildSystemReplacement(actor.type, { ...system, formatVersion: FORMAT_VERSION });
    this.updates.push({ document: token, changes: { delta } });
  }
}

export function planMigration(steps: readonly MigrationStep[]): MigrationPlan {
  const planner = new MigrationPlanner(steps);
  for (const token of getAllTokens()) planner.addToken(token);
  planner.addCollection(game.actors);
  for (const actor of game.actors) planner.addCollection(actor.items);
  planner.addCollection(game.items);
  return planner;
}
