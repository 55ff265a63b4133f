import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const CLI_PATH = resolve("build/cli.js");

export const runCli = (...args) =>
  spawnSync(process.execPath, [CLI_PATH, ...args], { encoding: "utf8", timeout: 30_000 });

/** Starts `demo` on a free port until the current test ends. `stop(signal)` resolves to its exit code and stderr. */
export async function startDemo(args = [], { cliPath = CLI_PATH, ...spawnOptions } = {}) {
  const child = spawn(process.execPath, [cliPath, "demo", "--port", "0", "--no-open", ...args], spawnOptions);
  const result = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  function stop(signal) {
    child.kill(signal);
    return result;
  }
  onTestFinished(() => stop("SIGKILL"));
  const output = await Promise.race([
    once(child.stdout, "data").then(String),
    result.then(({ code, stderr }) => Promise.reject(new Error(`The demo exited with code ${code}: ${stderr}`))),
  ]);
  return { output, url: /http\S+/.exec(output)[0], stop };
}
