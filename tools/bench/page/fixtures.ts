// The benchmark's inputs. They are seeded, so every run has the same ones.
import type { Actor } from "../../client-globals.ts";
import { client } from "./timing.ts";

declare const sandbox: { seedDice(seed: number): void };

let state = 20;
sandbox.seedDice(state);

/** Lehmer's generator. */
function getRandomInteger(minimum: number, maximum: number): number {
  state = (state * 48_271) % 2_147_483_647;
  return minimum + (state % (maximum - minimum + 1));
}

export const createArray = <Entry>(count: number, create: (index: number) => Entry): Entry[] =>
  Array.from({ length: count }, (_, index) => create(index));

const createRecord = (keys: string, create: () => object) =>
  Object.fromEntries(keys.split(" ").map((key) => [key, create()]));

const ITEM_TYPES = ["swnWeapon", "swnArmor", "gear", "gear"];

function buildCharacterData(name: string, itemCount: number): object {
  const system = {
    attributes: createRecord("str dex con int wis cha", () => ({ score: getRandomInteger(7, 18) })),
    skills: createRecord("sneak notice talk fix shoot", () => ({
      level: getRandomInteger(0, 2),
      dice: getRandomInteger(2, 3),
    })),
  };
  const buildItemData = (index: number) => ({ name: `Item ${index}`, type: ITEM_TYPES[index % ITEM_TYPES.length] });
  return {
    name,
    type: "swnCharacter",
    system,
    items: createArray(itemCount, buildItemData),
    ownership: { default: 3 },
  };
}

export const createCharacter = (itemCount: number): Promise<Actor> =>
  client.Actor.create(buildCharacterData("Mara Venn", itemCount));

export const createParty = (size: number): Promise<Actor[]> =>
  client.Actor.createDocuments(createArray(size, (index) => buildCharacterData(`Character ${index}`, 10)));

export const createWorldItems = (itemCount: number): Promise<unknown> =>
  client.Item.createDocuments(
    createArray(itemCount, (index) => ({
      name: `Tools ${index}`,
      type: "gear",
      system: { price: getRandomInteger(1, 999), techLevel: getRandomInteger(0, 5) },
    })),
  );

export const createHero = (): Promise<Actor> => client.Actor.create({ name: "Wren Ashdown", type: "osrHero" });

export const getRandomBonus = (): number => getRandomInteger(0, 6);

const LINKS = ["check dex/sneak 8", "check fix pilot 10 secret", "contest cha/talk vs Guard +1", "save physical"];

export const buildLinkPage = (linkCount: number): string =>
  createArray(linkCount, (index) => `<p>Room ${index}: [[/${LINKS[index % LINKS.length] ?? ""}]]</p>`).join("");

export const buildStatLines = (npcCount: number): string =>
  createArray(
    npcCount,
    (index) =>
      `Guard no${index} ${getRandomInteger(1, 9)} ${getRandomInteger(10, 18)} +${getRandomBonus()} 1d8+1 10m ${getRandomInteger(6, 12)} +2 14+`,
  ).join("\n");
