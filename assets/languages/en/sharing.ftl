### A friend's replay, and files dropped on the window.

# Starts a game on the replay's board, to beat its score.
take-it-on = Take it on
first-try-detail = This is a daily board that you have not played. This game will count as your first try.
# Opens the file manager at an exported replay.
show-file = Show file
game-of = { $name }’s game
game-of-nobody = A shared game
score-to-beat = Score to beat: { $score }

## How a game ended against the replay that was taken on. $points is the difference in score.

beat-friend = You beat { $name } by { $points }!
beat-replay = You beat the replay by { $points }!
tied-friend = A tie with { $name }
tied-replay = A tie with the replay
behind-friend = { $name } is ahead by { $points }
behind-replay = The replay is ahead by { $points }

## Notices.

drop-unknown = That is not a replay, a board or a puzzle pack: { $error }
drop-unusable = Could not open that: { $error }
pack-added = “{ $name }” is now among your puzzles.
board-doubt = About this board: { $detail }
not-opened = Could not open { $path }: { $error }
