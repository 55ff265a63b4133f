swnCharacter:
  Juno Castellan:
    icon: astronaut-helmet
    class: expertPsychic
    background: Pilot
    species: Human
    homeworld: Port Calloway
    languages: Trade Cant, Callowan
    goal: Own a ship outright.
    attributes:
      str: { score: 7 }
      dex: { score: 12 }
      con: { score: 9 }
      int: { score: 10 }
      wis: { score: 11 }
      cha: { score: 14 }
    skills:
      pilot: { level: 1 }
      talk: { level: 0 }
      fix: { level: 0 }
      shoot: { level: 0 }
      trade: { level: 0 }
      precognition: { level: 0 }
    hp: { value: 4, max: 4 }
    credits: 300
    items:
      - { Specialist: { name: Specialist (Pilot), skills: Pilot } }
      - Diplomat
      - Oracle
      - Revolver
      - Secure Clothing
      - Compad
      - Metatool
      - { Vacc Suit: { location: stowed } }
      - { Ammunition (Rounds): { quantity: 20 } }
    notes: A free trader who calls her second sight good instincts.
