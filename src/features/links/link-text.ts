// The text of a link for this viewer.
import { formatRequestedCheck } from "../../chat/card/format.ts";
import { CHECK_OPTIONS } from "../../config/check-options.ts";
import type { Ruleset } from "../../config/rulesets.ts";
import { localizeKey } from "../../foundry/i18n.ts";
import type { CheckOptions, RequestedCheck } from "../../rules/check-options.ts";
import { formatSigned } from "../../rules/math.ts";
import type { UserError } from "../../rules/user-error.ts";
import { findOptionKeyword } from "./keywords.ts";
import type { RollLink } from "./syntax.ts";
import { inferLinkRuleset } from "./world-lookup.ts";

/** `formatRequestedCheck` names the options of each skill, so those are included only if there is no skill. */
function getOptionLabels(request: RequestedCheck): string[] {
  const options: CheckOptions = request;
  return CHECK_OPTIONS.values.flatMap((descriptor) => {
    const value = options[descriptor.key];
    const keyword = findOptionKeyword(descriptor, value);
    if (!keyword || (descriptor.isPerSkill && request.skills)) return [];
    if (typeof value !== "number") return [localizeKey(`Control.${descriptor.key}`)];
    const label = localizeKey(`Control.${keyword}`);
    return [Math.abs(value) > 1 ? `${label} ×${Math.abs(value)}` : label];
  });
}

/** Formats a roll such as `Dex/Sneak (−1)`. */
function formatRoll(request: RequestedCheck, ruleset: Ruleset): string {
  const label = formatRequestedCheck(request, ruleset);
  const terms = [...(request.circumstance ?? []).filter(Boolean).map(formatSigned), ...getOptionLabels(request)];
  return terms.length ? `${label} (${terms.join(", ")})` : label;
}

export function formatLinkLabel(link: RollLink): string {
  const { request, targetRequest, difficulty, opponents, hidden } = link;
  const ruleset = inferLinkRuleset(link);
  const checkLabel = formatRoll(request, ruleset);
  const appendOpposition = (opposition: string | number | null): string =>
    opposition === null ? checkLabel : `${checkLabel} ${localizeKey("Card.against", { difficulty: opposition })}`;
  const isSecret = hidden.some((field) => field !== "result");
  if (isSecret && !game.user.isGM) return appendOpposition(opponents ? localizeKey("Card.unnamedNpc") : null);

  const opponentLabels = [
    ...(targetRequest ? [formatRoll(targetRequest, ruleset)] : []),
    ...(opponents ?? []).map(({ name, bonus }) => `${name} ${formatSigned(bonus)}`),
  ];
  const label = appendOpposition(opponents ? opponentLabels.join(", ") || null : difficulty);
  return isSecret ? `${label} ${localizeKey("Link.secret")}` : label;
}

/** `error` quotes the link's `text`. An unknown word may be a difficulty beside a misspelled `secret`. */
function formatCauseForPlayer(text: string, { code, message }: UserError): string {
  if (/secret/i.test(text)) return localizeKey("Link.hiddenCause");
  return code === "linkWord" ? message.replace(/\d+/g, "#") : message;
}

export function formatLinkError(command: string, text: string, error: UserError): string {
  const cause = game.user.isGM ? error.message : formatCauseForPlayer(text, error);
  return localizeKey("Link.invalid", { command, cause });
}
