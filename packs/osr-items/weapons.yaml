folder: Weapons

osrWeapon:
  Sword:
    icon: broadsword
    skill: edged
    formula: "5"
    notes: "An Edged weapon: it attacks with Mighty and deals 5. With the skill, it has the Defender tactic."

  Shortsword:
    icon: gladius
    skill: light
    formula: "3"
    notes: "A Light weapon: it attacks with Deft and deals 3. With the skill, it has the Disarm tactic."

  Bow:
    icon: bow-arrow
    skill: missile
    formula: "4"
    notes: A Missile weapon that deals 4.

  Pistol:
    icon: blunderbuss
    skill: firearms
    formula: 1d6
    notes: "A Firearm. Its damage is volatile: a d6 that does not explode."

  Unarmed:
    icon: punch
    skill: handToHand
    formula: "1"
    encumbrance: 0
    notes: A Hand-to-Hand attack. Set its damage to half of your Mighty.
