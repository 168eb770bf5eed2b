//! `export` and `import`.

use super::Sandbox;
use std::fs;

const NOTHING: &str = "Nothing new: all of that is here already.\n";

#[test]
fn an_export_goes_through_a_file_or_a_pipe_and_replaces_only_an_export() {
    let old = Sandbox::new().with_golden("scores.bin");
    (0..2).for_each(|_| {
        assert_eq!(old.run("export all").text(), "Wrote all: players 1, top 10 entries 2, saved games 0\n")
    });
    old.run("export scores.bin").fails(1, "is not an export");
    let bytes = fs::read(old.path("all")).unwrap();
    assert_eq!(old.command("export -").output().unwrap().stdout, bytes);

    let new = Sandbox::new().with("cut", &bytes[..50]);
    new.run("import cut").fails(1, "cut short");
    new.run("import").fails(2, "FILE|FOLDER");
    assert_eq!(fs::read_dir(new.path("")).unwrap().count(), 1);
    assert!(new.pipe(bytes, "import -").text().contains("top 10 entries +2"));
    assert_eq!(new.run("scores --json").json(), old.run("scores --json").json());
    assert_eq!(new.command("import").arg(old.path("")).output().unwrap().stdout, NOTHING.as_bytes());
}

#[test]
fn an_import_that_is_killed_loses_nothing_and_the_next_finishes_it() {
    // These come last, and take long enough for the kill to land.
    let config: String = (10..30).map(|width| format!("[rush.difficulty.{width}x]\nwidth = {width}\n")).collect();
    let source = Sandbox::new().with("config.toml", config).with_golden("export.popfall");
    source.run("import export.popfall").text();
    source.run("export all").text();
    let start = || Sandbox::new().with_golden("scores.bin").with("all", fs::read(source.path("all")).unwrap());
    let whole = start();
    whole.run("import all").text();
    whole.run("export whole").text();
    for sign in ["players.bin", "replays", "puzzles", "config.toml"] {
        let sandbox = start();
        let mut child = sandbox.command("import all").spawn().unwrap();
        while !sandbox.path(sign).exists() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success(), "it had ended by {sign}");

        let folder = Sandbox::new().with_golden("scores.bin");
        assert_eq!(sandbox.command("import").arg(folder.path("")).output().unwrap().stdout, NOTHING.as_bytes());
        assert!(sandbox.run("import all").text().starts_with("Imported"));
        assert_eq!(sandbox.pipe(fs::read(whole.path("whole")).unwrap(), "import -").text(), NOTHING);
        assert_eq!(sandbox.run("scores --json").json(), whole.run("scores --json").json());
    }
}
