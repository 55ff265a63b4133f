folder: Psychic Techniques/Telekinesis
defaults: { discipline: telekinesis }

technique:
  Telekinetic Manipulation:
    icon: magic-palm
    isCore: true
    commit: scene
    target: One object or willing person that you see or touch
    tiers:
      level0: { effect: Force of one hand }
      level1: { effect: Lifts 200 kg }
      level2: { effect: Lifts 400 kg }
      level3: { effect: "Lifts 800 kg, 3 objects" }
      level4: { effect: "Lifts 1,000 kg, 4 objects" }
    notes: >-
      A Main Action moves the target 20 m a round. It is no weapon, but crushes a motionless object for 1d6 per skill
      level each round.

  Kinetic Transversal:
    icon: mountain-climbing
    level: 1
    commit: held
    target: Yourself
    notes: >-
      On Turn, you start to walk on walls, ceilings and liquids at full speed. A solid surface must bear 5 kg.

  Pressure Field:
    icon: aura
    level: 1
    commit: held
    target: Yourself, or six companions when shared
    alternative: { label: Share, commit: scene }
    notes: >-
      An Instant force skin works as a vacc suit, from -100 to 100 °C, and filters the air. Effort for the scene
      extends it to your companions.

  Telekinetic Armory:
    icon: energy-sword
    level: 1
    commit: held
    target: Yourself
    armor: { ac: 15, addsSkill: true }
    notes: >-
      On Turn, you form armor of AC 15 + skill, and a TL4 rifle or advanced melee weapon. The weapon may attack with
      Telekinesis and with Dex, Wis or Con.

  Impact Sump:
    icon: shield-impact
    level: 2
    commit: day
    target: Yourself
    notes: >-
      Once a day, an Instant action cancels the physical damage of one hit, even after it is rolled.

  Slip Field:
    icon: falling
    level: 2
    commit: scene
    target: Chosen targets in a 10 m circle that you see
    save: evasion
    notes: >-
      After your Main Action, whoever fails the save is prone and crawls 1 m per Move. A driver instead needs
      Dex/Pilot at 8 + your skill to keep control.

  Telekinetic Expertise:
    icon: juggler
    level: 2
    commit: never
    target: Yourself
    coreCommit: never
    notes: >-
      Telekinetic Manipulation costs no Effort.

  Thermokinesis:
    icon: thermometer-hot
    level: 2
    commit: scene
    target: One unattended object that you could lift
    formula: 2d12
    tiers:
      level3: { formula: 3d12 }
      level4: { formula: 4d12 }
    notes: >-
      A Main Action burns, melts or freezes the object. The damage applies to mindless robots and other objects with
      HP.

  Reactive Telekinesis:
    icon: return-arrow
    level: 3
    commit: scene
    target: An attacker who missed you with a physical attack
    notes: >-
      As an Instant action, you make them roll that attack twice against themselves. One hit deals its damage, and two
      deal the maximum.

  Tangible Force Construct:
    icon: cube
    level: 3
    commit: scene
    target: A 3 m cube that you see
    notes: >-
      On Turn, once a turn, you shape a solid object that needs no support. It lasts for the scene, with AC 15 and 20
      HP.

  Telekinetic Ram:
    icon: siege-ram
    level: 3
    commit: scene
    target: One motionless target that you see
    formula: 5d12
    notes: >-
      A Main Action starts a blow that lands like a Heavy weapon at the end of the next round, unless the target
      moves. It wrecks a civilian vehicle, or opens 5 m of unhardened wall.

  Force Puppetry:
    icon: puppet
    level: 4
    commit: day
    target: One creature or vehicle that you see, up to the size of a car
    save: mental
    notes: >-
      A Main Action seizes the body of the target for the scene, and each further one moves it with your skills. Only
      a sapient target saves, and it breaks free when out of sight or facing death.

  Telekinetic Flight:
    icon: feathered-wing
    level: 4
    commit: held
    target: Yourself and six allies within 30 m
    notes: >-
      As an Instant action, you fly at double your Move, and no fall harms you. Allies must end each turn within 30 m.
