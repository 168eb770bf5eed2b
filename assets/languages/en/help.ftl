### How to play.

arcade-scoring = Arcade: scoring
rush-charges = Rush: charges

how-to-classic-1 = Pop a group
how-to-classic-1-detail = Pick two or more blocks of one color that touch. The bigger the group, the more each block is worth.
how-to-classic-2 = The rest fall
how-to-classic-2-detail = Blocks drop into the gap, and an empty column closes to the left. New groups form.
how-to-classic-3 = Clear the board
how-to-classic-3-detail = Leave no block for a big bonus. Stuck? Take moves back, or ask the coach for a hint.

how-to-arcade-1 = Columns push in
how-to-arcade-1-detail = The next column builds up at the left, then shoves its way in. Send brings it at once.
how-to-arcade-2 = Keep a column free
how-to-arcade-2-detail = Pop groups to make room. If time runs out with no empty column, the game is over.
how-to-arcade-3 = Outlast the level
how-to-arcade-3-detail = After the last column, each empty one pays a bonus. Then it gets faster and more colorful.

how-to-arcade-scoring-1 = Colors pay differently
how-to-arcade-scoring-1-detail = Each color is worth its number, as shown. Size and level multiply that.
how-to-arcade-scoring-2 = Every click costs
how-to-arcade-scoring-2-detail = Hit or miss, a click on the field takes a point off your score. Send is free.
how-to-arcade-scoring-3 = Watch for strays
how-to-arcade-scoring-3-detail = After a column, a lone block may drop in. It can spoil an empty column, but never the last.

how-to-rush-1 = Rows rise
how-to-rush-1-detail = A full column is safe. The game ends when a whole row fits nowhere. Raise brings one at once.
how-to-rush-2 = Earn charges
how-to-rush-2-detail = A big group leaves a charge on the block you pick. Pop it when you like, even alone.
how-to-rush-3 = Build chains
how-to-rush-3-detail = A charge sets off those that it hits, and each multiplies the points. Save some up.

how-to-rush-charges-1 = Cross
how-to-rush-charges-1-detail = From a big group. It clears its row and its column.
how-to-rush-charges-2 = Bomb
how-to-rush-charges-2-detail = From a bigger group. It clears the blocks all around it.
how-to-rush-charges-3 = Nova
how-to-rush-charges-3-detail = From a huge group. It clears its color, and sets off every other charge.
