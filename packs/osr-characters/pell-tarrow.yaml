osrHero:
  Pell Tarrow:
    icon: hood
    origin: Human
    class: Thief
    attributes: { mighty: { score: 2 }, deft: { score: 3 }, smart: { score: 5 } }
    skills:
      reflexes: { trained: true }
      perception: { trained: true }
      light: { trained: true }
      lockpicking: { trained: true, base: domainKnowledge, label: Lockpicking }
    adjacents: [lockpicking]
    notes: A locksmith's runaway apprentice. At a lock, Lockpicking is adjacent to Reflexes, which then rolls Smart.
    items:
      - Shortsword
      - Light Armor
      - Lockpicks
      - Rope
      - { Conflict: { name: My brother is in the debtors' tower } }
      - { Flaw: { name: Cannot leave a door shut } }
