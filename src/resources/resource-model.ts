import { SystemDataModel } from "../config/data-model.ts";
import { SYSTEM_ID } from "../foundry/constants.ts";
import { getSourceProperty, type UpdateData } from "../foundry/documents.ts";
import { cleanFieldValue } from "../foundry/fields.ts";
import {
  evaluateLedger,
  type Ledger,
  type LedgerEntry,
  type ResourceOperation,
  type ResourceValue,
  type ResourceValues,
} from "../rules/ledger.ts";
import type { AddOperation, PoolLimit, ResetOperation, SetOperation } from "../rules/resource-operations.ts";
import { inferExternalChanges } from "./external-changes.ts";
import { applyOperation } from "./operation-types.ts";
import { recordEdits } from "./record-edits.ts";
import { type LedgerDocument, readLedger } from "./stored-ledger.ts";

/** A change to the resources of one document, which is calculated but not yet made. */
export interface ResourceChange {
  document: LedgerDocument;
  operations: ResourceOperation[];
  /** An ordinary update that accompanies it, and that is neither repaired nor undone. */
  changes?: UpdateData;
}

/**
 * The options of an update whose resource values are the result of the ledger, and so are not edits. A diff could send a
 * value without its copy.
 */
export const buildLedgerOptions = (): object => ({ [SYSTEM_ID]: { isLedgerUpdate: true }, diff: false });

/**
 * The base of actors and items. The value of a resource is the result of the document's ledger. The stored value is a
 * copy of that result, for modules and exports.
 */
export abstract class ResourceModel<Parent extends LedgerDocument> extends SystemDataModel<Parent> {
  /** The paths below `system` that costs and damage may change. */
  static RESOURCE_PATHS: readonly string[] = [];

  declare ledger: Ledger;
  /** The entries of `ledger` that are inferred, and not stored yet. */
  declare inferredEntries: Ledger;
  /** The values of the resources that `ledger` lists. */
  declare ledgerValues: ResourceValues;

  get resourcePaths(): readonly string[] {
    return (this.constructor as typeof ResourceModel).RESOURCE_PATHS;
  }

  override prepareBaseData(): void {
    const storedLedger = readLedger(this.parent);
    const inferredEntries = inferExternalChanges(this.parent, storedLedger, this.resourcePaths);
    const ledger = { ...storedLedger, ...inferredEntries };
    const ledgerValues = evaluateLedger(ledger, applyOperation);
    for (const [path, value] of ledgerValues) {
      if (this.resourcePaths.includes(path)) foundry.utils.setProperty(this, path, value);
      else ledgerValues.delete(path);
    }
    // They are not enumerable, so that neither roll data nor a token bar's options include them.
    Object.defineProperties(this, {
      ledger: { value: ledger, configurable: true },
      inferredEntries: { value: inferredEntries, configurable: true },
      ledgerValues: { value: ledgerValues, configurable: true },
    });
  }

  /** Returns the value at `path` without effects or derived values. */
  getResourceValue(path: string): ResourceValue {
    const source = this.ledgerValues.has(path)
      ? this.ledgerValues.get(path)
      : getSourceProperty(this.parent, `system.${path}`);
    return source as ResourceValue;
  }

  /** Returns the limit of the pool whose value is at `path`, if it has one. */
  getPoolLimit(path: string): PoolLimit | undefined {
    if (!path.endsWith(".value")) return undefined;
    const max = foundry.utils.getProperty(this, path.replace(/value$/, "max"));
    return typeof max === "number" ? { max: Math.floor(max) } : undefined;
  }

  private buildAddOperation(path: string, delta: number): AddOperation {
    const isSigned = cleanFieldValue(this, path, -1) === -1;
    return { type: "add", path, delta, limit: this.getPoolLimit(path), ...(isSigned && { isSigned }) };
  }

  /** Builds the change that adds `delta` to the number at `path`. */
  buildAddition(path: string, delta: number): ResourceChange {
    return { document: this.parent, operations: [this.buildAddOperation(path, delta)] };
  }

  /** Builds the change that spends `amount` of the number at `path`. */
  buildPayment(path: string, amount: number): ResourceChange {
    const operation: AddOperation = { ...this.buildAddOperation(path, -amount), isPayment: true };
    return { document: this.parent, operations: [operation] };
  }

  /** Builds the change that sets the flag at `path`. */
  buildAssignment(path: string, value: boolean): ResourceChange {
    const operation: SetOperation = { type: "set", path, value };
    return { document: this.parent, operations: [operation] };
  }

  /** Builds the change that restores the resource at `path` to `value`. */
  buildReset(path: string, value: number | boolean): ResourceChange {
    const operation: ResetOperation = { type: "reset", path, value };
    return { document: this.parent, operations: [operation] };
  }

  /** Returns the current values of those `paths` that the ledger does not list yet. */
  getInitialValues(paths: readonly string[]): LedgerEntry["initialValues"] {
    return paths
      .filter((path) => !this.ledgerValues.has(path))
      .map((path) => ({ path, value: this.getResourceValue(path) }));
  }

  /** Records a direct write to a resource, such as that of a sheet, a token bar or a macro. */
  protected override _preUpdate(changes: object, options: { recursive?: boolean }): Promise<boolean> {
    // Import Data replaces the flags, which is then recognized as an external change.
    if (!(SYSTEM_ID in options) && options.recursive !== false) recordEdits(this, changes);
    return Promise.resolve(true);
  }
}

export function findResourceModel(document: LedgerDocument | undefined): ResourceModel<LedgerDocument> | undefined {
  const system: unknown = document?.system;
  return system instanceof ResourceModel ? (system as ResourceModel<LedgerDocument>) : undefined;
}
