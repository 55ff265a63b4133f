import { registerVisibilityReplies } from "../../src/chat/visibility-replies.ts";
import { registerAnswerReply } from "../../src/checks/answer-reply.ts";
import { registerCommonCheckKinds } from "../../src/config/check-kinds.ts";
import { registerCommonCheckOptions } from "../../src/config/common-options.ts";
import { RULESETS } from "../../src/config/rulesets.ts";
import { registerAidReplies } from "../../src/features/aid/reply-types.ts";
import { registerContestReplies } from "../../src/features/contest/reply-types.ts";
import { registerDamageReplies } from "../../src/features/damage/reply-types.ts";
import { registerRerollReply } from "../../src/features/reroll/reply-type.ts";
import { registerRulingReplies } from "../../src/features/rulings/reply-types.ts";
import { registerOsrChecks } from "../../src/games/osr/checks.ts";
import { registerSwnChecks } from "../../src/games/swn/checks.ts";

/** Registers the rulesets, check kinds, check options and reply types, as `init` does. */
export function fillRegistries() {
  // Test files that run in one worker share their modules.
  if (RULESETS.keys.length) return;
  registerCommonCheckKinds();
  registerCommonCheckOptions();
  registerVisibilityReplies();
  registerAnswerReply();
  registerSwnChecks();
  registerOsrChecks();
  registerContestReplies();
  registerAidReplies();
  registerDamageReplies();
  registerRerollReply();
  registerRulingReplies();
}
