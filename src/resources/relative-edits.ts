// Typing `-3` writes an absolute value too. The mark lets two such writes add up if they cross.
import { extendConfiguredClass } from "../foundry/registration.ts";
import type { LedgerDocument } from "./stored-ledger.ts";

const markedKeys = new Set<string>();

const getKey = ({ uuid }: LedgerDocument, path: string): string => `${uuid} ${path}`;

/** Marks the update of `path` that `write` makes as a change by an amount. */
export async function runRelativeEdit<Result>(
  document: LedgerDocument,
  path: string,
  write: () => Promise<Result>,
): Promise<Result> {
  markedKeys.add(getKey(document, path));
  try {
    return await write();
  } finally {
    markedKeys.delete(getKey(document, path));
  }
}

/** Returns whether the update of `path` is marked, and removes the mark. */
export const takeRelativeMark = (document: LedgerDocument, path: string): boolean =>
  markedKeys.delete(getKey(document, path));

/** Covers a signed number in a token's bar. */
export function registerTokenBarEdits(): void {
  extendConfiguredClass(
    CONFIG.Actor,
    "documentClass",
    (BaseActor) =>
      class extends BaseActor {
        override modifyTokenAttribute(
          ...[attribute, value, isDelta, isBar = true]: Parameters<Actor["modifyTokenAttribute"]>
        ): Promise<this | undefined> {
          const write = (): Promise<this | undefined> => super.modifyTokenAttribute(attribute, value, isDelta, isBar);
          return isDelta ? runRelativeEdit(this, isBar ? `${attribute}.value` : attribute, write) : write();
        }
      },
  );
}
