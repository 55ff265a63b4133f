folder: Weapons/Projectile
defaults: { skill: shoot, attribute: dex, location: readied }

swnWeapon:
  Primitive Bow:
    icon: bow-arrow
    formula: 1d6
    range: 50/75 m
    ammo: { value: 1, max: 1 }
    encumbrance: 2
    price: 15
    techLevel: 1
    notes: A bow of wood or horn that deals 1d6. Nocking the next arrow takes a Move action.

  Advanced Bow:
    icon: pocket-bow
    formula: 1d6
    range: 100/150 m
    ammo: { value: 1, max: 1 }
    encumbrance: 2
    price: 50
    techLevel: 3
    notes: A modern bow that deals 1d6 at twice a primitive bow's range. Nocking the next arrow takes a Move action.

  Conversion Bow:
    icon: lightning-bow
    formula: 1d8
    range: 150/300 m
    ammo: { value: 1, max: 1 }
    encumbrance: 2
    price: 500
    techLevel: 4
    notes: Wraps each arrow in a force field, for 1d8. Nocking the next arrow takes a Move action.

  Grenade:
    icon: grenade
    formula: 2d6
    range: 10/30 m
    encumbrance: 1
    price: 25
    techLevel: 3
    consumable: true
    save: evasion
    notes: >-
      Throw it with Shoot or Exert against AC 10; a miss lands 1d10 m off. Everyone within 5 m takes 2d6, halved by an
      Evasion save and reduced by 1 for each point of AC over 14.

  Crude Pistol:
    icon: blunderbuss
    formula: 1d6
    range: 5/15 m
    ammo: { value: 1, max: 1, kind: rounds }
    encumbrance: 1
    price: 20
    techLevel: 2
    notes: A single-shot handgun that deals 1d6 at very short range. Reloading takes two Main Actions.

  Musket:
    icon: musket
    formula: 1d12
    range: 25/50 m
    ammo: { value: 1, max: 1, kind: rounds }
    encumbrance: 2
    price: 30
    techLevel: 2
    notes: A single-shot long gun that deals 1d12. Reloading takes two Main Actions.

  Revolver:
    icon: revolver
    formula: 1d8
    range: 30/100 m
    ammo: { value: 6, max: 6, kind: rounds }
    encumbrance: 1
    price: 50
    techLevel: 2
    notes: A six-shot handgun that deals 1d8, simple enough for a low-tech smith to repair.

  Rifle:
    icon: winchester-rifle
    formula: 1d10+2
    range: 200/400 m
    ammo: { value: 6, max: 6, kind: rounds }
    encumbrance: 2
    price: 75
    techLevel: 2
    notes: A six-shot long gun that deals 1d10+2, with no range penalty out to 200 m.

  Shotgun:
    icon: sawed-off-shotgun
    formula: 3d4
    range: 10/30 m
    ammo: { value: 2, max: 2, kind: rounds }
    encumbrance: 2
    price: 50
    techLevel: 2
    notes: Two shells of shot, each dealing 3d4 up close. With slugs it deals 2d6 at 50/75 m.

  Semi-Auto Pistol:
    icon: pistol-gun
    formula: 1d6+1
    range: 30/100 m
    ammo: { value: 12, max: 12, kind: rounds }
    encumbrance: 1
    price: 75
    techLevel: 3
    notes: A handgun that deals 1d6+1 and holds 12 rounds, twice as many as a revolver.

  Submachine Gun:
    icon: mp5
    formula: 1d8
    range: 30/100 m
    ammo: { value: 20, max: 20, kind: rounds }
    traits: { burst: true }
    encumbrance: 1
    price: 200
    techLevel: 3
    notes: A compact automatic that deals 1d8. A burst spends 3 shots for +2 to hit and damage.

  Combat Rifle:
    icon: famas
    formula: 1d12
    range: 100/300 m
    ammo: { value: 30, max: 30, kind: rounds }
    traits: { burst: true }
    encumbrance: 2
    price: 300
    techLevel: 3
    notes: An infantry rifle that deals 1d12 and holds 30 rounds. A burst spends 3 shots for +2 to hit and damage.

  Combat Shotgun:
    icon: shotgun-rounds
    formula: 3d4
    range: 10/30 m
    ammo: { value: 12, max: 12, kind: rounds }
    traits: { burst: true }
    encumbrance: 2
    price: 300
    techLevel: 3
    notes: >-
      A 12-round shotgun that deals 3d4, or 2d6 at 50/75 m with slugs. A burst spends 3 shots for +2 to hit and damage.

  Sniper Rifle:
    icon: lee-enfield
    formula: 2d8
    range: 1000/2000 m
    ammo: { value: 1, max: 1, kind: rounds }
    encumbrance: 2
    price: 400
    techLevel: 3
    notes: Deals 2d8 at a kilometer with no range penalty. A mortal wound from its execution attack kills outright.

  Void Carbine:
    icon: p90
    formula: 2d6
    range: 100/300 m
    ammo: { value: 10, max: 10, kind: rounds }
    encumbrance: 2
    price: 400
    techLevel: 4
    notes: >-
      A recoilless gun for vacuum and zero gravity that deals 2d6. Its rounds do not pierce a ship's equipment plating.

  Mag Pistol:
    icon: desert-eagle
    formula: 2d6+2
    range: 100/300 m
    ammo: { value: 6, max: 6, kind: rounds }
    encumbrance: 1
    price: 400
    techLevel: 4
    notes: A magnetic handgun that deals 2d6+2. It loads ordinary rounds and needs no power cell.

  Mag Rifle:
    icon: steyr-aug
    formula: 2d8+2
    range: 300/600 m
    ammo: { value: 10, max: 10, kind: rounds }
    encumbrance: 2
    price: 500
    techLevel: 4
    notes: A magnetic long gun that deals 2d8+2. It loads ordinary rounds and needs no power cell.

  Spike Thrower:
    icon: bolter-gun
    formula: 3d8
    range: 20/40 m
    ammo: { value: 15, max: 15, kind: rounds }
    traits: { burst: true }
    encumbrance: 2
    price: 600
    techLevel: 4
    notes: A magnetic shotgun that deals 3d8 at short range. A burst spends 3 shots for +2 to hit and damage.
