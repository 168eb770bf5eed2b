### What is wrong with a file. These are clauses, which notices and the command line put in a sentence.
### Their numbers are given as they are typed, so they choose no plural. Keep what is in `backticks` as it is.

## The disk

cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-write-in = cannot write in { $path }: { $cause }
cannot-remove = cannot remove { $path }: { $cause }
cannot-set-aside = cannot set aside the damaged { $path }: { $cause }
cannot-use = cannot use { $path }: { $cause }
io-not-found = it is not there
io-denied = access is denied
io-full = the disk is full
io-other = the system refused (error { $code })
replay-unplayable = its moves do not play back
foreign-file = { $kind ->
    [export] it is neither a Popfall export nor a data folder
    [replay] it is not a Popfall replay file
    [score] it is not a Popfall score file
   *[record] it is not a Popfall record file
}
restored = { $kind ->
    [score] the last good scores were restored
   *[record] the last good records were restored
}
not-a-file = { $path } is a folder, pipe or device, not a file
too-large = { $path } is too large: the limit is { $limit }
newer-file = { $path } is from a newer version of Popfall, and is left untouched
locked-file = another copy of Popfall has not let go of { $path }
open-elsewhere = that game is open in another window
settings-not-saved = settings are not saved until the config is mended: { $error }
cut-short = it is cut short
extra-bytes = it has extra bytes at its end
bad-checksum = it is damaged: its checksum does not match
bad-contents = its contents are not valid
broken-link = it is a link to a file that is not there
read-only = it is read-only, or not a file
file-in-the-way = a file is where its folder should be
no-place-for-save = every place for a save is taken
program-failed = { $program } failed
program-not-run = cannot run { $program }
set-aside = { $cause }; it was set aside as { $name }

## The config, and other TOML

at-line = { $file }, line { $line }: { $message }
on-line = line { $line }: { $message }
not-utf-8 = save the file as UTF-8
not-toml = a line must be like `key = value` or `[table]`, or start with #
table-twice = this table is already above; put its keys there
key-twice = this key is already set above
curly-quotes = quotes must be straight, like "this"
name-needs-quotes = a name with a space or an accent needs quotes: `{ $fixed }`
heading-is-comment = `{ $text }` is under `{ $heading }`, which is a comment; remove the #, or that whole line if the key is for the table above
unreadable-line = cannot read `{ $text }`: { $reason }
set-twice = { $key } is set twice
found-table = a table
found-list = a list
must-be = { $key } is { $found }, but must be { $wanted }
unknown-table = unknown table `{ $name }`; { $hint }
unknown-table-in = unknown table `{ $name }` in [{ $table }]; { $hint }
unknown-key = unknown key `{ $name }`; { $hint }
unknown-key-in = unknown key `{ $name }` in [{ $table }]; { $hint }
wanted-table = a table, written [{ $table }]
wanted-milliseconds = a whole number of milliseconds from { $least } to { $most }
wanted-number = a whole number from { $least } to { $most }
wanted-no-dot = { $wanted }, with no dot
wanted-switch = true or false
wanted-text = text in quotes
did-you-mean = did you mean `{ $nearest }`?
the-choices = the choices are { $choices }
wanted-theme = { $themes }, or the name of a folder in themes/
wanted-language = auto, or a language's code like de or pt-BR
belongs-under = `{ $key }` belongs under { $tables }
one-or-other = { $one } or { $other }
cannot-hold-settings = { $path } cannot hold the new settings
# These three follow the name that was typed.
not-a-button = is not a gamepad button; { $hint }
not-a-key = is not a key; { $hint }
unknown-modifier = has an unknown modifier; the choices are Ctrl, Cmd, Alt, Shift
difficulty-name = the difficulty `{ $name }` needs a name of 1 to { $most } plain characters
too-many-difficulties = a mode can have { $most } difficulties at most
level-unnamed = { $table } needs a line `level = N` to say which level it changes
too-many-levels = { $table } can change { $most } levels at most
level-twice = { $table } changes level { $level } twice
difficulty-exists = { $path } already has a difficulty `{ $name }`
cannot-edit-difficulty = { $path } is written in a way that Popfall cannot edit for `{ $name }`
binding-restored = { $key }: the game needs one that works, so { $given } is used
binding-taken = { $key }: { $first } is taken by another action

