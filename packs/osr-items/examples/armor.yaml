folder: Examples/Armor
footnote: An example made for this system. No published source gives its values.

osrArmor:
  Medium Armor:
    icon: chain-mail
    ap: 10
    soak: 1
    extraMp: 1
    notes: Gives 10 AP and 1 soak, and each spell costs 1 more MP.

  Heavy Armor:
    icon: breastplate
    ap: 12
    soak: 2
    extraMp: 2
    notes: Gives 12 AP and 2 soak, and each spell costs 2 more MP.
