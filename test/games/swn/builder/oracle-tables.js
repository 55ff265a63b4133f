// The tables of character creation, stated without any code or data of the system.

/** Name, free skill, other quick skills, Growth faces 2 to 5, and Learning. */
const BACKGROUND_TABLE = `
Barbarian | Survive | Notice cbt | P P M Exert | cbt Connect Exert Lead Notice Punch Sneak Survive
Clergy | Talk | Perform Know | M P M Connect | Administer Connect Know Lead Notice Perform Talk Talk
Courtesan | Perform | Notice Connect | M M P Connect | cbt Connect Exert Notice Perform Survive Talk Trade
Criminal | Sneak | Connect Talk | M P M Connect | Administer cbt Connect Notice Program Sneak Talk Trade
Dilettante | Connect | Know Talk | A A A Connect | any any Connect Know Perform Pilot Talk Trade
Entertainer | Perform | Talk Connect | M M P Connect | cbt Connect Exert Notice Perform Perform Sneak Talk
Merchant | Trade | Talk Connect | M M M Connect | Administer cbt Connect Fix Know Notice Trade Talk
Noble | Lead | Connect Administer | M M M Connect | Administer cbt Connect Know Lead Notice Pilot Talk
Official | Administer | Talk Connect | M M M Connect | Administer any Connect Know Lead Notice Talk Trade
Peasant | Exert | Sneak Survive | P P P Exert | Connect Exert Fix Notice Sneak Survive Trade Work
Physician | Heal | Know Notice | P M M Connect | Administer Connect Fix Heal Know Notice Talk Trade
Pilot | Pilot | Fix Shoot/Trade | P P M Connect | Connect Exert Fix Notice Pilot Pilot Shoot Trade
Politician | Talk | Lead Connect | M M M Connect | Administer Connect Connect Lead Notice Perform Talk Talk
Scholar | Know | Connect Administer | M M M Connect | Administer Connect Fix Know Notice Perform Program Talk
Soldier | cbt | Exert Survive | P P P Exert | Administer cbt Exert Fix Lead Notice Sneak Survive
Spacer | Fix | Pilot Program | P P M Exert | Administer Connect Exert Fix Know Pilot Program Talk
Technician | Fix | Exert Notice | P M M Connect | Administer Connect Exert Fix Fix Know Notice Pilot
Thug | cbt | Talk Connect | M P P Connect | cbt Connect Exert Notice Sneak Stab/Shoot Survive Talk
Vagabond | Survive | Sneak Notice | P P M Exert | cbt Connect Notice Perform Pilot Sneak Survive Work
Worker | Work | Connect Exert | A A A Exert | Administer any Connect Exert Fix Pilot Program Work`;

export const BACKGROUNDS = Object.fromEntries(
  BACKGROUND_TABLE.trim()
    .toLowerCase()
    .split("\n")
    .map((line) => {
      const [[name], [free], quick, growth, learning] = line.split(" | ").map((cell) => cell.split(" "));
      return [name, { free, quick, growth: ["a", ...growth, "any"], learning }];
    }),
);

export const GROWTH_POINTS = {
  a: [["str", "dex", "con", "int", "wis", "cha"]],
  p: Array(2).fill(["str", "dex", "con"]),
  m: Array(2).fill(["int", "wis", "cha"]),
};

const COMBAT_SKILLS = ["punch", "shoot", "stab"];
const GENERAL_SKILLS =
  "administer connect exert fix heal know lead notice perform pilot program sneak survive talk trade work".split(" ");

export const CORE_POWERS = {
  biopsionics: "Psychic Succor",
  metapsionics: "Psychic Refinement",
  precognition: "Oracle",
  telekinesis: "Telekinetic Manipulation",
  telepathy: "Telepathic Contact",
  teleportation: "Personal Apportation",
};

export const FIRST_LEVEL_TECHNIQUES = {
  biopsionics: ["Mastered Succor", "Organic Purification Protocols", "Remote Repair"],
  metapsionics: ["Cloak Powers", "Mindtracing", "Synthetic Adaptation"],
  precognition: ["Intuitive Response", "Sense the Need", "Terminal Reflection"],
  telekinesis: ["Kinetic Transversal", "Pressure Field", "Telekinetic Armory"],
  telepathy: ["Facile Mind", "Transmit Thought"],
  teleportation: ["Proficient Apportation", "Spatial Awareness"],
};

export const WILD_TALENTS = [
  ...Object.values(CORE_POWERS),
  ...FIRST_LEVEL_TECHNIQUES.precognition,
  ...FIRST_LEVEL_TECHNIQUES.telekinesis,
  "Cloak Powers",
  "Spatial Awareness",
];

export const SKILL_SETS = {
  cbt: COMBAT_SKILLS,
  general: GENERAL_SKILLS,
  any: [...COMBAT_SKILLS, ...GENERAL_SKILLS],
  psychic: Object.keys(CORE_POWERS),
};

/** The skill that each focus grants, by category. */
export const FOCI = {
  combat: {
    Alert: "notice",
    Armsman: "stab",
    Assassin: "sneak",
    "Close Combatant": "cbt",
    "Die Hard": null,
    Gunslinger: "shoot",
    Ironhide: null,
    "Savage Fray": "stab",
    "Shocking Assault": "punch/stab",
    Sniper: "shoot",
    "Unarmed Combatant": "punch",
  },
  general: {
    Authority: "lead",
    Connected: "connect",
    Diplomat: "talk",
    Hacker: "program",
    Healer: "heal",
    Henchkeeper: "lead",
    Specialist: "general",
    "Star Captain": "lead",
    Starfarer: "pilot",
    Tinker: "fix",
    Wanderer: "survive",
  },
  other: { "Psychic Training": "psychic", "Unique Gift": null, "Wild Psychic Talent": null },
};

/** Each package's credits, and its total number of units. */
export const PACKAGES = {
  barbarian: [500, 13],
  blade: [50, 7],
  thief: [25, 10],
  hacker: [100, 12],
  gunslinger: [100, 13],
  soldier: [100, 85],
  scout: [25, 16],
  medic: [25, 12],
  civilian: [700, 2],
  technician: [200, 17],
};
