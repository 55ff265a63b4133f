import { parseArgs } from "node:util";
import { writeRelease } from "./write-release.ts";

try {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { manifest: { type: "string" } } });
  const [download, ...extraArguments] = positionals;
  if (download === undefined || extraArguments.length > 0) {
    throw new Error("Usage: npm run release -- <URL of the zip> [--manifest <URL of the latest system.json>]");
  }
  await writeRelease("dist", "release", { download, ...values });
  console.log(`Wrote release/system.json and release/meet-or-beat.zip. Publish the zip at ${download}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
