//! Every word that the window shows.

use crate::coach::Outlook;
use crate::game::Mode;
use crate::render::ThemeFault;
use crate::rules::{Outcome, Score, Ticks};
use crate::settings::Action;
use std::fmt::{self, Display};

pub const BACK: &str = "Back";
pub const SELECT: &str = "Select";
pub const ON: &str = "On";
pub const OFF: &str = "Off";
pub const NONE: &str = "–";

// Menu
pub const PLAY: &str = "Play";
pub const CONTINUE: &str = "Continue";
pub const NEW_GAME: &str = "New Game";
pub const MENU: &str = "Menu";
pub const DAILY_BOARD: &str = "Daily board";
pub const DAILY_INVITATION: &str = "One board for everyone, today only";
pub const GAME_NUMBER: &str = "Game number";
pub const TOP_10: &str = "Top 10";
pub const HOW_TO_PLAY: &str = "How to play";
pub const SETTINGS: &str = "Settings";
pub const QUIT: &str = "Quit";
pub const CONFIG_BROKEN: &str = "The config file has an error, so it is not in use";
pub const LEAVE_QUESTION: &str = "Start a new game?";
pub const LEAVE_DETAIL: &str = "The game in progress is given up when you make your first move in the new one.";
pub const KEEP_GAME: &str = "Cancel";

// In a game
pub const SCORE: &str = "SCORE";
pub const BLOCKS_LEFT: &str = "BLOCKS LEFT";
pub const TIME: &str = "TIME";
pub const GAME: &str = "GAME";
pub const FROM_FILE: &str = "From a file";
pub const LEVEL: &str = "LEVEL";
pub const COLUMNS: &str = "COLUMNS";
pub const NEXT_COLUMN: &str = "NEXT COLUMN";
pub const LEVEL_ENDS: &str = "LEVEL ENDS";
pub const CLEARABLE: &str = "CLEARABLE?";
pub const THINKING: &str = "Thinking";
pub const DAILY: &str = "Daily";
pub const COACH: &str = "Coach";
pub const POP: &str = "Pop";
pub const SKIP: &str = "Skip";
pub const PAUSED: &str = "Paused";
pub const GET_READY: &str = "Get ready";
pub const LEVEL_COMPLETE: &str = "Level Complete!";
pub const EMPTY_COLUMN_BONUS: &str = "Empty Column Bonus";
pub const CLEAR_LEVEL_BONUS: &str = "Clear Level Bonus";
pub const NEW_COLOR: &str = "New color!";
pub const NOT_KNOWN_CLEARABLE: &str = "This board is not known to be clearable.";
pub const HINT_CANNOT_CLEAR: &str = "The board cannot be cleared from here, so this hint plays for points.";
pub const NOTHING_TO_RESUME: &str = "There was no game to resume, so this is a new one.";

// Review
pub const REVIEW: &str = "Review";
pub const YOU: &str = "You";
pub const RETRY_FROM_HERE: &str = "Retry from here";
pub const WATCH_COACH: &str = "Watch the coach";
pub const REVIEW_THINKING: &str = "The coach is studying your game.";
pub const REVIEW_STILL_THINKING: &str = "Still looking for better";
pub const REVIEW_BEAT_COACH: &str = "You cleared the board, and the coach found no higher score. Superb!";
pub const REVIEW_CLEARED: &str = "You cleared the board. Watch the coach to see where the extra points were.";
pub const REVIEW_IMPOSSIBLE: &str = "Nobody could have cleared this board: the coach has proved it.";
pub const REVIEW_UNKNOWN: &str = "The coach found no way to clear this board either.";
pub const FIRST_BOARD: &str = "At the start";

// Names and numbers
pub const YOUR_NAME: &str = "Enter your name";
pub const DONE: &str = "Done";
pub const SPACE: &str = "Space";
pub const ERASE: &str = "Erase";
pub const NUMBER_DETAIL: &str = "The same number and difficulty always give the same game.";

// Top 10 and replays
pub const NAME: &str = "NAME";
pub const BEST_MOVE: &str = "BEST";
pub const LEFT: &str = "LEFT";
pub const DATE: &str = "DATE";
pub const NO_SCORES: &str = "No scores yet. The first one is yours to set.";
pub const OTHER_RULES: &str = " (other rules)";
pub const NOT_CLEARED: &str = "Not cleared";
pub const CLEARED: &str = "Cleared";
pub const CLEARED_UNAIDED: &str = "Cleared unaided";
pub const PICK_A_ROW: &str = "Choose a row to watch its replay";
pub const WATCH: &str = "Watch";
pub const OTHER_TABLE: &str = "Next table";
pub const LAST_GAME: &str = "Last game";
pub const SAME_BOARD: &str = "Same board";
pub const PLAY_THIS: &str = "Play this board";
pub const EXPORT: &str = "Export";
pub const NO_REPLAY: &str = "That game's replay is not there.";

