folder: Psychic Techniques/Biopsionics
defaults: { discipline: biopsionics }

technique:
  Psychic Succor:
    icon: healing
    isCore: true
    commit: day
    target: One creature that you touch
    coversScene: true
    heals: true
    strain: 1
    mortalStrain: 2
    tiers:
      level0: { effect: Stabilizes }
      level1: { formula: 1d6+1 }
      level2: { formula: 2d6+2 }
      level3: { formula: 2d6+6 }
      level4: { formula: 3d6+8 }
    notes: >-
      A Main Action stabilizes a patient who fell within the last six rounds, and from skill 1 also heals. One Effort
      covers the scene.

  Mastered Succor:
    icon: health-increase
    level: 1
    commit: never
    target: Yourself
    coreCommit: never
    notes: >-
      Psychic Succor costs no Effort. Surcharges on it are still paid.

  Organic Purification Protocols:
    icon: poison-bottle
    level: 1
    commit: day
    target: One creature that you touch
    isSurcharge: true
    notes: >-
      A Psychic Succor that also ends poisons and diseases, but not inborn ones. Exotic or TL5 agents need a
      Wis/Biopsionics check at 10 or more.

  Remote Repair:
    icon: healing-shield
    level: 1
    isDependent: true
    commit: scene
    target: One creature that you see within 100 m
    notes: >-
      One use of a Biopsionics technique needs no touch. A hostile one then hits without a roll.

  Invincible Stand:
    icon: heart-beats
    level: 2
    commit: scene
    target: Yourself or one creature that you touch
    notes: >-
      An Instant action keeps the target acting at 0 HP. Use it again each round and whenever they take damage; a
      Heavy weapon still kills.

  Major Organ Restoration:
    icon: internal-organ
    level: 2
    commit: never
    target: One creature that you touch
    notes: >-
      Psychic Succor regrows body parts and corrects inborn defects. Within one round per skill level it stabilizes
      even a dismembered patient, who then heals nothing for 24 hours.

  Tissue Integrity Field:
    icon: life-support
    level: 2
    commit: day
    target: The patient and willing allies within 10 m of them
    isSurcharge: true
    notes: >-
      One Psychic Succor treats a whole group. Each ally who accepts it takes its System Strain.

  Accelerated Succor:
    icon: medical-pack-alt
    level: 3
    commit: never
    target: One creature that you touch
    isSurcharge: true
    alternative: { label: As Instant, commit: day }
    notes: >-
      Once a round, Psychic Succor is an On Turn action. One more Effort for the day makes it Instant.

  Metamorph:
    icon: body-swapping
    level: 3
    commit: held
    target: Yourself or one willing creature that you touch
    strain: 1
    notes: >-
      A Main Action gives the target another humanoid body within half their mass, with claws, gills or an AC 13 hide
      if wanted. Its System Strain stays until it ends, as it does beyond 100 km.

  Teratic Overload:
    icon: tumor
    level: 3
    commit: scene
    target: One creature that you touch
    formula: 3d6
    save: physical
    saveEffect: triple
    alternative: { label: Subtly, commit: day }
    tiers:
      level4: { formula: 4d6 }
    notes: >-
      A Main Action, once a scene for each target: a failed save triples the damage and starts a cancer that kills in
      1d6 months. Used subtly, it deals no damage and the cancer is hidden.

  Holistic Optimization Patterning:
    icon: muscle-up
    level: 4
    commit: day
    target: Yourself or one ally that you touch
    strain: 2
    notes: >-
      On Turn, the target gains 20 temporary HP for the scene, and +2 on Str and Dex skill checks, hit rolls and
      damage. Each target benefits once a scene.

  Quintessential Reconstruction:
    icon: regeneration
    level: 4
    commit: never
    target: Yourself
    notes: >-
      You regrow 24 hours after death, and permanently lose 1 point of an attribute that you choose. For a week your
      System Strain is full, and 0 HP is final.
