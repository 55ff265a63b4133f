# Each token rolls its own hit points. Saves follow from hit dice, unless they are listed.

folder: Humans/General

swnNpc:
  Peaceful Human:
    icon: person
    hitDice: 1
    ac: 10
    attackBonus: 0
    move: 10 m
    morale: 6
    skillBonus: 1
    items: [Unarmed]
    notes: A civilian with no experience of violence, who must check Morale as soon as a fight turns lethal.

  Martial Human:
    icon: swordman
    hitDice: 1
    ac: 10
    attackBonus: 1
    move: 10 m
    morale: 8
    skillBonus: 1
    items:
      - Revolver
      - { Small Primitive Weapon (Knife): { name: Knife } }
    notes: An unarmored person with some training or experience in a fight. Its weapons are a suggestion.

  Veteran Fighter:
    icon: rank-2
    hitDice: 2
    ac: 14
    attackBonus: 2
    damageBonus: 1
    move: 10 m
    morale: 9
    skillBonus: 1
    items:
      - Rifle
      - { Small Primitive Weapon (Knife): { name: Knife } }
    notes: A survivor of real combat, in discreet armor, who adds 1 to weapon damage. Its weapons are a suggestion.

  Elite Fighter:
    icon: rank-3
    hitDice: 3
    ac: 16
    attackBonus: 4
    damageBonus: 1
    move: 10 m
    morale: 10
    skillBonus: 2
    items:
      - Combat Rifle
      - { Medium Advanced Weapon (Monoblade): { name: Monoblade } }
    notes: A first-rate professional in combat armor, who adds 1 to weapon damage. Its weapons are a suggestion.

  Heroic Fighter:
    icon: laurels
    hitDice: 6
    ac: 16
    attackBonus: 8
    damageBonus: 3
    move: 10 m
    morale: 11
    skillBonus: 3
    items:
      - Mag Rifle
      - { Medium Advanced Weapon (Monoblade): { name: Monoblade } }
    notes: A renowned warrior in combat armor, who adds 3 to weapon damage. Its weapons are a suggestion.
