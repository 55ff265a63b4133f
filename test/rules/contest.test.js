import { describe, expect, it } from "vitest";
import { OSR_RULESET } from "../../src/games/osr/ruleset.ts";
import { SWN_RULESET } from "../../src/games/swn/ruleset.ts";
import { getActingFlags, hasTiePriority, inferContestMode, rankSides, validateSides } from "../../src/rules/contest.ts";
import { captureUserError } from "./fixtures.js";

const CRITICAL_FAILURE = -Infinity;
const createPc = (score, hasPriority = true) => ({ isPc: true, hasPriority, score });
const createNpc = (score, hasPriority = false) => ({ isPc: false, hasPriority, score });

/** An asterisk marks a rank that the tie rule decided. */
const formatRanks = (ranks) =>
  ranks.map((rank) => (rank === null ? "waiting" : rank.outcome + (rank.isByTieRule ? "*" : ""))).join(" ");

describe("a contest with one winner", () => {
  it.each([
    ["the highest total wins", [createPc(7), createNpc(9), createPc(8)], "lost won lost"],
    ["a total under 0 can win", [createPc(-3), createNpc(-2)], "lost won"],
    ["a PC wins a tie with an NPC", [createNpc(8), createPc(8), createPc(3)], "lost* won* lost"],
    ["PCs can tie", [createPc(8), createPc(8), createNpc(7)], "tied tied lost"],
    ["NPCs can tie", [createNpc(8), createNpc(8), createPc(7)], "tied tied lost"],
    [
      "PCs stay tied after the tie rule eliminates the NPC",
      [createPc(8), createPc(8), createNpc(8)],
      "tied* tied* lost*",
    ],
    ["an acting NPC wins a tie with a PC", [createPc(8, false), createNpc(8, true)], "lost* won*"],
    ["two sides that do not act can tie", [createPc(8, false), createNpc(8), createPc(2)], "tied tied lost"],
    ["a critical failure loses to any total", [createPc(CRITICAL_FAILURE), createNpc(-5)], "lost won"],
    ["no side wins if all critically fail", [createPc(CRITICAL_FAILURE), createNpc(CRITICAL_FAILURE)], "lost lost"],
    ["no side is ranked until all have rolled", [createPc(12), createNpc(null)], "waiting waiting"],
  ])("%s", (_, sides, ranks) => {
    expect(formatRanks(rankSides(sides, "highest"))).toBe(ranks);
  });
});

describe("a contest of each PC against the best opposing roll", () => {
  it.each([
    [
      "each PC has a result",
      [createPc(10), createPc(9), createPc(8), createNpc(9), createNpc(4)],
      "won won* lost lost lost",
    ],
    [
      "the best NPC wins if every PC loses",
      [createPc(5), createPc(8), createNpc(9), createNpc(8)],
      "lost lost won lost",
    ],
    ["an acting NPC wins a tie", [createPc(9, false), createNpc(9, true), createNpc(2)], "lost* won lost"],
    ["a PC wins a tie when both act", [createPc(9), createNpc(9, true)], "won* lost"],
    ["a PC wins a tie when neither acts", [createPc(9, false), createNpc(9)], "won* lost"],
    [
      "a critical failure loses to any total",
      [createPc(-4), createPc(CRITICAL_FAILURE), createNpc(CRITICAL_FAILURE)],
      "won lost lost",
    ],
    ["no side wins if all critically fail", [createPc(CRITICAL_FAILURE), createNpc(CRITICAL_FAILURE)], "lost lost"],
    ["a PC is ranked before the other PCs roll", [createPc(3), createPc(null), createNpc(9)], "lost waiting waiting"],
    [
      "no side is ranked until all NPCs have rolled",
      [createPc(12), createNpc(3), createNpc(null)],
      "waiting waiting waiting",
    ],
  ])("%s", (_, sides, ranks) => {
    expect(formatRanks(rankSides(sides, "each"))).toBe(ranks);
  });
});

describe("the sides of a contest", () => {
  const [pc, npc] = [{ isPc: true }, { isPc: false }];

  it.each([
    ["PCs act against NPCs", [npc, pc, pc], [false, true, true]],
    ["among PCs the first acts", [pc, { ...pc }], [true, false]],
    ["among NPCs the first acts", [npc, { ...npc }], [true, false]],
    ["a side with isActing: true acts", [pc, { ...npc, isActing: true }], [false, true]],
    ["the opponent of a finished roll acts", [{ ...pc, isActing: false }, npc], [false, true]],
    ["a PC with isActing: false does not act", [{ ...pc, isActing: false }, npc, pc], [false, false, true]],
  ])("%s", (_, sides, expected) => {
    expect(getActingFlags(sides)).toEqual(expected);
  });

  it.each([
    [[pc], "highest", "tooFewSides"],
    [[pc, pc], "each", "noOpposition"],
    [[npc, npc], "each", "noPc"],
    [[pc, pc], "highest", undefined],
    [[npc, npc], "highest", undefined],
    [[pc, npc], "each", undefined],
  ])("%j in mode %s are rejected with code %s", (sides, mode, code) => {
    expect(captureUserError(() => validateSides(sides, mode))?.code).toBe(code);
  });

  it.each([
    [[pc, pc, npc], "each"],
    [[pc, npc, npc], "highest"],
    [[pc, pc], "highest"],
    [[npc, npc], "highest"],
  ])("%j default to mode %s", (sides, mode) => {
    expect(inferContestMode(sides)).toBe(mode);
  });
});

it("a PC has tie priority in SWN, and the acting side in OSR+", () => {
  const sides = [
    { isPc: true, isActing: false },
    { isPc: false, isActing: true },
  ];
  expect(sides.map((side) => hasTiePriority(SWN_RULESET.tieRule, side))).toEqual([true, false]);
  expect(sides.map((side) => hasTiePriority(OSR_RULESET.tieRule, side))).toEqual([false, true]);
});
