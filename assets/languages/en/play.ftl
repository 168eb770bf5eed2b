### In a game.

score-caption = SCORE
blocks-left = BLOCKS LEFT
to-beat = TO BEAT
your-best-caption = YOUR BEST
time-caption = TIME
game-caption = GAME
from-file = From a file
level-caption = LEVEL
columns-caption = COLUMNS
next-column = NEXT COLUMN
# Arcade's button, which brings the next column now.
send = Send
level-ends = LEVEL ENDS
clearable = CLEARABLE?
thinking = Thinking
coach = Coach
pop = Pop
skip = Skip
paused = Paused
get-ready = Get ready
level-complete = Level Complete!
empty-column-bonus = Empty Column Bonus
clear-level-bonus = Clear Level Bonus
# A cheer for a large pop, and a louder one for a huge pop. One short word each.
large-pop = Great!
huge-pop = Amazing!
new-color = New color!
level = Level { $number }
game-won = GAME WON
game-over = GAME OVER
no-room = No room! Empty a column before time runs out
room-left = { $columns ->
    [one] Only { $columns } empty column left
   *[other] Only { $columns } empty columns left
}
ended-cleared = Board cleared: +{ $bonus }
ended-stuck = { $count ->
    [one] { $count } block left, and no group
   *[other] { $count } blocks left, and no group
}
ended-no-column = Time ran out with no empty column

## Tips. $key is a key or a pad's button.

tip-pop = Click a group of two or more blocks of one color
tip-pop-by-touch = Tap a group of two or more blocks of one color
tip-pop-by-key = Aim at two or more blocks of one color, and press { $key }
tip-clear-all = Clear every block for +1,000. Reach par for the third star
tip-think-big = Big groups score far more: save up one color
tip-no-points = +0: a pair scores nothing, but can bring others together
tip-take-back = Changed your mind? Right-click takes a move back
tip-take-back-by-key = Changed your mind? { $key } takes a move back
tip-hint = Try to leave no block. Hint asks the coach
tip-hint-by-key = Try to leave no block. { $key } asks the coach for a hint
tip-keep-room = Columns keep coming: always keep one column empty
tip-earn = A big group leaves a charge on the block that you pick
tip-jump = Rows keep rising: do not let the field fill
tip-jump-by-key = { $key } jumps to the largest group
tip-chain = Hit one charge with another to multiply the points
tip-full-column = A full column is safe: its blocks drop on the lowest one
tip-send = Nothing to pop? Right-click sends the next column now
tip-send-by-key = Nothing to pop? { $key } sends the next column now
