// Foundry renders notifications as HTML, and ours contain users' text, so every message is escaped.
import { UserError } from "../rules/user-error.ts";

export function notifyInfo(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

/** Shows a warning that stays until the user dismisses it. */
export function notifyPermanentWarning(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent: true, console: false });
}

export function notifyError(error: unknown): void {
  if (!(error instanceof UserError)) console.error(error);
  const text = error instanceof Error ? error.message : String(error);
  ui.notifications.error(foundry.utils.escapeHTML(text), { console: false });
}

/** Runs a user's action, and shows the cause if it fails. */
export async function runWithErrorNotification(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notifyError(error);
  }
}

/** Shows a progress bar while `operation` runs. `operation` reports the completed fraction, from 0 to 1. */
export async function runWithProgress<Result>(
  text: string,
  operation: (setProgress: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
  const notification = ui.notifications.info(foundry.utils.escapeHTML(text), { progress: true, console: false });
  let lastFraction = 0;
  const setProgress = (fraction: number): void => {
    lastFraction = fraction;
    notification.update({ pct: fraction });
  };
  try {
    return await operation(setProgress);
  } finally {
    // Foundry removes a progress notification only when it is complete.
    if (lastFraction < 1) setProgress(1);
  }
}
