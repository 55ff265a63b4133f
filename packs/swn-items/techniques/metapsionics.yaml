folder: Psychic Techniques/Metapsionics
defaults: { discipline: metapsionics }

technique:
  Psychic Refinement:
    icon: meditation
    isCore: true
    commit: never
    target: Yourself
    tiers:
      level0: { effect: "Saves +2" }
      level1: { effect: "Saves +2, +1 Effort" }
      level2: { effect: "Saves +3, +1 Effort" }
      level3: { effect: "Saves +3, +2 Effort" }
      level4: { effect: "Saves +3, +2 Effort, may torch for 10 HP" }
    notes: >-
      You notice psychic powers as they are used, and from skill 2 recognize a psychic after a round of study. Its
      Effort, save bonus and safer torching follow from your Metapsionics skill.

  Cloak Powers:
    icon: cloak
    level: 1
    commit: held
    target: Yourself
    notes: >-
      Other metapsions cannot sense your powers. One of at least your skill can, by winning a contest of
      Wis/Metapsionics.

  Mindtracing:
    icon: eye-target
    level: 1
    isDependent: true
    commit: scene
    target: The user of a power that you noticed
    notes: >-
      An Instant action lends you their sight and hearing for a round. You learn where they are, and they count as
      visible to your powers.

  Synthetic Adaptation:
    icon: artificial-intelligence
    level: 1
    isDependent: true
    requiredSkills: Fix, Program
    commit: never
    target: One sentient machine
    notes: >-
      Your Telepathy and Biopsionics work on sentient machines, and you take any System Strain in their place. It
      requires Program 0 or Fix 0.

  Neural Trap:
    icon: wolf-trap
    level: 2
    commit: held
    target: A psychic who targets you
    notes: >-
      As an Instant action, you choose to fail a save against their power. They get no save against your next power,
      which ends the trap.

  Psychic Static:
    icon: static
    level: 2
    commit: day
    target: One power that you perceive
    notes: >-
      An Instant action cancels the power unless its user commits Effort for the day. You can both keep paying until
      one stops, and they learn where you are.

  Suspended Manifestation:
    icon: pause-button
    level: 2
    commit: day
    target: One of your powers
    notes: >-
      You pay for one power now and trigger it later, as an Instant action, or On Turn if it allows a save. None of
      that Effort returns before then.

  Concert of Minds:
    icon: linked-rings
    level: 3
    commit: held
    target: One willing psychic within 3 m for each skill level
    alternative: { label: Sustain, commit: scene }
    notes: >-
      Linked psychics use each other's techniques with their own Effort, at any distance. After each round in which
      one does, sustain the link with Effort for the scene or lose it.

  Metadimensional Friction:
    icon: lightning-frequency
    level: 3
    commit: scene
    target: One psychic that you see within 200 m
    formula: 3d8
    save: mental
    tiers:
      level4: { formula: 4d8 }
    notes: >-
      After your Main Action, the target takes the damage whenever they commit Effort or, as an NPC, use a power. It
      lasts for the scene, but each time they may save to end it.

  Psychic Tutelage:
    icon: teacher
    level: 3
    commit: never
    target: Untrained psychics
    tiers:
      level3: { effect: 10 pupils }
      level4: { effect: 100 pupils }
    notes: >-
      You can train new psychics without harming them. They are safe after a week, and competent after one to four
      years.

  Surge Momentum:
    icon: mighty-force
    level: 3
    commit: day
    target: The target of a power that allows a save
    notes: >-
      That save takes your Metapsionics skill as a penalty. A target whose level or hit dice are below half your
      level, rounded up, fails it outright.

  Flawless Mastery:
    icon: cut-diamond
    level: 4
    commit: never
    target: One technique that you know
    notes: >-
      The chosen technique is free: set **Commits Effort** to Never on its sheet. Choosing another takes a month.

  Impervious Pavis of Will:
    icon: magic-shield
    level: 4
    commit: never
    target: Yourself, or allies within 50 m when shared
    alternative: { label: Share, commit: day }
    notes: >-
      Powers of one chosen discipline affect you only if you allow it. An Instant action shares that immunity for a
      scene.
