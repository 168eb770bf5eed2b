//! The code of a challenge: a version, a game and a checksum, in the characters that survive any chat program.

use crate::language::tr;
use crate::replay::{Recorder, Replay, Setup, Step};
use crate::rules::{Command, Pos, Score, Ticks};
use crate::store::format::{from_bytes, to_bytes};
use crate::store::text::excerpt;
use crate::store::{Challenge, Dates, Difficulty, GameId, Name, SavedGame, compact};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::iter::repeat_n;

/// Some chat programs cut a longer link.
pub const MOST_CHARS: usize = 2000;
const VERSION: u8 = 1;
/// In [`Play::Timed`], each is written as its place here, and a click as its cell's number after them.
const NOT_CLICKS: [Command; 2] = [Command::Send, Command::NextLevel];
/// A pick is written as this, plus 8 times its offer, plus its place. No cell's number is so high.
const PICKS: u16 = 8192;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", tr!("link-none"))]
    NoLink,
    #[error("{}", tr!("link-damaged"))]
    Damaged,
    #[error("{}", tr!("link-newer"))]
    Newer,
    #[error("{}", tr!("link-unknown", link = excerpt(.0)))]
    Unknown(String),
    #[error("{}", tr!("link-too-long"))]
    TooLong,
    #[error("{}", tr!("link-no-score"))]
    NoScore,
}

/// Released codes must open for ever, so this may only grow by a case of [`Play`].
#[derive(Serialize, Deserialize)]
struct Code {
    difficulty: String,
    #[serde(with = "compact")]
    daily: Option<Date>,
    /// With the rule values, since a shipped difficulty may change.
    setup: Setup,
    by: Option<Name>,
    length: Ticks,
    play: Play,
}

#[derive(Serialize, Deserialize)]
enum Play {
    Unconfirmed(Score),
    /// The moves that stand. The rest are only counted, so a code is short however long the player thought.
    Classic {
        cells: Vec<u16>,
        take_backs: u32,
        hints: u32,
        is_aided: bool,
    },
    /// Each command with the ticks since the last.
    Timed(Vec<(u64, u16)>),
}

pub fn write(game: &SavedGame, has_moves: bool) -> String {
    let Replay { setup, length, score, .. } = game.replay.clone();
    let play = has_moves.then(|| play_of(&game.replay)).flatten().unwrap_or(Play::Unconfirmed(score));
    let code = Code {
        difficulty: game.difficulty.clone(),
        daily: game.daily,
        setup,
        by: game.player().cloned(),
        length,
        play,
    };
    let mut bytes = to_bytes(&(VERSION, code));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

/// `text` starts with a code, which a mail program may have broken into lines. The checksum tells where it ends.
pub fn read(text: &str) -> Result<SavedGame, LinkError> {
    let symbols: Vec<u8> =
        text.bytes().filter(|it| it.is_ascii_alphanumeric() || b"-_".contains(it)).take(MOST_CHARS).collect();
    let checked = |length| {
        let bytes = URL_SAFE_NO_PAD.decode(&symbols[..length]).ok()?;
        let (body, checksum) = bytes.split_last_chunk().filter(|(body, _)| !body.is_empty())?;
        (crc32fast::hash(body) == u32::from_le_bytes(*checksum)).then(|| body.to_vec())
    };
    match (1..=symbols.len()).find_map(checked).ok_or(LinkError::Damaged)?.split_first() {
        Some((&VERSION, code)) => game_of(from_bytes(code).ok_or(LinkError::Newer)?).ok_or(LinkError::Damaged),
        _ => Err(LinkError::Newer),
    }
}

fn play_of(replay: &Replay) -> Option<Play> {
    let end = replay.verify().ok()?;
    let cell = |at: Pos| u16::from(at.col) * u16::from(end.board().height()) + u16::from(at.row);
    if let Some(game) = end.classic() {
        return Some(Play::Classic {
            cells: game.moves().map(|(_, pop)| cell(pop.group.anchor())).collect(),
            take_backs: game.take_backs(),
            hints: game.hints(),
            is_aided: replay.steps.iter().any(|step| step.command == Command::Aid),
        });
    }
    let mut last = Ticks::ZERO;
    let step = |&Step { tick, command }: &Step| {
        let number = match command {
            Command::Click(at) => NOT_CLICKS.len() as u16 + cell(at),
            Command::Pick { offer, place } => PICKS + 8 * u16::from(offer) + u16::from(place),
            other => NOT_CLICKS.iter().position(|&it| it == other)? as u16,
        };
        Some(((tick - std::mem::replace(&mut last, tick)).0, number))
    };
    replay.steps.iter().map(step).collect::<Option<_>>().map(Play::Timed)
}

/// None unless it is a game that can be played so.
fn game_of(Code { difficulty, daily, setup, by, length, play }: Code) -> Option<SavedGame> {
    setup.rules.validate().ok().filter(|()| Difficulty::is_label(&difficulty))?;
    let mut recorder = Recorder::new(setup.clone());
    let height = u16::from(recorder.game().board().height());
    let click = |cell: u16| Some(Command::Click(Pos::new((cell / height).try_into().ok()?, (cell % height) as u8)));
    let mut steps = Vec::new();
    match &play {
        Play::Unconfirmed(_) => {}
        &Play::Classic { ref cells, take_backs, hints, is_aided } => {
            (2 * u64::from(take_backs) + u64::from(hints) <= setup.max_steps() as u64).then_some(())?;
            let tried = recorder.game().board().groups().first().map(|group| Command::Click(group.anchor()));
            let counted = repeat_n(tried.into_iter().chain([Command::TakeBack]), take_backs as usize).flatten();
            let counted =
                counted.chain(repeat_n(Command::Hint, hints as usize)).chain(is_aided.then_some(Command::Aid));
            steps.extend(counted.map(|command| (0, command)));
            // The time is shared out between the moves.
            let gaps = (cells.len() as u64).saturating_sub(1).max(1);
            for (index, &cell) in (0..).zip(cells) {
                steps.push((
                    if index == 0 && gaps < cells.len() as u64 { 0 } else { length.0.div_ceil(gaps) },
                    click(cell)?,
                ));
            }
        }
        Play::Timed(timed) => {
            for &(wait, number) in timed {
                let pick = number.checked_sub(PICKS).and_then(|pick| u8::try_from(pick).ok());
                let pick = pick.map(|pick| Command::Pick { offer: pick / 8, place: pick % 8 });
                let command = NOT_CLICKS.get(usize::from(number)).copied().or(pick);
                steps.push((wait, command.or_else(|| click(number - NOT_CLICKS.len() as u16))?));
            }
        }
    }
    for (wait, command) in steps {
        recorder.advance(Ticks(wait.min((length - recorder.game().time()).0)));
        recorder.apply(command).ok()?;
    }
    let claimed = if let Play::Unconfirmed(score) = play { Some(score) } else { None };
    if claimed.is_none() {
        recorder.advance(length - recorder.game().time());
    }
    let replay = recorder.replay().clone();
    let challenge = Challenge { by, score: claimed.unwrap_or(replay.score) };
    Some(SavedGame {
        id: GameId(0),
        difficulty,
        daily,
        clearing_line: Vec::new(),
        replay,
        challenge: Some(challenge),
        dates: Dates::default(),
        is_unconfirmed: claimed.is_some(),
    })
}
