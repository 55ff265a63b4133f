import { expect, test } from "vitest";
import { buildWorld } from "../support/fixtures/builders.js";
import { startTestSession } from "../support/session-fixtures.js";
import { MANUAL_PAGES, openPackJournal } from "./journals.js";

test("the guide shows every image of the manual", async () => {
  const [, gm] = await startTestSession({ world: buildWorld([]) }, "Gamemaster");
  const sheet = await openPackJournal(gm, "guide");
  const decodedImages = await sheet
    .locator("img")
    .evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
  const expectedImages = MANUAL_PAGES.flatMap((text) => text.match(/!\[/g) ?? []);
  expect(decodedImages).toHaveLength(expectedImages.length);
});
