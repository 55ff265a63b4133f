// Invented actors, in the shapes of the systems that they stand for.
const mapScores = (scores, createEntry) =>
  Object.fromEntries(
    ["str", "dex", "con", "int", "wis", "cha"].map((key, index) => [key, createEntry(scores[index], key)]),
  );

export const createItem = (type, name, system, overrides) => ({ type, name, system, ...overrides });

/** As Foundry 9 and earlier wrote it. */
export const toLegacyExport = ({ system, items, ...rest }) => ({
  ...rest,
  data: system,
  items: items?.map(toLegacyExport),
});

export const createSwnrCharacter = () => ({
  _id: "aaaaaaaaaaaaaaaa",
  name: "Ilsa Varn",
  type: "character",
  img: "portraits/ilsa.webp",
  system: {
    stats: {
      ...mapScores([9, 13, 11, 12, 14, 7], (base) => ({ base, boost: 0, temp: 0, bonus: 0, modModifier: null })),
      dex: { base: 13, boost: 1, temp: 0, bonus: 1, modModifier: null },
    },
    level: { value: 3, exp: 7 },
    class: "Adventurer (Partial Psychic/Partial Expert)",
    background: "Courier",
    homeworld: "Tessaly",
    employer: "Tessaly Post",
    species: "Human",
    languages: ["Tessalese", "Dock Sign"],
    goals: "Deliver the last letter.",
    biography: "<p>Owes a favour.</p>",
    health: { value: 9, max: 14 },
    systemStrain: { value: 2, permanent: 0 },
    baseAc: 10,
    ab: 1,
    unspentSkillPoints: 2,
    credits: { carriedBase: 340, debt: 0 },
  },
  items: [
    createItem("skill", "Shoot", { rank: 1, pool: "2D6", defaultStat: "ask" }, { _id: "Sk1" }),
    createItem("skill", "Fix", { rank: 2, pool: "3d6kh2", defaultStat: "wis" }),
    createItem("skill", "Lead", { rank: -1, pool: "ask", defaultStat: "ask" }),
    createItem("skill", "Telepathy", { rank: 1, pool: "2d6", source: "Psionic" }),
    createItem("skill", "Zero-G Welding", { rank: 0, pool: "2d6", defaultStat: "dex" }),
    createItem("feature", "Specialist", { type: "focus", level: 0 }),
    createItem("feature", "Hacker", { type: "focus", level: 1 }),
    createItem("weapon", "Rail Pistol", {
      damage: "1d8+1",
      stat: "dex",
      skill: "Sk1",
      ab: 1,
      shock: { dmg: 0, ac: 15 },
      ammo: { type: "ammo", value: 4, max: 6 },
      range: { normal: 30, max: 90 },
      location: "readied",
      encumbrance: 1,
    }),
    createItem("armor", "Weave Coat", { ac: 13, use: true, location: "readied", encumbrance: 1 }),
    createItem("armor", "Spare Plate", { ac: 16, use: false, location: "readied", encumbrance: 2 }),
    createItem("item", "Flare", { quantity: 3, encumbrance: 0, location: "other", description: "<p>Red.</p>" }),
    createItem("power", "Far Whisper", {
      subType: "psychic",
      save: "mental",
      consumptions: [{ type: "poolResource", cadence: "day" }],
    }),
    createItem("cyberware", "Glass Eye", { description: "<p>Sees heat.</p>", strain: 2, cost: 900, tl: 4 }),
  ],
});

export const createSwnrNpc = (system, items = []) => ({
  name: "Dock Warden",
  type: "npc",
  img: "systems/swnr/assets/face.png",
  system: {
    hitDice: "3",
    health: { value: 11, max: 17 },
    baseAc: 15,
    meleeAc: 10,
    ab: 4,
    attacks: { number: 2, bonusDamage: 1 },
    saves: 14,
    skillBonus: 2,
    moralScore: 9,
    speed: 10,
    ...system,
  },
  items,
});

