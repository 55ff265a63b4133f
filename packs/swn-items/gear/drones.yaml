folder: Gear/Drones
defaults: { location: stowed }

gear:
  Primitive Drone:
    icon: delivery-drone
    encumbrance: 2
    price: 250
    techLevel: 3
    notes: >-
      A remote-piloted drone with AC 12, 1 HP, room for 1 fitting and a control range of 500 m. It is the best that
      TL3 can build.

  Void Hawk Drone:
    icon: spaceship
    encumbrance: 6
    price: 5000
    techLevel: 4
    notes: >-
      A remote-piloted drone with AC 14, 15 HP, room for 4 fittings and a control range of 100 km. It is the one model
      that works in space.

  Stalker Drone:
    icon: delivery-drone
    encumbrance: 2
    price: 1000
    techLevel: 4
    notes: >-
      A remote-piloted drone with AC 13, 5 HP, room for 3 fittings and a control range of 2 km. It is the usual
      general-purpose model.

  Cuttlefish Drone:
    icon: squid
    encumbrance: 2
    price: 2000
    techLevel: 4
    notes: >-
      A remote-piloted drone with AC 13, 10 HP, room for 5 fittings and a control range of 1 km. It works only in
      liquid.

  Ghostwalker Drone:
    icon: stealth-bomber
    encumbrance: 3
    price: 3000
    techLevel: 4
    notes: >-
      A remote-piloted drone with AC 15, 1 HP, room for 2 fittings and a control range of 5 km. Ordinary sensors miss
      it, and military ones need a check at difficulty 11.

  Sleeper Drone:
    icon: sattelite
    encumbrance: 2
    price: 2500
    techLevel: 4
    notes: >-
      A remote-piloted drone with AC 12, 8 HP, room for 4 fittings and a control range of 100 km. It hovers
      unattended, using five minutes of power a day.

  Pax Drone:
    icon: interceptor-ship
    encumbrance: 4
    price: 10000
    techLevel: 5
    notes: >-
      A remote-piloted drone with AC 16, 20 HP, room for 4 fittings and a control range of 100 km. It is the most
      common pretech model.

  Alecto Drone:
    icon: harpy
    encumbrance: 4
    price: 50000
    techLevel: 5
    notes: >-
      A remote-piloted drone with AC 18, 30 HP, room for 4 fittings and a control range of 5,000 km. Its own
      intelligence flies it when the control signal is jammed.
