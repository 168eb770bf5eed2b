//! A user's program, written against the library of Popfall 1.0.0.
//!
//! NEVER EDIT THIS FILE. It passed against that release, so if it stops compiling or passing, a change has broken
//! somebody's program: mend the library. What a later release adds belongs in a file of its own.

// Later compilers and deprecations may warn of a program that still works.
#![allow(warnings, clippy::all)]

use popfall::replay::{Playback, Recorder, Replay, ReplayError, Setup, Step};
use popfall::rules::{
    Arcade, ArcadeRules, Board, BoardError, Classic, ClassicRules, Color, Command, Event, Game, GameNumber, Group,
    Level, LevelOverride, Mode, OutOfRange, Outcome, Phase, Pop, Pos, Refusal, Rules, Score, Ticks,
};
use popfall::solver::{Goal, Options, Solution, Verdict, solve};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

type Fallible = Result<(), Box<dyn Error>>;

const CLASSIC: ClassicRules =
    ClassicRules { width: 8, height: 12, colors: 5, score_offset: 2, clear_bonus: 1000, clearable_deals: true };
const CORNER: Pos = Pos::new(0, 0);

fn arcade_rules() -> ArcadeRules {
    ArcadeRules {
        width: 15,
        height: 10,
        start_level: 1,
        columns: 15,
        columns_step: 1,
        colors: 3,
        max_colors: 10,
        levels_per_color: 4,
        interval_ms: 4000,
        interval_step_ms: 50,
        min_interval_ms: 1500,
        stray_percent: 50,
        stray_spared_columns: 2,
        click_cost: 1,
        empty_column_bonus: 100,
        clear_bonus: 1000,
        levels: vec![],
    }
}

fn board() -> Board {
    Board::from_rows(&["12", "12", "12"]).unwrap()
}

fn replay() -> Replay {
    Replay {
        setup: Setup { rules: Rules::Classic(CLASSIC), number: GameNumber(7), board: Some(board()) },
        steps: vec![Step { tick: Ticks(0), command: Command::Click(Pos { col: 0, row: 0 }) }],
        length: Ticks(60),
        score: 1,
    }
}

const REPLAY_JSON: &str = concat!(
    r#"{"setup":{"rules":{"Classic":{"width":8,"height":12,"colors":5,"score_offset":2,"clear_bonus":1000,"#,
    r#""clearable_deals":true}},"number":7,"board":["12","12","12"]},"#,
    r#""steps":[{"tick":0,"command":{"Click":{"col":0,"row":0}}}],"length":60,"score":1}"#,
);

macro_rules! implement {
    ($bounds:tt: $($type:ty),+) => {$( implement!(@one $bounds $type); )+};
    (@one [$($bounds:tt)+] $type:ty) => {{
        fn check<T: $($bounds)+>() {}
        check::<$type>();
    }};
}

