// Who was a GM, and under which name, after a user is demoted or deleted. Only a GM can write a world setting.
import { FORMAT_VERSION } from "../config/format-version.ts";
import { SYSTEM_ID } from "../foundry/constants.ts";
import { runWithErrorNotification } from "../foundry/notifications.ts";
import { getLatestMessageTime } from "./message-time.ts";
import type { ReplyAuthor } from "./thread-state.ts";

interface RosterEntry {
  name: string;
  /** Absent for a user who never was a GM. Null while the user is one. */
  gmUntil?: number | null;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "meet-or-beat.roster": Partial<Record<string, RosterEntry>>;
  }
}

/** Time in ms for the replies that were on their way at a demotion, and for the difference between two clocks. */
const DEMOTION_MARGIN_MS = 60_000;

const getRoster = (): Partial<Record<string, RosterEntry>> => game.settings.get(SYSTEM_ID, "roster");

/** Returns the user with `id` as they were at `time`. */
export function getAuthorAtTime(id: string, time: number): ReplyAuthor {
  const user = game.users.get(id);
  if (user?.isGM) return { id, name: user.name, isGM: true };
  const { name = "", gmUntil } = getRoster()[id] ?? {};
  return { id, name: user?.name ?? name, isGM: gmUntil === null || time <= (gmUntil ?? -1) };
}

/** The server's clock stamps the messages, and this client's may be behind it. */
const getDemotionTime = (): number => Math.max(Date.now(), getLatestMessageTime()) + DEMOTION_MARGIN_MS;

async function updateRoster(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(SYSTEM_ID, "formatVersion") > FORMAT_VERSION) return;
  const previousRoster = getRoster();
  const roster = { ...previousRoster };
  for (const [id, entry] of Object.entries(previousRoster)) {
    if (entry?.gmUntil === null && !game.users.get(id)?.isGM) roster[id] = { ...entry, gmUntil: getDemotionTime() };
  }
  for (const { id, name, isGM } of game.users) {
    if (id) roster[id] = { ...roster[id], name, ...(isGM && { gmUntil: null }) };
  }
  if (JSON.stringify(roster) !== JSON.stringify(previousRoster)) await game.settings.set(SYSTEM_ID, "roster", roster);
}

export function registerRoster(): void {
  game.settings.register(SYSTEM_ID, "roster", { scope: "world", config: false, type: Object, default: {} });
  const onUsersChanged = (): void => void runWithErrorNotification(updateRoster);
  for (const hook of ["ready", "createUser", "updateUser", "deleteUser", "userConnected"] as const) {
    Hooks.on(hook, onUsersChanged);
  }
}
