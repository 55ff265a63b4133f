# Artifacts have no price. Where the rules give no AC or encumbrance, an entry has that of the armor that it is based on.

folder: Artifacts
defaults: { location: readied }

swnArmor:
  Executive Security Suit:
    icon: tie
    ac: 15
    encumbrance: 0
    price: null
    techLevel: 5
    notes: >-
      Gives AC 15 and turns into any outfit in a minute. It stabilizes a mortally wounded wearer who can still be
      saved.

  Ghost Mantle:
    icon: cloak
    ac: 15
    encumbrance: 0
    price: null
    techLevel: 5
    notes: >-
      Gives AC 15, turns into any outfit in a minute, and reads as cloth to TL4 sensors. Its stealth mode adds +2 to
      checks to stay unseen.

  Polyplast Carapace:
    icon: layered-armor
    ac: 18
    encumbrance: 1
    price: null
    techLevel: 5
    category: powered
    notes: An AC 18 assault suit that needs neither training nor power cells.

  Psitech Combat Suit:
    icon: psychic-waves
    ac: 16
    encumbrance: 0
    price: null
    techLevel: 5
    notes: >-
      An AC 16 undersuit in which a psychic can Commit Effort for the day, as an Instant action, to cancel up to 15
      physical damage. A failed Mental save then blocks their techniques through their next turn.

  Stutterjump Suit:
    icon: teleport
    ac: 18
    encumbrance: 0
    price: null
    techLevel: 5
    category: street
    notes: >-
      An AC 18 deflector array. Once in 12 hours, as an Instant action, it teleports you to a visible point within 100
      m.

  Titan Powered Armor:
    icon: battle-mech
    ac: 21
    encumbrance: 2
    price: null
    techLevel: 5
    category: powered
    strengthBonus: 4
    notes: Storm armor with AC 21. Subtract 2 from all damage that its wearer takes.

  Tempest Assault Array:
    icon: lightning-shield
    ac: 20
    encumbrance: 1
    price: null
    techLevel: 5
    category: powered
    strengthBonus: 4
    notes: >-
      An AC 20 field emitter panoply that makes you immune to Shock. Whoever attacks you in melee then takes 1d6.
