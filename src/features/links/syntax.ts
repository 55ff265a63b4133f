import type { RollConfig } from "../../checks/parse-options.ts";
import type { RequestedCheck } from "../../rules/check-options.ts";
import type { ContestMode } from "../../rules/contest.ts";

export interface LinkOpponent {
  name: string;
  bonus: number;
}

/** A parsed link. It is a contest if `opponents` is an array, even an empty one. */
export interface RollLink extends Pick<RollConfig, "request" | "difficulty" | "hidden" | "title"> {
  opponents: LinkOpponent[] | null;
  /** What the targeted tokens of a contest roll, if the link names it. */
  targetRequest?: RequestedCheck;
  mode?: ContestMode;
}

export const MAX_LINK_LENGTH = 500;

/** Captures the command, the text, the closing brackets and the title. An unclosed link matches, to report its error. */
export const LINK_PATTERN = /\[\[\/(check|contest|save)\b([^[\]]*)(\]{0,2})(?:\{([^{}]*)\})?/gi;

/** Captures the command, the text and the title. */
export const CHAT_COMMAND_PATTERN = /^\/(check|contest|save)(?!\S)(.*?)(?:\{([^{}]*)\})?$/is;

/** Matches the start of a link, or of its title, that is interrupted by the end of a text node. */
export const LINK_FRAGMENT_PATTERN =
  /\[\[(?:\/(?:check|contest|save)\b[^[\]]*(?:\]|\]\]\{[^{}[\]]*)?|\/?[a-z]{0,6})$/gi;
