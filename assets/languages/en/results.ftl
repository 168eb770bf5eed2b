### The end of a game, the daily board and the records.

play-again = Play again
new-best = A new best!
coach-is-playing = The coach is playing this board
hints-bar-medal = No medal after a hint
calendar = Calendar
copied = Copied. Paste it to a friend.
not-copied = Not copied. Try again, with the mouse or the keyboard.
not-played = Not played yet
in-progress = In progress
past-day = A past board does not count for the streak.
todays-day = Begin it today to count for the streak.
played-late = Played on a later day
with-hints = With hints
records = Records
no-records = Finish a game, and your records begin here.
other-records = Next page
games-caption = GAMES
time-played = TIME PLAYED
best-score = BEST SCORE
recent-average = AVERAGE OF LAST 10
boards-cleared = BOARDS CLEARED
medals-caption = MEDALS
highest-level = HIGHEST LEVEL
longest-streak = LONGEST STREAK
recent-scores = RECENT SCORES
coach-scored = The coach scored { $score }
first-try = First try: { $score }
share-of-coach = { $percent }% of the coach's { $coach }
shared-heading = Popfall daily { $date }
largest-pop = { $count ->
    [one] Largest pop: { $count } block
   *[other] Largest pop: { $count } blocks
}
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
short-of-bronze = { $short } more for a bronze medal
short-of-silver = { $short } more for a silver medal
short-of-gold = { $short } more for a gold medal
bronze-caption = BRONZE
silver-caption = SILVER
gold-caption = GOLD
