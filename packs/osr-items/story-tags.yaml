folder: Story Tags

storyTag:
  Conflict:
    icon: crossed-swords
    kind: conflict
    notes: Name it for what drives the hero. Invoke it in the roll dialog.

  Flaw:
    icon: cracked-mask
    kind: flaw
    notes: Name it for what trips the hero up. Invoke it in the roll dialog.
