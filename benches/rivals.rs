//! Two copies of the game on one folder, with kills, a full disk and double clicks:
//! `cargo bench --features devtools --bench rivals [SECONDS] [FOLDER ON A SMALL DISK]`.

use popfall::devtools::two_copies;
use std::path::PathBuf;
use std::time::Instant;

fn main() {
    if two_copies::play_if_started_as_copy() {
        return;
    }
    let arguments = || std::env::args().skip(1);
    let seconds = arguments().find_map(|argument| argument.parse().ok()).unwrap_or(300);
    let small_disk = arguments().map(PathBuf::from).find(|path| path.is_dir());
    let (started, mut tally) = (Instant::now(), two_copies::Tally::default());
    while started.elapsed().as_secs() < seconds {
        two_copies::round(tally.rounds.into(), &[], small_disk.as_deref(), &mut tally);
    }
    println!("{tally:#?}");
}
