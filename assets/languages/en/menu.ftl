### The menu, and starting a game.

play = Play
continue = Continue
new-game = New Game
menu = Menu
daily-board = Daily board
daily-invitation = One board for everyone
try-next = Try next
game-number = Game number
top-10 = Top 10
how-to-play = How to play
settings = Settings
quit = Quit
config-broken = The config file has an error, so not all of it is in use
leave-question = Start a new game?
leave-detail = The game in progress is given up when you make your first move in the new one.
cancel = Cancel
number-detail = The same number and difficulty always give the same game.
dealing = Finding a board that can be cleared
waiting-for-disk = Waiting for the disk
quit-unsaved = Not everything is saved
quit-loses = If you quit now, you lose what is not saved yet.
save-elsewhere = Save elsewhere
quit-saved = Saved elsewhere
saved-elsewhere = Popfall brings it back at the next start. Until then it is in { $path }
saved-for-now = Make room and start Popfall again before you turn the computer off.
best = Best { $score }
streak = { $days }-day streak
score-so-far = Score { $score }

pitch-classic = Clear the board at your leisure
pitch-arcade = Hold back the columns
pitch-rush = Blast the rising rows with chains
