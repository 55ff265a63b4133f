folder: Weapons/Melee
defaults: { skill: stab, attribute: str, location: readied }

swnWeapon:
  Unarmed:
    icon: punch
    formula: 1d2
    traits: { light: true }
    encumbrance: 0
    price: null
    techLevel: null
    skill: punch
    addsSkill: true
    notes: Punches and kicks deal 1d2 plus your Punch skill, with no Shock.

  Small Primitive Weapon (Knife):
    idName: Knife
    icon: bowie-knife
    formula: 1d4
    shock: { damage: 1, ac: 15 }
    traits: { light: true }
    encumbrance: 1
    price: 0
    techLevel: 0
    notes: >-
      A knife, cosh or other concealable weapon: 1d4, with 1 Shock against AC 15 or less. Many can be thrown 10 m.

  Medium Primitive Weapon (Sword):
    idName: Sword
    icon: broadsword
    formula: 1d6+1
    shock: { damage: 2, ac: 13 }
    traits: { light: true }
    encumbrance: 1
    price: 20
    techLevel: 0
    notes: "A one-handed sword, axe or spear: 1d6+1, with 2 Shock against AC 13 or less. A spear can be thrown 30 m."

  Large Primitive Weapon (Halberd):
    icon: halberd
    formula: 1d8+1
    shock: { damage: 2, ac: 15 }
    encumbrance: 2
    price: 30
    techLevel: 0
    notes: >-
      A halberd, greatsword or other two-handed weapon: 1d8+1, with 2 Shock against AC 15 or less. It always uses
      Strength.

  Small Advanced Weapon (Monoblade Knife):
    icon: trench-knife
    formula: 1d6
    shock: { damage: 1, ac: 15 }
    traits: { light: true }
    encumbrance: 1
    price: 40
    techLevel: 4
    notes: >-
      A concealable high-tech blade: 1d6, with 1 Shock against AC 15 or less. It ignores primitive armor, and many can
      be thrown 10 m.

  Medium Advanced Weapon (Monoblade):
    idName: Monoblade
    icon: energy-sword
    formula: 1d8+1
    shock: { damage: 2, ac: 13 }
    traits: { light: true }
    encumbrance: 1
    price: 60
    techLevel: 4
    notes: >-
      A one-handed high-tech sword, axe or spear: 1d8+1, with 2 Shock against AC 13 or less. It ignores primitive
      armor.

  Large Advanced Weapon (Chainsaw Blade):
    icon: chainsaw
    formula: 1d10+1
    shock: { damage: 2, ac: 15 }
    encumbrance: 2
    price: 80
    techLevel: 4
    notes: >-
      A two-handed high-tech weapon: 1d10+1, with 2 Shock against AC 15 or less. It ignores primitive armor and always
      uses Strength.

  Stun Baton:
    icon: telescopic-baton
    formula: 1d8
    shock: { damage: 1, ac: 15 }
    traits: { light: true, nonLethal: true }
    encumbrance: 1
    price: 50
    techLevel: 4
    notes: Deals 1d8 non-lethal damage and needs no cell. A target that it drops wakes in ten minutes with 1 HP.

  Suit Ripper:
    icon: barbed-spear
    formula: 1d6
    traits: { light: true }
    encumbrance: 1
    price: 75
    techLevel: 4
    notes: Deals 1d6 with no Shock, and each hit tears a vacc suit. Stations and ships ban it.
