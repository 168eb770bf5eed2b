### The review of a game, move by move.

review = Review
# In a puzzle that is not solved yet.
review-as-hint = Review (as a hint)
nothing-to-review = This game has no move to review.
you = You
you-and-coach = You { $you } · Coach { $coach }
# Under the line above, if the review finds more than the coach's score that medals go by.
with-more-study = With more study: { $score }
move-of = Move { $number } of { $moves }
play-on = Play on from here
watch-coach = Watch the coach
# After watching the coach's line. It plays on from where that began.
try-it = Try it yourself
next-costly = Next costly move
look-deeper = Look deeper
look-changed = The deeper look changed the findings on this move.
look-unchanged = The deeper look found nothing new on this move.
best-found = BEST SCORE FOUND
# Over two scores: one after the player's move, and one after the coach's.
found-after-move = BEST SCORE FOUND AFTER THE MOVE
plot-clearing-bonus = Bonus for clearing
studying = Studying

grade-unknown = Hard to tell
grade-best = Best move found
grade-fair = Fair move
grade-costly = Costly move
grade-doubtful = Likely losing move
grade-losing = Losing move

## Of the board after a move. Keep them short.

prospect-clearable = Can clear
prospect-impossible = Cannot clear
prospect-unknown = No way found

comment-unstudied = The coach is studying your game.
comment-unknown = The coach may have missed something, so this is no mark against you. Try looking deeper.
comment-best = The coach finds nothing better.
comment-figures = The best score that the coach finds falls from { $before } to { $after }.
comment-doubtful = The board could be cleared before this move. After it, the coach finds no way.
comment-losing = The board could be cleared before this move. After it, blocks are always left over.

## Why a move was worse than the coach's. $color is one of the names below, in the same form in every sentence: where
## an adjective would have to agree, write "blocks of the color { $color }", or put the name in brackets.

why-stranded = This left one { $color } block, which nothing can pop.
why-stuck = { $left ->
    [one] This left { $left } block and no group to pop.
   *[other] This left { $left } blocks and no group to pop.
}
# On screen these blocks are crossed.
why-trapped = { $count ->
    [one] After this, one block can never be popped.
   *[other] After this, { $count } blocks can never be popped.
}
# $size is at least 4, and $popped, $before and $after at least 2.
why-split = This split a group of { $size } { $color } blocks into { $larger } and { $smaller }.
why-too-soon = This popped { $popped } { $color } blocks that the coach saves for a pop of { $size }.
why-smaller-pop = The coach gathers { $before } { $color } blocks for one pop; after this move, its largest has only { $after }.

color-red = red
color-yellow = yellow
color-blue = blue
color-green = green
color-purple = purple
color-orange = orange
color-cyan = cyan
color-pink = pink
color-white = white
color-brown = brown
