//! The commands that open the window, and what can be checked before it opens.

use super::arguments::{Pick, WrongCall, difficulty, link_in, require, tier};
use super::output::{read_store, warn};
use super::puzzles;
use crate::desktop::files::argument;
use crate::language::Code;
use crate::rules::versus::Skill;
use crate::rules::{GameNumber, Mode};
use crate::settings::WindowSize;
use crate::store::text::excerpt;
use crate::store::{Config, DropError, Dropped, OfferedLanguage, Paths, SYSTEM_LANGUAGE, Slot, Store, read_named};
use crate::ui::{Launch, Start};
use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct WindowOptions {
    /// Fill the screen
    #[arg(long, global = true)]
    fullscreen: bool,
    /// Open in a window
    #[arg(long, global = true)]
    windowed: bool,
    /// The window's size, like 1280x800
    #[arg(long, global = true, value_name = "WxH", value_parser = window_size)]
    size: Option<WindowSize>,
    /// Start with the sound off
    #[arg(long, global = true)]
    mute: bool,
    /// The window's language, like de or pt-BR, or auto for the system's
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    language: Option<Wanted>,
    /// Has a new player queued, who is written only once the call has proved right.
    #[arg(skip)]
    pub joining: Option<Store>,
}

/// None for the system's.
#[derive(Clone)]
struct Wanted(Option<Code>);

impl WindowOptions {
    /// clap misses a conflict between an option before the command and one after it.
    pub fn check(&self) -> Result<(), WrongCall> {
        require(!(self.fullscreen && self.windowed), "--fullscreen cannot be used with --windowed")
    }

    pub fn open(self, paths: Paths, start: Start) -> Result<()> {
        self.launch(Launch::new(paths, start))
    }

    /// A link, or a replay, a board or a pack, whichever the file holds.
    pub fn open_file(self, paths: Paths, file: &Path) -> Result<()> {
        match link_in(file)?.map_or_else(|| read_named(&argument(file), &paths), |link| Ok(Dropped::Link(link))) {
            Ok(file) => self.launch(Launch { file: Some(file), ..Launch::new(paths, Start::Menu) }),
            Err(DropError::Unknown(why)) => bail!("that is not a replay, a board or a puzzle pack: {why}"),
            Err(DropError::Unusable(why)) => bail!(why),
        }
    }

    fn launch(self, launch: Launch) -> Result<()> {
        let language = self.language.map(|wanted| wanted.0);
        if let Some(Some(code)) = &language {
            OfferedLanguage::check(code, &launch.paths).map_err(WrongCall)?;
        }
        self.joining.map(|mut store| store.catch_up()).transpose()?;
        warn(Config::create_if_missing(&launch.paths).err());
        let fullscreen = (self.fullscreen || self.windowed).then_some(self.fullscreen);
        let (size, mute, system) = (self.size, self.mute, crate::desktop::system());
        crate::desktop::run(Launch { fullscreen, size, mute, language, system, ..launch })
    }
}

fn language(text: &str) -> Result<Wanted, String> {
    let code = (!text.eq_ignore_ascii_case(SYSTEM_LANGUAGE)).then(|| text.parse()).transpose();
    code.map(Wanted).map_err(|()| format!("must be a code like de or pt-BR, or {SYSTEM_LANGUAGE}"))
}

fn window_size(text: &str) -> Result<WindowSize, String> {
    let (min, max) = (WindowSize::MIN, WindowSize::MAX);
    let side = |text: &str, least, most| text.trim().parse().ok().filter(|side| (least..=most).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| {
        Some(WindowSize { width: side(width, min.width, max.width)?, height: side(height, min.height, max.height)? })
    });
    size.ok_or_else(|| format!("must be WxH, from {}x{} to {}x{}", min.width, min.height, max.width, max.height))
}

#[derive(clap::Args)]
pub struct Args {
    /// Which game
    #[arg(ignore_case = true, value_name = "MODE", value_parser = ways())]
    slot: Slot,
    /// Which puzzle, as `popfall puzzles` lists it
    #[arg(conflicts_with_all = ["difficulty", "seed", "board", "resume"])]
    id: Option<String>,
    /// A difficulty from the config [default: normal]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// Who plays the other field of Versus: easy, normal, hard, human, or a rival's name or place, 1 to 8 [default: normal]
    #[arg(long, value_parser = |name: &str| Skill::or_human(name).map(|rival| Skill::key_of(rival).to_owned()))]
    #[arg(conflicts_with_all = ["difficulty", "resume", "id"])]
    rival: Option<String>,
    /// The tier of Climb, 1 to 6, whether or not it is open [default: 1]
    #[arg(long, value_name = "N", value_parser = tier, conflicts_with_all = ["difficulty", "resume", "id", "rival"])]
    tier: Option<String>,
    /// The game number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start on this board: a file, - for standard input, or a Tatham ID. It enters no top 10
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    pick: Pick,
    /// Carry on with the saved game
    #[arg(long, conflicts_with_all = ["difficulty", "seed", "board"])]
    resume: bool,
}

fn ways() -> impl TypedValueParser<Value = Slot> {
    let all = || Mode::ALL.map(Slot::Mode).into_iter().chain([Slot::Puzzle]);
    let named = move |name: String| all().find(|slot| slot.key().eq_ignore_ascii_case(&name)).ok_or("no such game");
    PossibleValuesParser::new(all().map(Slot::key)).try_map(named)
}

impl Args {
    pub fn start(self, paths: &Paths) -> Result<Start> {
        let (slot, mode) = (self.slot, self.slot.mode());
        if let Some(id) = &self.id {
            require(slot == Slot::Puzzle, &format!("unexpected `{}`: only a puzzle has an ID", excerpt(id)))?;
            return Ok(Start::Puzzle(puzzles::find(id, paths)?));
        }
        if self.resume {
            let save = read_store(&mut Store::new(paths.clone()), |store| store.load_save(slot))?;
            ensure!(save.is_some(), "there is no saved {} game to resume", slot.key());
            return Ok(Start::Resume(slot));
        }
        require(slot != Slot::Puzzle, "name a puzzle, like `play puzzle fall-1`; `popfall puzzles` lists them")?;
        // In the other modes the seed still chooses the blocks to come.
        let has_two_boards = mode == Mode::Classic && self.seed.is_some() && self.board.is_some();
        require(!has_two_boards, "--seed and --board both choose the Classic board; give one")?;
        require(mode == Mode::Versus || self.rival.is_none(), "only Versus has a --rival")?;
        require(mode != Mode::Versus || self.board.is_none(), "Versus takes no --board")?;
        require(mode == Mode::Climb || self.tier.is_none(), "only Climb has a --tier")?;
        require(mode != Mode::Climb || self.board.is_none(), "Climb takes no --board")?;
        // The window shows a broken config's error, so that must not stop us here.
        let difficulty = match self.difficulty.or(self.rival).or(self.tier).map(|name| (Config::load(paths), name)) {
            Some((Ok(config), name)) => match difficulty(&config, mode, Some(&name)) {
                Err(_) if !config.mistakes.is_empty() => Some(name),
                found => Some(found?.name.clone()),
            },
            Some((Err(_), name)) => Some(name),
            None => None,
        };
        let typed = self.board.as_deref().map(|board| self.pick.read(board)).transpose()?;
        let score_offset = typed.as_ref().and_then(|typed| typed.score_offset);
        let (number, board) = (self.seed.map(GameNumber), typed.map(|typed| typed.board));
        Ok(Start::Play { mode, difficulty, number, board, score_offset })
    }
}
