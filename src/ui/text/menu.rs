//! The menu, and starting a game.

use crate::language::Message::{self, Id};
use crate::language::messages;
use crate::rules::{Mode, Score};

messages! {
    PLAY = "play";
    CONTINUE = "continue";
    NEW_GAME = "new-game";
    MENU = "menu";
    DAILY_BOARD = "daily-board";
    DAILY_INVITATION = "daily-invitation";
    GAME_NUMBER = "game-number";
    TOP_10 = "top-10";
    HOW_TO_PLAY = "how-to-play";
    SETTINGS = "settings";
    QUIT = "quit";
    CONFIG_BROKEN = "config-broken";
    LEAVE_QUESTION = "leave-question";
    LEAVE_DETAIL = "leave-detail";
    CANCEL = "cancel";
    NUMBER_DETAIL = "number-detail";
    DEALING = "dealing";
    WAITING_FOR_DISK = "waiting-for-disk";
    QUIT_UNSAVED = "quit-unsaved";
    QUIT_LOSES = "quit-loses";
    SAVE_ELSEWHERE = "save-elsewhere";
    QUIT_SAVED = "quit-saved";
    best(score: Score) = "best";
    streak(days: u32) = "streak";
    score_so_far(score: Score) = "score-so-far";
}

pub fn mode_pitch(mode: Mode) -> Message {
    match mode {
        Mode::Classic => Id("pitch-classic"),
        Mode::Arcade => Id("pitch-arcade"),
        Mode::Rush => Id("pitch-rush"),
        Mode::Versus => Id("pitch-versus"),
    }
}
