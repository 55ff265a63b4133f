import type { CheckSource } from "../actor/check-source.ts";
import type { RequestedCheck } from "../rules/check-options.ts";
import type { Check } from "../rules/check.ts";
import { catchUserError, UserError } from "../rules/user-error.ts";
import { buildBestCheck } from "./resolve-options.ts";
import { adaptRequestToSource, MissingSkillError } from "./resolve-skills.ts";

/** The request that a card stores for one side, with either its best check or the reason that it has none. */
export interface SideRequest {
  request: RequestedCheck;
  check?: Check;
  error?: UserError;
}

/** Adapts the GM's `request` to `source`, one of the `sources` on a card. Throws for a skill that does not exist. */
export function prepareSideRequest(
  source: CheckSource,
  request: RequestedCheck,
  sources: readonly CheckSource[],
): SideRequest {
  const sideRequest = catchUserError(() => adaptRequestToSource(source, request, sources));
  if (sideRequest instanceof MissingSkillError) {
    return { request: { ...request, skills: sideRequest.skills }, error: sideRequest };
  }
  if (sideRequest instanceof UserError) throw sideRequest;
  const check = catchUserError(() => buildBestCheck(source, sideRequest, null));
  return check instanceof UserError ? { request: sideRequest, error: check } : { request: sideRequest, check };
}
