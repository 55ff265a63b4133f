/** The entry point in a browser: loads the styles and modules that the system's manifest lists. */
import { handshake } from "./core/connection";
import { createElement } from "./core/dom";
import { startClient } from "./startup";

const { manifest } = handshake;

function loadStyles(): Promise<unknown> {
  const systemPaths = (manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src));
  const imports = [
    `@import "sandbox/${handshake.hostileCss ? "hostile" : "elements"}.css" layer(elements);`,
    ...systemPaths.map((path) => `@import "systems/${manifest.id}/${path}" layer(system);`),
  ];
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(createElement("style", {}, ...imports), { onload, onerror }));
  });
}

await startClient(async () => {
  await loadStyles();
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);
});
