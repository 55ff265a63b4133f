folder: Psychic Techniques/Precognition
defaults: { discipline: precognition }

technique:
  Oracle:
    icon: crystal-ball
    isCore: true
    commit: day
    target: Yourself
    tiers:
      level0: { effect: Sees 1 minute ahead }
      level1: { effect: Sees 1 day ahead }
      level2: { effect: Sees 1 week ahead }
      level3: { effect: Sees 3 months ahead }
      level4: { effect: Sees 1 year ahead }
    notes: >-
      A Main Action answers one question with a brief vision of your own future. The same question must wait a week,
      or for the situation to change.

  Intuitive Response:
    icon: stopwatch
    level: 1
    commit: scene
    target: Yourself
    notes: >-
      Used as an Instant action before initiative is rolled, it lets you act first. It fails if you are surprised.

  Sense the Need:
    icon: backpack
    level: 1
    commit: day
    target: Yourself
    notes: >-
      As an Instant action, you reveal that you packed one item for this moment. You must have been able to get it and
      carry it here.

  Terminal Reflection:
    icon: hazard-sign
    level: 1
    commit: day
    target: Yourself and your companions
    notes: >-
      A vision warns you just in time to avoid a trap or surprise. If you do not pay for it, there are no more
      warnings that day.

  Alternate Outcome:
    icon: rolling-dices
    level: 2
    commit: day
    target: Yourself or one ally that you see
    notes: >-
      As an Instant action, the target rerolls a failed attack, save or skill check and keeps the better roll. Each
      target benefits once a day.

  Destiny's Shield:
    icon: shield-reflect
    level: 2
    commit: day
    target: One attack that hit you
    notes: >-
      As an Instant action, you make the attacker roll again. A second hit deals maximum damage.

  Anguished Vision:
    icon: backward-time
    level: 3
    commit: day
    target: The current round
    notes: >-
      Once a day, an Instant action turns what just happened into a premonition. Play resumes from the top of the
      round, or from six seconds ago.

  Cursed Luck:
    icon: dice-fire
    level: 3
    commit: scene
    target: One creature or robot that you see
    save: mental
    notes: >-
      After your Main Action, the target keeps the worse of two rolls for attacks, damage, checks and saves, and its
      attackers keep the better. An intelligent target may save after each round to end it.

  Forced Outcome:
    icon: clover
    level: 3
    commit: scene
    target: Chance events near you
    notes: >-
      A Main Action lets you dictate a game of chance for the scene, or cause one believable accident among a few
      objects. The GM judges what is believable.

  Not My Time:
    icon: hourglass
    level: 4
    commit: day
    target: Yourself
    notes: >-
      At most once a week, a coincidence saves you when you would die. You are safe for a few minutes, but perhaps not
      unhurt.

  Prophecy:
    icon: scroll-unfurled
    level: 4
    commit: held
    target: Your own future within a year
    notes: >-
      Once a month, a Main Action states a plausible prediction, which comes true if you work toward it and no enemy
      opposes it. The Effort is held until then.
