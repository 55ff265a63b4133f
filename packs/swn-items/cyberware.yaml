folder: Cyberware
defaults: { encumbrance: 0, location: stowed }

cyberware:
  Adrenal Suppression Pump:
    icon: heart-organ
    strain: 1
    price: 30000
    techLevel: 4
    notes: >-
      While on, it gives +2 initiative and -2 to social checks. Switching takes five rounds, and it runs for one hour
      a day.

  Bioadaptation Augments:
    icon: lungs
    strain: 1
    price: 10000
    techLevel: 4
    notes: >-
      You can breathe thin air, bear temperatures from polar cold to boiling, and eat the native life of any normal
      planet.

  Body Arsenal Array:
    icon: wolverine-claws
    strain: 1
    price: 10000
    techLevel: 4
    notes: >-
      Hides a medium advanced weapon (1d8+1, with Punch or Stab) and a laser rifle (1d10, on a type A cell) in your
      body. Only a medical examination finds them.

  Body Sculpting:
    icon: body-swapping
    strain: 1
    price: 10000
    techLevel: 4
    notes: >-
      A week of surgery gives you any human or near-human appearance, down to someone's fingerprints and retinas.

  Body Sculpting (TL5):
    icon: dna2
    strain: 1
    price: 100000
    techLevel: 5
    notes: >-
      Gives you any human or near-human form by changing your genes, so that your children inherit it. It cannot be
      reversed, and each later major change adds permanent Strain.

  Dermal Armor:
    icon: scale-mail
    strain: 2
    price: 20000
    techLevel: 4
    ac: 16
    notes: A mesh under the skin gives AC 16 and immunity to Shock from primitive melee weapons.

  Dermal Armor (TL5):
    icon: shieldcomb
    strain: 2
    price: 100000
    techLevel: 5
    ac: 16
    notes: A mesh under the skin gives AC 16, and the same immunity to primitive weapons as powered armor.

  Drone Control Link:
    icon: joystick
    strain: 1
    price: 20000
    techLevel: 4
    notes: >-
      You link to 1 + Program drones, see through them, and command one with a Move action. Those that you leave idle
      do not crash.

  Eelskin Capacitor Mesh:
    icon: lightning-arc
    strain: 1
    price: 25000
    techLevel: 4
    notes: >-
      Adds 2d4 non-lethal damage to a Punch hit, or disables an electronic lock or alarm within 5 m on a Sneak or Fix
      check. Each use adds 1 System Strain.

  Gecko Anchors:
    icon: gecko
    strain: 1
    price: 15000
    techLevel: 4
    notes: You move along sheer surfaces at full speed, if your load is within its normal limit.

  Ghost Talker Transceiver:
    icon: aerial-signal
    strain: 1
    price: 15000
    techLevel: 4
    notes: An implanted compad with sound and video. Off the network, it sends 20 km and receives from 100 km.

  Holdout Cavity:
    icon: ribcage
    strain: 1
    price: 10000
    techLevel: 4
    notes: >-
      Hides a pistol-sized object in your body. Scanners below TL4 never find it, and better ones need a careful
      search.

  Holoskin Emitters:
    icon: double-face-mask
    strain: 1
    price: 15000
    techLevel: 4
    notes: >-
      As a Main Action, you look and sound like anything of about your size; copying a person takes five minutes of
      study. Touch or a close look exposes it.

  Identity Submersion Trigger:
    icon: duality-mask
    strain: 1
    price: 25000
    techLevel: 4
    notes: >-
      You become a second persona with false memories until a cue that you chose ends it. Neither telepathy nor TL4
      interrogation sees through it.

  Immunofiltration System:
    icon: kidneys
    strain: 2
    price: 25000
    techLevel: 4
    notes: >-
      Take 1 System Strain to pass a save against disease or poison. Against a bioweapon it gives only a second save,
      or a first where none is allowed.

  Induced Coma Trigger:
    icon: night-sleep
    strain: 1
    price: 20000
    techLevel: 4
    notes: >-
      You seem dead for a set time of up to two weeks, needing no air, food or water. Healing, poison and disease all
      pause.

  Neurointruder Alert:
    icon: brain
    strain: 1
    price: 50000
    techLevel: 5
    notes: Gives +3 to saves against telepathy, and tells you of the attack even if you fail.

  Panspectral Optics:
    icon: cyber-eye
    strain: 1
    price: 15000
    techLevel: 4
    notes: >-
      You see clearly in the faintest light, and by heat in none. Radiation, invisible lasers and nearby radio signals
      show up too.

  Pressure Sheathing:
    icon: aura
    strain: 1
    price: 15000
    techLevel: 4
    notes: Your skin seals into a vacc suit with 30 minutes of air. It then takes 48 hours to recover.

  Prosthetic Limb:
    icon: mechanical-arm
    strain: 1
    price: 2500
    techLevel: 4
    notes: Replaces a lost limb, eye or organ, and passes for natural except up close.

  Revenant Wiring:
    icon: shambling-zombie
    strain: 3
    price: 50000
    techLevel: 5
    notes: >-
      If you fall, your body fights up to six chosen targets for 3d4 rounds, or until it takes 25 more damage.
      Attempts to revive you have half their usual chance.

  Slowtime Window:
    icon: time-trap
    strain: 2
    price: 30000
    techLevel: 5
    notes: Take 1 System Strain to avoid being surprised, and roll initiative as usual.

  Stabilization Overrides:
    icon: defibrilate
    strain: 2
    price: 25000
    techLevel: 4
    effect: { attributes.con.mod: -1 }
    notes: >-
      At 0 HP you stabilize unaided, if a Lazarus patch could have saved you. Your Constitution modifier drops by 1
      while it is installed; lower your maximum HP to match.

  Tagger Nanites:
    icon: nano-bot
    strain: 1
    price: 15000
    techLevel: 4
    notes: >-
      For 1 System Strain, something that you touch leaves a trail that you can see, for 48 hours. It also answers a
      radio ping within 5 km.

  Toxin Injector:
    icon: fangs
    strain: 2
    price: 20000
    techLevel: 4
    notes: >-
      For 2 System Strain, poisons an unwary person you touch, or an unarmored one you hit with Punch. On a failed
      Physical save at -2, they die in 1d6 rounds or are helpless for 1d6 hours, as you choose.

  Twitchlock Actuators:
    icon: robot-grab
    strain: 2
    price: 30000
    techLevel: 4
    notes: >-
      While on, it lets you take 2 System Strain to reroll, once, an attack or check of aim or manual skill, but your
      Dexterity modifier is 1 lower. Switching takes a Main Action.
