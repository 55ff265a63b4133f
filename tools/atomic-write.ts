import { chmodSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";

/**
 * Replaces the file at `path` by renaming a temporary file, so that a crash or a full disk cannot truncate it.
 * Follows a symbolic link, and keeps the permissions of an existing file.
 */
export function writeFileAtomically(path: string, text: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  const targetPath = mode === undefined ? path : realpathSync(path);
  const temporaryPath = `${targetPath}.${String(process.pid)}.tmp`;
  try {
    writeFileSync(temporaryPath, text, { flush: true, mode });
    // The umask applies to the mode of a new file.
    if (mode !== undefined) chmodSync(temporaryPath, mode);
    renameSync(temporaryPath, targetPath);
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}
