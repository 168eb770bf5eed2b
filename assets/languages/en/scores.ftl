### Name entry, the top 10 and replays.

your-name = Enter your name
# At most 16 characters.
unnamed-player = Player
players = Players
who-is-playing = Who is playing?
add-player = Add player
bring-back = Bring back
own-progress = Each has their own stars and games
removal-keeps = A removed player can be brought back
done = Done
space = Space
erase = Erase
name-caption = NAME
best-move = LARGEST POP
left-caption = LEFT
play-daily-first = Play today’s board first
no-scores = No scores yet. The first one is yours to set.
not-cleared = Not cleared
cleared = Cleared
cleared-unaided = Cleared unaided
pick-a-row = Choose a row to watch or share its replay, or its pencil to rename or remove it
rename-entry = Rename this entry
remove = Remove
remove-question = Remove this entry?
edit = Rename or remove
watch = Watch
last-game = Watch last game
same-board = Same board
play-this = Play this board
export = Export
step = Step
no-replay = That game's replay is not there.
other-rules = { $name } (other rules)
placed-best = { $score }: a new best!
placed = { $score }: number { $rank } in the top 10
removal = { $name }'s { $score } leaves the top 10, and its replay with it.
game = Game { $number }
take-backs-used = { $count ->
    [one] { $count } take back
   *[other] { $count } take backs
}
hints-used = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
