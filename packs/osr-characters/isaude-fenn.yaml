osrHero:
  Isaude Fenn:
    icon: woman-elf-face
    origin: Elf
    class: Mage
    caster: mage
    attributes: { mighty: { score: 1 }, deft: { score: 3 }, smart: { score: 6 } }
    skills:
      sorcery: { trained: true }
      lore: { trained: true }
      influence: { trained: true }
      diplomacy: { trained: true, base: domainKnowledge, label: Diplomacy }
    adjacents: [diplomacy]
    notes: An envoy turned scholar. In a parley, Diplomacy is adjacent to Influence, which then rolls Smart.
    items:
      - Maleficence
      - Heavy Eyelids
      - Wisp
      - Dagger
      - Spellbook
      - { Conflict: { name: The college burned my book } }
      - { Flaw: { name: Must have the last word } }
