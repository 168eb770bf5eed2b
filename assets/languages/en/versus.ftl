### Versus: two players, or one against the computer.

mode-versus = Versus
mode-caption-versus = VERSUS
pitch-versus = Take on a friend or the computer
two-players = Two players
# $skill is a difficulty, like Easy.
against-computer = Computer: { $skill }
player-you = You
player-number = Player { $number }
match-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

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
# The button of Rush and Versus. It brings the player's own next row, and is no attack.
raise = Raise
blocks-cancelled = { $count } cancelled
round-won = Winner!
round-lost = Filled up
round-drawn = Draw

## After a match

match-won = You win!
match-lost = The computer wins
match-won-by = Player { $number } wins!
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
how-to-versus-2-detail = Blocks wait over a field before they land. Your own attacks cancel them first.
how-to-versus-3 = Win two rounds
how-to-versus-3-detail = The field that fills loses. Attacks grow stronger with time. Raise adds a row to your own field.
