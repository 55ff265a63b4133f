folder: Gear/Communications
defaults: { location: stowed }

gear:
  Comm Server:
    icon: radio-tower
    encumbrance: 3
    price: 1000
    techLevel: 4
    notes: Links up to 36 compads within 300 km, encrypted and without satellites. A type B cell runs it for months.

  Compad:
    icon: smartphone
    encumbrance: 0
    price: 100
    techLevel: 4
    location: readied
    notes: A pocket communicator. It needs a planetary network or a comm server in range.

  Field Radio:
    icon: walkie-talkie
    encumbrance: 1
    price: 200
    techLevel: 4
    notes: >-
      A headset that reaches 30 km over open ground and 2 km in cities or hills. With Program-0 and ten minutes, it
      reaches a prepared listener across a continent.

  Translator Torc:
    icon: conversation
    encumbrance: 0
    price: 200
    techLevel: 4
    location: readied
    notes: >-
      Translates speech between two set languages, at -2 to social checks made through it. A type A cell lasts a week.
