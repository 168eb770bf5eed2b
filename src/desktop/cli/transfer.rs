//! `export` and `import`.

use super::output::{read_store, warn};
use crate::desktop::files::{argument, file, is_stdin};
use crate::store::text::shown;
use crate::store::{Export, Paths, Store};
use anyhow::{Context, Result};
use std::io::Write;
use std::path::Path;

pub fn export(to: &Path, paths: &Paths, out: &mut dyn Write) -> Result<()> {
    let export = read_store(&mut open(paths), |store| Export::of(store, paths))?;
    if is_stdin(to) {
        return Ok(out.write_all(&export.to_bytes(to)?)?);
    }
    if let Some(kept) = export.write(&file(to))? {
        writeln!(out, "The earlier export has progress that is not here, so it is kept as {}", shown(&kept))?;
    }
    Ok(writeln!(out, "Wrote {}: {}", shown(to), export.summary())?)
}

pub fn import(from: &Path, paths: &Paths, out: &mut dyn Write) -> Result<()> {
    let export = Export::read(&if from.is_dir() && !is_stdin(from) {
        file(std::path::absolute(from)?)
    } else {
        argument(from)
    })?;
    let gains = read_store(&mut open(paths), |store| export.import(store, paths));
    Ok(writeln!(out, "{}", gains.context("could not import everything")?)?)
}

fn open(paths: &Paths) -> Store {
    let mut store = Store::new(paths.clone());
    warn(store.take_back_spares().err());
    store
}
