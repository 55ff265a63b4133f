import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { serializeLink } from "../../../src/features/links/serializer.ts";
import { expandSkillOptions } from "../../../src/rules/check-options.ts";
import { catchUserError } from "../../../src/rules/user-error.ts";
import { fillRegistries } from "../../config/fill-registries.js";
import { createLink, KNOWN_SKILLS, parseFirstLink } from "./fixtures.js";

beforeAll(fillRegistries);

const sneak = { skills: [{ skill: "sneak" }] };

test.each([
  "[[/check dex/sneak 8]]",
  "[[/check notice or fix or pilot:peripheral 10 secret]]",
  "[[/check lore 11]]{Salt & “Vinegar”}",
  '[[/contest sneak each vs "Guard" +1 vs "Dog" -1]]',
  "[[/save mental blind]]",
])("%s is unchanged by parsing and serializing", (text) => expect(serializeLink(parseFirstLink(text))).toBe(text));

test("a serialized link parses to the same roll", async () => {
  const createRecordArbitrary = (fields, requiredKeys = []) =>
    fc.record(fields, { requiredKeys, noNullPrototype: true });
  const createNonZeroArbitrary = (max) => fc.integer({ min: -max, max: max }).filter(Boolean);
  const constraints = {
    attribute: fc.constantFrom("str", "int", "deft"),
    peripheral: fc.constant(true),
    trainedOnly: fc.constant(true),
  };
  const skill = createRecordArbitrary({ skill: fc.constantFrom(...Object.keys(KNOWN_SKILLS)), ...constraints }, [
    "skill",
  ]);
  const situation = {
    circumstance: fc.array(createNonZeroArbitrary(9), { minLength: 1, maxLength: 3 }),
    advantage: createNonZeroArbitrary(3),
  };
  const request = fc.oneof(
    createRecordArbitrary({ skills: fc.array(skill, { minLength: 1, maxLength: 4 }), ...constraints, ...situation }, [
      "skills",
    ]),
    createRecordArbitrary({ ...constraints, ...situation }, ["attribute"]),
  );
  const name = fc.stringMatching(/^[\w(](secret| vs |[\w ,:/=+'&é-]){0,12}[\w)]$/);
  const opponents = fc.array(
    createRecordArbitrary({ name, bonus: fc.integer({ min: -9, max: 9 }) }, ["name", "bonus"]),
    {
      maxLength: 3,
    },
  );
  const shared = { request, difficulty: fc.option(fc.integer({ min: -999, max: 999 })), title: name };
  const linkKeys = ["request", "difficulty", "hidden", "opponents"];
  const links = fc.oneof(
    createRecordArbitrary(
      { ...shared, hidden: fc.subarray(["difficulty", "result"]), opponents: fc.constant(null) },
      linkKeys,
    ),
    createRecordArbitrary(
      { ...shared, hidden: fc.subarray(["npc", "result"]), opponents, mode: fc.constantFrom("each", "highest") },
      linkKeys,
    ),
  );
  const normalizeLink = ({ request, ...rest }) => ({ ...rest, candidates: expandSkillOptions(request) });
  await fc.assert(
    fc.property(
      links,
      (link) => void expect(normalizeLink(parseFirstLink(serializeLink(link)))).toEqual(normalizeLink(link)),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test("names and titles cannot end the link or become markup", () => {
  const opponents = [{ name: '<b>"Red"]] Jo', bonus: 0 }];
  const text = serializeLink(createLink(sneak, { opponents, title: "a}<i>" }));
  expect(text).toBe(`[[/contest sneak vs "b'Red' Jo" +0]]{ai}`);
});

test.each([
  { modifier: 1 },
  { dice: 3 },
  { switches: { focus: false } },
  { uncapped: true },
  { fitsRole: false },
  { trainedOnly: false },
  { adjacent: "lore" },
  { help: 1 },
])("throws instead of omitting %j", (options) => {
  expect(catchUserError(() => serializeLink(createLink({ ...sneak, ...options })))).toHaveProperty(
    "code",
    "linkUnsupportedOption",
  );
});

test("throws for a link that exceeds MAX_LINK_LENGTH", () => {
  const opponents = [{ name: "x".repeat(500), bonus: 0 }];
  expect(catchUserError(() => serializeLink(createLink(sneak, { opponents })))).toHaveProperty("code", "linkTooLong");
});

test.each([[["npc"]], [["npc", "difficulty"]]])("throws for a request that hides %j", (hidden) => {
  expect(catchUserError(() => serializeLink(createLink(sneak, { hidden })))).toHaveProperty("code", "linkHiddenField");
});

test("writes a custom skill by name", () => {
  const skills = [{ skill: "skill", label: "Lockpicking", base: "domainKnowledge", attribute: "deft" }];
  const text = serializeLink(createLink({ skills }));
  expect(text).toBe('[[/check deft/"domainKnowledge (Lockpicking)"]]');
  expect(parseFirstLink(text).request.skills).toEqual([{ skill: "lockpicking", attribute: "deft" }]);
});
