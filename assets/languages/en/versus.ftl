### Versus: two players, or one against the computer.

mode-versus = Versus
mode-caption-versus = VERSUS
pitch-versus = Take on a friend or the computer
two-players = Two players
player-you = You
player-number = Player { $number }
match-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

## The ladder

rivals = Rivals
beat-first = Beat { $name } first
next-up = Up next: { $name }
# Each rival's name, its habit with how to answer it, and what it says as a match begins.
rival-pip = Pip
habit-pip = Pops whatever is nearest. Pop big groups to attack.
line-pip = Ooh, what does this one do?
rival-buzz = Buzz
habit-buzz = Sends a few blocks at a time. Cancel them, and save up a big attack.
line-buzz = Got a minute? How about now?
rival-moss = Moss
habit-moss = Breaks your stones first. Send too many to dig out.
line-moss = I do love a good dig.
rival-bruno = Bruno
habit-bruno = Grabs the biggest pop and saves nothing. Build a chain.
line-bruno = The big one is mine!
rival-hazel = Hazel
habit-hazel = Hoards four charges, then fires. Attack before the fourth.
line-hazel = Just one more for later.
rival-dash = Dash
habit-dash = Raises the field for bigger groups. Attack while it is high.
line-dash = Higher! Faster!
rival-echo = Echo
habit-echo = Saves charges to strike back. Send a small attack, then a big one.
line-echo = After you. I insist.
rival-rex = Rex
habit-rex = Saves charges until your field is high. Keep it low.
line-rex = One slip is all I need.

## Joining

press-to-join = Press to join
join-with-mouse = Join with the mouse
join-to-go-on = The match goes on when both sides have a player
choose-side = On a gamepad, press left or right to take your side
device-gamepad = Gamepad
device-keyboard = Keyboard
device-mouse = Mouse
handicap-caption = HANDICAP
handicap-none = None
handicap-steps = Help +{ $steps }
handicap-offer = Give the weaker player some help
handicap-effect = Slower rows, stronger attacks
ready = Ready
press-when-ready = Press { $key } when ready

## In a round

round-caption = ROUND
# Over how strong attacks have grown, like ×1.3. It has room for about 11 letters.
attacks-caption = ATTACKS
round-number = Round { $number }
final-round = Final round
match-point = Match point
attack-tip = Pop { $size } or more to send blocks
cancel-tip = Attack to cancel the blocks above you
stone-tip = Pop beside stones to break them
# The button of Rush and Versus. It brings the player's own next row, and is no attack.
raise = Raise
blocks-cancelled = { $count } cancelled
round-won = Winner!
round-lost = Filled up
round-drawn = Draw

## After a match

match-won = You win!
match-lost = { $name } wins
match-won-by = { $name } wins!
wins-between = Matches won: { $left } – { $right }
match-drawn = A draw
blocks-sent-caption = BLOCKS SENT
best-attack-caption = BEST ATTACK
largest-pop-caption = LARGEST POP
record-against = { $played ->
    [one] You have won { $wins } of { $played } match against this rival
   *[other] You have won { $wins } of { $played } matches against this rival
}
rematch = Rematch
next-rival = Next rival
watch-match = Watch
couch-matches-caption = TWO-PLAYER MATCHES
matches-won = { $wins } won of { $played }

## How to play

how-to-versus-1 = Send blocks
how-to-versus-1-detail = Both fields get the same rows. Big pops and charges send blocks to your rival, and chains send the most.
how-to-versus-2 = Cancel theirs
how-to-versus-2-detail = Blocks wait, then land as stones, which only a pop beside them breaks. Attack to cancel them first.
how-to-versus-3 = Win two rounds
how-to-versus-3-detail = The field that fills loses. Attacks grow stronger with time. Raise adds a row to your own field.
