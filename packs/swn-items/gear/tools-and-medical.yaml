folder: Gear/Tools and Medical
defaults: { location: stowed }

gear:
  Bioscanner:
    icon: heart-beats
    encumbrance: 1
    price: 300
    techLevel: 4
    notes: >-
      Shows anyone internal bleeding, serious distress and toxins. With Heal-0, it gives a full diagnosis or a DNA
      sequence in minutes.

  Lazarus Patch:
    icon: sticking-plaster
    encumbrance: 1
    price: 30
    techLevel: 4
    consumable: true
    bundleSize: 3
    location: readied
    target: One mortally wounded creature
    notes: >-
      Stabilizes the dying on an Int or Dex/Heal check at difficulty 6, +1 for each round since they fell. It is no
      use after six rounds.

  Medkit:
    icon: medical-pack
    encumbrance: 2
    price: 100
    techLevel: 4
    notes: >-
      Stabilizes the dying on a Heal check at difficulty 8, +1 for each round since they fell. After each day of
      long-term care, roll 2d6 for each patient: a 12 exhausts it.

  Metatool:
    icon: swiss-army-knife
    encumbrance: 1
    price: 200
    techLevel: 4
    notes: A wrist-worn set of small tools, enough for a temporary repair but not for a major job.

  Spare Parts:
    icon: gears
    encumbrance: 1
    price: 50
    techLevel: 4
    consumable: true
    bundleSize: 3
    notes: >-
      Spend one when a repair needs new components. With Fix-0 and 10 to 15 minutes, one becomes a simple tool or
      weapon that lasts a scene.

  Tailored Antiallergens:
    icon: medicine-pills
    encumbrance: 0
    price: 5
    techLevel: 4
    consumable: true
    notes: One dose makes a particular world's air and food tolerable for 24 hours.

  Toolkit (Postech):
    icon: toolbox
    encumbrance: 3
    price: 300
    techLevel: 4
    notes: Handles electronics, light welding and any TL4 repair that needs no workshop.

  Toolkit (Pretech):
    icon: monkey-wrench
    encumbrance: 1
    price: 1000
    techLevel: 5
    notes: The rare tools without which you cannot work on TL5 devices.
