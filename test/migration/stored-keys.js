// Flattens a format 1 world into key paths, in the notation of test/worlds/keys/format-1.json.

/** Sub-schemas that several paths share. Each is listed once, under the name on the right. */
const SHARED_SCHEMAS = [
  [/^.*\.roll\.check\.(?:modifiers|edges)\[\]/, "modifier"],
  [/^.*\.roll\.check\b/, "check"],
  [/^.*\.ask\b/, "ask"],
];

/** Objects whose keys are user data. Their keys are written as `*`. */
const RECORD_PATH = /^Actor\.\w+\.skills$|\.ask\.switches$|^Setting\.houseSkills\.\w+$/;

function* walkLeaves(value, path) {
  if (Array.isArray(value)) {
    for (const element of value) yield* walkLeaves(element, `${path}[]`);
  } else if (value !== null && typeof value === "object") {
    for (const [key, child] of Object.entries(value))
      yield* walkLeaves(child, `${path}.${RECORD_PATH.test(path) ? "*" : key}`);
  } else {
    yield [path, value];
  }
}

function* walkWorld({ actors, items, messages, settings }) {
  for (const { type, system } of actors) yield* walkLeaves(system, `Actor.${type}`);
  for (const { type, system } of [...items, ...actors.flatMap((actor) => actor.items)])
    yield* walkLeaves(system, `Item.${type}`);
  for (const { type, system } of messages) {
    const { facts, ...envelope } = system;
    yield* walkLeaves(envelope, `ChatMessage.${type}`);
    if (facts) yield* walkLeaves(facts, type === "reply" ? `reply.${facts.act}` : type);
  }
  for (const [key, value] of Object.entries(settings)) yield* walkLeaves(value, key.replace("meet-or-beat", "Setting"));
}

export function normalizeKeyPath(path) {
  const sharedSchema = SHARED_SCHEMAS.find(([pattern]) => pattern.test(path));
  return sharedSchema ? path.replace(...sharedSchema) : path;
}

/** Returns a map from each key path in `world` to the set of values stored at it. */
export function collectStoredValues(world) {
  const valuesByPath = new Map();
  for (const [path, value] of walkWorld(world)) valuesByPath.getOrInsert(normalizeKeyPath(path), new Set()).add(value);
  return valuesByPath;
}