## Puzzle packs

pack-empty = there is no [[puzzle]] here
too-many-puzzles = a pack can have { $most } puzzles at most
puzzle-without-board = this puzzle has no `board`
unnamed-puzzle = Puzzle { $number }
board-empty = this board has no blocks
wanted-label = at most { $most } plain characters
too-many-packs = only { $most } packs are read, so { $path } and those after it are not
packs-full = { $path } has { $most } packs already, and no more are read
nothing-playable = no way was found to clear any puzzle in { $file }
same-board-as = it has the same board as `{ $name }`, and is left out
not-clearable = it cannot be cleared, and is left out
no-line-found = no way to clear it was found, so it is left out; if you know one, give its `moves`
par-is = its par is { $par }, not { $stated }
par-is-at-least = its par is at least { $par }, not { $stated }
par-not-found = no way to make { $stated } was found, so its par is { $par }; if you know one, give its `moves`
moves-do-not-clear = these `moves` do not clear the board

## Board files

bad-board = this is not a board with sides from 2 to 64
not-text = { $file } is not a text file
several-boards = { $file } holds { $count } boards
first-of-several = { $several }, and this is the first
no-board = there is no board here
row-after-gap = this row could start a new board or continue the one above; remove the gap, or keep only one board
too-many-rows = the board has { $rows } rows, but sides run from 2 to 64
block-floats = the block in cell { $cell } floats above an empty cell
upside-down = { $floats }; the top row comes first
numbered-columns = this row could be blocks or the columns' numbers; if it is numbers, remove it, and if blocks, put a line `{ $size }` above the board
numbered-rows = the first column could be blocks or the rows' numbers; if it is numbers, remove it, and if blocks, put a line `{ $size }` above the board
not-a-cell = `{ $text }` is not a cell: use 1 to 10 or a letter, or . for empty
ragged-row = this row is { $found } wide, but the row on line { $other } is { $expected } wide
ambiguous-zero = ambiguous: 0 could be an empty cell or a color; write empty cells as . or count colors from 1
colors-end-at-9 = colors counted from 0 end at 9, but this row has 10 or A
eleventh-color = this row brings an eleventh color, but a board can have 10
letter-among-numbers = this row has a letter past A, but the other colors are numbers
number-among-letters = this row has a number, but the other colors are letters
size-or-row = this line could be the size or the top row; if it is the size, write it `{ $below }`, and if a row, put a line `{ $whole }` above it
not-the-size = { $mistake }; nor is it the size of the board below, { $width } wide and { $height } tall, with { $colors } colors

## Games from Simon Tatham's Same Game

id-is-seed = this is a random seed, which only Tatham's program can deal; copy the ID from its Game > Specific instead
id-length = the game ID has { $found } values, but { $width }x{ $height } needs { $needed }
id-color = the game ID has `{ $value }`, but its colors run from 1 to { $colors }
id-floats = in the game ID, a block floats above an empty cell
id-start = the game ID begins `{ $text }`, but should begin like `8x12c5s2:`
id-range = the game ID's { $key } is { $value }, but must be from { $least } to { $most }
save-lacks-line = this saved game has no { $key } line
save-of-other-game = this is a saved game of { $game }, not of Same Game
save-lacks-moves = this saved game lacks some of its moves
save-bad-move = `{ $text }` is not a move on this board
save-after-move = this is the board after move { $number } of the saved game, with no score

## Themes and sounds

png-unreadable = it is not a readable PNG
picture-missing = it is missing
not-png = it is { $format }, not PNG
picture-too-large = it is over { $most } pixels on a side
sound-rate = its rate, { $rate } Hz, is not from { $least } to { $most }
sound-channels = it has { $channels } channels, not 1 to { $most }
sound-too-long = it is longer than { $most } seconds
sound-empty = it is empty
sound-unreadable = it is damaged, or is not WAV or Ogg Vorbis
sound-changes = its rate or its channels change part way
sound-damaged = part of it is damaged or missing
