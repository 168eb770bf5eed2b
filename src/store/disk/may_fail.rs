//! The points at which a test can make the disk give out. In the game itself they do nothing.

use std::io;
use std::path::Path;

#[cfg_attr(not(any(test, feature = "devtools")), expect(unused_variables))]
pub fn reading(path: &Path) -> io::Result<()> {
    #[cfg(any(test, feature = "devtools"))]
    super::failure::read(path);
    Ok(())
}

#[cfg_attr(not(any(test, feature = "devtools")), expect(unused_variables))]
pub fn changing(path: &Path) -> io::Result<()> {
    #[cfg(any(test, feature = "devtools"))]
    super::failure::change(path)?;
    Ok(())
}

#[cfg_attr(not(test), expect(unused_variables))]
pub fn syncing(path: &Path) -> io::Result<()> {
    #[cfg(test)]
    super::failure::sync(path)?;
    Ok(())
}