/// Only has to compile.
fn traits() {
    implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Arcade, ArcadeRules, Board, BoardError, Classic, ClassicRules, Color, Command, Event, Game, GameNumber, Group,
        Level, LevelOverride, Mode, OutOfRange, Outcome, Phase, Pop, Pos, Refusal, Rules, Ticks,
        Playback, Recorder, Replay, ReplayError, Setup, Step, Goal, Solution, Verdict);
    implement!([Eq]:
        Arcade, ArcadeRules, Board, BoardError, Classic, ClassicRules, Color, Command, Event, Game, GameNumber, Group,
        Level, LevelOverride, Mode, OutOfRange, Outcome, Phase, Pop, Pos, Refusal, Rules, Ticks,
        Replay, ReplayError, Setup, Step, Goal, Solution, Verdict);
    implement!([Copy]:
        ClassicRules, Color, Command, GameNumber, Level, LevelOverride, Mode, Outcome, Phase, Pos, Refusal, Ticks,
        Step, Goal, Verdict, Options<'static>);
    implement!([Hash]:
        ArcadeRules, Board, ClassicRules, Color, Command, GameNumber, LevelOverride, Mode, Pos, Rules, Ticks);
    implement!([Ord]: Color, GameNumber, Mode, Pos, Ticks);
    implement!([Default]: ArcadeRules, ClassicRules, GameNumber, LevelOverride, Mode, Pos, Ticks, Goal, Options<'static>);
    implement!([Display]: Board, GameNumber, Pos);
    implement!([Error]: BoardError, OutOfRange, Refusal, ReplayError);
    implement!([Serialize + DeserializeOwned]:
        ArcadeRules, Board, ClassicRules, Command, GameNumber, LevelOverride, Mode, Pos, Rules, Ticks,
        Replay, Setup, Step);
    implement!([Send + Sync + Unpin]: Options<'static>);
    implement!([From<OutOfRange>]: ReplayError);
    implement!([Into<Vec<String>> + TryFrom<Vec<String>, Error = BoardError>]: Board);
}

/// Only has to compile.
fn signatures() {
    type Applied = Result<Vec<Event>, Refusal>;
    let _: fn(Score) -> i64 = |score| score;
    let _: (u8, usize, u64, Ticks) = (Color::MAX, LevelOverride::MAX, Ticks::PER_SECOND, Ticks::ZERO);
    let _: RangeInclusive<u8> = Board::SIDES;

    let _: fn(u8) -> Option<Color> = Color::new;
    let _: fn(Color) -> u8 = Color::number;
    let _: fn(Color) -> char = Color::symbol;
    let _: fn(u32) -> Ticks = Ticks::from_millis;
    let _: fn(Ticks) -> u64 = Ticks::seconds;
    let _: fn(u64) -> Ticks = Ticks;
    let _: fn(u64) -> GameNumber = GameNumber;

    let _: [fn(&Board) -> u8; 2] = [Board::width, Board::height];
    let _: [fn(&Board) -> bool; 2] = [Board::is_empty, Board::has_group];
    let _: fn(&Board, Pos) -> Option<Color> = Board::get;
    let _: fn(&Board) -> u32 = Board::block_count;
    let _: fn(&Board, Pos) -> Option<Group> = Board::group_at;
    let _: fn(&Board) -> Vec<Group> = Board::groups;
    let _: fn(&Board) -> Vec<String> = Board::rows;

    let _: fn(&Group) -> Color = Group::color;
    let _: fn(&Group) -> &[Pos] = Group::blocks;
    let _: fn(&Group) -> u32 = Group::size;
    let _: fn(&Group) -> Pos = Group::anchor;
    let _: fn(&Group, Pos) -> bool = Group::contains;

    let _: fn(&ClassicRules, GameNumber) -> Board = ClassicRules::deal;
    let _: fn(&ClassicRules, u32) -> Score = ClassicRules::points;
    let _: fn(&ArcadeRules, u32) -> Level = ArcadeRules::level;
    let _: fn(&Rules) -> Mode = Rules::mode;
    let _: fn(&Rules) -> Result<(), OutOfRange> = Rules::validate;

    let _: fn(ClassicRules, Board) -> Classic = Classic::new;
    let _: fn(&mut Classic, Command) -> Applied = Classic::apply;
    let _: fn(&mut Classic, Ticks) = Classic::advance;
    let _: fn(&Classic) -> &ClassicRules = Classic::rules;
    let _: fn(&Classic) -> &Board = Classic::board;
    let _: fn(&Classic) -> Score = Classic::score;
    let _: fn(&Classic) -> Option<Outcome> = Classic::outcome;
    let _: fn(&Classic) -> Ticks = Classic::time;
    let _: [fn(&Classic) -> bool; 2] = [Classic::can_redo, Classic::is_unaided];
    let _: [fn(&Classic) -> u32; 3] = [Classic::best_move, Classic::take_backs, Classic::hints];

    let _: fn(ArcadeRules, GameNumber) -> Arcade = Arcade::new;
    let _: fn(ArcadeRules, GameNumber, Board) -> Arcade = Arcade::with_board;
    let _: fn(&mut Arcade, Command) -> Applied = Arcade::apply;
    let _: fn(&mut Arcade, Ticks) -> Vec<Event> = Arcade::advance;
    let _: fn(&Arcade) -> &ArcadeRules = Arcade::rules;
    let _: fn(&Arcade) -> &Board = Arcade::board;
    let _: fn(&Arcade) -> Level = Arcade::level;
    let _: fn(&Arcade) -> &[Color] = Arcade::next_column;
    let _: fn(&Arcade) -> Phase = Arcade::phase;
    let _: fn(&Arcade) -> Score = Arcade::score;
    let _: [fn(&Arcade) -> Ticks; 2] = [Arcade::countdown, Arcade::time];
    let _: [fn(&Arcade) -> u32; 2] = [Arcade::columns_in, Arcade::best_move];

    let _: fn(&mut Game, Command) -> Applied = Game::apply;
    let _: fn(&mut Game, Ticks) -> Vec<Event> = Game::advance;
    let _: fn(&Game) -> Mode = Game::mode;
    let _: fn(&Game) -> Option<&Classic> = Game::classic;
    let _: fn(&Game) -> Option<&Arcade> = Game::arcade;
    let _: fn(&Game) -> &Board = Game::board;
    let _: fn(&Game) -> Score = Game::score;
    let _: fn(&Game) -> Ticks = Game::time;
    let _: fn(&Game) -> u32 = Game::best_move;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;

    let _: fn(Rules, GameNumber) -> Setup = Setup::new;
    let _: fn(&Setup) -> usize = Setup::max_steps;
    let _: fn(&Setup) -> Game = Setup::start;
    let _: fn(&Replay) -> Result<Game, ReplayError> = Replay::verify;
    let _: fn(Setup) -> Recorder = Recorder::new;
    let _: fn(Replay) -> Result<Recorder, ReplayError> = Recorder::resume;
    let _: fn(&mut Recorder, Command) -> Applied = Recorder::apply;
    let _: fn(&mut Recorder, Ticks) -> Vec<Event> = Recorder::advance;
    let _: fn(&Recorder) -> &Game = Recorder::game;
    let _: fn(&Recorder) -> &Replay = Recorder::replay;
    let _: fn(Replay) -> Result<Playback, ReplayError> = Playback::new;
    let _: fn(&mut Playback) -> Result<Option<Vec<Event>>, ReplayError> = Playback::step;
    let _: fn(&mut Playback, Ticks) -> Result<Option<Vec<Event>>, ReplayError> = Playback::step_until;
    let _: fn(&mut Playback) = Playback::rewind;
    let _: fn(&Playback) -> bool = Playback::is_finished;
    let _: fn(&Playback) -> &Game = Playback::game;

    let _: fn(&Board, &ClassicRules, &Options) -> Solution = solve;
    let _: fn() -> std::process::ExitCode = popfall::run;
    let _: fn() -> clap::Command = popfall::command;
}

/// Only has to compile. The enums with no `_` here were released as complete.
fn matches(mode: Mode, rules: Rules, game: Game, phase: Phase, verdict: Verdict, event: Event, error: ReplayError) {
    match mode {
        Mode::Classic | Mode::Arcade => {}
    }
    match rules {
        Rules::Classic(ClassicRules { .. }) | Rules::Arcade(ArcadeRules { .. }) => {}
    }
    match game {
        Game::Classic(Classic { .. }) | Game::Arcade(Arcade { .. }) => {}
    }
    match phase {
        Phase::Running | Phase::LevelComplete | Phase::Over => {}
    }
    match verdict {
        Verdict::Cleared | Verdict::Impossible | Verdict::Unknown => {}
    }
    match event {
        Event::Popped(pop) | Event::TookBack(pop) | Event::Redone(pop) => {
            let Pop { at, group, points, closed_columns, .. } = pop;
            let _: (Pos, Group, Score, Vec<u8>) = (at, group, points, closed_columns);
        }
        Event::Missed(Pos { col, row }) => drop::<(u8, u8)>((col, row)),
        Event::ColumnIn { gap, colors, sent } => drop::<(u8, Vec<Color>, bool)>((gap, colors, sent)),
        Event::Stray { from, to, color } => drop::<(Pos, Pos, Color)>((from, to, color)),
        Event::LevelEnd { column_bonus, clear_bonus, sent } => {
            drop::<(Score, Score, bool)>((column_bonus, clear_bonus, sent))
        }
        Event::LevelStart | Event::Over(Outcome::Cleared | Outcome::Stuck | Outcome::Overrun) => {}
        _ => {}
    }
    match error {
        ReplayError::Rules(OutOfRange { key, value, allowed }) => {
            drop::<(&'static str, u32, RangeInclusive<u32>)>((key, value, allowed))
        }
        ReplayError::Refused { step, refusal } => drop::<(usize, Refusal)>((step, refusal)),
        ReplayError::Time(Ticks(_)) => {}
        ReplayError::Score { claimed, actual } => drop::<(Score, Score)>((claimed, actual)),
        ReplayError::TooLong { steps, limit } => drop::<(usize, usize)>((steps, limit)),
        _ => {}
    }
    let Replay { setup: Setup { rules, number: GameNumber(_), board }, steps, length, score } = replay();
    let _: (Rules, Option<Board>, Vec<Step>, Ticks, Score) = (rules, board, steps, length, score);
}

/// A program may add to the library's types, and import everything.
mod extensions {
    use popfall::replay::*;
    use popfall::rules::*;
    use popfall::solver::*;

    trait Describe {
        fn describe(&self) {}
    }
    impl Describe for Replay {}
    impl Describe for Recorder {}
    impl Describe for Playback {}
    impl Describe for Game {}
    impl Describe for Solution {}

    struct Mine(Setup);
    impl From<Mine> for Recorder {
        fn from(mine: Mine) -> Self {
            Self::new(mine.0)
        }
    }
    impl From<Mine> for Replay {
        fn from(Mine(setup): Mine) -> Self {
            Self { setup, steps: Vec::new(), length: Ticks::ZERO, score: 0 }
        }
    }
}

#[test]
fn the_defaults_and_small_types() {
    assert_eq!((ClassicRules::default(), ArcadeRules::default()), (CLASSIC, arcade_rules()));
    assert_eq!((Mode::default(), Goal::default(), Pos::default()), (Mode::Classic, Goal::Score, CORNER));
    assert!(Mode::Classic < Mode::Arcade && Pos::new(0, 9) < Pos::new(1, 0));
    assert_eq!((Mode::Arcade as u8, Phase::Over as u8, Verdict::Unknown as u8), (1, 2, 2));
    assert_eq!((Color::MAX, LevelOverride::MAX, Ticks::PER_SECOND, Board::SIDES), (10, 1000, 60, 2..=64));
    assert_eq!([0, 10, 11].map(|number| Color::new(number).map(Color::symbol)), [None, Some('A'), None]);
    let mut time = Ticks::from_millis(1000) + Ticks(70) - Ticks(20);
    time += Ticks(10);
    assert_eq!((time, time.seconds()), (Ticks(120), 2));
    assert_eq!(format!("{} {} {}", Pos::new(1, 2), GameNumber(7), board()), "1,2 7 12\n12\n12");

    let level = LevelOverride { level: 2, columns: Some(9), colors: None, interval_ms: None, stray_percent: Some(0) };
    let Level { number, columns, colors, interval_ms, stray_percent, .. } =
        ArcadeRules { levels: vec![level], ..Default::default() }.level(2);
    assert_eq!((number, columns, colors, interval_ms, stray_percent), (2u32, 9u32, 3u8, 3950u32, 0u8));
}

#[test]
fn a_board() -> Fallible {
    let board = Board::try_from(vec!["1..".to_owned(), "12.".to_owned()])?;
    let blocks: Vec<(Pos, u8)> = board.blocks().map(|(pos, color)| (pos, color.number())).collect();
    assert_eq!(blocks, [(CORNER, 1), (Pos::new(0, 1), 1), (Pos::new(1, 0), 2)]);
    assert_eq!(board.empty_columns().collect::<Vec<u8>>(), [2]);
    assert_eq!(board.groups()[0].blocks(), [CORNER, Pos::new(0, 1)]);
    assert_eq!(Board::from_rows(&board.rows())?, board);
    assert_eq!(Vec::<String>::from(board), ["1..", "12."]);
    Ok(())
}

#[test]
fn errors_and_their_words() {
    let refused = |rows: &[&str]| Board::from_rows(rows).unwrap_err();
    assert_eq!(refused(&["1"]), BoardError::Size { width: 1, height: 1 });
    assert_eq!(refused(&["11", "1"]), BoardError::Ragged { row: 2, found: 1, expected: 2 });
    assert_eq!(refused(&["11", "1x"]), BoardError::Symbol { row: 2, symbol: 'x' });
    assert_eq!(refused(&["11", "1."]), BoardError::Floating { row: 1, cell: 2 });

    let narrow = Rules::Classic(ClassicRules { width: 1, ..CLASSIC }).validate().unwrap_err();
    assert_eq!(narrow, OutOfRange { key: "width", value: 1, allowed: 2..=64 });
    assert_eq!(
        ReplayError::from(narrow).to_string(),
        "its rules are not playable: width is 1, but must be from 2 to 64"
    );
    assert_eq!(Replay { score: 2, ..replay() }.verify(), Err(ReplayError::Score { claimed: 2, actual: 1 }));

    use Refusal::*;
    let all = [OffBoard, EmptyCell, LoneBlock, NothingToTakeBack, NothingToRedo, NoRoom, GameOver, NotNow];
    assert_eq!(all[2].to_string(), "that block is not in a group");
}

#[test]
fn a_game_of_classic() -> Fallible {
    let mut game = Classic::new(CLASSIC, board());
    assert_eq!(game.apply(Command::Redo), Err(Refusal::NothingToRedo));
    for command in [Command::Click(CORNER), Command::TakeBack, Command::Hint, Command::Aid, Command::Redo] {
        game.apply(command)?;
    }
    let events = game.apply(Command::Click(CORNER))?;
    assert!(matches!(&events[..], [Event::Popped(Pop { points: 1, .. }), Event::Over(Outcome::Cleared)]));
    assert_eq!((game.score(), game.take_backs(), game.hints(), game.is_unaided()), (1002, 1, 1, false));
    let (before, first): (&Board, &Pop) = game.moves().rev().last().unwrap();
    assert_eq!((game.moves().len(), before, first.at), (2, &board(), CORNER));
    Ok(())
}

#[test]
fn a_game_of_arcade() -> Fallible {
    let mut game = Game::Arcade(Arcade::new(arcade_rules(), GameNumber(1)));
    assert!(matches!(game.apply(Command::Send)?[0], Event::ColumnIn { sent: true, .. }));
    assert_eq!(game.apply(Command::NextLevel), Err(Refusal::NotNow));
    assert_eq!(game.apply(Command::Click(Pos::new(14, 9)))?, [Event::Missed(Pos::new(14, 9))]);
    game.advance(Ticks(1_000_000));
    assert_eq!((game.score(), game.outcome(), game.mode()), (-1, Some(Outcome::Overrun), Mode::Arcade));
    Ok(())
}

#[test]
fn recording_and_playing_back() -> Fallible {
    let mut recorder = Recorder::new(replay().setup);
    recorder.apply(Command::Click(CORNER))?;
    recorder.advance(Ticks(60));
    assert_eq!(recorder.replay(), &replay());
    assert_eq!(Setup::new(Rules::Classic(CLASSIC), GameNumber(1)).max_steps(), 500_000);

    let mut playback = Playback::new(replay())?;
    while playback.step()?.is_some() {}
    assert!(playback.is_finished() && playback.game() == recorder.game());
    playback.rewind();
    assert_eq!(playback.game(), &replay().setup.start());
    Ok(())
}

#[test]
fn types_are_inferred_from_the_calls() -> Fallible {
    assert_eq!(Recorder::resume(serde_json::from_str(REPLAY_JSON)?)?.game().score(), 1);
    assert_eq!(Playback::new(serde_json::from_str(REPLAY_JSON)?)?.game().score(), 0);
    assert_eq!(Replay::verify(&serde_json::from_str(REPLAY_JSON)?)?.score(), 1);
    let setup = serde_json::to_string(&replay().setup)?;
    assert_eq!(Recorder::new(serde_json::from_str(&setup)?).game().board(), &board());
    let replay = Replay { setup: serde_json::from_str(&setup)?, steps: vec![], length: Default::default(), score: 0 };
    assert_eq!(replay.verify()?.classic().map(Classic::score), Some(0));
    Ok(())
}

#[test]
fn serde_shapes() -> Fallible {
    assert_eq!(serde_json::to_string(&replay())?, REPLAY_JSON);
    assert_eq!(serde_json::to_string(&[Mode::Classic, Mode::Arcade])?, r#"["classic","arcade"]"#);
    let levels = vec![LevelOverride { level: 2, colors: Some(4), ..Default::default() }];
    assert_eq!(
        serde_json::to_string(&Rules::Arcade(ArcadeRules { levels, ..arcade_rules() }))?,
        concat!(
            r#"{"Arcade":{"width":15,"height":10,"start_level":1,"columns":15,"columns_step":1,"colors":3,"#,
            r#""max_colors":10,"levels_per_color":4,"interval_ms":4000,"interval_step_ms":50,"min_interval_ms":1500,"#,
            r#""stray_percent":50,"stray_spared_columns":2,"click_cost":1,"empty_column_bonus":100,"clear_bonus":1000,"#,
            r#""levels":[{"level":2,"columns":null,"colors":4,"interval_ms":null,"stray_percent":null}]}}"#,
        )
    );

    use Command::*;
    let commands = [TakeBack, Redo, Hint, Aid, Send, NextLevel];
    assert_eq!(serde_json::to_string(&commands)?, r#"["TakeBack","Redo","Hint","Aid","Send","NextLevel"]"#);
    // Formats without names store the cases by position.
    assert_eq!(bincode::serde::encode_to_vec(commands, bincode::config::standard())?, [1, 2, 3, 4, 5, 6]);
    Ok(())
}

#[test]
fn debug_output() -> Fallible {
    let replay_text = concat!(
        "Replay { setup: Setup { rules: Classic(ClassicRules { width: 8, height: 12, colors: 5, score_offset: 2, ",
        r#"clear_bonus: 1000, clearable_deals: true }), number: GameNumber(7), board: Some(["12", "12", "12"]) }, "#,
        "steps: [Step { tick: Ticks(0), command: Click(Pos { col: 0, row: 0 }) }], length: Ticks(60), score: 1 }",
    );
    assert_eq!(format!("{:?}", replay()), replay_text);
    assert!(format!("{:?}", Recorder::resume(replay())?).starts_with("Recorder {"));
    assert!(format!("{:?}", Playback::new(replay())?).starts_with("Playback {"));
    Ok(())
}

#[test]
fn the_solver() {
    let (cancel, reported) = (AtomicBool::new(false), AtomicBool::new(false));
    let progress = |_: &Solution| reported.store(true, Ordering::Relaxed);
    let mut options = Options::default();
    options.goal = Goal::Clear;
    options.time = Duration::from_secs(600);
    options.positions = 1_000_000u64;
    options.threads = 1usize;
    options.memory = 64usize << 20;
    options.portable = true;
    options.cancel = Some(&cancel);
    options.progress = Some(&progress);

    let Solution { verdict, score, left, moves, .. } = solve(&board(), &CLASSIC, &options);
    let _: (Score, u32, &Vec<Pos>) = (score, left, &moves);
    assert_eq!((verdict, score, left, moves.len()), (Verdict::Cleared, 1002, 0, 2));
    assert!(reported.load(Ordering::Relaxed));
    assert_eq!(solve(&Board::from_rows(&["12", "21"]).unwrap(), &CLASSIC, &options).verdict, Verdict::Impossible);
}