export const createWwn1Character = () => ({
  name: "Odo Marsh",
  type: "character",
  system: {
    scores: mapScores([14, 10, 12, 8, 9, 11], (value, key) => ({
      value,
      bonus: 0,
      tweak: key === "str" ? 1 : 0,
      mod: 7,
    })),
    details: { class: "Warrior", background: "Ferryman", level: 4, xp: { value: 13 }, strain: { value: 1 } },
    hp: { hd: "4d6", value: 20, max: 25 },
    thac0: { bba: 4 },
    skills: { unspent: 1 },
    currency: { cp: 0, sp: 40, share: 100 },
  },
  items: [
    createItem("skill", "sail", { ownedLevel: 1, score: "int", skillDice: "4d6kh2" }),
    createItem("skill", "Stab", { ownedLevel: 2, score: "", skillDice: "2d6" }),
    createItem("focus", "Gifted Chirurgeon", { ownedLevel: 2 }),
    createItem("weapon", "Boat Hook", {
      damage: "1d6",
      skill: "stab",
      score: "str",
      bonus: 0,
      shock: { damage: "2", ac: "13" },
      weight: 2,
      equipped: true,
    }),
    createItem("armor", "Oak Shield", {
      ac: 9,
      aac: { value: 13, mod: 1 },
      isShield: true,
      equipped: false,
      stowed: true,
    }),
  ],
});

const createChange = (key, value) => ({ system: { changes: [{ key, value, type: "add" }] } });

export const createWwn2Character = () => ({
  name: "Senna Quill",
  type: "pc",
  system: {
    abilities: mapScores([8, 16, 10, 14, 11, 12], (value) => ({ value, baseMod: 0 })),
    details: { class: "", level: 2 },
    hp: { value: 7, max: 7 },
  },
  effects: [
    { name: "Tweaks", ...createChange("system.abilities.dex.baseMod", 1) },
    { name: "Old curse", disabled: true, ...createChange("system.abilities.int.baseMod", -1) },
  ],
  items: [
    createItem("classEdge", "Full Expert", {}),
    createItem("skill", "Sneak", { ownedLevel: 1, score: "dex", skillDice: "2d6", slug: "sneak" }),
    createItem("skill", "Notice", { ownedLevel: 0, score: "wis", skillDice: "3", slug: "" }),
    createItem("skill", "Punch", { ownedLevel: -1, score: "str", skillDice: "2d6" }, { _id: "Sk2" }),
    createItem("focus", "Specialist", { ownedLevel: 2, skillBonus: "sneak", bonusDice: 1 }),
    createItem("weapon", "Knuckles", { damage: "1d4", skillId: "Sk2", skillFallback: "stab", score: "dex" }),
    createItem("armor", "Hide Vest", { ac: 12, mod: 0, type: "light", equipped: true }),
  ],
});

export const createWwn1Npc = () => ({
  name: "Toll Captain",
  type: "monster",
  system: {
    hp: { hd: "4d8+2", value: 20, max: 20 },
    aac: { value: 15, mod: 0 },
    thac0: { bba: -1 },
    damageBonus: 2,
    saves: { evasion: { value: 3, mod: -2 }, mental: { value: 3, mod: 0 }, baseSave: { mod: 0 } },
    movement: { base: "40'" },
    details: { skill: 3, morale: 8, instinct: 4, biography: "<p>Takes bribes.</p>" },
  },
});

export const createWwn2Npc = (items = []) => ({
  name: "Fen Hound",
  type: "monster",
  system: {
    hd: "2d8",
    hp: { value: 9, max: 9 },
    skill: 1,
    combat: { ab: 2, damageBonus: 0, acManual: { melee: 13, ranged: 10 } },
    saveMods: { base: 1 },
    movement: { base: { value: 40 } },
    details: { morale: 7, instinct: 0 },
  },
  items,
});

