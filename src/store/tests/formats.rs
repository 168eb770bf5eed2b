//! The binary formats. The files in `tests/golden` were written by releases, and are never written again.

use super::{NOON, ann, normal, saved};
use crate::replay::{Recorder, Setup};
use crate::rules::rush::{RushOverride, RushRules};
use crate::rules::versus::{Move, Side};
use crate::rules::{ArcadeRules, Board, Command, GameNumber, LevelOverride, Phase, Pos, Rules, Ticks};
use crate::store::error::Damage;
use crate::store::format::{self, Stored, frame, seal, unseal};
use crate::store::{Dates, Name, SavedGame, Scores, StoreError};
use std::fmt::Debug;
use std::path::Path;

const CLASSIC: &[u8] = include_bytes!("../../../tests/golden/classic.popfall");
const ARCADE: &[u8] = include_bytes!("../../../tests/golden/arcade.popfall");
const LOADED_BOARD: &[u8] = include_bytes!("../../../tests/golden/loaded-board.popfall");
const SCORES: &[u8] = include_bytes!("../../../tests/golden/scores.bin");
const RUSH: &[u8] = include_bytes!("../../../tests/golden/rush.popfall");
const RUSH_SCORES: &[u8] = include_bytes!("../../../tests/golden/scores-rush.bin");
const VERSUS: &[u8] = include_bytes!("../../../tests/golden/versus.popfall");
const SIGNED: &[u8] = include_bytes!("../../../tests/golden/signed.popfall");
const DATED: &[u8] = include_bytes!("../../../tests/golden/dated.popfall");

fn open<T: Stored>(bytes: &[u8]) -> Result<T, StoreError> {
    format::open(bytes, Path::new("file"))
}

fn payload(file: &[u8]) -> &[u8] {
    &file[14..file.len() - 4]
}

/// Plays to the end, trying each of `extras` in turn between pops.
fn play(setup: Setup, extras: &[Command]) -> Recorder {
    let mut recorder = Recorder::new(setup);
    for turn in (0..).map(|turn: usize| turn % 50) {
        let game = recorder.game();
        let command = match extras.get(turn) {
            _ if game.outcome().is_some() => break,
            _ if game.arcade().is_some_and(|game| game.phase() == Phase::LevelComplete) => Some(Command::NextLevel),
            Some(&extra) => Some(extra),
            None => game.board().largest_group().map(Command::Click),
        };
        command.map(|command| recorder.apply(command));
        recorder.advance(Ticks(31));
    }
    recorder
}

/// Between them, these use every field and command.
fn games() -> [SavedGame; 3] {
    let corner = Command::Click(Pos::new(0, 0));
    let first_group = Command::Click(normal(1).start().board().groups()[0].anchor());
    let classic = play(normal(1), &[Command::Aid, first_group, Command::TakeBack, Command::Hint, Command::Redo]);
    let level =
        LevelOverride { level: 2, columns: Some(9), colors: Some(4), interval_ms: None, stray_percent: Some(100) };
    let rules = Rules::Arcade(ArcadeRules { levels: vec![level], ..ArcadeRules::default() });
    let arcade = play(Setup::new(rules, GameNumber(u64::MAX)), &[corner, corner, Command::Send]);
    let loaded = play(Setup { board: Board::from_rows(&["A..", "A12", "112"]).ok(), ..normal(0) }, &[]);
    [
        SavedGame {
            daily: Some(NOON.date()),
            clearing_line: vec![Pos::new(1, 2), Pos::new(3, 0)],
            ..saved(1, &classic)
        },
        SavedGame { difficulty: "très dur".to_owned(), ..saved(u64::MAX, &arcade) },
        saved(3, &loaded),
    ]
}

fn scores() -> Scores {
    let ([classic, arcade, _], mut scores) = (games(), Scores::default());
    scores.record(&classic, ann(), NOON);
    scores.record(&arcade, Name::new("Жора \"X\" \\ 李"), NOON);
    scores
}

fn assert_stored_as<T: Stored + PartialEq + Debug>(value: &T, file: &[u8]) {
    assert_eq!(&open::<T>(file).unwrap(), value);
    assert_eq!(&open::<T>(&seal(value, Path::new("file")).unwrap()).unwrap(), value);
}

#[test]
fn every_format_reads_as_it_did() {
    for (game, file) in games().iter().zip([CLASSIC, ARCADE, LOADED_BOARD]) {
        assert_stored_as(game, file);
    }
    assert_stored_as(&scores(), SCORES);
}

#[test]
fn version_2_reads_rush_as_it_did() {
    let level = RushOverride { level: 2, colors: Some(4), interval_ms: None };
    let rules = Rules::Rush(RushRules { levels: vec![level], ..RushRules::default() });
    let (game, mut scores) = (saved(4, &play(Setup::new(rules, GameNumber(7)), &[Command::Send])), Scores::default());
    scores.record(&game, ann(), NOON);
    assert_stored_as(&game, RUSH);
    assert_stored_as(&scores, RUSH_SCORES);
}

#[test]
fn an_added_rule_follows_the_released_ones() {
    let rush = |opening_charges| Rules::Rush(RushRules { opening_charges, ..RushRules::default() });
    let released = format::to_bytes(&rush(0));
    let with_added = |list: &[u8]| [&[4], &released[1..], list].concat();
    assert_eq!(format::to_bytes(&rush(3)), with_added(&[1, 3]));
    assert_eq!(format::from_bytes(&with_added(&[1, 3])), Some(rush(3)));
    assert_eq!(format::from_bytes(&with_added(&[0])), Some(rush(0)));
    assert_eq!(format::from_bytes(&released), Some(rush(0)));
    assert_eq!(format::from_bytes::<Rules>(&with_added(&[2, 3, 1])), None);
}

