import { toStringOrEmpty } from "../../shared/data";
import { USER_ROLES } from "../../shared/world";
import type { Token } from "../ui/canvas";
import { handshake } from "../core/connection";
import { Hooks } from "../core/hooks";
import { collections } from "../core/registry";
import { ClientDocument } from "./document";
import {
  defineCommonFields,
  IdField,
  createNameField,
  createNumberField,
  createObjectField,
  createStringField,
} from "./schema";

/** The lowest role that has each permission by default. */
const MINIMUM_ROLES: Record<string, number> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
};

const activeUserIds = new Set(handshake.active);

export class User extends ClientDocument {
  static override documentName = "User" as const;
  declare role: number;
  declare hotbar: Record<string, string | undefined>;
  readonly targets = new Set<Token>();

  static override defineSchema() {
    const character = new IdField();
    return {
      ...defineCommonFields(),
      name: createNameField(),
      role: createNumberField(USER_ROLES.PLAYER),
      color: createStringField("#6a7fb0"),
      character,
      hotbar: createObjectField(),
    };
  }

  get isGM(): boolean {
    return this.role >= USER_ROLES.ASSISTANT;
  }

  get isActiveGM(): boolean {
    return this === getActiveGM();
  }

  get active(): boolean {
    return activeUserIds.has(this.storedId);
  }

  get character() {
    return collections.Actor.get(toStringOrEmpty(this._source.character)) ?? null;
  }

  can(permission: string): boolean {
    const minimumRole = MINIMUM_ROLES[permission];
    if (!minimumRole) throw new Error(`The sandbox does not implement the permission ${permission}`);
    return this.role >= minimumRole;
  }

  assignHotbarMacro(macro: ClientDocument | null, slot: number | string) {
    return this.update({ [`hotbar.${String(slot)}`]: macro?.id ?? null });
  }
}

export function getActiveGM(): User | null {
  return collections.User.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role)[0] ?? null;
}

export function receivePresence(userId: string, active: boolean): void {
  if (active) activeUserIds.add(userId);
  else activeUserIds.delete(userId);
  Hooks.callAll("userConnected", collections.User.get(userId), active);
}
