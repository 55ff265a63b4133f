folder: Armor/Street
defaults: { category: street, location: readied }

swnArmor:
  Warpaint:
    icon: spiked-armor
    ac: 12
    encumbrance: 0
    price: 300
    techLevel: 4
    notes: Gang armor made from scrap, for AC 12. An NPC who takes pride in it gains +1 Morale.

  Armored Undersuit:
    icon: ninja-armor
    ac: 13
    encumbrance: 0
    price: 600
    techLevel: 4
    notes: Gives AC 13 under any outfit, with no encumbrance. Only a close pat-down finds it.

  Secure Clothing:
    icon: hoodie
    ac: 13
    encumbrance: 1
    price: 300
    techLevel: 4
    notes: Clothes in any style that give AC 13. Only a close pat-down shows them to be armor.

  Armored Vacc Suit:
    icon: astronaut-helmet
    ac: 13
    encumbrance: 2
    price: 400
    techLevel: 4
    notes: A vacc suit with AC 13 that edged weapons and suit rippers tear half as often.

  Deflector Array:
    icon: shield-reflect
    ac: 18
    encumbrance: 0
    price: 30000
    techLevel: 5
    notes: Hidden emitters that give AC 18. Their field shows only while it stops an attack.
