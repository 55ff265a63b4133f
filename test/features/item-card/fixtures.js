import { createGuard, createMara, createWren } from "../../support/fixtures/actors.js";
import { buildItem, buildWorld } from "../../support/fixtures/builders.js";

export const SECRET_TEXT = "It reports to the Directorate";

const SECRET_BLOCK = `<section class="secret" id="secret-1"><p>${SECRET_TEXT}</p></section>`;

const createTechnique = (name, system) =>
  buildItem(name, "technique", { target: "One creature", save: "mental", ...system }, { img: "icons/svg/aura.svg" });

const MARA_ITEMS = [
  createTechnique("Suggestion", { notes: `<p>Plants <em>one</em> thought.</p>${SECRET_BLOCK}` }),
  createTechnique("Lecture", { commit: "never", notes: `<p>${"It goes on and on. ".repeat(20)}</p>` }),
  buildItem("Rifle", "swnWeapon", {
    formula: "1d10",
    range: "200/400",
    ammo: { value: 6, max: 6 },
    price: 1500,
    techLevel: 3,
    notes: `<p>A hunting rifle.</p>${SECRET_BLOCK}`,
  }),
  buildItem("Keycard", "gear", {
    notes: "<p>Try [[/check fix 11 secret]], then take [[1d6 + @level]] from @UUID[Actor.missing]{the vault}.</p>",
  }),
];

const WREN_ITEMS = [
  buildItem("Hex", "spell", { cost: 1, target: "One foe", notes: "<p>A curse.</p>" }),
  buildItem("Mail", "osrArmor", { extraMp: 1, price: 60 }),
];

export const createItemWorld = () =>
  buildWorld(
    [
      createMara({ level: 2, effort: { max: 9 } }, { items: MARA_ITEMS }),
      createWren({ attributes: { smart: { score: 6 } }, caster: "mage" }, { items: WREN_ITEMS }),
      createGuard({}, { items: [createTechnique("Mind Spike", { notes: "<p>It hurts.</p>" })] }),
    ],
    { tokens: ["Mara", "Guard"] },
  );
