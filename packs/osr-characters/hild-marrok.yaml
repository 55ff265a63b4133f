osrHero:
  Hild Marrok:
    icon: dwarf-face
    origin: Dwarf
    class: Fighter
    attributes: { mighty: { score: 6 }, deft: { score: 2 }, smart: { score: 2 } }
    skills: { athletics: { trained: true }, edged: { trained: true } }
    notes: The last of a company of bridge guards.
    items:
      - Sword
      - Javelin
      - Medium Armor
      - Body Shield
      - { Torch: { quantity: 3 } }
      - { Conflict: { name: I left my company to die } }
      - { Flaw: { name: Never backs down } }
