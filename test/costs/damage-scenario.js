import { callApiAndSync, runAndSync } from "../support/actions.js";
import { buildActor, buildItem, buildScores, buildWorld } from "../support/fixtures/builders.js";

export const DAMAGE_AMOUNTS = [1, 2, 3, 4, 5, 7, 9];

const OWNERS = ["Player1", "Player2"];

/** Two players own Kira and Zed. The Troll has an item that deals each of `DAMAGE_AMOUNTS`. */
export function createDamageWorld() {
  const rocks = DAMAGE_AMOUNTS.map((amount) => buildItem(`Rock ${amount}`, "gear", { formula: `${amount}` }));
  const salve = buildItem("Salve", "gear", { formula: "3", heals: true });
  const rifle = buildItem("Rifle", "swnWeapon", { formula: "7", ammo: { value: 90, max: 90 } });
  const knife = buildItem("Knife", "swnWeapon", { formula: "6", shock: { damage: 2, ac: 15 } });
  const ember = buildItem("Ember", "spell", { formula: "1", cost: 1, against: "nothing" });
  const heroSystem = { attributes: buildScores({ mighty: 2, smart: 3 }), fate: { value: 3 } };
  const actors = [
    buildActor(
      "Kira",
      "swnCharacter",
      { class: "expert", hp: { value: 20, max: 20 } },
      { owners: OWNERS, items: [rifle, salve] },
    ),
    buildActor("Idris", "swnCharacter", { hp: { value: 2, max: 9 } }, { owners: ["Player2"] }),
    buildActor("Zed", "osrHero", heroSystem, { owners: OWNERS, items: [ember] }),
    buildActor("Guard", "swnNpc", { hp: { value: 30, max: 30 }, ac: 12 }, { items: [rifle, knife] }),
    buildActor("Troll", "osrNpc", {}, { items: [...rocks, salve] }),
  ];
  return buildWorld(actors, { tokens: ["Kira", "Idris", "Zed", "Guard", "Guard"] });
}

/** Posts a card without a target that deals `amount`, and returns the reference that `callApi` takes. */
export const postDamage = async (gm, amount) =>
  `#${await callApiAndSync(gm, [], "roll", "@Troll", { item: `Rock ${amount}` })}`;

/** Targets the token called `name`, or nothing. */
export const setTarget = (page, name) =>
  runAndSync(page, () =>
    page.evaluate((name) => {
      for (const token of [...game.user.targets]) token.setTarget(false);
      canvas.tokens.placeables.find((token) => token.name === name)?.setTarget(true);
    }, name),
  );
