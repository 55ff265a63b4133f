folder: Drugs
defaults: { consumable: true, target: One creature, location: stowed }

gear:
  Bezoar:
    icon: pill
    encumbrance: 0
    price: 200
    techLevel: 4
    notes: >-
      Cures an infection within 24 hours unless a d6 shows 1, but not cancer, bioweapons or inborn disease. It needs
      Heal-1 and adds 1 System Strain.

  Brainwave:
    icon: brainstorm
    encumbrance: 0
    price: 1000
    techLevel: 5
    target: One psychic
    notes: >-
      Gives a psychic +2 maximum Effort for an hour, and then 4 System Strain; reaching the maximum knocks them out
      for an hour. It needs Heal-2, and doses do not stack.

  Hush:
    icon: silenced
    encumbrance: 0
    price: 200
    techLevel: 4
    target: One willing or immobilized creature
    notes: >-
      The subject obeys simple commands, cannot fight or communicate, and remembers nothing. It needs Heal-0, and
      lasts an hour plus three for each level of your Heal.

  Lift:
    icon: syringe
    encumbrance: 0
    price: 50
    techLevel: 4
    formula: 1d8 + @skills.heal.level
    heals: true
    strain: 1
    notes: >-
      After five minutes of rest, heals 1d8 plus your Heal for 1 System Strain; a dying patient must be stabilized
      first. It needs Heal-0, and one level more for each further dose on that patient that day.

  Psych:
    icon: screaming
    encumbrance: 0
    price: 25
    techLevel: 4
    notes: >-
      For 15 minutes, gives Morale 12 and +1 to skill checks, but the user takes no cover and cannot back out of a
      check. It adds 1 System Strain, is addictive and needs no Heal skill.

  Pretech Cosmetic:
    icon: delicate-perfume
    encumbrance: 0
    price: 1000
    techLevel: 5
    formula: 1d6
    heals: true
    strain: 1
    notes: Heals 1d6 for 1 System Strain, and needs no Heal skill.

  Reverie:
    icon: meditation
    encumbrance: 0
    price: 100
    techLevel: 4
    notes: >-
      For ten minutes the user acts only in even rounds and takes double damage, but always hits in melee, and shoots
      with Dex/Shoot against 7, 9 or 11 (point-blank, normal, long) instead of AC. It needs Heal-1 and adds 2 System
      Strain.

  Squeal:
    icon: talk
    encumbrance: 0
    price: 300
    techLevel: 4
    target: One willing or immobilized creature
    notes: >-
      For five minutes the subject answers factual questions truthfully, withholding one topic on a Physical save,
      then passes out for 1d6 hours. It needs Heal-1, and works once a week on a subject.

  Tsunami:
    icon: big-wave
    encumbrance: 0
    price: 50
    techLevel: 4
    notes: >-
      For ten minutes, gives Morale 12, +2 to hit and 10 extra HP, whose loss afterwards can be a mortal wound. It
      needs Heal-1 and adds 2 System Strain.
