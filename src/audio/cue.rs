//! The game's sounds as plain data: scenes emit cues, and `audio` plays them.

use crate::settings::named;
use serde::{Deserialize, Serialize};

named! {
    /// Its key is its name in the recipe, and that of a player's file which replaces it.
    #[derive(Serialize, Deserialize)]
    Sound {
        Pop = "pop", Fall = "fall", ColumnClose = "column_close",
        Unpop = "unpop", Rise = "rise", ColumnOpen = "column_open",
        NewGame = "new_game", Won = "won", Lost = "lost", Illegal = "illegal",
        ColumnIn = "column_in", Stray = "stray", Danger = "danger", LevelComplete = "level_complete", Bonus = "bonus",
        RowIn = "row_in", Charge = "charge", Cross = "cross", Bomb = "bomb", Nova = "nova", Chain = "chain",
        Finale = "finale", HugePop = "huge_pop", LevelUp = "level_up", Star = "star",
        Attack = "attack", Cancel = "cancel", Landing = "landing",
        MenuMove = "menu_move", MenuSelect = "menu_select",
    }
}

/// One playing of a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub sound: Sound,
    /// Steps of the major pentatonic scale (0, 2, 4, 7, 9, 12 …) stay in the key of the other sounds.
    pub semitones: i8,
    /// From -100, left, to 100, right.
    pub pan: i8,
    /// Its side tells whose it is, so it is never drawn all the way to the middle.
    pub is_pinned: bool,
    /// The music is turned down for a moment.
    pub ducks_music: bool,
}

impl Cue {
    /// The sound as it was made, in the middle.
    pub const fn new(sound: Sound) -> Cue {
        Cue { sound, semitones: 0, pan: 0, is_pinned: false, ducks_music: false }
    }

    pub const fn pitched(self, semitones: i8) -> Cue {
        Cue { semitones, ..self }
    }

    pub const fn panned(self, pan: i8) -> Cue {
        Cue { pan, ..self }
    }

    pub const fn pinned(self, pan: i8) -> Cue {
        Cue { pan, is_pinned: true, ..self }
    }
}
