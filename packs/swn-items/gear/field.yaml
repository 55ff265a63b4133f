folder: Gear/Field Equipment
defaults: { location: stowed }

gear:
  Atmofilter:
    icon: gas-mask
    encumbrance: 1
    price: 100
    techLevel: 4
    notes: A mask against most airborne toxins. With a vacc suit's oxygen bottle, it supplies six hours of air.

  Backpack:
    icon: backpack
    encumbrance: 1
    price: 5
    techLevel: 0
    location: readied
    notes: Holds your stowed gear, and counts as one readied item while worn.

  Backpack (TL4):
    icon: light-backpack
    encumbrance: 0
    price: 50
    techLevel: 4
    location: readied
    notes: Holds your stowed gear, and adds no encumbrance of its own.

  Binoculars:
    icon: binoculars
    encumbrance: 1
    price: 20
    techLevel: 3
    notes: Plain optics that magnify 7 times.

  Binoculars (TL4):
    icon: binoculars
    encumbrance: 1
    price: 200
    techLevel: 4
    notes: Magnify up to 25 times and work in low light. A type A cell lasts a week.

  Climbing Harness:
    icon: carabiner
    encumbrance: 1
    price: 50
    techLevel: 3
    notes: Gives +1 to Exert checks to climb, and -2 to Sneak checks while you climb with it.

  Glowbug:
    icon: light-bulb
    encumbrance: 0
    price: 5
    techLevel: 3
    notes: A stick-on lamp that lights a 10 m radius for 24 hours. One type A cell recharges a hundred.

  Grapnel Launcher:
    icon: grapple
    encumbrance: 1
    price: 200
    techLevel: 3
    notes: Shoots a line 40 m that holds up to 1,000 kg. A type A cell gives six shots.

  Grav Chute:
    icon: parachute
    encumbrance: 1
    price: 300
    techLevel: 4
    consumable: true
    notes: Lowers up to 300 kg safely from up to 1,000 m, once.

  Grav Chute (TL5):
    icon: parachute
    encumbrance: 1
    price: 1000
    techLevel: 5
    consumable: true
    notes: Lowers up to 300 kg safely from as high as orbit, once.

  Grav Harness:
    icon: jetpack
    encumbrance: 3
    price: 5000
    techLevel: 5
    notes: As a Main Action, flies up to 200 kg for 20 m. It drains a type B cell in five minutes.

  Instapanel:
    icon: stone-wall
    encumbrance: 1
    price: 50
    techLevel: 4
    consumable: true
    bundleSize: 3
    notes: >-
      A small cube that a type A cell expands into a waterproof 2 m square sheet. You can shape it for five minutes,
      after which it takes 12 damage to break.

  Low-Light Goggles:
    icon: night-vision
    encumbrance: 1
    price: 200
    techLevel: 3
    notes: Give monochrome sight at normal range in any light at all. A type A cell lasts a week.

  Navcomp:
    icon: compass
    encumbrance: 1
    price: 500
    techLevel: 4
    notes: >-
      Maps your route, and keeps you from getting lost on a world with GPS. Elsewhere it gives +1 to navigate on land.

  Portabox:
    icon: cargo-crate
    encumbrance: 1
    price: 50
    techLevel: 4
    notes: >-
      A type A cell expands it into an airtight locker of 1.5 by 1 by 1 m. Without its keycard, opening it takes Sneak
      or Fix at difficulty 8, or 20 damage.

  Pressure Tent:
    icon: camping-tent
    encumbrance: 4
    price: 100
    techLevel: 3
    notes: >-
      Shelters five people from hostile air and temperatures. Each day of air uses one oxygen tank and one type A cell.

  Rations:
    icon: canned-fish
    encumbrance: 1
    price: 5
    techLevel: 1
    consumable: true
    bundleSize: 3
    notes: >-
      One person's food for a day; three pack as one item. A day's water, if you must carry it, is one more item.

  Rope:
    icon: rope-coil
    encumbrance: 2
    price: 4
    techLevel: 0
    notes: 20 m of natural rope.

  Rope (TL4):
    icon: rope-coil
    encumbrance: 1
    price: 40
    techLevel: 4
    notes: 20 m of light synthetic rope, which a metatool can cut and rejoin.

  Scout Report:
    icon: treasure-map
    encumbrance: 0
    price: 200
    techLevel: 4
    notes: Maps, basic facts and the worst taboos of one remote world.

  Survey Scanner:
    icon: radar-sweep
    encumbrance: 1
    price: 250
    techLevel: 4
    notes: >-
      Measures air and gravity, analyzes small samples and records 200 hours of video. Anything past a basic analysis
      takes a Know check.

  Survival Kit:
    icon: knapsack
    encumbrance: 1
    price: 60
    techLevel: 4
    notes: >-
      Gives +1 to Survive checks where its contents help. It has a knife, lighter, water filter, blanket, tarp,
      glowbug, three flares and a 50 km distress beacon.

  Telescoping Pole:
    icon: bo
    encumbrance: 0
    price: 10
    techLevel: 4
    notes: A 30 cm rod that extends to 3 m and bears 1,000 kg. It can serve as a club.

  Thermal Flare:
    icon: distress-signal
    encumbrance: 0
    price: 5
    techLevel: 3
    consumable: true
    notes: >-
      Lights a 20 m radius for two hours, or flies 200 m as a signal. Fired at someone, it is at -4 to hit and deals
      1d6.

  Trade Goods:
    icon: cardboard-box
    encumbrance: 1
    price: 50
    techLevel: 4
    bundleSize: 3
    notes: >-
      A kilogram of small TL4 wares. A primitive world that few merchants visit gives at least 100 credits of local
      goods for it.

  Trade Metals:
    icon: gold-bar
    encumbrance: 1
    price: 10
    techLevel: 4
    bundleSize: 3
    notes: >-
      A kilogram of precious metals and synthetic gems. An isolated, metal-poor world may give up to 1,000 credits of
      local goods for it.

  Vacc Fresher:
    icon: scuba-tanks
    encumbrance: 1
    price: 400
    techLevel: 4
    notes: >-
      Refills a vacc suit's tank from any air that contains oxygen, even as carbon dioxide. It takes ten minutes and a
      type A cell, or two hours of cranking.

  Vacc Skin:
    icon: hazmat-suit
    encumbrance: 1
    price: 1000
    techLevel: 5
    notes: >-
      A thin vacc suit that fits under armor and recycles your air and water, with no AC and no penalties. A type A
      cell lasts 24 hours.

swnArmor:
  Vacc Suit:
    icon: space-suit
    ac: 13
    encumbrance: 2
    price: 100
    techLevel: 4
    notes: >-
      Gives AC 13, a 10 km radio, six hours of air a tank and 12 hours of power a type A cell, but fits with no other
      armor. Without a month of zero-gravity experience, you are at -2 to hit and on checks that need movement.
