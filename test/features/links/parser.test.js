import * as fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { parseLink } from "../../../src/features/links/parser.ts";
import { CHAT_COMMAND_PATTERN, LINK_FRAGMENT_PATTERN, LINK_PATTERN } from "../../../src/features/links/syntax.ts";
import { catchUserError, UserError } from "../../../src/rules/user-error.ts";
import { fillRegistries } from "../../config/fill-registries.js";
import { createLink, parseFirstLink, resolveSkillKey } from "./fixtures.js";

beforeAll(fillRegistries);

const createSkillRequest = (...keys) => ({ skills: keys.map((skill) => ({ skill })) });
const dexSneak = { skills: [{ skill: "sneak", attribute: "dex" }] };
const threeSkills = { skills: [{ skill: "notice" }, { skill: "fix" }, { skill: "pilot", peripheral: true }] };
const createContestLink = (name, bonus, overrides) =>
  createLink(createSkillRequest("sneak"), { opponents: [{ name, bonus }], ...overrides });

const LINKS = [
  ["[[/check dex/sneak 8]]", createLink(dexSneak, { difficulty: 8 })],
  [
    "[[/check notice fix pilot:peripheral 10 secret]]",
    createLink(threeSkills, { difficulty: 10, hidden: ["difficulty"] }),
  ],
  [
    "[[/check lore hard]]{Read the runes}",
    createLink(createSkillRequest("lore"), { difficulty: 11, title: "Read the runes" }),
  ],
  ["[[/contest sneak vs Guard +1]]", createContestLink("Guard", 1)],
  ["[[/save mental]]", createLink({ save: "mental" })],
];

