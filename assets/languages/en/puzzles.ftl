### Puzzles.

puzzles = Puzzles
puzzles-pitch = Small boards to clear
map = Map
par-caption = PAR
stars-caption = STARS
puzzles-cleared = CLEARED
at-par = AT PAR
next-puzzle = Next puzzle
try-again = Try again
chapter = Chapter
all-stars = Every star is yours
puzzle-lost = It cannot be cleared from here. Take back, or restart.
puzzle-stranded = That left one block of its color. Take back, or restart.
puzzle-hinted = With a hint, this try earns one star.
reading-packs = Checking your puzzles
stars-of = { $earned } of { $all } stars
start-here = New? Start here
puzzle-title = { $chapter } { $number }: { $name }
to-unlock = Clear { $more } more in { $before } to open this chapter.
chapter-opened = A new chapter is open: { $name }
solved-above-par = Better than par!
solved-at-par = Perfect!
solved = Cleared!
solved-with-hint = Clear it with no hint for more stars
short-of-par = { $short } short of par and the third star
solved-with-no-hint = { $score ->
    [one] { $score } point, with no hint
   *[other] { $score } points, with no hint
}

how-to-puzzles-1 = Clear the board
how-to-puzzles-1-detail = Each puzzle can be cleared, and each chapter teaches one idea. There is no clock.
how-to-puzzles-2 = Try things
how-to-puzzles-2-detail = You are told at once if the board can no longer be cleared. Take back and Restart are free.
how-to-puzzles-3 = Earn three stars
how-to-puzzles-3-detail = One for clearing it, two with no hint, three for par: the best score that a clear can make.
