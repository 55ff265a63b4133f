# Artifacts have no price, and the rules list no encumbrance: stims and pocket-sized objects have 0, and others 1.

folder: Artifacts
defaults: { location: stowed }

gear:
  AI Companion:
    icon: artificial-intelligence
    encumbrance: 0
    price: null
    techLevel: 5
    notes: >-
      A pocket-sized sentient mind with Program and Fix at level 3 or better. It helps those it likes, and may have
      its own plans.

  Integrity Stim:
    icon: health-increase
    encumbrance: 0
    price: null
    techLevel: 5
    consumable: true
    formula: 2d6+2
    heals: true
    strain: 1
    target: One creature
    notes: Heals 2d6+2 for 1 System Strain. Each further dose in the same round costs 2 Strain.

  Juggernaut Stim:
    icon: muscle-up
    encumbrance: 0
    price: null
    techLevel: 5
    consumable: true
    target: One creature
    notes: >-
      For 1 System Strain, gives 3d6 temporary HP and +2 to hit for ten rounds. The user is then at -2 to hit for an
      hour.

  Micropurgator Stim:
    icon: medical-drip
    encumbrance: 0
    price: null
    techLevel: 5
    consumable: true
    target: One creature
    notes: Removes 1d4 System Strain. A person can take one in 24 hours.

  Mindwall Helmet:
    icon: full-motorcycle-helmet
    encumbrance: 1
    price: null
    techLevel: 5
    location: readied
    notes: >-
      Gives +2 to saves against psionics that affect the mind, and warns you of telepathy. It does not fit with
      powered armor or a vacc suit.

  Polymorphic Nanites:
    icon: nano-bot
    encumbrance: 1
    price: null
    techLevel: 5
    consumable: true
    notes: >-
      Turns once into any object of up to 2 kg and TL4 for which you supply a schematic. Several cylinders can combine
      into something larger.

  Pseudonuke:
    icon: nuclear-bomb
    encumbrance: 1
    price: null
    techLevel: 5
    notes: >-
      A briefcase bomb that destroys a city or a station despite TL4 nuke snuffers. Owning one is a grave crime nearly
      everywhere.

  Redivivus Sheath:
    icon: cryo-chamber
    encumbrance: 1
    price: null
    techLevel: 5
    consumable: true
    target: One corpse
    notes: >-
      Revives one mostly whole body with an intact head, up to five minutes after death. The patient is critically
      wounded and at maximum System Strain.

  System Reset Inductor:
    icon: cycle
    encumbrance: 0
    price: null
    techLevel: 5
    consumable: true
    target: One creature
    notes: >-
      Clears all System Strain that is not permanent; 48 hours later the user falls into a 48-hour coma at 1 HP and
      maximum Strain. A second dose before that has run its course is fatal.

  Wideawake Serum:
    icon: eyeball
    encumbrance: 0
    price: null
    techLevel: 5
    consumable: true
    target: One creature
    notes: >-
      You need no sleep for up to seven days, and lose no System Strain meanwhile. A Heal check at difficulty 10, once
      a day, ends it early.
