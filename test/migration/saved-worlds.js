// Loads the files of test/worlds. None of them is ever edited: they record what earlier releases stored and showed.
import { readdirSync, readFileSync } from "node:fs";

const WORLDS_DIRECTORY = "test/worlds";

const readJson = (path) => JSON.parse(readFileSync(`${WORLDS_DIRECTORY}/${path}`, "utf8"));

export const SAVED_WORLD_FILES = readdirSync(WORLDS_DIRECTORY).filter((name) => name.endsWith(".json"));

/** Returns `{ world, cards }`: the server's data, and the totals, verdicts and damage on each card. */
export const loadSavedWorld = (fileName) => readJson(fileName);

/** Returns `{ messages, sheets, derivedValues }`, as view-snapshots.js captured them from the release that saved the world. */
export const loadRecordedViews = (fileName) => readJson(`views/${fileName}`);

/** Returns `{ default, literals }` by key path, for every schema of a stored format. */
export const loadFormatKeys = (format) => readJson(`keys/format-${format}.json`);
