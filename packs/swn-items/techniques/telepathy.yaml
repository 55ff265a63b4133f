folder: Psychic Techniques/Telepathy
defaults: { discipline: telepathy }

technique:
  Telepathic Contact:
    icon: telepathy
    isCore: true
    commit: day
    target: One sentient being that you perceive
    save: mental
    saveLevel: 2
    tiers:
      level0: { effect: Reads emotions }
      level1: { effect: Reads emotions and language }
      level2: { effect: Reads up to current thoughts }
      level3: { effect: Reads up to one answer from memory }
      level4: { effect: Reads up to a whole topic }
    notes: >-
      A Main Action opens a mind for the scene. Only reading thoughts or memory allows the save, and reading memory
      ends the contact.

  Facile Mind:
    icon: open-palm
    level: 1
    commit: never
    target: An ally who has practiced with you, or anyone as an Instant
    coreCommit: scene
    alternative: { label: As Instant, commit: day }
    save: mental
    saveLevel: 2
    notes: >-
      Telepathic Contact commits Effort for the scene, and none with an ally who has practiced for a week. Effort for
      the day opens it as an Instant action instead.

  Transmit Thought:
    icon: conversation
    level: 1
    isDependent: true
    commit: never
    target: The target of your Telepathic Contact
    notes: >-
      You can send words and pictures through a contact. With a willing target, conversation is an Instant action.

  Far Thought:
    icon: radio-tower
    level: 2
    commit: never
    target: Anyone that you have contacted before
    tiers:
      level2: { effect: Range 100 km }
      level3: { effect: "Range 1,000 km" }
      level4: { effect: Reaches the planet and its orbit }
    notes: >-
      You can reopen a contact from afar, without knowing where the target is. Nothing that allows a save works
      through it.

  Suppress Cognition:
    icon: silenced
    level: 2
    commit: scene
    target: The target of your Telepathic Contact
    save: mental
    notes: >-
      After your Main Action, the target cannot think of one person or action for the scene. Danger to them, or to
      what they cherish, ends it.

  Reflex Response:
    icon: brainstorm
    level: 3
    commit: day
    target: The target of your Telepathic Contact
    save: mental
    notes: >-
      A Main Action plants an urge that the target follows with their next action. It cannot make them hurt themselves
      or a loved one.

  Telepathic Assault:
    icon: brain-freeze
    level: 3
    commit: day
    target: The target of your Telepathic Contact
    formula: 6d6
    save: mental
    saveEffect: half
    tiers:
      level4: { formula: 9d6 }
    notes: >-
      A Main Action deals the damage, once a scene for each target. It never kills: at 0 HP the target wakes after an
      hour with 1 HP.

  Memory Editing:
    icon: files
    level: 4
    commit: day
    target: The target of your Telepathic Contact
    save: mental
    notes: >-
      A Main Action removes, adds or rewrites up to 24 hours of memories. A successful save protects the target for
      the scene.

  Unity of Thought:
    icon: team-idea
    level: 4
    commit: never
    target: Up to six willing allies
    notes: >-
      One contact links the group within a star system, until you open another. All use the best initiative among
      them, and each round one member other than you acts twice.
