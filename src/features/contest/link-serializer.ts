// A link references no actors. It has one roll for all PCs, and a name and a bonus for each NPC.
import { createAdHocNpc } from "../../actor/check-source.ts";
import { buildBestCheck } from "../../checks/resolve-options.ts";
import { resolveSkillKeys } from "../../checks/resolve-skills.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { calculateBonus, toContestCheck } from "../../rules/check.ts";
import { getActingFlags } from "../../rules/contest.ts";
import { calculateExpectedTotal } from "../../rules/probability.ts";
import { throwUserError } from "../../rules/user-error.ts";
import { serializeLink } from "../links/serializer.ts";
import type { LinkOpponent } from "../links/syntax.ts";
import {
  type ContestConfig,
  type ContestSideConfig,
  getCheckSource,
  getContestantName,
  getContestRuleset,
} from "./create-contest.ts";

function toLinkOpponent(side: ContestSideConfig, ruleset: Ruleset): LinkOpponent {
  const check = toContestCheck(buildBestCheck(getCheckSource(side, ruleset), side.request, null));
  const bonus = calculateBonus(check);
  // With equal bonuses, the expected totals differ only if the dice do.
  const adHocCheck = toContestCheck(createAdHocNpc(ruleset, bonus).buildCheck({}));
  if (Math.abs(calculateExpectedTotal(check) - calculateExpectedTotal(adHocCheck)) > 1e-9) {
    throwUserError("linkUnsupportedOption");
  }
  return { name: getContestantName(side), bonus };
}

/** Throws if the link would be rolled differently from the contest. */
export function serializeContestLink({ sides, mode, hidden, title, difficulty }: ContestConfig): string {
  const ruleset = getContestRuleset(sides);
  const isPcSide = (side: ContestSideConfig): boolean => getCheckSource(side, ruleset).isPlayerCharacter;
  const actingFlags = getActingFlags(sides.map((side) => ({ isPc: isPcSide(side), isActing: side.isActing })));
  const defaultFlags = getActingFlags(sides.map((side) => ({ isPc: isPcSide(side) })));
  if (ruleset.tieRule === "acting" && actingFlags.some((isActing, index) => isActing !== defaultFlags[index])) {
    throwUserError("linkUnsupportedOption");
  }

  const opponents = sides.filter((side) => !isPcSide(side)).map((side) => toLinkOpponent(side, ruleset));
  const sharedFields = { difficulty: difficulty ?? null, hidden, title, opponents, mode };
  const [link, differentLink] = new Set(
    sides
      .filter(isPcSide)
      .map((side) =>
        serializeLink({ request: resolveSkillKeys(getCheckSource(side, ruleset), side.request), ...sharedFields }),
      ),
  );
  if (!link) throwUserError("noPc");
  if (differentLink) throwUserError("linkUnsupportedOption");
  return link;
}
