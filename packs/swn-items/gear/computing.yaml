folder: Gear/Computing
defaults: { location: stowed }

gear:
  Black Slab:
    icon: laptop
    encumbrance: 1
    price: 10000
    techLevel: 4
    notes: >-
      An illegal hacking computer disguised as a dataslab. It gives +1 to hacking, and taps data lines as a metatool
      does.

  Data Phase Tap:
    icon: circuitry
    encumbrance: 1
    price: 5000
    techLevel: 4
    notes: >-
      Finds data lines within 5 m, behind up to 10 cm of wall, and taps them without leaving a mark. It usually needs
      a license.

  Data Protocol:
    icon: bookshelf
    encumbrance: 0
    price: 1000
    techLevel: 4
    notes: >-
      Manuals for one world's data formats and security. The price applies where they are restricted; elsewhere they
      are free.

  Dataslab:
    icon: tablet
    encumbrance: 1
    price: 300
    techLevel: 4
    notes: A folding handheld computer that also works as a compad and connects to nearby devices.

  Line Shunt:
    icon: microchip
    encumbrance: 0
    price: 100
    techLevel: 4
    consumable: true
    notes: >-
      A camouflaged, single-use disc to stick within a few centimeters of a data line. Hacking a well-defended system
      needs one or more on site.

  Remote Link Unit:
    icon: aerial-signal
    encumbrance: 1
    price: 250
    techLevel: 4
    notes: >-
      A pair of these connects you to a distant data store. Hacking through them is at -2, and good security can
      detect the signal.

  Stiletto Charge:
    icon: usb-key
    encumbrance: 1
    price: null
    techLevel: 5
    consumable: true
    notes: >-
      Makes one hack of a TL4 system succeed, for 1d4 + Program rounds unless line shunts are in place. It is almost
      never for sale.

  Storage Unit:
    icon: server-rack
    encumbrance: 3
    price: 500
    techLevel: 4
    notes: A rugged data case with room for all the files of a small corporation.

  Tightbeam Link Unit:
    icon: radar-dish
    encumbrance: 1
    price: 1000
    techLevel: 4
    notes: >-
      A laser data link that security can hardly detect, but that needs line of sight. Relaying by satellite costs 500
      credits an hour.