describe("parseLink", () => {
  test.each(LINKS)("parses %s", (text, expected) => expect(parseFirstLink(text)).toEqual(expected));

  test.each(LINKS)("parses %s in upper case", (text, { request, difficulty, hidden }) => {
    expect(parseFirstLink(text.toUpperCase())).toMatchObject({ request, difficulty, hidden });
  });

  test("parses tokens in any order", async () => {
    const tokens = ["dex/sneak", "10", "-1", "secret", "blind", "trained"];
    const request = { ...dexSneak, circumstance: [-1], trainedOnly: true };
    const expected = createLink(request, { difficulty: 10, hidden: ["difficulty", "result"] });
    const orders = fc.shuffledSubarray(tokens, { minLength: tokens.length });
    await fc.assert(
      fc.property(orders, (order) => void expect(parseFirstLink(`[[/check ${order.join(" ")}]]`)).toEqual(expected)),
      { seed: 1 },
    );
  });

  test.each([
    ["sneak / Dexterity DC 8", createLink(dexSneak, { difficulty: 8 })],
    ["dex/sneak vs. difficulty: 8", createLink(dexSneak, { difficulty: 8 })],
    ["Notice, Fix or Pilot (peripheral)", createLink(threeSkills)],
    ["Hand-to-Hand domain knowledge", createLink(createSkillRequest("handToHand", "domainKnowledge"))],
    ["Domain Knowledge (Lockpicking) TN9", createLink(createSkillRequest("lockpicking"), { difficulty: 9 })],
    ["str nearly impossible", createLink({ attribute: "str" }, { difficulty: 14 })],
    ["lore dc −1 disadvantage", createLink({ ...createSkillRequest("lore"), advantage: -1 }, { difficulty: -1 })],
    ['"master" master', createLink(createSkillRequest("master"), { difficulty: 12 })],
    ['"Zero-G Welding"', createLink(createSkillRequest("Zero-G Welding"))],
    [
      "sneak\u00a08\u00a0−1 –1",
      createLink({ ...createSkillRequest("sneak"), circumstance: [-1, -1] }, { difficulty: 8 }),
    ],
  ])("parses /check %s", (text, expected) => expect(parseFirstLink(`[[/check ${text}]]`)).toEqual(expected));

  test.each([
    ["Guard +1 vs sneak", createContestLink("Guard", 1)],
    ["vs Guard +1 sneak", createContestLink("Guard", 1)],
    ["vs Pilot 1 sneak", createContestLink("Pilot", 1)],
    ["sneak against +1 Dock Guard", createContestLink("Dock Guard", 1)],
    ["sneak versus Guard 2 −1", createContestLink("Guard 2", -1)],
    ["sneak vs Guard", createContestLink("Guard", 0)],
    ['sneak vs "Pilot"', createContestLink("Pilot", 0)],
    ["sneak vs notice vs Guard +1", createContestLink("Guard", 1, { targetRequest: createSkillRequest("notice") })],
    [
      "sneak vs dex/sneak -1 8",
      createLink(createSkillRequest("sneak"), {
        opponents: [],
        targetRequest: { ...dexSneak, circumstance: [-1] },
        difficulty: 8,
      }),
    ],
    ["sneak vs secret Guard +1 each", createContestLink("Guard", 1, { hidden: ["npc"], mode: "each" })],
    ["sneak vs\u00a0“Blind Monk: 3rd / 4th” +2", createContestLink("Blind Monk: 3rd / 4th", 2)],
    ["sneak", createLink(createSkillRequest("sneak"), { opponents: [] })],
  ])("parses /contest %s", (text, expected) => expect(parseFirstLink(`[[/contest ${text}]]`)).toEqual(expected));

  test.each([
    ["[[/check]]", "linkEmpty"],
    ["[[/check snek 8]]", "linkWord"],
    ["[[/check sneak - 1]]", "linkWord"],
    ["[[/check sneak/notice]]", "linkWord"],
    ["[[/check pilot:barely]]", "linkWord"],
    ["[[/check sneak each]]", "linkWord"],
    ["[[/check constructor]]", "linkWord"],
    ["[[/check sneak 8.5]]", "linkNumber"],
    ["[[/check sneak 1000]]", "linkNumber"],
    ["[[/check sneak 8 hard]]", "linkDuplicateTerm"],
    ["[[/save sneak]]", "linkSave"],
    ["[[/save mental 8]]", "linkSave"],
    ["[[/contest mental vs Guard]]", "linkSave"],
    ["[[/contest sneak vs wis/notcie]]", "linkWord"],
    ["[[/contest sneak vs notice vs talk]]", "linkTargetRoll"],
    ["[[/contest sneak vs +1]]", "linkOpponent"],
    ["[[/contest snek vs Pilot +1]]", "linkWord"],
    ["[[/contest sneak vs Guard +1 secrte]]", "linkWord"],
    [`[[/check ${"sneak ".repeat(100)}]]`, "linkTooLong"],
  ])("rejects %s", (text, code) => expect(catchUserError(() => parseFirstLink(text))).toHaveProperty("code", code));
});

describe("arbitrary text", () => {
  const FRAGMENTS =
    'sneak dex vs dc secret each mental peripheral + − 8 999 . / : = " “ ( ) , __proto__ \u0301 𝒳'.split(" ");
  const tokenText = fc
    .array(fc.constantFrom(...FRAGMENTS, " ", " ", " "), { maxLength: 150 })
    .map((parts) => parts.join(""));
  const repeated = tokenText.map((text) => text.slice(0, 5).repeat(100));

  test("is parsed, or rejected with a UserError", async () => {
    const texts = fc.oneof(tokenText, repeated, fc.string({ unit: "binary", maxLength: 600 }));
    const property = fc.property(fc.constantFrom("check", "contest", "save"), texts, (command, text) => {
      const result = catchUserError(() => parseLink(command, text, resolveSkillKey));
      return result instanceof UserError || Object.keys(result.request).length > 0;
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test.each(["[[/check ", "[[/check x]]{", "{", " "])(
    "of %j repeated 100,000 times is matched within the timeout",
    (fragment) => {
      const text = fragment.repeat(1e5);
      expect([...text.matchAll(LINK_PATTERN)]).toHaveLength(fragment.startsWith("[") ? 1e5 : 0);
      expect([...text.matchAll(LINK_FRAGMENT_PATTERN)]).toHaveLength(fragment.startsWith("[") ? 1 : 0);
      expect(CHAT_COMMAND_PATTERN.exec(`/check ${text}`)[1]).toBe("check");
    },
  );
});
