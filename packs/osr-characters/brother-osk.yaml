osrHero:
  Brother Osk:
    icon: monk-face
    origin: Human
    class: Cleric
    caster: cleric
    attributes: { mighty: { score: 3 }, deft: { score: 5 }, smart: { score: 2 } }
    skills: { thaumaturgy: { trained: true }, missile: { trained: true } }
    notes: A poacher who took vows, and kept the bow.
    items:
      - Knit Flesh
      - Dread Word
      - Bow
      - Light Armor
      - Holy Symbol
      - Healing Draught
      - { Conflict: { name: My god has gone quiet } }
      - { Flaw: { name: Trusts every beggar } }