// Settings
pub const FULLSCREEN: &str = "Fullscreen";
pub const SOUND: &str = "Sound";
pub const VOLUME: &str = "Volume";
pub const THEME: &str = "Theme";
pub const GRID: &str = "Grid";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const RUMBLE: &str = "Rumble";
pub const INDICATOR: &str = "Show if the board can be cleared (counts as aid)";
pub const CONTROLS: &str = "Controls";
pub const KEYBOARD: &str = "KEYBOARD";
pub const GAMEPAD: &str = "PAD";
pub const PRESS_NOW: &str = "Press";
pub const PICK_A_BINDING: &str = "Choose a key or button to change it.";
pub const DEFAULTS: &str = "Restore defaults";
pub const SOUND_ON: &str = "Sound on";
pub const SOUND_OFF: &str = "Sound off";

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

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Arcade => "Arcade",
    }
}

pub fn mode_caption(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "CLASSIC",
        Mode::Arcade => "ARCADE",
    }
}

pub fn mode_pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Clear the board at your leisure",
        Mode::Arcade => "Hold back the columns",
    }
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Up => "Up",
        Action::Down => "Down",
        Action::Left => "Left",
        Action::Right => "Right",
        Action::NextGroup => "Next group",
        Action::PreviousGroup => "Previous group",
        Action::Confirm => "Pop, confirm",
        Action::TakeBack => "Take back",
        Action::Redo => "Redo",
        Action::Send => "Send",
        Action::Hint => "Hint",
        Action::Pause => "Pause",
        Action::Back => BACK,
        Action::Fullscreen => FULLSCREEN,
        Action::Mute => "Mute",
        Action::Grid => GRID,
    }
}

pub fn outlook(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Clearable => "Yes",
        Outlook::Impossible => "No",
        Outlook::Unknown => "Not known",
    }
}

pub fn outcome(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Cleared { "GAME WON" } else { "GAME OVER" }
}

/// Text that is worked out only when it is written, so that building a frame allocates nothing.
pub fn lazy(write: impl Fn(&mut fmt::Formatter) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);
    impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.0(f)
        }
    }
    Lazy(write)
}

/// With commas between the thousands.
pub fn number(value: Score) -> impl Display {
    fn digits(f: &mut fmt::Formatter, value: u64) -> fmt::Result {
        if value < 1000 {
            write!(f, "{value}")
        } else {
            digits(f, value / 1000).and_then(|()| write!(f, ",{:03}", value % 1000))
        }
    }
    lazy(move |f| f.write_str(if value < 0 { "−" } else { "" }).and_then(|()| digits(f, value.unsigned_abs())))
}

pub fn gain(points: Score) -> impl Display {
    lazy(move |f| write!(f, "{}{}", if points < 0 { "" } else { "+" }, number(points)))
}

