import { parseArgs } from "node:util";
import { runSmokeTest } from "./runner.ts";

const USAGE = "Usage: npm run smoke -- <Foundry URL> [--user NAME] [--password PASSWORD]";

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { user: { type: "string", default: "Gamemaster" }, password: { type: "string" } },
  });
  const [url = "", ...extraArguments] = positionals;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url) || extraArguments.length > 0) throw new Error(USAGE);
  const passed = await runSmokeTest({ url, ...values }, console.log);
  console.log(passed ? "The smoke test passed." : "The smoke test failed.");
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
