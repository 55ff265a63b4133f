folder: Armor/Powered
defaults: { category: powered, location: readied }

swnArmor:
  Vestimentum:
    icon: cape-armor
    ac: 18
    encumbrance: 0
    price: 15000
    techLevel: 5
    notes: >-
      Ornate ceremonial armor that gives AC 18 with no encumbrance. As powered armor, it is proof against unarmed
      attacks, primitive melee weapons, and guns and grenades up to TL3.

  Assault Suit:
    icon: samus-helmet
    ac: 18
    encumbrance: 2
    price: 10000
    techLevel: 4
    notes: >-
      An AC 18 vacc suit that cannot be torn, with comms, night vision and unlimited power for one type A device; a
      type B cell runs it for 24 hours. As powered armor, it is proof against unarmed attacks, primitive melee
      weapons, and guns and grenades up to TL3.

  Storm Armor:
    icon: mecha-head
    ac: 19
    encumbrance: 2
    price: 20000
    techLevel: 5
    strengthBonus: 4
    notes: >-
      An assault suit with AC 19, +4 Strength for encumbrance, 20 m leaps, safe 40 m falls, and a Physical save to
      stabilize instead of dying. As powered armor, it is proof against unarmed attacks, primitive melee weapons, and
      guns and grenades up to TL3.

  Field Emitter Panoply:
    icon: shield-echoes
    ac: 20
    encumbrance: 1
    price: 40000
    techLevel: 5
    strengthBonus: 4
    notes: >-
      A glowing field with AC 20 and all of storm armor's benefits, which needs no cell and blocks all but the
      fiercest radiation. As powered armor, it is proof against unarmed attacks, primitive melee weapons, and guns and
      grenades up to TL3.
