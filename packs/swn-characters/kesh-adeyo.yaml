swnCharacter:
  Kesh Adeyo:
    icon: cowled
    class: expert
    background: Criminal
    species: Human
    homeworld: Tessaly Ring
    languages: Trade Cant, Tessalese, Dockside Sign
    goal: Pay off all three ports with one job.
    attributes:
      str: { score: 9 }
      dex: { score: 14 }
      con: { score: 10 }
      int: { score: 12 }
      wis: { score: 7 }
      cha: { score: 11 }
    skills:
      sneak: { level: 1 }
      program: { level: 0 }
      connect: { level: 0 }
      talk: { level: 0 }
      shoot: { level: 0 }
    hp: { value: 5, max: 5 }
    credits: 150
    items:
      - { Specialist: { name: Specialist (Sneak) } }
      - Hacker
      - Laser Pistol
      - { Small Primitive Weapon (Knife): { name: Knife } }
      - Armored Undersuit
      - Compad
      - Dataslab
      - Metatool
      - { "Power Cell, Type A": { quantity: 4 } }
    notes: >-
      A burglar who owes money in three ports. An Expert, so one failed check a scene can be rerolled from its card.
