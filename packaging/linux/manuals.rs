//! Writes the man pages and shell completions under a `share` folder, from the definition of the command line.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

const GAMES_SECTION: &str = "6";
const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions/popfall"),
    (Shell::Fish, "fish/vendor_completions.d/popfall.fish"),
    (Shell::Zsh, "zsh/vendor-completions/_popfall"),
];

fn main() -> Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).context("usage: manuals SHARE_FOLDER")?);
    let mut command = popfall::command().disable_help_subcommand(true);
    command.build();
    write_man_pages(&command, &share)?;
    for (shell, path) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, "popfall", &mut script);
        write(&share.join(path), &script)?;
    }
    Ok(())
}

fn write_man_pages(command: &Command, share: &Path) -> Result<()> {
    let man = Man::new(command.clone()).section(GAMES_SECTION).source(concat!("Popfall ", env!("CARGO_PKG_VERSION")));
    let mut page = Vec::new();
    man.render(&mut page)?;
    write(&share.join(format!("man/man{GAMES_SECTION}")).join(man.get_filename()), &page)?;
    command.get_subcommands().try_for_each(|subcommand| write_man_pages(subcommand, share))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().context("the path has no folder")?)?;
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
