# No source confirms a minimum Mighty or an MP penalty for these, so none is set.

folder: Armor

osrArmor:
  Padded Armor:
    icon: leather-vest
    ap: 4
    notes: Gives 4 AP, which you lose before HP, and no soak.

  Piecemeal Armor:
    icon: shoulder-armor
    ap: 6
    notes: Gives 6 AP, which you lose before HP, and no soak.

  Light Armor:
    icon: leather-armor
    ap: 8
    notes: Gives 8 AP, which you lose before HP.

  Body Shield:
    idName: Shield
    icon: round-shield
    defense: 2
    notes: Adds 2 to a defense check, in place of Reflexes. It has the Defender tactic when you parry.
