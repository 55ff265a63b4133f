import { getSettingLabels } from "../../config/settings.ts";
import { SYSTEM_ID } from "../../foundry/constants.ts";
import type { OptionalRules } from "./rules/base-check.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "meet-or-beat.plainD6": boolean;
  }
}

export const getOptionalRules = (): OptionalRules => ({ plainD6: game.settings.get(SYSTEM_ID, "plainD6") });

export function registerOsrSettings(): void {
  game.settings.register(SYSTEM_ID, "plainD6", {
    ...getSettingLabels("plainD6"),
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
}
