folder: Armor/Primitive
defaults: { category: primitive, location: readied }

swnArmor:
  Shield:
    icon: riot-shield
    ac: 13
    encumbrance: 2
    price: 10
    techLevel: 0
    shieldBonus: 1
    notes: >-
      In a free hand it gives AC 13, or +1 if your AC is already that high, and cancels each round's first melee
      Shock. Firearms and TL4 melee weapons ignore it.

  Leather or Hide Armor:
    icon: leather-armor
    ac: 13
    encumbrance: 1
    price: 10
    techLevel: 0
    notes: Leather, hide or quilted cloth, for AC 13. It counts as AC 10 against firearms and TL4 melee weapons.

  Cuirass or Half-Plate:
    icon: breastplate
    ac: 15
    encumbrance: 1
    price: 50
    techLevel: 1
    notes: >-
      Rigid torso armor such as a cuirass or brigandine, for AC 15. It counts as AC 10 against firearms and TL4 melee
      weapons.

  Full Plate:
    icon: black-knight-helm
    ac: 17
    encumbrance: 2
    price: 100
    techLevel: 1
    notes: >-
      Plate or layered mail from head to foot, for AC 17. It counts as AC 10 against firearms and TL4 melee weapons.
