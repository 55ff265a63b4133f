swnCharacter:
  Sunniva Oram:
    icon: doctor-face
    class: psychic
    background: Physician
    species: Human
    homeworld: New Bergen
    languages: Trade Cant, Bergensk, Tessalese
    goal: Open a clinic where nobody asks for a license.
    attributes:
      str: { score: 7 }
      dex: { score: 10 }
      con: { score: 11 }
      int: { score: 12 }
      wis: { score: 14 }
      cha: { score: 9 }
    skills:
      heal: { level: 1 }
      know: { level: 0 }
      notice: { level: 0 }
      shoot: { level: 0 }
      biopsionics: { level: 0 }
      telepathy: { level: 0 }
    hp: { value: 4, max: 4 }
    credits: 200
    items:
      - Healer
      - Psychic Succor
      - Telepathic Contact
      - Semi-Auto Pistol
      - Secure Clothing
      - Lazarus Patch
      - Compad
      - Medkit
      - { Ammunition (Rounds): { quantity: 24 } }
    notes: A ship's doctor whose licence does not mention her other talents.
