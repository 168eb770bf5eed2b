### In a game of Rush.

room-caption = ROOM
# Over how many more rows fit, counting every empty cell: "3 rows".
full-in-caption = FULL IN
best-chain-caption = BEST CHAIN
field-full = No room for another row
rank-caption = RANK
# Over the score that earns it.
next-rank = NEXT: { $rank }
new-rank = New rank!
short-of-rank = { $short } more for { $rank }
highest-rank = The highest rank
# From the lowest.
rank-rookie = Rookie
rank-apprentice = Apprentice
rank-contender = Contender
rank-pro = Pro
rank-expert = Expert
rank-ace = Ace
rank-master = Master
rank-legend = Legend
pop-at-least = Pop { $size } or more
chain = Chain ×{ $charges }
best-chain = Best chain ×{ $charges }
full = Full!
rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
full-with-charge = Full! Set off a charge, now
full-with-no-charge = Full! Make room before the next row
rows-left-with-charge = { $rows ->
    [one] Room for only { $rows } more row: set off a charge
   *[other] Room for only { $rows } more rows: set off a charge
}
rows-left = { $rows ->
    [one] Room for only { $rows } more row
   *[other] Room for only { $rows } more rows
}

charge-cross = Cross
charge-bomb = Bomb
charge-nova = Nova

set-off-cross = A cross! Pop it when you like
set-off-bomb = A bomb! Pop it when you like
set-off-nova = A nova! Pop it when you like

effect-cross = It clears its row and its column
effect-bomb = It clears the blocks all around it
effect-nova = It clears its color, and fires all charges
