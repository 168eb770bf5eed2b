//! The command line: its options, and which file carries out each command.

mod arguments;
mod boards;
mod config;
mod output;
mod play;
mod players;
mod puzzles;
mod review;
mod scores;
pub mod simulate;
mod transfer;
mod verify;

use crate::desktop::files::is_stdin;
use crate::rules::Mode;
use crate::store::text::printable;
use crate::store::{Link, Name, Paths, Store};
use crate::ui::Start;
use anyhow::{Result, anyhow};
use arguments::{WrongCall, load_config, open_replay, require};
use clap::builder::PossibleValue;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use output::note;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

const WRONG_CALL: u8 = 2;
const FILE: &str = "bare_file";

/// Pop groups of same-colored blocks, and the rest fall. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "popfall", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(skip)]
    file: Option<PathBuf>,
    /// Read this config file
    #[arg(long, global = true, value_name = "FILE", help_heading = "Global options")]
    config: Option<PathBuf>,
    /// Keep the config, scores and saves in this folder
    #[arg(long, global = true, value_name = "DIR", help_heading = "Global options")]
    data_dir: Option<PathBuf>,
    /// Act as this player. `play` and the menu add one who is new
    #[arg(long, global = true, value_name = "NAME", value_parser = players::name, help_heading = "Global options")]
    player: Option<Name>,
    #[command(flatten)]
    window: play::WindowOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Start straight in a game
    Play(play::Args),
    /// Print a Classic board
    Deal(boards::Deal),
    /// Play a file of moves by the Classic rules, and print the result
    Check(boards::Check),
    /// Print the Arcade level table
    Levels(config::Levels),
    /// List the puzzles, or check a pack of your own
    Puzzles(puzzles::Args),
    /// Print every top 10
    Scores(scores::Args),
    /// List the players, with their stars, daily streak and finished games
    Players(players::Args),
    /// Write every player's progress, scores, replays, saves, puzzles and difficulties into one file
    Export {
        /// The file to write, or - for standard output
        file: PathBuf,
    },
    /// Merge an exported file or another data folder into this one
    Import {
        /// A file from `export`, or the data folder of any release
        #[arg(value_name = "FILE|FOLDER")]
        source: PathBuf,
    },
    /// Check the config, or print its path or the defaults
    #[command(subcommand)]
    Config(config::Task),
    /// Search a Classic board for its best line
    Solve(boards::Solve),
    /// Go through a Classic replay move by move, with the coach
    Review(review::Args),
    /// Let a bot play many games, and print how far it gets
    Simulate(simulate::Args),
    /// Watch a replay
    Replay {
        /// A .popfall file
        file: PathBuf,
    },
    /// Play a replay again and confirm its score
    Verify(verify::Args),
    /// Print the link that challenges a friend to beat a replay
    Share {
        /// A .popfall file
        file: PathBuf,
    },
}

impl ValueEnum for Mode {
    fn value_variants<'a>() -> &'a [Mode] {
        &Mode::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.key()))
    }
}

/// Every command and option, for parsing, the man page and completions.
pub fn command() -> clap::Command {
    let file = Arg::new(FILE).value_name("FILE").value_parser(clap::value_parser!(PathBuf));
    without_file()
        .arg(file.help("A link, a replay, a board or a puzzle pack to open, as if it were dropped on the window"))
}

fn without_file() -> clap::Command {
    // So that `--seed -1` is a wrong value, and not an unknown option.
    let take_negatives =
        |arg: Arg| if arg.get_action().takes_values() { arg.allow_negative_numbers(true) } else { arg };
    Cli::command().mut_subcommands(|command| command.mut_args(take_negatives))
}

