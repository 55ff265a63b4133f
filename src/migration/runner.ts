// Stores a world in the current format. Every client already reads old data correctly through `migrateData`, so nobody
// waits for this. Each document is stamped by the update that converts it, so an interrupted run resumes where it stopped.
import { SYSTEM_ID } from "../foundry/constants.ts";
import { updateDocument } from "../foundry/documents.ts";
import { formatList, localizeKey } from "../foundry/i18n.ts";
import { notifyPermanentWarning, runWithProgress } from "../foundry/notifications.ts";
import { createRange } from "../rules/math.ts";
import { planMigration, type PlannedUpdate } from "./plan.ts";
import type { MigrationStep } from "./steps.ts";
import { getDocumentLabel } from "./versioned-document.ts";

/** Large enough to avoid a request for each document, and small enough for the progress bar to move. */
const BATCH_SIZE = 100;

/** The most documents that one notification names. The console lists all of them. */
const MAX_NAMED_FAILURES = 10;

interface BatchUpdater {
  updateDocuments(updates: object[], options: object): Promise<unknown>;
}

/** A batch holds documents of one class and one parent. */
function splitIntoBatches(updates: readonly PlannedUpdate[]): PlannedUpdate[][] {
  const groups = Map.groupBy(updates, ({ document }) => `${document.documentName} ${document.parent?.uuid ?? ""}`);
  return [...groups.values()].flatMap((group) =>
    createRange(0, Math.floor((group.length - 1) / BATCH_SIZE)).map((index) =>
      group.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
    ),
  );
}

async function sendBatch(batch: readonly PlannedUpdate[]): Promise<void> {
  const [first] = batch;
  if (!first) return;
  // A diff against the converted data in memory would be empty.
  const options = { diff: false };
  if (batch.length === 1) return updateDocument(first.document, first.changes, options);
  const updates = batch.map(({ document, changes }) => ({ _id: document.id, ...changes }));
  const documentClass = first.document.constructor as unknown as BatchUpdater;
  await documentClass.updateDocuments(updates, { ...options, parent: first.document.parent });
}

/** One rejected document fails its whole batch, so a failed batch is retried one document at a time. */
async function sendBatchWithRetry(batch: readonly PlannedUpdate[]): Promise<void> {
  try {
    await sendBatch(batch);
  } catch {
    // `migrateWorld` finds and names the documents that still fail.
    await Promise.allSettled(batch.map((update) => sendBatch([update])));
  }
}

function reportFailures(labels: readonly string[]): void {
  console.info(`${SYSTEM_ID} | Documents that were not migrated:`, labels);
  const names = formatList(labels.slice(0, MAX_NAMED_FAILURES));
  notifyPermanentWarning(localizeKey("Migration.failed", { count: labels.length, names }));
}

/** Returns whether every actor and item is now stored in the current format. */
export async function migrateWorld(steps: readonly MigrationStep[]): Promise<boolean> {
  const batches = splitIntoBatches(planMigration(steps).updates);
  if (batches.length) {
    await runWithProgress(localizeKey("Migration.progress"), async (setProgress) => {
      for (const [index, batch] of batches.entries()) {
        await sendBatchWithRetry(batch);
        setProgress((index + 1) / batches.length);
      }
    });
  }
  // Foundry can drop an update without an error, so the result is read back.
  const { updates, failures } = planMigration(steps);
  const labels = [...failures, ...updates.map(({ document }) => getDocumentLabel(document))];
  if (labels.length) reportFailures(labels);
  return !labels.length;
}
