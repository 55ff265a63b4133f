"The Impounded Crate (SWN)":
  Bay Nine: |
    Customs has seized the crew's cargo, and will open it at dawn. It sits in Bay Nine behind a fence, a lock and one bored guard.

    Click a link to roll it for the selected token, or use the button beside it to ask the players.

    ## Getting in

    The fence has a blind corner: [[/check dex/sneak 8]].

    The crane could lift the crate out, for someone who can coax it: [[/check fix pilot:peripheral 10 secret]]. The players are not told the difficulty.

    ## The guard

    Anyone who is seen must talk their way out: [[/contest cha/talk vs Port Guard +1]].

    ## The crate

    Its seal is booby-trapped: [[/check wis/notice significant]]{Spot the wire}. Whoever opens it unawares gets a face full of gas: [[/save physical]].

    Inside is the cargo, and a sleeping stranger who was not there when it was packed.

"The Drowned Toll House (OSR+)":
  The Ford: |
    The river has risen around the old toll house, and a bandit has moved in with the toll keeper's strongbox.

    Click a link to roll it for the selected token, or use the button beside it to ask the players.

    ## Crossing

    The current is quick and cold: [[/check mighty/athletics 7]].

    There is a drier way, for anyone who can read the water: [[/check survival nature 9 secret]]. The players are not told the target number.

    ## The bandit

    She is watching the road from an upstairs window: [[/contest reflexes vs Bandit +4]].

    ## The strongbox

    The lock is older than the house: [[/check reflexes tricky]]{Pick the lock}. A hero who also knows Lockpicking can use it as an adjacent skill.

    Inside are forty years of tolls, all in the coin of a kingdom that nobody has heard of.