/// A first word that is no command is opened if it looks like a file, and otherwise a slip of the keys.
fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let is_file = |word: &Path| {
        is_stdin(word)
            || word.is_file()
            || word.to_string_lossy().contains(|it| matches!(it, '.' | '#') || path::is_separator(it))
    };
    if let Err(error) = without_file().try_get_matches_from(arguments)
        && let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && !is_file(Path::new(word))
    {
        return Err(error);
    }
    let matches = command().try_get_matches_from(arguments)?;
    let cli = Cli::from_arg_matches(&matches)?;
    match (matches.get_one::<PathBuf>(FILE), matches.subcommand_name()) {
        (None, _) => Ok(cli),
        (Some(file), None) => Ok(Cli { file: Some(file.clone()), ..cli }),
        (Some(_), Some(name)) => {
            Err(command().error(ErrorKind::ArgumentConflict, format!("a file cannot come before the command '{name}'")))
        }
    }
}

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    output::attach_console();
    let cli = match parse(&std::env::args_os().collect::<Vec<_>>()) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            error.to_string().lines().for_each(note);
            return ExitCode::from(WRONG_CALL);
        }
        Err(help) => return exit_code(help.print().map_err(Into::into)),
    };
    let mut out = BufWriter::new(io::stdout());
    let opens_window = matches!(cli.command, None | Some(Command::Play(_) | Command::Replay { .. }));
    let done = cli.run(&mut out);
    let launch_error = done.as_ref().err().filter(|_| opens_window).map(|error| format!("{error:#}"));
    let code = exit_code(done.and(out.flush().map_err(Into::into)));
    if let Some(error) = launch_error {
        output::show_error_if_unread(&error.lines().map(printable).collect::<Vec<_>>().join("\n"));
    }
    code
}

fn exit_code(done: Result<()>) -> ExitCode {
    let Err(error) = done else { return ExitCode::SUCCESS };
    // Errors about files name them, so a bare one is from standard output.
    match error.downcast_ref::<io::Error>().filter(|_| error.chain().count() == 1) {
        // The reader has all it wants, as with `popfall levels | head`.
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Some(cause) => note(format_args!("error: cannot write the output: {cause}")),
        None => format!("error: {error:#}").lines().for_each(note),
    }
    if error.is::<WrongCall>() { ExitCode::from(WRONG_CALL) } else { ExitCode::FAILURE }
}

impl Cli {
    fn run(self, out: &mut dyn Write) -> Result<()> {
        self.window.check()?;
        self.check_stdin()?;
        let mut paths = Paths::resolve(self.config, self.data_dir)?;
        let mut window = self.window;
        paths.player = match (&self.player, &self.command) {
            (None, _) => None,
            (Some(name), command) => Some(match players::find(name, &paths) {
                Err(_) if matches!(command, None | Some(Command::Play(_))) => {
                    players::join(name, window.joining.insert(Store::new(paths.clone())), &paths)?
                }
                found => found?,
            }),
        };
        match self.command {
            None => match self.file {
                Some(file) => window.open_file(paths, &file),
                None => window.open(paths, Start::Menu),
            },
            Some(Command::Play(args)) => window.open(paths.clone(), args.start(&paths)?),
            Some(Command::Replay { file }) => window.open(paths, Start::Replay(open_replay(&file)?)),
            Some(Command::Deal(args)) => args.run(&load_config(&paths)?, out),
            Some(Command::Check(args)) => args.run(&load_config(&paths)?, out),
            Some(Command::Levels(args)) => args.run(&load_config(&paths)?, out),
            Some(Command::Solve(args)) => args.run(&load_config(&paths)?, out),
            Some(Command::Simulate(args)) => args.run(&load_config(&paths)?, out),
            Some(Command::Puzzles(args)) => args.run(&paths, out),
            Some(Command::Scores(args)) => args.run(paths, out),
            Some(Command::Players(args)) => args.run(paths, out),
            Some(Command::Export { file }) => transfer::export(&file, &paths, out),
            Some(Command::Import { source }) => transfer::import(&source, &paths, out),
            Some(Command::Config(task)) => task.run(&paths, out),
            Some(Command::Review(args)) => args.run(out),
            Some(Command::Share { file }) => {
                let link = Link::to(&open_replay(&file)?, load_config(&paths)?.settings.page_address());
                Ok(writeln!(out, "{}", link.map_err(|error| anyhow!("could not make a link: {error}"))?)?)
            }
            Some(Command::Verify(args)) => args.run(out),
        }
    }

    /// A second reader of standard input would find it empty, and an empty move list is no error.
    fn check_stdin(&self) -> Result<(), WrongCall> {
        let files = match &self.command {
            Some(Command::Check(args)) => vec![&args.board, &args.moves],
            Some(Command::Solve(args)) => vec![&args.board],
            _ => Vec::new(),
        };
        let readers = files.into_iter().chain(&self.config).filter(|file| is_stdin(file));
        require(readers.count() <= 1, "only one file can come from standard input")
    }
}
