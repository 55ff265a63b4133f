# The book does not label foci, so each `category` is a ruling.
folder: Foci

focus:
  Alert:
    icon: awareness
    category: combat
    grantedSkills: Notice
    skills: Notice
    rules:
      initiative: { target: initiativeRolls, value: "2" }
      surprise: { target: reminder, condition: itemSkill, value: Cannot be surprised or executed. }
      first: { level: 2, target: reminder, condition: initiative, value: Acts first unless another does too }
    notes: |-
      **Level 1.** Neither surprise nor an execution attack works on you. You roll initiative twice and keep the better.

      **Level 2.** You act first, unless someone else has this level too.

  Armsman:
    icon: crossed-swords
    category: combat
    grantedSkills: Stab
    rules:
      damage: { target: damage, condition: meleeOrThrown, value: "max(0, @skills.stab.level)" }
      miss: { level: 2, target: missDamage, condition: meleeWeapon, value: 1d4 }
      techLevel: { level: 2, target: reminder, condition: meleeOrThrown, value: A primitive weapon counts as TL4. }
    notes: |-
      **Level 1.** Melee and thrown weapons add your Stab to their damage or Shock, and you draw a Stowed one as an Instant action.

      **Level 2.** Your primitive weapons count as TL4. A melee miss deals a flat 1d4, plus any Shock.

  Assassin:
    icon: hooded-assassin
    category: combat
    grantedSkills: Sneak
    skills: Sneak
    rules:
      surprise:
        target: reminder
        condition: attack
        value: A point-blank surprise attack with the hidden weapon always hits.
      move: { level: 2, target: reminder, condition: itemSkill, value: Can move before and after an execution attack. }
    notes: |-
      **Level 1.** You keep a knife or a pistol hidden, and draw it as an On Turn action. At point-blank range, a surprise attack with it always hits.

      **Level 2.** You can move as part of an execution attack, and split that move around it.

  Authority:
    icon: public-speaker
    category: general
    grantedSkills: Lead
    skills: Lead
    rules:
      uses: { target: dayUses, value: "1" }
      request:
        target: reminder
        condition: itemSkill
        value: Once a day, Cha/Lead against a non-hostile NPC's Morale has a request granted.
      followers:
        level: 2
        target: reminder
        condition: itemSkill
        value: NPCs under this leader add Lead to Morale and to hit, and +1 to checks.
    notes: |-
      **Level 1.** Once a day, roll Cha/Lead against the Morale of an NPC who is not hostile, to have a request granted.

      **Level 2.** NPCs whom you lead add your Lead to their Morale and attack rolls, and 1 to their skill checks.

  Close Combatant:
    icon: sword-clash
    category: combat
    grantedSkillGroup: combat
    rules:
      immunity: { target: shockImmunity, condition: attackedInMelee }
      pistol: { target: reminder, condition: ranged, value: A pistol has no penalty in melee. }
      shock: { level: 2, target: shockTargetAc, condition: melee, value: "10" }
      withdrawal: { level: 2, target: reminder, condition: melee, value: Fighting Withdrawal is an On Turn action. }
    notes: |-
      **Level 1.** You take no melee Shock, and fire a pistol in melee with no penalty.

      **Level 2.** Your Shock treats every target as AC 10. A Fighting Withdrawal is an On Turn action for you.

  Connected:
    icon: three-friends
    category: general
    grantedSkills: Connect
    skills: Connect
    rules:
      favors: { target: dayUses, value: "1" }
      favor: { target: reminder, condition: itemSkill, value: "After a week in a place, one favor a day." }
      acquaintance: { level: 2, target: sessionUses, value: "1" }
    notes: |-
      **Level 1.** Once you have spent a week in a place, you can call in one favor a day there.

      **Level 2.** Once a game session, you run into an acquaintance who is willing to help.

  Die Hard:
    icon: heart-armor
    category: combat
    rules:
      hp: { target: hp, value: 2 * @level }
      stabilize:
        target: reminder
        condition: attacked
        value: Stabilizes unaided at 0 HP, except after a Heavy weapon's hit.
      uses: { level: 2, target: dayUses, value: "1" }
      survive:
        level: 2
        target: reminder
        condition: attacked
        value: The day's first drop to 0 HP leaves 1 HP, except from a Heavy weapon.
    notes: |-
      **Level 1.** You have 2 more HP for each character level, past ones included. You stabilize without help, unless a Heavy weapon dropped you.

      **Level 2.** The first time each day that you would drop to 0 HP, you keep 1, unless a Heavy weapon hit you.

  Diplomat:
    icon: shaking-hands
    category: general
    grantedSkills: Talk
    skills: Talk
    rules:
      reroll: { target: reminder, condition: itemSkill, value: "When negotiating, reroll any die that shows 1." }
      uses: { level: 2, target: sessionUses, value: "1" }
      reaction:
        level: 2
        target: reminder
        condition: itemSkill
        value: Once a game session, a reaction becomes one step friendlier.
    notes: |-
      **Level 1.** You speak the sector's common languages, and when negotiating you reroll any die that shows 1.

      **Level 2.** Once a game session, you make a reaction one step friendlier.

  Gunslinger:
    icon: revolver
    category: combat
    grantedSkills: Shoot
    rules:
      damage: { target: damage, condition: ranged, value: "max(0, @skills.shoot.level)" }
      miss: { level: 2, target: missDamage, condition: ranged, value: 1d4 }
      reload:
        level: 2
        target: reminder
        condition: ranged
        value: Once a round, a one-round reload is an On Turn action.
    notes: |-
      **Level 1.** Ranged weapons add your Shoot to their damage, and you draw a Stowed one as an On Turn action.

      **Level 2.** Once a round, a reload that takes one round is an On Turn action. A miss with Shoot deals a flat 1d4.

  Hacker:
    icon: keyboard
    category: general
    grantedSkills: Program
    skills: Program
    rules:
      dice: { target: dice, condition: itemSkill, value: "3", optional: true }
      duration:
        level: 2
        target: reminder
        condition: itemSkill
        value: A hack lasts 1d4 + Program × 10 minutes, and needs no protocols.
        optional: true
    notes: |-
      **Level 1.** Switch it on when hacking, to roll 3d6 and keep two.

      **Level 2.** Your hacks last 1d4 + Program × 10 minutes, and need no data protocols.

  Healer:
    icon: healing
    category: general
    grantedSkills: Heal
    skills: Heal
    rules:
      dice: { target: dice, condition: itemSkill, value: "3" }
      stabilize:
        target: reminder
        condition: itemSkill
        value: One attempt to stabilize a round is an On Turn action.
      care:
        level: 2
        target: reminder
        condition: itemSkill
        value: Stims and devices heal double. Ten minutes heals each ally 1d6 + Heal, once a day.
    notes: |-
      **Level 1.** Heal rolls 3d6 and keeps two. Once a round, you can try to stabilize someone as an On Turn action.

      **Level 2.** Your stims and devices heal double. Ten minutes of care heals each ally 1d6 + Heal, once a day for each.

  Henchkeeper:
    icon: minions
    category: general
    grantedSkills: Lead
    notes: |-
      **Level 1.** You keep one henchman for every three character levels, rounded up. They are Peaceful Humans, and do not fight.

      **Level 2.** Your henchmen fight for you, as Martial Humans.

  Ironhide:
    icon: shoulder-scales
    category: combat
    rules:
      ac: { target: baseAc, value: 15 + ceil(@level / 2) }
      immunity:
        level: 2
        target: reminder
        condition: attacked
        value: Immune to unarmed attacks and primitive weapons, as in powered armor.
    notes: |-
      **Level 1.** Your base AC is 15 plus half your character level, rounded up. Dex and a shield add to it, and armor does not.

      **Level 2.** Unarmed attacks and primitive weapons cannot hurt you, as if you wore powered armor.

  Psychic Training:
    icon: meditation
    category: psychic
    grantedSkillGroup: psychic
    rules:
      effort: { target: effort, condition: psychic, value: "1" }
    notes: |-
      **Level 1.** For psychics only. Your maximum Effort is 1 higher.

      **Level 2.** Each level gained, past ones included, gives you 1 more skill point for the discipline that this focus granted.

  Savage Fray:
    icon: sword-spin
    category: combat
    grantedSkills: Stab
    rules:
      shock:
        target: reminder
        condition: melee
        value: At the end of the turn, each adjacent foe that was not attacked takes the Shock, if its AC allows.
      parry:
        level: 2
        target: reminder
        condition: attackedInMelee
        value: After one melee hit in a round, other melee attackers miss.
    notes: |-
      **Level 1.** When your turn ends, each adjacent foe that you did not attack takes your weapon's Shock, if its AC is low enough.

      **Level 2.** Once a melee attack has hit you in a round, every other melee attacker misses you in that round.

  Shocking Assault:
    icon: sword-wound
    category: combat
    grantedSkills: Punch, Stab
    rules:
      ac: { target: shockTargetAc, condition: melee, value: "10" }
      shock: { level: 2, target: shock, condition: melee, value: "2" }
    notes: |-
      **Level 1.** Your Shock treats every target as AC 10.

      **Level 2.** Your melee and unarmed attacks deal 2 more Shock.

  Sniper:
    icon: crosshair
    category: combat
    grantedSkills: Shoot
    skills: Shoot
    rules:
      dice: { target: dice, condition: itemSkill, value: "3", optional: true }
      execution:
        level: 2
        target: reminder
        condition: itemSkill
        value: The victim of an execution attack saves at −4, and takes double damage on a success.
        optional: true
    notes: |-
      **Level 1.** Switch it on for an execution attack or target shooting, to roll 3d6 and keep two.

      **Level 2.** The victim of your execution attack saves at −4, and takes double damage on a success.

  Specialist:
    icon: upgrade
    category: general
    grantedSkillGroup: general
    repeatable: true
    skills: Sneak
    rules:
      threeDice: { target: dice, condition: itemSkill, value: "3" }
      fourDice: { level: 2, target: dice, condition: itemSkill, value: "4" }
    notes: |-
      **Level 1.** Under **Skills**, name one skill that is neither combat nor psychic. It rolls 3d6 and keeps two.

      **Level 2.** That skill rolls 4d6 and keeps two.

  Star Captain:
    icon: captain-hat-profile
    category: general
    grantedSkills: Lead
    skills: Lead
    rules:
      commandPoints: { target: reminder, condition: itemSkill, value: "As captain, +2 Command Points a turn." }
      uses: { level: 2, target: sceneUses, value: "1" }
      crisis:
        level: 2
        target: reminder
        condition: itemSkill
        value: In each fight, the ship has 20% more HP, and one Crisis ends as an Instant action.
    notes: |-
      **Level 1.** A ship that you captain has 2 more Command Points each turn.

      **Level 2.** It starts each fight with temporary HP equal to 20% of its maximum. Once a fight, you end a Crisis as an Instant action.

  Starfarer:
    icon: ringed-planet
    category: general
    grantedSkills: Pilot
    skills: Pilot
    rules:
      drill: { target: reminder, condition: itemSkill, value: A spike drill of difficulty 10 or less succeeds. }
      pilot: { level: 2, target: bonus, condition: itemSkill, value: "max(0, @skills.pilot.level)", optional: true }
      drive:
        level: 2
        target: reminder
        condition: itemSkill
        value: The drive counts as 1 higher (at most 7), and the drill takes half the time.
        optional: true
    notes: |-
      **Level 1.** A spike drill of difficulty 10 or less always succeeds.

      **Level 2.** Switch it on for a drill, to count Pilot twice. Your drive counts as 1 higher (at most 7), and your drills take half the time.

  Tinker:
    icon: tinker
    category: general
    grantedSkills: Fix
    skills: Fix
    rules:
      mods: { target: reminder, condition: itemSkill, value: "Maintenance is doubled, and mods cost half." }
      fix: { level: 2, target: bonus, condition: itemSkill, value: "1", optional: true }
      salvage:
        level: 2
        target: reminder
        condition: itemSkill
        value: A mod needs 1 less salvage part.
        optional: true
    notes: |-
      **Level 1.** Your Maintenance score is doubled, and your mods cost half.

      **Level 2.** Switch it on for work on mods, where your Fix counts as 1 higher. Each mod needs 1 less salvage part.

  Unarmed Combatant:
    icon: high-punch
    category: combat
    grantedSkills: Punch
    rules:
      dice:
        target: damageDice
        condition: unarmed
        value: 1d(min(12, 6 + 2 * max(0, @skills.punch.level))) + max(0, @skills.punch.level - 3)
      shock: { target: baseShock, condition: unarmed, value: "@skills.punch.level" }
      shockLimit: { target: shockLimit, condition: unarmed, value: "15" }
      bind: { target: reminder, condition: unarmed, value: Binds a foe's long arm in melee. }
      miss: { level: 2, target: missDamage, condition: unarmed, value: 1d6 }
      techLevel: { level: 2, target: reminder, condition: unarmed, value: Counts as a TL4 weapon. }
    notes: |-
      **Level 1.** At Punch 0 to 4, your unarmed attacks deal 1d6, 1d8, 1d10, 1d12 and 1d12+1, and bind long arms in melee. From Punch 1, they have Shock equal to your Punch against AC 15 or less.

      **Level 2.** They count as TL4 weapons, and a miss deals a flat 1d6.

  Unique Gift:
    icon: star-swirl
    notes: |-
      **Level 1.** Agree on an unusual ability with the GM, and add its rules to this item.

      **Level 2.** The book lists no second level, so the GM decides whether there is one.

  Wanderer:
    icon: journey
    category: general
    grantedSkills: Survive
    skills: Administer
    rules:
      papers:
        level: 2
        target: reminder
        condition: itemSkill
        value: Forging travel papers takes 1d6 hours. A wanted person's need Int/Administer against Wis/Notice.
    notes: |-
      **Level 1.** Within an hour, you find passage that costs nothing.

      **Level 2.** You forge travel papers in 1d6 hours. For someone who is wanted, they pass if your Int/Administer beats the official's Wis/Notice.

  Wild Psychic Talent:
    icon: psychic-waves
    category: psychic
    rules:
      firstEffort: { target: effort, condition: nonPsychic, value: "1" }
      secondEffort: { level: 2, target: effort, condition: nonPsychic, value: "1" }
    notes: |-
      **Level 1.** For non-psychics only: add one level-0 core power, or one level-1 technique that works by itself. You have 1 Effort, and cannot torch.

      **Level 2.** You have 2 Effort, and a second such ability.

  Ghost:
    icon: invisible
    isSupplemental: true
    skills: Sneak
    reroll: scene
    notes: From Cities Without Number. Once a scene, the card of a failed Sneak check offers a reroll.

  Cyberdoc:
    icon: scalpel
    isSupplemental: true
    skills: Fix, Heal
    bonus: 2
    optional: true
    notes: From Cities Without Number. Switch it on for implant surgery, to add 2.
