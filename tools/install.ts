import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { assertReplaceable, SYSTEM_ID } from "./system-directory.ts";

/** Copies the built system into Foundry's systems directory, replacing any previous copy, and returns its path. */
export async function installSystem(systemDir: string, systemsDirectory: string): Promise<string> {
  const targetDirectory = join(systemsDirectory, SYSTEM_ID);
  assertReplaceable(targetDirectory);

  // Staging beside the target keeps both on one file system, where a rename is atomic.
  await mkdir(systemsDirectory, { recursive: true });
  const stagingDirectory = await mkdtemp(join(systemsDirectory, `.${SYSTEM_ID}-`));
  const newCopy = join(stagingDirectory, "new");
  const backup = join(stagingDirectory, "backup");
  const removeStagingDirectory = () => rm(stagingDirectory, { recursive: true });
  try {
    await cp(systemDir, newCopy, { recursive: true });
    if (existsSync(targetDirectory)) await rename(targetDirectory, backup);
    await rename(newCopy, targetDirectory);
  } catch (cause) {
    // If this rename fails too, `stagingDirectory` is kept, and the error names the backup's path.
    if (existsSync(backup)) await rename(backup, targetDirectory);
    await removeStagingDirectory();
    throw new Error(`Could not install to ${targetDirectory}, so nothing was changed. ${(cause as Error).message}`, {
      cause,
    });
  }
  await removeStagingDirectory();
  return targetDirectory;
}
