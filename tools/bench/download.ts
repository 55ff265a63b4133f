import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SYSTEM_DIR } from "../session.ts";
import { startClient } from "./clients.ts";
import { createGoalRow, formatBytes, type Row } from "./rows.ts";

const sumGzippedSizes = (paths: string[]): number =>
  paths.reduce((total, path) => total + gzipSync(readFileSync(join(SYSTEM_DIR, path)), { level: 9 }).length, 0);

/** The goal counts lazy chunks too, so moving code behind `import()` reduces only the start-up rows. */
export async function measureDownload(): Promise<Row[]> {
  const { bench } = await startClient("Player1");
  const startupFiles = await bench.evaluate(({ listDownloadedFiles }) => listDownloadedFiles());
  const scripts = globSync("*.js", { cwd: SYSTEM_DIR });
  const styles = globSync("*.css", { cwd: SYSTEM_DIR });
  const startupScripts = scripts.filter((path) => startupFiles.includes(path));
  const lazyScripts = scripts.filter((path) => !startupFiles.includes(path));
  return [
    createGoalRow(
      "All shipped scripts, styles and templates, gzipped",
      sumGzippedSizes([...scripts, ...styles]),
      61_000,
      formatBytes,
    ),
    [
      "Of that, scripts loaded at start-up / scripts loaded on demand / styles",
      [startupScripts, lazyScripts, styles].map((paths) => formatBytes(sumGzippedSizes(paths))).join(" / "),
    ],
    [
      `The ${startupFiles.length} files that a client fetches at start-up, with the strings, gzipped`,
      formatBytes(sumGzippedSizes(startupFiles)),
    ],
  ];
}
