# Each token rolls its own hit points. Saves follow from hit dice, unless they are listed.

folder: Humans/Specific

swnNpc:
  Barbarian Hero:
    icon: barbarian
    hitDice: 6
    ac: 16
    attackBonus: 8
    damageBonus: 3
    move: 10 m
    morale: 11
    skillBonus: 3
    items:
      - { Large Primitive Weapon (Halberd): { name: Halberd } }
      - Primitive Bow
    notes: >-
      A low-tech champion who adds 3 to weapon damage, in primitive armor that advanced weapons ignore. Its weapons
      are a suggestion.

  Barbarian Tribal:
    icon: caveman
    hitDice: 1
    ac: 12
    attackBonus: 2
    move: 10 m
    morale: 8
    skillBonus: 1
    items:
      - { Medium Primitive Weapon (Sword): { name: Spear } }
      - Primitive Bow
    notes: >-
      A low-tech hunter or raider, in primitive armor that advanced weapons ignore. Its weapons are a suggestion.

  Gang Boss:
    icon: sunglasses
    hitDice: 3
    ac: 14
    attackBonus: 4
    damageBonus: 1
    move: 10 m
    morale: 9
    skillBonus: 2
    items:
      - Submachine Gun
      - { Small Primitive Weapon (Knife): { name: Knife } }
    notes: The leader of a street gang, who adds 1 to weapon damage. Its weapons are a suggestion.

  Gang Member:
    icon: bandit
    hitDice: 1
    ac: 12
    attackBonus: 1
    move: 10 m
    morale: 7
    skillBonus: 1
    items:
      - Semi-Auto Pistol
      - { Small Primitive Weapon (Knife): { name: Knife } }
    notes: A lightly armored street criminal whose nerve breaks easily. Its weapons are a suggestion.

  Gengineered Killer:
    icon: dna1
    hitDice: 4
    ac: 16
    attackBonus: 5
    damageBonus: 1
    move: 15 m
    morale: 10
    skillBonus: 2
    items:
      - Mag Pistol
      - { Medium Advanced Weapon (Monoblade): { name: Monoblade } }
    notes: An assassin bred for speed, who moves 15 m and adds 1 to weapon damage. Its weapons are a suggestion.

  Legendary Fighter:
    icon: spartan-helmet
    hitDice: 10
    ac: 20
    attackBonus: 12
    attacks: 2
    damageBonus: 4
    move: 10 m
    morale: 12
    skillBonus: 5
    items:
      - Mag Rifle
      - { Medium Advanced Weapon (Monoblade): { name: Monoblade } }
    notes: >-
      One of a sector's deadliest people, with two attacks, +4 damage and powered armor that stops primitive weapons.
      Its weapons are a suggestion.

  Military Elite:
    icon: star-medal
    hitDice: 3
    ac: 16
    attackBonus: 4
    damageBonus: 1
    move: 10 m
    morale: 10
    skillBonus: 2
    items:
      - Mag Rifle
      - { Small Primitive Weapon (Knife): { name: Knife } }
    notes: A special forces soldier in combat armor, who adds 1 to weapon damage. Its weapons are a suggestion.

  Military Soldier:
    icon: brodie-helmet
    hitDice: 1
    ac: 16
    attackBonus: 1
    move: 10 m
    morale: 9
    skillBonus: 1
    items:
      - Combat Rifle
      - { Small Primitive Weapon (Knife): { name: Knife } }
    notes: A trained regular in combat armor. Its weapons are a suggestion.

  Normal Human:
    icon: character
    hitDice: 1
    ac: 10
    attackBonus: 0
    move: 10 m
    morale: 6
    skillBonus: 1
    items: [Unarmed]
    notes: An ordinary citizen, with no weapon and no armor.

  Pirate King:
    icon: pirate-flag
    hitDice: 7
    ac: 18
    attackBonus: 9
    damageBonus: 2
    move: 10 m
    morale: 11
    skillBonus: 3
    items:
      - Thermal Pistol
      - { Medium Advanced Weapon (Monoblade): { name: Monoblade } }
    notes: >-
      The ruler of a pirate fleet, with +2 damage and powered armor that stops primitive weapons. Its weapons are a
      suggestion.

  Police Officer:
    icon: police-officer-head
    hitDice: 1
    ac: 14
    attackBonus: 1
    move: 10 m
    morale: 8
    skillBonus: 1
    items: [Semi-Auto Pistol, Stun Baton]
    notes: A patrol officer in light armor. Its weapons are a suggestion.

  Serial Killer:
    icon: hooded-assassin
    hitDice: 6
    ac: 12
    attackBonus: 8
    damageBonus: 3
    move: 10 m
    morale: 12
    skillBonus: 3
    items:
      - { Small Primitive Weapon (Knife): { name: Knife } }
    notes: >-
      A practiced murderer who adds 3 to weapon damage and never fails a Morale check. Its weapons are a suggestion.

  Skilled Professional:
    icon: briefcase
    hitDice: 1
    ac: 10
    attackBonus: 0
    move: 10 m
    morale: 6
    skillBonus: 2
    items: [Semi-Auto Pistol]
    notes: An expert who adds 2 to checks in their own field, and is no fighter. Its weapons are a suggestion.

  Warrior Tyrant:
    icon: overlord-helm
    hitDice: 8
    ac: 20
    attackBonus: 10
    damageBonus: 3
    move: 10 m
    morale: 11
    skillBonus: 3
    items:
      - Plasma Projector
      - { Medium Advanced Weapon (Monoblade): { name: Monoblade } }
    notes: A warlord with +3 damage and powered armor that stops primitive weapons. Its weapons are a suggestion.
