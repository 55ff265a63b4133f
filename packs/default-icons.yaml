# The image of a new item, by type.
swnWeapon: ray-gun
swnArmor: kevlar-vest
ammunition: ammo-box
cyberware: mechanical-arm
focus: upgrade
technique: psychic-waves
osrWeapon: broadsword
osrArmor: breastplate
spell: magic-swirl
storyTag: quill-ink
gear: swap-bag
