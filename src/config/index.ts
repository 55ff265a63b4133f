import { registerCommonCheckKinds } from "./check-kinds.ts";
import { registerCommonCheckOptions } from "./common-options.ts";
import { registerErrorMessages } from "./labels.ts";

/** Registers what every game shares. Call it before the games register their own check kinds and options. */
export function registerConfig(): void {
  registerErrorMessages();
  registerCommonCheckKinds();
  registerCommonCheckOptions();
}
