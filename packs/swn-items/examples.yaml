folder: Examples
footnote: An example made for this system. No published source gives its values.

swnWeapon:
  Teeth and Claws:
    icon: claw-slashes
    skill: punch
    attribute: str
    formula: 1d6
    encumbrance: 0
    price: null
    notes: A creature's natural attack. Set its damage to suit the creature.
