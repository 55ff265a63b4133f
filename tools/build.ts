// `npm run build` builds the system, the sandbox and the CLI. With `-- --out DIR`, only the system, in DIR.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "vite";
import { buildSystem } from "./build-system.ts";

const { out } = parseArgs({ options: { out: { type: "string" } } }).values;

await buildSystem(resolve(out ?? "dist"));
if (out === undefined) {
  const { buildSandbox } = await import("./sandbox/build.ts");
  await buildSandbox("build/sandbox");
  await build({
    configFile: false,
    logLevel: "warn",
    // An SSR build targets Node and leaves packages as imports.
    build: { ssr: "tools/cli.ts", outDir: "build", emptyOutDir: false },
  });
}
console.log(`Built the system in ${out ?? "dist"}.`);
