import { fileURLToPath } from "node:url";
import { createEmptyWorld, getUserId } from "../../tools/sandbox/server/worlds.ts";

const HERO_ID = "Hero000000000000";

/** Session options for the fixture system. Player1 owns its one actor, which has two unlinked tokens. */
export function createFixtureOptions(overrides) {
  const ownership = { default: 2, [getUserId("Player1")]: 3 };
  const items = [{ _id: "Rope000000000000", name: "Rope", type: "gear" }];
  const tokens = ["A", "B"].map((name) => ({ _id: name.padEnd(16, "0"), name, actorId: HERO_ID }));
  const world = {
    ...createEmptyWorld(),
    actors: [{ _id: HERO_ID, name: "Hero", type: "hero", ownership, items }],
    scenes: [{ _id: "Scene00000000000", name: "Scene", active: true, tokens }],
  };
  return { systemDir: fileURLToPath(new URL("fixture", import.meta.url)), world, ...overrides };
}
