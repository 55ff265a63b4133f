import { expect, test } from "vitest";
import { createSwnrNpc } from "./fixtures.js";
import { parseInput, parseSingleActor } from "./parse-helpers.js";

const NPC_JSON = JSON.stringify(createSwnrNpc(), null, 2);

test.each([
  ["under a comment line", `// Exported for session 4\n${NPC_JSON}`],
  ["under a title and a code fence", `Harbour folk\r\n\r\n\`\`\`json\r\n${NPC_JSON}\r\n\`\`\``],
  ["with its type in capitals", NPC_JSON.replace('"npc"', '"NPC"')],
  ["in an exported compendium", `{ "type": "Actor", "items": [${NPC_JSON}] }`],
  ["in a list of actors", `{ "actors": [${NPC_JSON}] }`],
])("an actor %s is the same actor", (_, text) => {
  expect(parseSingleActor(text).data).toEqual(parseSingleActor(NPC_JSON).data);
});

test("the lines above the JSON are reported", () => {
  expect(parseInput(`// Draft\n${NPC_JSON}`).warnings).toEqual([expect.stringContaining("line 1 (// Draft): skipped")]);
});

test.each([
  { details: { skill: 3 }, attributes: { hp: 7 } },
  { skillBonus: 2, hp: { value: 7, max: 7 } },
  { hp: { hd: "2d8" }, aac: { value: 13 }, details: { morale: 7 } },
])("an NPC of an unrelated system is rejected: %j", (system) => {
  expect(parseInput({ name: "Goblin", type: "npc", system })).toMatchObject({
    drafts: [],
    errors: [expect.stringContaining("Goblin: It is not an actor or item of")],
  });
});

test("text with replacement characters gets a warning", () => {
  const { warnings } = parseInput({ ...createSwnrNpc(), name: "Ren\ufffde" });
  expect(warnings).toEqual([expect.stringContaining("some characters are unreadable")]);
});
