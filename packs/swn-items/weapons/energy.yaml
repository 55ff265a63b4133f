folder: Weapons/Energy
defaults: { skill: shoot, attribute: dex, location: readied }

swnWeapon:
  Laser Pistol:
    icon: ray-gun
    formula: 1d6
    hitBonus: 1
    range: 100/300 m
    ammo: { value: 10, max: 10, kind: cellA }
    traits: { energy: true }
    encumbrance: 1
    price: 200
    techLevel: 4
    notes: >-
      Deals 1d6 at +1 to hit, with 10 shots from a type A cell. Thick ash or sand halves its range and gives up to -4
      to hit.

  Laser Rifle:
    icon: laser-blast
    formula: 1d10
    hitBonus: 1
    range: 300/500 m
    ammo: { value: 20, max: 20, kind: cellA }
    traits: { burst: true, energy: true }
    encumbrance: 2
    price: 300
    techLevel: 4
    notes: >-
      Deals 1d10 at +1 to hit, and a burst spends 3 shots for +2 more to hit and damage. Thick ash or sand halves its
      range and gives up to -4 to hit.

  Thermal Pistol:
    icon: gunshot
    formula: 2d6
    hitBonus: 1
    range: 25/50 m
    ammo: { value: 5, max: 5, kind: cellA }
    traits: { energy: true }
    encumbrance: 1
    price: 300
    techLevel: 4
    notes: A loud plasma handgun that deals 2d6 at +1 to hit. Dust and ash do not weaken it.

  Plasma Projector:
    icon: plasma-bolt
    formula: 2d8
    hitBonus: 1
    range: 50/100 m
    ammo: { value: 6, max: 6, kind: cellA }
    traits: { energy: true }
    encumbrance: 2
    price: 400
    techLevel: 4
    notes: A loud, two-handed plasma gun that deals 2d8 at +1 to hit. Dust and ash do not weaken it.

  Shear Rifle:
    icon: laser-precision
    formula: 2d8
    hitBonus: 1
    range: 100/300 m
    ammo: { value: 10, max: 10, kind: cellA }
    traits: { burst: true, energy: true }
    encumbrance: 2
    price: 600
    techLevel: 5
    notes: A silent gravity weapon that deals 2d8 at +1 to hit. A burst spends 3 shots for +2 to hit and damage.

  Thunder Gun:
    icon: sonic-boom
    formula: 2d10
    hitBonus: 1
    range: 100/300 m
    ammo: { value: 6, max: 6, kind: cellA }
    traits: { energy: true }
    encumbrance: 2
    price: 1000
    techLevel: 5
    notes: >-
      A two-handed gravity weapon that deals 2d10 at +1 to hit. Add 1d10 against an object, or when it hits with a
      natural 16 or more.

  Distortion Cannon:
    icon: ion-cannon-blast
    formula: 2d12
    hitBonus: 1
    range: 100/300 m
    ammo: { value: 6, max: 6, kind: cellA }
    traits: { energy: true }
    encumbrance: 2
    price: 1250
    techLevel: 5
    notes: >-
      A two-handed weapon that deals 2d12 at +1 to hit. It ignores up to 1 m of solid cover if you know the target's
      position to within a meter.
