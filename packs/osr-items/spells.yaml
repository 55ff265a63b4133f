folder: Spells

spell:
  Maleficence:
    icon: bolt-spell-cast
    against: defense
    formula: 1d6
    target: One creature
    notes: >-
      For 1 MP, a bolt of raw magic deals 1d6 if it beats the target's defense. It rolls Smart, and any Arcana skill
      gives the +2.
