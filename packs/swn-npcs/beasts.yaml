# Each token rolls its own hit points. Saves follow from hit dice, unless they are listed.

folder: Beasts

swnNpc:
  Small Vicious Beast:
    icon: rat
    hitDice: 0
    ac: 14
    attackBonus: 1
    move: 10 m
    morale: 7
    skillBonus: 1
    hp: { value: 1, max: 1 }
    items:
      - { Teeth and Claws: { formula: 1d2, footnote: "", notes: Deals 1d2. } }
    notes: A rat-sized biter with 1 HP that deals 1d2.

  Small Pack Hunter:
    icon: fox-head
    hitDice: 1
    ac: 13
    attackBonus: 1
    move: 15 m
    morale: 8
    skillBonus: 1
    items:
      - { Teeth and Claws: { formula: 1d4, footnote: "", notes: Deals 1d4. } }
    notes: A small, fast predator that hunts in groups and deals 1d4.

  Large Pack Hunter:
    icon: direwolf
    hitDice: 2
    ac: 14
    attackBonus: 2
    move: 15 m
    morale: 9
    skillBonus: 1
    items:
      - { Teeth and Claws: { formula: 1d6, footnote: "", notes: Deals 1d6. } }
    notes: A wolf-like predator that hunts in groups and deals 1d6.

  Large Aggressive Prey Animal:
    icon: charging-bull
    hitDice: 5
    ac: 13
    attackBonus: 4
    move: 15 m
    morale: 8
    skillBonus: 1
    saves: { physical: 12, evasion: 12, mental: 12 }
    items:
      - { Teeth and Claws: { formula: 1d10, footnote: "", notes: Deals 1d10. } }
    notes: A big grazer that charges a threat for 1d10.

  Lesser Lone Predator:
    icon: feline
    hitDice: 3
    ac: 14
    attackBonus: 4
    attacks: 2
    move: 15 m
    morale: 8
    skillBonus: 2
    items:
      - { Teeth and Claws: { formula: 1d8, footnote: "", notes: Deals 1d8. } }
    notes: A solitary hunter with two attacks of 1d8.

  Greater Lone Predator:
    icon: bear-head
    hitDice: 5
    ac: 15
    attackBonus: 6
    attacks: 2
    move: 10 m
    morale: 9
    skillBonus: 2
    saves: { physical: 12, evasion: 12, mental: 12 }
    items:
      - { Teeth and Claws: { formula: 1d10, footnote: "", notes: Deals 1d10. } }
    notes: A large solitary hunter with two attacks of 1d10.

  Terrifying Apex Predator:
    icon: dinosaur-rex
    hitDice: 8
    ac: 16
    attackBonus: 8
    attacks: 2
    move: 20 m
    morale: 9
    skillBonus: 2
    items:
      - { Teeth and Claws: { formula: 1d10, footnote: "", notes: Deals 1d10. } }
    notes: The top of a world's food chain, with a 20 m move and two attacks of 1d10.

  Gengineered Murder Beast:
    icon: alien-bug
    hitDice: 10
    ac: 18
    attackBonus: 10
    attacks: 4
    move: 20 m
    morale: 11
    skillBonus: 3
    items:
      - { Teeth and Claws: { formula: 1d10, footnote: "", notes: Deals 1d10. } }
    notes: A living weapon with a 20 m move and four attacks of 1d10.
