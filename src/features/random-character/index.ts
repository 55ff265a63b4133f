import * as v from "valibot";
import { parseArgument } from "../../checks/parse-options.ts";
import { Registry } from "../../config/registry.ts";
import { createActors } from "../../foundry/documents.ts";
import { getTypeLabel } from "../../foundry/i18n.ts";
import { throwUserError } from "../../rules/user-error.ts";

export interface CharacterGenerator {
  /** The actor type that it generates. */
  type: string;
  /** Returns the data of a complete, legal level-1 character. It writes and posts nothing. */
  generateData(): Promise<{ system: object; items: object[] }>;
}

const CHARACTER_GENERATORS = new Registry<CharacterGenerator>("character generator");

const OPTIONS_SCHEMA = v.strictObject({
  type: v.optional(v.string(), ""),
  name: v.optional(v.pipe(v.string(), v.trim(), v.nonEmpty())),
});

export function registerCharacterGenerator(generator: CharacterGenerator): void {
  CHARACTER_GENERATORS.addEntry(generator.type, generator);
}

export async function createRandomCharacter(input: unknown): Promise<Actor> {
  const { type, name: requestedName } = parseArgument(OPTIONS_SCHEMA, input);
  const generator = CHARACTER_GENERATORS.findEntry(type);
  if (!generator) throwUserError("noCharacterGenerator", { type, known: CHARACTER_GENERATORS.keys.join(", ") });
  if (!game.user.can("ACTOR_CREATE")) throwUserError("actorCreationNotAllowed");
  const name = requestedName ?? getTypeLabel("Actor", type);
  const [actor] = await createActors([{ ...(await generator.generateData()), name, type }]);
  if (!actor) throwUserError("characterNotSaved", { name });
  return actor;
}
