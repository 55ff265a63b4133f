import { defineConfig } from "vite";
import { entryGuard } from "./tools/entry-guard.ts";

// Foundry stores a document's chosen sheet by class name, so those names must survive.
const keepNames = { class: true, function: false };

export default defineConfig({
  root: import.meta.dirname,
  // The system's URL depends on the server's route prefix.
  base: "./",
  publicDir: false,
  logLevel: "warn",
  plugins: [entryGuard],
  build: {
    target: "es2024",
    cssTarget: "esnext",
    sourcemap: true,
    emptyOutDir: false,
    modulePreload: false,
    // The largest chunk is the importer's encoding detector, which loads only when a file is chosen.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      input: { "meet-or-beat": "src/main.ts", styles: "styles/main.css" },
      // Stops the entry from exporting the modules that it shares with a lazy chunk.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "[name].js",
        // The hash stops a browser from combining a cached chunk with those of another release.
        chunkFileNames: "[name]-[hash].js",
        // One chunk for all start-up code, which would otherwise be split by which lazy chunks share it.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"], test: (id) => !id.endsWith(".css") }] },
        assetFileNames: "meet-or-beat[extname]",
        minify: { compress: { keepNames }, mangle: { keepNames } },
      },
    },
  },
});
