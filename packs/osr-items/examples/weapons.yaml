folder: Examples/Weapons
footnote: An example made for this system. No published source gives its values.

osrWeapon:
  Dagger:
    icon: plain-dagger
    skill: small
    formula: "2"
    notes: A Small weapon that deals 2.

  Mace:
    icon: flanged-mace
    skill: blunt
    formula: "4"
    notes: A Blunt weapon that deals 4.

  Greataxe:
    icon: battle-axe
    skill: heavy
    formula: "6"
    notes: A Heavy weapon that deals 6. It takes both hands.

  Spear:
    icon: barbed-spear
    skill: reach
    formula: "4"
    notes: A Reach weapon that deals 4.

  Whip:
    icon: whip
    skill: flexible
    formula: "2"
    notes: A Flexible weapon that deals 2.

  Javelin:
    icon: thrown-spear
    skill: thrown
    formula: "3"
    notes: A Thrown weapon that deals 3.

  Teeth and Claws:
    icon: claw-slashes
    skill: handToHand
    formula: "3"
    encumbrance: 0
    notes: A creature's natural attack. Set its damage to suit the creature.
