import type language from "../../lang/en.json";

/** Derived from the language file, so that a code without a message does not compile. */
export type ErrorCode = keyof (typeof language)["MOB"]["Error"];

export type MessageParameters = Record<string, string | number>;

/** Input that the rules or the user's permissions do not allow. `message` names the cause for the user. */
export class UserError extends Error {
  /** The rules have no access to localization, so the system replaces this at `init`. */
  static formatMessage = (code: ErrorCode, parameters: MessageParameters): string =>
    `${code} ${JSON.stringify(parameters)}`;

  readonly code: ErrorCode;

  constructor(code: ErrorCode, parameters: MessageParameters = {}) {
    super(UserError.formatMessage(code, parameters));
    this.code = code;
  }
}

/** The roller cannot use one skill with the given options. Another allowed skill may still be usable. */
export class SkillUnavailableError extends UserError {}

export function throwUserError(code: ErrorCode, parameters?: MessageParameters): never {
  throw new UserError(code, parameters);
}

/** Returns the result of `operation`, or the `UserError` that it throws. Other errors propagate. */
export function catchUserError<Result>(operation: () => Result): Result | UserError {
  try {
    return operation();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export const hasErrorCode = (error: unknown, code: ErrorCode): error is UserError =>
  error instanceof UserError && error.code === code;
