swnCharacter:
  Tomas Reyl:
    icon: brodie-helmet
    class: warrior
    background: Soldier
    species: Human
    homeworld: Harrow's Reach
    languages: Trade Cant, Harrovian
    goal: Find the rest of his old company.
    attributes:
      str: { score: 12 }
      dex: { score: 14 }
      con: { score: 11 }
      int: { score: 9 }
      wis: { score: 10 }
      cha: { score: 7 }
    skills:
      shoot: { level: 1 }
      exert: { level: 0 }
      notice: { level: 0 }
      stab: { level: 0 }
      survive: { level: 0 }
    hp: { value: 7, max: 7 }
    credits: 80
    items:
      - Sniper
      - { Specialist: { name: Specialist (Notice), skills: Notice } }
      - Combat Rifle
      - { Small Primitive Weapon (Knife): { name: Knife } }
      - Woven Body Armor
      - Compad
      - Binoculars
      - { Rations: { quantity: 3 } }
      - { Ammunition (Rounds): { quantity: 60 } }
    notes: A scout from an army that no longer exists. He counts the exits before he sits down.
