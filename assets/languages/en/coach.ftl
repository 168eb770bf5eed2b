### What the coach says during a game.

not-known-clearable = This board is not known to be clearable.
hint-cannot-clear = The board cannot be cleared from here, so this hint plays for points.

## Under the board after a hint. Beside it is the button rewind, which takes back $count moves.

hint-lost = { $count ->
    [one] The board can no longer be cleared. { $count } move ago it still could.
   *[other] The board can no longer be cleared. { $count } moves ago it still could.
}
hint-no-way-found = { $count ->
    [one] The coach finds no way to clear the board. { $count } move ago it still did.
   *[other] The coach finds no way to clear the board. { $count } moves ago it still did.
}
rewind = Rewind

outlook-clearable = Yes
outlook-impossible = No
outlook-unknown = Not known
