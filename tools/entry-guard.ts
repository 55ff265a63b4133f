import type { Plugin } from "vite";

/**
 * Fails the build if a chunk imports the entry file. Foundry or a host may load the entry under another URL (a query
 * string or a CDN), and an import by its plain name would then evaluate it a second time.
 */
export const entryGuard: Plugin = {
  name: "entry-guard",
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((output) => output.type === "chunk");
    const entryFileNames = new Set(chunks.filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName));
    for (const { fileName, imports, dynamicImports } of chunks) {
      const entryFileName = [...imports, ...dynamicImports].find((imported) => entryFileNames.has(imported));
      if (entryFileName) this.error(`${fileName} imports the entry file ${entryFileName}, which could then run twice.`);
    }
  },
};
