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

## Links.

share = Share
shared-dare = Can you beat it?
name-to-share = Your friend will see this name
# A score from a link that was too short to hold its moves. $what is a name, or the score.
unconfirmed = { $what } (unconfirmed)
link-refused = Could not open the link: { $error }
not-shared = Could not make a link: { $error }
link-none = there is no Popfall link in that text
link-damaged = it was cut short or altered. Ask for it again
link-newer = it is from a newer Popfall
link-unknown = { $link } names no game
link-too-long = it is too long
link-no-score = a match has no score to beat
link-future = that daily board is not out yet
wanted-address = a web address with no # in it, or ""
