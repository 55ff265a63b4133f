import { expect, test } from "vitest";
import { startTestSession } from "../support/session-fixtures.js";
import { loadRecordedViews, loadSavedWorld, SAVED_WORLD_FILES } from "./saved-worlds.js";
import { findLostSheetValues } from "./sheet-values.js";

test.each(SAVED_WORLD_FILES)("the sheets of %s show each user the values that they did", async (fileName) => {
  const { world } = loadSavedWorld(fileName);
  const { sheets } = loadRecordedViews(fileName);
  const users = Object.keys(sheets);
  const [, ...pages] = await startTestSession({ world }, ...users);
  for (const [index, user] of users.entries()) {
    expect.soft(await findLostSheetValues(pages[index], sheets[user]), user).toEqual([]);
  }
});
