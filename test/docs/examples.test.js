// Runs every link, chat command and script that the manual shows, as the GM.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { clickAndSync, sendChatText } from "../support/actions.js";
import { getMessageCount } from "../support/page-queries.js";
import { FOUNDRY_VERSIONS, useSession } from "../support/session-fixtures.js";
import { targetToken } from "../support/sidebar-actions.js";
import { createManualWorld } from "./world.js";

const MARKDOWN_FILES = [".", "docs"]
  .flatMap((directory) => readdirSync(directory).map((name) => join(directory, name)))
  .filter((file) => file.endsWith(".md"));

/** Returns `[file, example]` for each match of `pattern`. An example with an ellipsis is a syntax outline, so is omitted. */
const findExamples = (pattern) =>
  MARKDOWN_FILES.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(pattern)].map(([, example]) => [file, example]),
  ).filter(([, example]) => !example.includes("…"));

const LINKS = findExamples(/(\[\[\/.*?\]\](?:\{.*?\})?)/g);
const COMMANDS = findExamples(/`(\/(?:check|contest|save) [^`]+)`/g);
const SCRIPTS = findExamples(/^```(?:js|javascript)\r?\n(.*?)^```/gms);

describe.each(FOUNDRY_VERSIONS)("in v%i", (foundry) => {
  const context = useSession({ foundry, world: createManualWorld() }, ["Gamemaster"]);

  // A contest link may name the roll of the targeted tokens.
  beforeAll(() => targetToken(context.gm, "Dock Guard"));

  async function expectCard(action) {
    const countBefore = await getMessageCount(context.gm);
    await action();
    await context.session.waitUntilIdle();
    expect(await context.session.takeNotifications(context.gm)).toEqual([]);
    expect(await getMessageCount(context.gm)).toBe(countBefore + 1);
    expect(await context.gm.locator("#chat .message").last().locator(".card").count()).toBe(1);
  }

  test.each(LINKS)("%s: %s", async (_, text) => {
    await sendChatText(context.gm, `Try ${text}`);
    const link = context.gm.locator("#chat .message").last().locator(".mob-link");
    expect(await link.getAttribute("class"), await link.textContent()).toBe("mob-link");
    await expectCard(() => clickAndSync(link.locator(".request")));
  });

  test.each(COMMANDS)("%s: %s", (_, text) => expectCard(() => sendChatText(context.gm, text)));

  test.each(SCRIPTS)("%s: script %#", async (name, command) => {
    await context.gm.evaluate(async (data) => void (await (await Macro.create(data)).execute()), {
      name,
      type: "script",
      command,
    });
    await context.session.waitUntilIdle();
    expect(context.session.takeErrors()).toEqual([]);
  });
});

test("the manual has examples of each kind", () => {
  expect(Math.min(LINKS.length, COMMANDS.length, SCRIPTS.length)).toBeGreaterThan(0);
});
