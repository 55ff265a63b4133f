import { toStringOrEmpty, type Data } from "../shared/data.ts";
import { USER_ROLES, type WorldData } from "../shared/world.ts";

const createId = (name: string) =>
  name
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);

/** Users have the same id in every world: `Player1` is `Player1000000000`. */
export const getUserId = createId;

export function createEmptyWorld(): WorldData {
  const createUser = (name: string, role: number) => ({ _id: getUserId(name), name, role });
  const players = Array.from({ length: 8 }, (_, index) => createUser(`Player${String(index + 1)}`, USER_ROLES.PLAYER));
  const users = [
    createUser("Gamemaster", USER_ROLES.GAMEMASTER),
    createUser("Assistant", USER_ROLES.ASSISTANT),
    ...players,
  ];
  return { users, actors: [], items: [], scenes: [], combats: [], journal: [], macros: [], messages: [], settings: {} };
}

export function createToken({ _id, name, prototypeToken }: Data, index: number): Data {
  return {
    ...(prototypeToken as Data),
    _id: createId(`Token${String(index)}${toStringOrEmpty(name)}`),
    actorId: _id,
    delta: {},
  };
}
