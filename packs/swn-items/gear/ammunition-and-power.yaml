# The gear table bundles three type A cells, and the encumbrance rule, which this follows, names six.

folder: Gear/Ammunition and Power
defaults: { location: stowed }

ammunition:
  Ammunition (Rounds):
    icon: bullets
    encumbrance: 1
    price: 10
    techLevel: 2
    kind: rounds
    quantity: 20
    lotSize: 20
    bundleSize: 60
    notes: Fits any projectile gun, at 10 credits for 20 rounds. Three boxes of 20 pack as one item.

  Missile:
    icon: rocket
    encumbrance: 1
    price: 50
    techLevel: 3
    kind: missile
    notes: One shot for a rocket launcher. Most worlds forbid civilians to own one.

  Power Cell, Type A:
    icon: battery-100
    encumbrance: 1
    price: 10
    techLevel: 4
    kind: cellA
    bundleSize: 6
    notes: >-
      Fills an energy weapon's magazine or runs a personal device, and recharges from a grid in 30 minutes. Six pack
      as one item.

  Power Cell, Type B:
    icon: car-battery
    encumbrance: 1
    price: 100
    techLevel: 4
    kind: cellB
    notes: >-
      Runs a vehicle, powered armor or a heavy energy weapon. It recharges from a grid in 24 hours, and cannot replace
      a type A cell.

gear:
  Solar Recharger:
    icon: solar-power
    encumbrance: 3
    price: 500
    techLevel: 4
    notes: A folding 2 m square panel that charges one type A cell a day in Earth-like sunlight.

  Telekinetic Generator:
    icon: power-generator
    encumbrance: 2
    price: 250
    techLevel: 4
    notes: >-
      With Telekinesis-1, it charges a type A cell in 15 minutes. By hand it takes Strength 10, an hour, and a
      Con/Exert check at difficulty 8.
