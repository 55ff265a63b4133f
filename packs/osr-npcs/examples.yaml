folder: Examples
footnote: An example made for this system. No published source gives its values.

osrNpc:
  Villager:
    icon: farmer
    level: 0
    hp: { value: 1, max: 1 }
    items: [Unarmed]
    notes: A commoner with no training, who rolls a bare d6.

  Bandit:
    icon: bandit
    level: 1
    attributes: { mighty: { score: 3 }, deft: { score: 4 }, smart: { score: 2 } }
    skills: { light: { trained: true }, reflexes: { trained: true } }
    hp: { value: 4, max: 4 }
    items: [Shortsword, Bow, Light Armor]
    notes: A highway robber with a shortsword and a bow.

  Town Watch:
    icon: guards
    level: 1
    attributes: { mighty: { score: 4 }, deft: { score: 3 }, smart: { score: 2 } }
    skills: { reach: { trained: true }, perception: { trained: true } }
    hp: { value: 5, max: 5 }
    items: [Spear, Light Armor, Body Shield]
    notes: An alert guard with a spear and a shield.

  Cutpurse:
    icon: robber
    level: 1
    attributes: { mighty: { score: 1 }, deft: { score: 5 }, smart: { score: 3 } }
    skills: { reflexes: { trained: true }, small: { trained: true } }
    hp: { value: 2, max: 2 }
    items: [Dagger]
    notes: A quick thief who would rather run than fight.

  Cultist:
    icon: cultist
    level: 2
    attributes: { mighty: { score: 2 }, deft: { score: 4 }, smart: { score: 3 } }
    skills: { thaumaturgy: { trained: true }, lore: { trained: true } }
    hp: { value: 3, max: 3 }
    mp: { value: 7, max: 7 }
    items: [Dagger, Dread Word]
    notes: A zealot who drives foes back with a dread word.

  Hedge Wizard:
    icon: wizard-face
    level: 3
    attributes: { mighty: { score: 1 }, deft: { score: 3 }, smart: { score: 6 } }
    skills: { sorcery: { trained: true }, lore: { trained: true }, nature: { trained: true } }
    hp: { value: 4, max: 4 }
    mp: { value: 12, max: 12 }
    items: [Maleficence, Heavy Eyelids, Dagger]
    notes: A self-taught caster of sleep and raw magic.

  Errant Knight:
    icon: visored-helm
    level: 4
    attributes: { mighty: { score: 6 }, deft: { score: 3 }, smart: { score: 3 } }
    skills: { edged: { trained: true }, athletics: { trained: true }, influence: { trained: true } }
    hp: { value: 9, max: 9 }
    items: [Sword, Heavy Armor, Body Shield]
    notes: A wandering warrior in heavy armor.

  Goblin:
    icon: goblin-head
    level: 1
    attributes: { mighty: { score: 1 }, deft: { score: 4 }, smart: { score: 2 } }
    skills: { reflexes: { trained: true }, thrown: { trained: true } }
    hp: { value: 2, max: 2 }
    items: [Javelin, Dagger]
    notes: A nimble skirmisher who throws javelins.

  Wolf:
    icon: wolf-head
    level: 1
    attributes: { mighty: { score: 3 }, deft: { score: 4 }, smart: { score: 1 } }
    skills: { handToHand: { trained: true }, perception: { trained: true } }
    hp: { value: 4, max: 4 }
    items: [Teeth and Claws]
    notes: A pack hunter with keen senses.

  Skeleton:
    icon: skeleton
    level: 1
    attributes: { mighty: { score: 3 }, deft: { score: 2 }, smart: { score: 0 } }
    skills: { edged: { trained: true } }
    hp: { value: 4, max: 4 }
    soak: { base: 1 }
    items: [Sword]
    notes: A walking pile of bones with a sword and 1 soak.

  Ogre:
    icon: ogre
    level: 4
    attributes: { mighty: { score: 7 }, deft: { score: 1 }, smart: { score: 1 } }
    skills: { heavy: { trained: true }, athletics: { trained: true } }
    hp: { value: 12, max: 12 }
    soak: { base: 1 }
    items: [Greataxe]
    notes: A slow brute with a greataxe and 1 soak.

  Marsh Drake:
    icon: dragon-head
    level: 7
    attributes: { mighty: { score: 8 }, deft: { score: 4 }, smart: { score: 3 } }
    skills: { handToHand: { trained: true }, athletics: { trained: true }, perception: { trained: true } }
    hp: { value: 18, max: 18 }
    soak: { base: 2 }
    items:
      - { Teeth and Claws: { formula: "6" } }
    notes: A large reptile with 2 soak and a bite that deals 6.