pub fn clock(time: Ticks) -> impl Display {
    let seconds = time.seconds();
    lazy(move |f| match seconds / 3600 {
        0 => write!(f, "{}:{:02}", seconds / 60, seconds % 60),
        hours => write!(f, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    })
}

pub fn countdown(time: Ticks) -> impl Display {
    let tenths = (time.0 * 10).div_ceil(Ticks::PER_SECOND);
    lazy(move |f| write!(f, "{}.{} s", tenths / 10, tenths % 10))
}

/// A name from the config, with a capital.
pub fn name(name: &str) -> impl Display {
    lazy(move |f| {
        let mut rest = name.chars();
        rest.next().map_or(Ok(()), |first| write!(f, "{}{}", first.to_uppercase(), rest.as_str()))
    })
}

pub fn theme(theme: &str) -> impl Display {
    name(if theme == "contrast" { "high contrast" } else { theme })
}

fn counted(count: u32, noun: &'static str) -> impl Display {
    lazy(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

pub fn blocks(count: u32) -> impl Display {
    counted(count, "block")
}

pub fn level(number: u32) -> impl Display {
    lazy(move |f| write!(f, "Level {number}"))
}

pub fn best(score: Score) -> impl Display {
    lazy(move |f| write!(f, "Best {}", number(score)))
}

pub fn streak(days: u32) -> impl Display {
    lazy(move |f| write!(f, "{days}-day streak"))
}

pub fn room_left(columns: u32) -> impl Display {
    lazy(move |f| match columns {
        0 => f.write_str("No room! Empty a column before time runs out"),
        _ => write!(f, "Only {} left", counted(columns, "empty column")),
    })
}

pub fn why_it_ended(outcome: Outcome, blocks_left: u32, bonus: Score) -> impl Display {
    lazy(move |f| match outcome {
        Outcome::Cleared => write!(f, "Board cleared: {}", gain(bonus)),
        Outcome::Stuck => write!(f, "{} left, and no group", blocks(blocks_left)),
        _ => f.write_str("Time ran out with no empty column"),
    })
}

/// `rank` counts from 0.
pub fn placed(rank: usize, score: Score) -> impl Display {
    lazy(move |f| match rank {
        0 => write!(f, "{}: a new best!", number(score)),
        _ => write!(f, "{}: number {} in the top 10", number(score), rank + 1),
    })
}

pub fn aid_used(take_backs: u32, hints: u32) -> impl Display {
    lazy(move |f| write!(f, "{} · {}", counted(take_backs, "take back"), counted(hints, "hint")))
}

pub fn game(number: impl Display) -> impl Display {
    lazy(move |f| write!(f, "Game {number}"))
}

pub fn before_move(number: usize) -> impl Display {
    lazy(move |f| write!(f, "Before move {number}"))
}

pub fn turning_point(move_number: usize, proved: bool) -> String {
    let verdict = if proved { "that became impossible" } else { "the coach finds no way" };
    format!("Here the board could still be cleared. After move {move_number}, outlined, {verdict}.")
}

pub fn awaiting_binding(for_action: Action, is_key: bool) -> impl Display {
    lazy(move |f| {
        write!(f, "Press a {} for “{}”, or wait to cancel.", if is_key { "key" } else { "button" }, action(for_action))
    })
}

pub fn binding_needed(holder: Action) -> String {
    format!("The menus need that for “{}”. Give “{0}” another one first.", action(holder))
}

/// What a newcomer is told, a line at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    Pop,
    ThinkBig,
    TakeBack,
    Hint,
    KeepRoom,
    Send,
}

/// `cap` is the key or button for the tip's action; None with the mouse.
pub fn tip(tip: Tip, cap: Option<impl Display>) -> impl Display {
    lazy(move |f| match (tip, &cap) {
        (Tip::Pop, None) => f.write_str("Click a group of two or more blocks of one color"),
        (Tip::Pop, Some(cap)) => write!(f, "Aim at two or more blocks of one color, and press {cap}"),
        (Tip::ThinkBig, _) => f.write_str("Big groups score far more: save up one color"),
        (Tip::TakeBack, None) => f.write_str("Changed your mind? Right-click takes a move back"),
        (Tip::TakeBack, Some(cap)) => write!(f, "Changed your mind? {cap} takes a move back"),
        (Tip::Hint, None) => f.write_str("Try to leave no block. Hint asks the coach"),
        (Tip::Hint, Some(cap)) => write!(f, "Try to leave no block. {cap} asks the coach for a hint"),
        (Tip::KeepRoom, _) => f.write_str("Columns keep coming: always keep one column empty"),
        (Tip::Send, None) => f.write_str("Nothing to pop? Right-click sends the next column now"),
        (Tip::Send, Some(cap)) => write!(f, "Nothing to pop? {cap} sends the next column now"),
    })
}

pub fn config_not_used(error: &str) -> String {
    format!("{CONFIG_BROKEN}: {error}")
}

pub fn not_saved(error: impl Display) -> String {
    format!("Could not save, but you can play on: {error:#}")
}

pub fn not_read(error: impl Display) -> String {
    format!("Could not read: {error:#}")
}

pub fn exported(path: &std::path::Path) -> String {
    format!("Replay saved as {}", path.display())
}

pub fn score_recovered(score: Score, name: &str) -> String {
    format!("Your last game's score of {} is in the top 10, under {name}.", number(score))
}

pub fn theme_faults(theme: &str, faults: &[ThemeFault]) -> Option<String> {
    let more = if faults.len() > 1 { format!(" The same goes for {} more.", faults.len() - 1) } else { String::new() };
    Some(match faults.first()? {
        ThemeFault::NoFolder => format!("There is no theme “{theme}”, so the built-in one is shown."),
        ThemeFault::File { name, cause } => format!("Theme “{theme}”: built-in art replaces {name}, as {cause}.{more}"),
    })
}
