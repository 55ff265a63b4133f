# Each token rolls its own hit points. Saves follow from hit dice, unless they are listed.

folder: Robots

swnNpc:
  Janitor Bot:
    icon: vacuum-cleaner
    hitDice: 1
    ac: 14
    attackBonus: 0
    move: 5 m
    morale: 8
    skillBonus: 1
    notes: A small cleaning robot with no attack. It costs 1,000 credits.

  Civilian Security Bot:
    icon: mono-wheel-robot
    hitDice: 1
    ac: 15
    attackBonus: 1
    move: 10 m
    morale: 12
    skillBonus: 1
    items:
      - {
          Teeth and Claws:
            {
              name: Stunning Touch,
              icon: lightning-arc,
              formula: 1d8,
              traits: { nonLethal: true },
              footnote: "",
              notes: Deals 1d8 non-lethal damage.,
            },
        }
    notes: A tireless guard that stuns intruders for 1d8, and copes badly with conversation. It costs 5,000 credits.

  Repair Bot:
    icon: tracked-robot
    hitDice: 1
    ac: 14
    attackBonus: 0
    move: 10 m
    morale: 8
    skillBonus: 1
    items:
      - {
          Teeth and Claws:
            { name: Tool, icon: monkey-wrench, formula: 1d6, footnote: "", notes: A repair tool that deals 1d6. },
        }
    notes: Fixes routine faults, and can strike with a tool for 1d6. It costs 5,000 credits.

  Industrial Work Bot:
    icon: robot-grab
    hitDice: 2
    ac: 15
    attackBonus: 0
    move: 5 m
    morale: 8
    skillBonus: 1
    items:
      - {
          Teeth and Claws:
            { name: Crush, icon: robot-grab, formula: 1d10, footnote: "", notes: A lifting arm that deals 1d10. },
        }
    notes: A slow lifting machine that can crush for 1d10. It costs 2,000 credits.

  Companion Bot:
    icon: robot-antennas
    hitDice: 1
    ac: 12
    attackBonus: 0
    move: 10 m
    morale: 6
    skillBonus: 1
    items: [Unarmed]
    notes: A robot nanny, pet or friend that fights unarmed for 1d2. It costs 2,500 credits.

  Soldier Bot:
    icon: robot-helmet
    hitDice: 2
    ac: 16
    attackBonus: 1
    move: 10 m
    morale: 10
    skillBonus: 1
    items: [Combat Rifle]
    notes: >-
      A humanoid trooper that uses any human weapon or vehicle, and needs a handler in a confused battle. It costs
      10,000 credits, and its rifle is a suggestion.

  Heavy Warbot:
    icon: missile-mech
    hitDice: 6
    ac: 18
    attackBonus: 8
    attacks: 2
    move: 15 m
    morale: 10
    skillBonus: 2
    items:
      - {
          Teeth and Claws:
            {
              name: Plasma Guns,
              icon: plasma-bolt,
              formula: 2d8,
              skill: shoot,
              attribute: dex,
              footnote: "",
              notes: Built-in guns that deal 2d8.,
            },
        }
    notes: >-
      Attacks twice with built-in plasma guns for 2d8, or fires a mounted Heavy weapon instead. It costs 50,000
      credits.
