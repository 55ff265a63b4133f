import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { onTestFinished } from "vitest";

export const SYSTEM_MANIFEST = '{"id":"meet-or-beat"}';

/** Creates a directory that is deleted after the current test, containing `files` ({path: text}). A path that ends in "/" is an empty directory. */
export function createTempDirectory(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "meet or beat ")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    const isDirectory = path.endsWith("/");
    mkdirSync(join(root, isDirectory ? path : dirname(path)), { recursive: true });
    if (!isDirectory) writeFileSync(join(root, path), text);
  }
  return root;
}

/** Reads every file under `root`, as {path: text}. */
export function readDirectory(root) {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );
}
