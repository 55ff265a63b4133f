# A weapon whose ammunition the rules price by the shot has no `ammo.kind`, so it reloads without stock.

folder: Weapons/Heavy
defaults: { location: readied }

swnWeapon:
  Heavy Machine Gun:
    icon: machine-gun
    formula: 3d6
    range: 500/2000 m
    ammo: { value: 10, max: 10 }
    traits: { heavy: true, suppress: true }
    encumbrance: 3
    price: 5000
    techLevel: 3
    notes: >-
      Deals 3d6 from a mount or emplacement, at 25 credits of ammunition a shot. Suppressing spends double ammunition
      and deals half damage to all in front without hard cover, or none on an Evasion save.

  Rocket Launcher:
    icon: missile-launcher
    formula: 3d10
    range: 2000/4000 m
    ammo: { value: 1, max: 1, kind: missile }
    traits: { heavy: true }
    encumbrance: 2
    price: 4000
    techLevel: 3
    notes: Fires a 3d10 missile from the shoulder. It is at -4 to hit anything of human size or smaller.

  Railgun:
    icon: anti-aircraft-gun
    formula: 3d8
    range: 4000/8000 m
    ammo: { value: 20, max: 20 }
    traits: { heavy: true, suppress: true }
    encumbrance: 0
    price: 8000
    techLevel: 4
    location: elsewhere
    notes: >-
      A mounted gun that deals 3d8, at 50 credits of ammunition a shot. Suppressing spends double ammunition and deals
      half damage to all in front without hard cover, or none on an Evasion save.

  Anti-Vehicle Laser:
    icon: laser-turret
    formula: 3d10
    range: 2000/4000 m
    ammo: { value: 15, max: 15, kind: cellB }
    traits: { heavy: true }
    encumbrance: 0
    price: 10000
    techLevel: 4
    location: elsewhere
    notes: >-
      A mounted laser that deals 3d10. Against a vehicle or a similar hard target, roll damage twice and keep the
      higher.

  Hydra Array:
    icon: missile-pod
    formula: 3d6
    range: 4000/8000 m
    ammo: { value: 10, max: 10 }
    traits: { heavy: true, suppress: true }
    encumbrance: 0
    price: 20000
    techLevel: 4
    location: elsewhere
    notes: >-
      A mounted launcher whose 150-credit volley makes three attack rolls, split among up to three targets. Each hit
      rolls 3d6, and a target takes only its highest roll.

  Wheatcutter Belt:
    icon: spiky-explosion
    formula: 2d12
    range: 10/20 m
    ammo: { value: 5, max: 5 }
    traits: { heavy: true }
    encumbrance: 0
    price: 10000
    techLevel: 4
    save: evasion
    location: elsewhere
    notes: >-
      Sprays one side of a vehicle with shrapnel: 2d12 within 10 m, halved by an Evasion save, and half out to 20 m,
      or none on a save. Vehicle Armor applies, and each shot costs 200 credits.

  Vortex Cannon:
    icon: vortex
    formula: 5d12
    range: 1000/2000 m
    ammo: { value: 5, max: 5, kind: cellB }
    traits: { heavy: true }
    encumbrance: 0
    price: 75000
    techLevel: 5
    location: elsewhere
    notes: A silent gravity weapon that deals 5d12. Only a gravtank or a similar fighting vehicle can mount it.

# It is gear, since it has no attack roll and adds no attribute.
gear:
  Demo Charge:
    icon: dynamite
    formula: 3d10
    target: Everything within 20 m
    price: 250
    techLevel: 3
    consumable: true
    location: stowed
    notes: >-
      A placed Heavy charge: 3d10 within 20 m, halved by an Evasion save. Out to 40 m it deals half, or none on a save.
