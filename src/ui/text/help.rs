//! How to play.

/// A heading and a caption for each picture.
pub const HOW_TO_CLASSIC: [(&str, &str); 3] = [
    (
        "Pop a group",
        "Pick two or more blocks of one color that touch. The bigger the group, the more each block is worth.",
    ),
    ("The rest fall", "Blocks drop into the gap, and an empty column closes to the left. New groups form."),
    ("Clear the board", "Leave no block for a big bonus. Stuck? Take moves back, or ask the coach for a hint."),
];
pub const HOW_TO_ARCADE: [(&str, &str); 3] = [
    ("Columns push in", "The next column builds up at the left, then shoves its way in. Send brings it at once."),
    ("Keep a column free", "Pop groups to make room. If time runs out with no empty column, the game is over."),
    ("Outlast the level", "After the last column, each empty one pays a bonus. Then it gets faster and more colorful."),
];
pub const ARCADE_SCORING: &str = "Arcade: scoring";
pub const HOW_TO_ARCADE_SCORING: [(&str, &str); 3] = [
    ("Colors pay differently", "Each color is worth its number, as shown. Size and level multiply that."),
    ("Every click costs", "Hit or miss, a click on the field takes a point off your score. Send is free."),
    ("Watch for strays", "After a column, a lone block may drop in. It can spoil an empty column, but never the last."),
];
pub const HOW_TO_RUSH: [(&str, &str); 3] = [
    ("Rows rise", "A full column is safe. The game ends when a whole row fits nowhere. Send brings one at once."),
    ("Earn charges", "A big group leaves a charge on the block you pick. Pop it when you like, even alone."),
    ("Build chains", "A charge sets off those that it hits, and each multiplies the points. Save some up."),
];
pub const RUSH_CHARGES: &str = "Rush: charges";
pub const HOW_TO_RUSH_CHARGES: [(&str, &str); 3] = [
    ("Cross", "From a big group. It clears its row and its column."),
    ("Bomb", "From a bigger group. It clears the blocks all around it."),
    ("Nova", "From a huge group. It clears its color, and sets off every other charge."),
];