#[test]
fn version_3_reads_a_match_as_it_did() {
    let game: SavedGame = open(VERSUS).unwrap();
    assert_eq!(game.replay.setup.rules, Rules::Versus(Default::default()));
    let first = [(Side::Left, Move::Handicap(1)), (Side::Right, Move::Send)];
    assert_eq!(
        [0, 1].map(|step| game.replay.steps[step].command),
        first.map(|(side, play)| Command::Versus(side, play))
    );
    assert_eq!(game.replay.verify().unwrap().versus().unwrap().winner(), Some(Side::Left));
    assert_eq!(frame(SavedGame::MAGIC, 3, payload(VERSUS)), VERSUS);
    assert_stored_as(&game, VERSUS);
}

#[test]
fn version_4_reads_a_name_and_a_score_as_it_did() {
    let [classic, ..] = games();
    assert_stored_as(&classic.signed(Some(Name::new("Жора 李"))), SIGNED);
    assert_stored_as(&open::<SavedGame>(SIGNED).unwrap().signed(None), CLASSIC);
}

#[test]
fn the_newest_versions_are_written_byte_for_byte_as_they_were() {
    let [classic, ..] = games();
    let dates = Dates { begun: NOON.date().yesterday().ok(), ended: Some(NOON) };
    let save = SavedGame { dates, ..classic.signed(Some(Name::new("Жора 李"))) };
    assert_stored_as(&save, DATED);
    assert_eq!(seal(&save, Path::new("file")).unwrap(), DATED);
    let mut scores = open::<Scores>(RUSH_SCORES).unwrap();
    scores.remove(crate::store::GameId(77));
    let with_removed = frame(Scores::MAGIC, 3, &[payload(RUSH_SCORES), &[1, 77]].concat());
    assert_eq!(seal(&scores, Path::new("file")).unwrap(), with_removed);
}

#[test]
fn every_cut_and_every_flipped_bit_is_damage_and_never_a_newer_version() {
    let is_damage = |bytes: &[u8]| matches!(open::<Scores>(bytes), Err(StoreError::Damaged { .. }));
    for at in 0..SCORES.len() {
        assert!(is_damage(&SCORES[..at]), "cut at {at}");
        for bit in 0..8 {
            let mut bytes = SCORES.to_vec();
            bytes[at] ^= 1 << bit;
            assert!(is_damage(&bytes), "bit {bit} of byte {at}");
        }
    }
}

#[test]
fn a_valid_checksum_does_not_excuse_the_contents() {
    let huge = [&[0xfd][..], &(1u64 << 45).to_le_bytes()].concat();
    let hostile_label = SavedGame { difficulty: "\u{1b}[2J".to_owned(), ..games()[2].clone() };
    let files = [
        frame(SavedGame::MAGIC, 1, &[&[1], &huge[..]].concat()),
        frame(SavedGame::MAGIC, 1, &[payload(CLASSIC), &[0]].concat()),
        frame(SavedGame::MAGIC, 0, payload(CLASSIC)),
        seal(&hostile_label, Path::new("file")).unwrap(),
    ];
    for file in files {
        assert!(matches!(open::<SavedGame>(&file), Err(StoreError::Damaged { damage: Damage::Contents, .. })));
    }
    assert!(matches!(open::<Scores>(&frame(Scores::MAGIC, 1, &huge)), Err(StoreError::Damaged { .. })));
}

#[test]
fn a_name_edited_into_the_file_loses_its_escapes() {
    let mut edited = payload(SCORES).to_vec();
    let at = edited.windows(3).position(|bytes| bytes == b"Ann").unwrap();
    edited[at..at + 3].copy_from_slice(b"\x1bc\n");
    let scores: Scores = open(&frame(Scores::MAGIC, 1, &edited)).unwrap();
    assert_eq!(scores.tables()[0].entries[0].name.as_str(), "c");
}

#[test]
fn the_longest_replay_allowed_fits_its_file_and_a_longer_one_is_not_written() {
    let [_, mut game, _] = games();
    let step = crate::replay::Step { tick: Ticks(u64::MAX), command: Command::Click(Pos::new(9, 9)) };
    game.replay.steps = vec![step; game.replay.setup.max_steps()];
    assert_eq!(
        unseal::<SavedGame>(&SavedGame::seal(&game, Path::new("file")).unwrap(), Path::new("file")).unwrap(),
        game
    );
    game.replay.steps.push(step);
    assert!(
        SavedGame::seal(&game, Path::new("file"))
            .unwrap_err()
            .to_string()
            .contains("the limit for a board of its size is 500000")
    );
}

#[test]
fn a_file_too_large_to_read_back_is_not_written() {
    let [_, mut game, _] = games();
    let step = crate::replay::Step { tick: Ticks(u64::MAX), command: Command::Send };
    game.replay.steps = vec![step; 1_000_000];
    assert!(matches!(seal(&game, Path::new("file")), Err(StoreError::TooLarge { .. })));
}

#[test]
fn fuzzed_files_with_valid_checksums_open_or_are_refused() {
    crate::devtools::fuzz::run(|rng| {
        for file in [CLASSIC, ARCADE, LOADED_BOARD, RUSH, VERSUS, SIGNED, DATED, SCORES, RUSH_SCORES] {
            crate::store::fuzzing::formats(&crate::devtools::fuzz::mutate(
                file,
                &[b"\xfb", b"\xfc", b"\xfd", b"\0"],
                rng,
            ));
        }
    });
}
