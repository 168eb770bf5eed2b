use super::load_config;
use super::output::note;
use crate::desktop::files::{argument, is_stdin};
use crate::rules::Mode;
use crate::store::text::shown;
use crate::store::{Config, Paths};
use anyhow::Result;
use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Validate the config, and warn of values that have no effect
    Check,
    /// Print the config's path
    Path,
    /// Print every default, with comments
    Default,
}

impl Task {
    pub fn run(self, paths: &Paths, out: &mut dyn Write) -> Result<()> {
        match self {
            Task::Check => {
                let config = load_config(paths)?;
                for warning in config.warnings(paths) {
                    note(format_args!("warning: {warning}"));
                }
                let file = paths.config_file();
                let state =
                    if is_stdin(file) || file.exists() { "is valid" } else { "is absent, so the defaults apply" };
                writeln!(out, "{} {state}", shown(&argument(file)))?;
                for mode in Mode::ALL {
                    let names: Vec<&str> = config.difficulties(mode).iter().map(|it| it.name.as_str()).collect();
                    writeln!(out, "{} difficulties: {}", mode.key(), names.join(", "))?;
                }
            }
            Task::Path => {
                // The next step is an editor, which should find the commented defaults there.
                Config::create_if_missing(paths).ok();
                writeln!(out, "{}", shown(paths.config_file()))?;
            }
            Task::Default => out.write_all(Config::BUILT_IN.as_bytes())?,
        }
        Ok(())
    }
}
