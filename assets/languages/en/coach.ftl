### What the coach says.

not-known-clearable = This board is not known to be clearable.
hint-cannot-clear = The board cannot be cleared from here, so this hint plays for points.
review = Review
you = You
retry-from-here = Retry from here
watch-coach = Watch the coach
review-thinking = The coach is studying your game.
review-still-thinking = Still looking for better
review-beat-coach = You cleared the board, and the coach found no higher score. Superb!
review-cleared = You cleared the board. Watch the coach to see where the extra points were.
review-impossible = Nobody could have cleared this board: the coach has proved it.
review-unknown = The coach found no way to clear this board either.
first-board = At the start
before-move = Before move { $number }
turning-point-proved = Here the board could still be cleared. After move { $number }, outlined, that became impossible.
turning-point-likely = Here the board could still be cleared. After move { $number }, outlined, the coach finds no way.

outlook-clearable = Yes
outlook-impossible = No
outlook-unknown = Not known
