folder: Examples/Spells
footnote: An example made for this system. No published source gives its values.

spell:
  Heavy Eyelids:
    icon: sleepy
    cost: 2
    target: One creature
    notes: For 2 MP, a creature that fails to resist dozes off.

  Wisp:
    icon: spark-spirit
    against: nothing
    target: Yourself
    notes: For 1 MP, a small light follows you.

  Knit Flesh:
    icon: healing
    skill: thaumaturgy
    cost: 2
    against: nothing
    formula: "2"
    heals: true
    target: One creature that you touch
    notes: For 2 MP, your touch heals 2 HP.

  Dread Word:
    icon: terror
    skill: thaumaturgy
    cost: 2
    target: One creature
    notes: For 2 MP, a creature that fails to resist backs away.

  Mind Spike:
    icon: psychic-waves
    skill: psionics
    cost: 2
    formula: "3"
    target: One creature
    notes: For 2 MP, a creature that fails to resist takes 3 damage.
