folder: Armor/Combat
defaults: { category: combat, location: readied }

swnArmor:
  Force Pavis:
    icon: energy-shield
    ac: 15
    encumbrance: 1
    price: 10000
    techLevel: 5
    shieldBonus: 1
    notes: >-
      A force shield for a free hand that gives AC 15, or +1 if your AC is already that high. It works against guns,
      and cancels each round's first melee Shock.

  Security Armor:
    icon: armor-vest
    ac: 14
    encumbrance: 1
    price: 700
    techLevel: 4
    notes: The plated uniform of police and guards, for AC 14.

  Woven Body Armor:
    icon: kevlar-vest
    ac: 15
    encumbrance: 2
    price: 400
    techLevel: 3
    notes: Bulky layered armor that gives AC 15, the best that TL3 can make.

  Combat Field Uniform:
    icon: chest-armor
    ac: 16
    encumbrance: 1
    price: 1000
    techLevel: 4
    notes: A TL4 soldier's battle dress, for AC 16.

  Icarus Harness:
    icon: winged-shield
    ac: 16
    encumbrance: 1
    price: 8000
    techLevel: 4
    notes: >-
      Gives AC 16 and serves as a vacc suit for 30 minutes. It makes any fall harmless, using a type A cell for each
      over 3 m.
