### Making a difficulty.

# On a small button in the menu, which opens the screen for making a difficulty. Keep it short.
custom = Custom
own-top-ten = Each set of values has a top 10 of its own.
more-in-config = More values are in the config file: see Settings.
# Play is the button of that name.
play-saves-as = Play saves these values as “{ $name }”.
save = Save
save-as = Save as new
delete = Delete
delete-question = Delete this difficulty?
discard-question = Discard your changes?
discard-detail = They are not saved in any difficulty.
discard = Discard
name-difficulty = Name your difficulty
name-is-taken = That name is taken
dial-width = Width
dial-height = Height
dial-colors = Colors
dial-most-colors = Most colors
# What a pop of two blocks scores: 0, 1 or 4. Larger pops rise with it.
dial-pair-points = Points for a pair
dial-clear-bonus = Bonus for clearing
dial-clearable-deals = Only clearable boards
dial-levels-per-color = Levels to a new color
dial-start-level = First level
dial-column-interval = Time between columns
dial-row-interval = Time between rows
dial-speedup = Faster each level by
dial-strays = Chance of a stray block
dial-level-length = Length of a level
dial-attack = Strength of attacks
dial-warning = Warning of an attack
dial-rounds = Rounds to win
# $rival is a rival's name, or the words for two players.
kept-rival = Rival, as chosen in the menu: { $rival }
# Heads of the preview's table. Under the last two stands a time, like 3.5 s.
colors-caption = COLORS
column-every = COLUMN EVERY
row-every = ROW EVERY
sample-pop = { $count ->
    [one] A pop of { $count } block scores { $points }
   *[other] A pop of { $count } blocks scores { $points }
}
# The name that a new difficulty is offered under. At most 16 characters, the number included.
suggested-name = Custom { $number }
deletion = “{ $name }” leaves the menu and your config file. Its scores and any saved game stay.
difficulty-not-saved = Your difficulties were not changed: { $error }

## The page of Settings that opens the player's files.

file-settings = Files
open-config = Open the config file
about-config = Every rule and setting, with a note on each. Remove the # before a value to use it.
open-data = Open the data folder
about-data = Scores, saves and exported replays, and the place for your own themes, sounds and puzzles.
transfer-settings = Transfer
export-progress = Export progress
about-export = One file with all that every player has, to take to another computer or browser.
import-progress = Import progress
about-import = Adds to what is here. Drop the file on this window, or put it in this folder and press here.