export const createOsrHero = (overrides) => ({
  data: {
    name: "Brann",
    level: "2",
    mighty_modified_sheet: "2",
    deft_modified_sheet: 3,
    smart_modified_sheet: 5,
    hp: 5,
    hp_current: 4,
    mp: "10",
    ap: 3,
    fp: 3,
    fp_current: 1,
    soak: 1,
    object_origin: { post_title: "Marshfolk", talent: { post_title: "Webbed", post_content: "<p>Swims.</p>" } },
    object_class: { post_title: "Mage" },
    object_kit: { post_title: "Lamplighter" },
    object_skills: [
      { post_title: "Sorcery", attribute: "smart", modifier: 7 },
      { post_title: "Light", attribute: "deft", is_weapon: true },
      { post_title: "Domain Knowledge (Tides)", attribute: "smart" },
      { post_title: "Haggling", attribute: "deft" },
    ],
    skills_bonus: { skill_object: false },
    conflict_tags: [{ name: "Sworn to the ferry", desc: "An oath." }],
    spellbook: [{ post_title: "Wisp", post_content: "<p>A light.</p>", attribute: "deft" }],
    has_equipped_shield: true,
    modifier_shield: { label: "Buckler", modifier: 1 },
    object_equipped: { Weapons: [{ post_title: "Dirk" }] },
    all_attacks: {
      equipped_weapons: [{ title: "Dirk", attack_modifier: "+5", damage: 3, is_proficient: true }],
      unarmed: { title: "Fists", attack_modifier: 3, damage: "1" },
    },
    ...overrides,
  },
});

export const createSwnrItems = () => [
  createItem("weapon", "Arc Carbine", {
    damage: "1d10",
    stat: "dex",
    skill: "shoot",
    ab: 1,
    shock: { dmg: 0 },
    ammo: { type: "typeAPower", value: 7, max: 12, burst: true, suppress: true },
    save: "evasion",
    cost: 350,
    tl: 4,
  }),
  createItem("weapon", "Shock Glove", {
    damage: "1d4",
    stat: "str",
    secondStat: "dex",
    skill: "punch",
    shock: { dmg: 1, ac: 15 },
    isNonLethal: true,
    skillBoostsDamage: true,
  }),
  createItem("item", "Slugs", {
    quantity: 4,
    encumbrance: 1,
    location: "stowed",
    cost: 12,
    tl: 2,
    bundle: { bundled: true, amount: 3 },
    uses: { ammo: "ammo", consumable: "bundle", max: 20, value: 5, emptyQuantity: 1 },
  }),
  createItem("cyberware", "Iron Lung", { strain: 2, cost: 900, tl: 4, effect: "Air < 1 hour", type: "None" }),
];

export const createWwn2Items = () => [
  createItem("weapon", "Riot Gun", {
    damage: "2d4",
    score: "dex",
    skillFallback: "shoot",
    shock: { damage: "" },
    tags: ["2H", "Burst", "Nonlethal"],
    ammoMode: "magazine",
    ammoFallback: "Ammo, 5 Rounds",
    charges: { value: 2, max: 5 },
    price: 80,
  }),
  createItem("armor", "Siege Frame", { ac: 18, acRanged: 18, powered: true, price: 7000, weight: 2, stowed: true }),
  createItem("ammo", "Energy Cell, Type B", { quantity: 2, price: 90, weight: 1, stowed: true }),
  createItem("ammo", "Arrows", { price: 2, weight: 1, stowed: true, charges: { value: 12, max: 20 } }),
  createItem("power", "Steel Spine", { subType: "cyberware", permanentStrain: 3, installed: false }),
];

export const STAT_LINES = `Name HD AC Atk Dmg Move ML Skills Saves
Dock Warden 3 16 (combat) +4 x 2 By weapon+1 10m 9 +2 14+
Toll Captain 4 15a +5 x2 1d8+2 2/15 30' 9 2 +2 13+`;

export const TABLE = `Name,HD,AC,Atk,Dmg,Move,ML,Skills,Saves
"Warden, Dock",3,16,+4,1d8,10m,9,+2,14+
Rat King,1,12,-1,1d4,15m,6,0,12+`;
