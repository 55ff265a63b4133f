import { toPlainObject, toStringOrEmpty, type Data } from "../shared/data.ts";
import type { Operation } from "../shared/protocol.ts";
import { OWNERSHIP_LEVELS, getOwnershipLevel, USER_ROLES, type DocumentName, type WorldData } from "../shared/world.ts";

export interface StoredDocument {
  name: DocumentName;
  data: Data;
}

export const isGM = (user: Data): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

/** The only fields that a player may change on these documents. */
const PLAYER_FIELDS: Partial<Record<DocumentName, string[]>> = {
  User: ["hotbar", "flags", "character"],
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
};

/** Foundry's default permissions. `path` runs from the world document down to the target of `action`. */
export function isPermitted(
  world: WorldData,
  user: Data,
  action: Operation["action"],
  path: StoredDocument[],
  entry: Data,
) {
  const target = path.at(-1);
  if (!target) return false;
  // No user may write a user who has a higher role, or grant a higher role.
  if (target.name === "User" && [target.data.role, entry.role].some((role) => Number(role) > Number(user.role))) {
    return false;
  }
  if (isGM(user)) return true;
  const isOwner = (data?: Data) =>
    getOwnershipLevel(data?.ownership, toStringOrEmpty(user._id)) === OWNERSHIP_LEVELS.OWNER;
  const isActorOwner = () => isOwner(world.actors.find((actor) => actor._id === target.data.actorId));

  if (action === "update") {
    const fields = Object.keys(entry).filter((key) => key !== "_id");
    const allowedFields = PLAYER_FIELDS[target.name];
    if (fields.some((key) => (allowedFields ? !allowedFields.includes(key) : /^(-=|==)?(ownership|author)$/.test(key))))
      return false;
    if ("ownership" in toPlainObject(entry.delta)) return false;
  }

  switch (target.name) {
    case "ChatMessage":
    case "Macro":
      return target.data.author === user._id;
    case "Combatant":
      return isActorOwner();
    case "Token":
      return action === "update" && isActorOwner();
    case "User":
      return action === "update" && target.data._id === user._id;
    case "Combat":
      return action === "update";
    default: {
      const owningDocument = path.find(({ name }) => name !== "Scene" && name !== "Token");
      return (action === "update" || owningDocument !== target) && isOwner(owningDocument?.data);
    }
  }
}
