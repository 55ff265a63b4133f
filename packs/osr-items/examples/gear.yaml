folder: Examples/Gear
footnote: An example made for this system. No published source gives its values.

gear:
  Backpack:
    icon: backpack
    notes: Holds the rest of your gear.

  Rope:
    icon: rope-coil
    location: stowed
    notes: A coil for climbing, hauling or tying.

  Lockpicks:
    icon: lockpicks
    notes: Picks and wrenches for opening a lock without its key.

  Spellbook:
    icon: spell-book
    notes: A caster's written spells.

  Holy Symbol:
    icon: holy-symbol
    notes: The emblem of a faith.

  Torch:
    icon: torch
    consumable: true
    location: stowed
    notes: Lights your way until it burns out.

  Rations:
    icon: sliced-bread
    consumable: true
    location: stowed
    notes: A day's food for the road.

  Healing Draught:
    icon: health-potion
    formula: 1d6
    heals: true
    consumable: true
    target: One creature
    notes: Whoever drinks it heals 1d6.
