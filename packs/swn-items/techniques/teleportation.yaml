folder: Psychic Techniques/Teleportation
defaults: { discipline: teleportation }

technique:
  Personal Apportation:
    icon: teleport
    isCore: true
    commit: scene
    target: Yourself
    tiers:
      level0: { effect: Range 10 m }
      level1: { effect: Range 100 m }
      level2: { effect: Range 10 km }
      level3: { effect: "Range 1,000 km" }
      level4: { effect: Reaches the planet and near orbit }
    notes: >-
      As a Main Action, you jump with what you carry to a location that you see or have been in. A jump into immediate
      harm aborts, and its Effort is lost.

  Proficient Apportation:
    icon: running-ninja
    level: 1
    isDependent: true
    commit: never
    target: Yourself
    notes: >-
      Once a round, Personal Apportation is a Move action. A jump of up to 10 m is free: use this technique for it.

  Spatial Awareness:
    icon: radar-sweep
    level: 1
    commit: held
    target: Yourself
    notes: >-
      On Turn, you start to sense shapes in every direction to 100 m, despite darkness or illusions. Walls block it,
      and it shows neither color nor writing.

  Burdened Apportation:
    icon: three-friends
    level: 2
    commit: day
    target: Yourself and willing companions within 3 m
    isSurcharge: true
    notes: >-
      Your jump takes along three people, or 200 kg of cargo, for each skill level.

  Perceptive Dislocation:
    icon: all-seeing-eye
    level: 2
    commit: day
    target: One location that you could teleport to
    notes: >-
      You observe that location for up to 15 minutes without going there.

  Spatial Synchrony Mandala:
    icon: star-gate
    level: 2
    commit: never
    target: One willing person, or an object of at least 1 kg
    notes: >-
      An hour of meditation marks one target. While it is within your range, you know where it is and can jump to
      within 3 m of it.

  Effortless Apportation:
    icon: magic-portal
    level: 3
    commit: never
    target: Yourself
    coreCommit: never
    notes: >-
      Personal Apportation costs no Effort. Surcharges on it are still paid.

  Rift Reduplication:
    icon: portal
    level: 3
    commit: day
    target: Yourself
    isSurcharge: true
    notes: >-
      Once a round, you make an extra jump as an On Turn action. Only enemies who held an action for it can react in
      between.

  Stutterjump:
    icon: dodging
    level: 3
    commit: held
    target: Yourself
    armor: { ac: 20, isFixed: true }
    alternative: { label: Evade, commit: day }
    notes: >-
      On Turn, you gain AC 20, to which armor, shields and Dex add nothing. Once a day while it is active, an Instant
      action evades a weapon that hit you.

  Deep Intrusion:
    icon: secret-door
    level: 4
    commit: day
    target: A building, vehicle or ship that you see
    isSurcharge: true
    notes: >-
      You jump inside without having seen the interior, even into a ship at combat range. You arrive somewhere safe,
      but do not choose where.

  Offensive Apportation:
    icon: push
    level: 4
    commit: day
    target: One unwilling creature that you touch
    isSurcharge: true
    save: mental
    hasSavePenalty: true
    notes: >-
      A Main Action sends the target to a location that you could safely jump to. Touching one who resists takes a
      Punch attack with your Teleportation skill as a bonus.
