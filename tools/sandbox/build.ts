import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles the sandbox's client, and copies its pages and styles beside the bundle. */
export async function buildSandbox(outputDirectory = "build/sandbox"): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: fileURLToPath(new URL(".", import.meta.url)),
    build: {
      outDir: resolve(outputDirectory),
      emptyOutDir: true,
      target: "esnext",
      minify: false,
      lib: { entry: "client/main.ts", formats: ["es"], fileName: () => "sandbox.js" },
      // Render hooks are named after classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
