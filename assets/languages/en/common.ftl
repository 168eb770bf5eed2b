### Words that many screens use.

back = Back
select = Choose
on = On
off = Off
blocks = { $count ->
    [one] { $count } block
   *[other] { $count } blocks
}

mode-classic = Classic
mode-arcade = Arcade
mode-rush = Rush

mode-caption-classic = CLASSIC
mode-caption-arcade = ARCADE
mode-caption-rush = RUSH

## What a game's rules are called. A player's own difficulty keeps the name that they gave it.

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-large = Large
difficulty-changed = { $name } (changed)
label-daily = Daily
difficulty-monday = Monday
difficulty-tuesday = Tuesday
difficulty-wednesday = Wednesday
difficulty-thursday = Thursday
label-puzzle = Puzzle
label-coach = Coach
