import * as v from "valibot";
import { WORLD_COLLECTION_KEYS, type WorldData } from "../shared/world.ts";

const documentSchema = v.object({ _id: v.string() });
const userSchema = v.object({ ...documentSchema.entries, name: v.string(), role: v.number() });

/** Only what the server relies on. The client's data models validate the contents of each document. */
const worldSchema = v.object({
  ...v.entriesFromList(Object.values(WORLD_COLLECTION_KEYS), v.array(documentSchema)),
  users: v.pipe(v.array(userSchema), v.nonEmpty("Expected at least one user")),
  // `v.record` alone accepts an array.
  settings: v.pipe(
    v.unknown(),
    v.check((settings) => !Array.isArray(settings), "Expected Object but received Array"),
    v.record(v.string(), v.unknown()),
  ),
});

/** Throws an error that names the path of the first invalid value. */
export function assertWorldData(value: unknown): asserts value is WorldData {
  const [issue] = v.safeParse(worldSchema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  if (path === null) throw new Error(issue.message);
  throw new Error(issue.input === undefined ? `${path} is missing` : `${path}: ${issue.message}`);
}
