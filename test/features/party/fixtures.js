import { clickControl } from "../../support/actions.js";
import { createBorin, createIdris, createKira, createMara, createWren } from "../../support/fixtures/actors.js";
import { buildEffect, buildItem, buildWorld } from "../../support/fixtures/builders.js";
import { getControl } from "../../support/locators.js";
import { getStoredMessages, getStoredSystem } from "../../support/server-state.js";

const NAMES = ["Mara", "Idris", "Kira"];

/** Mara has spent everything that a rest restores, Idris is in debt, and Kira needs no rest. */
export const createPartyWorld = (options) =>
  buildWorld(
    [
      createMara(
        {
          level: 3,
          hp: { value: 4, max: 12 },
          strain: { value: 2 },
          effort: { max: 3, scene: 1, day: 1 },
          expert: { used: true },
          xp: 6,
          credits: 1200,
        },
        { items: [buildItem("Specialist", "focus", { skills: "Fix", reroll: "day", used: true })] },
      ),
      createIdris({ hp: { value: 0, max: 6 }, credits: -500 }, { effects: [buildEffect("Poisoned", {})] }),
      createKira({ hp: { value: 5, max: 5 } }),
      createWren({ attributes: { mighty: { score: 2 }, smart: { score: 4 } }, hp: { value: 1 }, mp: { value: 0 } }),
      createBorin({ wounds: 2, gold: 7 }),
    ],
    options,
  );

/** Returns the stored value at `path` of Mara, Idris and Kira. */
export const getStoredValues = (session, path) =>
  NAMES.map((name) => path.split(".").reduce((value, key) => value?.[key], getStoredSystem(session, name)) ?? 0);

export const getPartyMessageIds = (session) =>
  getStoredMessages(session).flatMap(({ type, _id }) => (type === "party" ? [_id] : []));

export async function awardAmount(sheet, path, amount) {
  await getControl(sheet, path).fill(`${amount}`);
  await clickControl(sheet, `award-${path}`);
}
