import { registerSourceMigrator } from "../config/data-model.ts";
import { FORMAT_VERSION } from "../config/format-version.ts";
import { SYSTEM_ID } from "../foundry/constants.ts";
import { localizeKey } from "../foundry/i18n.ts";
import { notifyPermanentWarning, runWithErrorNotification } from "../foundry/notifications.ts";
import { registerFormatGuard } from "./format-guard.ts";
import { migrateSource } from "./migrate-source.ts";
import { migrateWorld } from "./runner.ts";
import { MIGRATION_STEPS } from "./steps.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "meet-or-beat.formatVersion": number;
  }
}

async function onReady(): Promise<void> {
  const worldVersion = game.settings.get(SYSTEM_ID, "formatVersion");
  if (worldVersion > FORMAT_VERSION) notifyPermanentWarning(localizeKey("Migration.newerWorld"));
  if (worldVersion >= FORMAT_VERSION || !game.user.isActiveGM) return;
  // After a failure the version stays, so that the next load tries again.
  if (await migrateWorld(MIGRATION_STEPS)) await game.settings.set(SYSTEM_ID, "formatVersion", FORMAT_VERSION);
}

export function registerMigrations(): void {
  game.settings.register(SYSTEM_ID, "formatVersion", { scope: "world", config: false, type: Number, default: 1 });
  registerSourceMigrator((documentType, source) => migrateSource(MIGRATION_STEPS, documentType, source));
  registerFormatGuard();
  Hooks.once("ready", () => void runWithErrorNotification(onReady));
}
