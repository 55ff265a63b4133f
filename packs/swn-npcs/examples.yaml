# Each token rolls its own hit points. Saves follow from hit dice, unless they are listed.

folder: Examples
footnote: An example made for this system. No published source gives its values.

swnNpc:
  Bystander:
    icon: person
    hitDice: 1
    ac: 10
    attackBonus: 0
    skillBonus: 1
    morale: 6
    move: 10 m
    items: [Unarmed]
    notes: Someone who happened to be there, and would like to leave.

  Street Tough:
    icon: brass-knuckles
    hitDice: 1
    ac: 10
    attackBonus: 1
    skillBonus: 1
    morale: 7
    move: 10 m
    items:
      - { Small Primitive Weapon (Knife): { name: Knife } }
      - Revolver
    notes: Cheap hired muscle, with a knife and a revolver.

  Port Guard:
    icon: police-badge
    hitDice: 1
    ac: 13
    attackBonus: 1
    skillBonus: 1
    morale: 8
    move: 10 m
    items: [Stun Baton, Semi-Auto Pistol]
    notes: Starport security, who reaches for the stun baton first.

  Customs Officer:
    icon: stamper
    hitDice: 1
    ac: 13
    attackBonus: 0
    skillBonus: 2
    morale: 7
    move: 10 m
    items: [Laser Pistol, Dataslab]
    notes: An official who adds 2 to checks to find contraband or flaws in your papers.

  Fixer:
    icon: two-coins
    hitDice: 2
    ac: 13
    attackBonus: 1
    skillBonus: 2
    morale: 7
    move: 10 m
    items: [Semi-Auto Pistol, Compad]
    notes: A broker of jobs, goods and introductions.

  Void Pirate:
    icon: pirate-skull
    hitDice: 2
    ac: 13
    attackBonus: 2
    skillBonus: 1
    morale: 8
    move: 10 m
    items:
      - Shotgun
      - { Medium Primitive Weapon (Sword): { name: Sword } }
    notes: A boarder with a shotgun and a sword.

  Line Trooper:
    icon: brodie-helmet
    hitDice: 2
    ac: 16
    attackBonus: 2
    skillBonus: 1
    morale: 9
    move: 10 m
    items:
      - Combat Rifle
      - { Small Primitive Weapon (Knife): { name: Knife } }
      - Grenade
    notes: A seasoned infantry soldier with a rifle and a grenade.

  Bounty Hunter:
    icon: handcuffs
    hitDice: 4
    ac: 15
    attackBonus: 5
    damageBonus: 1
    skillBonus: 2
    morale: 10
    move: 10 m
    items: [Laser Rifle, Stun Baton]
    notes: A tracker equipped to bring a target in dead or alive.

  Pirate Captain:
    icon: pirate-captain
    hitDice: 6
    ac: 16
    attackBonus: 7
    damageBonus: 2
    attacks: 2
    skillBonus: 3
    morale: 10
    move: 10 m
    items:
      - { Medium Advanced Weapon (Monoblade): { name: Monoblade } }
      - Laser Pistol
    notes: The commander of a raiding ship, with two attacks a round.

  Sentry Robot:
    icon: sentry-gun
    hitDice: 3
    ac: 15
    attackBonus: 3
    skillBonus: 1
    morale: 12
    move: 10 m
    items: [Laser Rifle]
    notes: An armed guard machine that never retreats.

  Duct Scavenger:
    icon: scarab-beetle
    hitDice: 1
    hpFormula: 1d4
    ac: 12
    attackBonus: 1
    skillBonus: 1
    morale: 6
    move: 15 m
    items:
      - { Teeth and Claws: { formula: 1d4 } }
    notes: Fast vermin that nests in a ship's ventilation.

  Ridge Stalker:
    icon: saber-toothed-cat-head
    hitDice: 5
    ac: 14
    attackBonus: 5
    attacks: 2
    skillBonus: 2
    morale: 8
    move: 20 m
    items:
      - { Teeth and Claws: { formula: 1d8 } }
    notes: A mountain predator with a 20 m move and two attacks.
