use crate::Sandbox;
use serde_json::json;

#[test]
fn scores_lists_every_table() {
    let sandbox = Sandbox::new().with_golden("scores.bin");
    let rows = sandbox.run("scores --json").json();
    let keys = ["mode", "difficulty", "rank", "name", "score", "date", "seconds", "best_move", "seed", "left", "level"];
    let fields = |row: usize| json!(keys.map(|key| &rows[row][key]));
    assert_eq!(fields(0), json!(["classic", "normal", 1, "Ann", 70, "2026-03-14T12:00:00", 11, 6, 1, 30, null]));
    assert_eq!(
        fields(1),
        json!(["arcade", "très dur", 1, "Жора \"X\" \\ 李", 23557, "2026-03-14T12:00:00", 357, 7, u64::MAX, null, 6])
    );
    let text = sandbox.run("scores").text();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!([1, 5].map(|header| lines[header].find("date")), [2, 6].map(|entry| lines[entry].find("2026")));
    assert!(
        text.contains("arcade très dur (1 level changed)\n") && text.ends_with("12:00  Жора \"X\" \\ 李\n"),
        "{text}"
    );
}

#[test]
fn an_entry_s_rules_go_by_their_keys_in_the_config() {
    let rows = Sandbox::new().with_golden("scores.bin").with_golden("scores-rush.bin").run("scores --json").json();
    let config: toml::Table = include_str!("../../config.toml").parse().unwrap();
    for (row, mode) in ["classic", "arcade", "rush"].into_iter().enumerate() {
        let (mut found, mut expected) = (rows[row]["rules"].clone(), json!(config[mode]));
        found.as_object_mut().unwrap().remove("levels");
        expected.as_object_mut().unwrap().remove("difficulty");
        if mode == "rush" {
            // The file is from before Rush got its present values.
            let old = [("colors", 3), ("level_seconds", 20), ("levels_per_color", 4), ("interval_ms", 3000)];
            for (key, value) in old.into_iter().chain([("speedup_percent", 9), ("opening_charges", 0)]) {
                expected[key] = json!(value);
            }
        }
        assert_eq!(found, expected);
    }
    assert_eq!(rows[2]["rules"]["levels"], json!([{"level": 2, "colors": 4, "interval_ms": null}]));
}

#[test]
fn a_recovery_is_told_on_standard_error() {
    let good = std::fs::read(crate::golden("scores.bin")).unwrap();
    let ran = Sandbox::new().with("scores.bin", &good[..30]).with("scores.bak", good).run("scores --json");
    assert!(ran.err.contains("cut short; it was set aside as scores.bin.damaged-1"), "{}", ran.err);
    assert_eq!(ran.json()[0]["name"], "Ann");
}

#[test]
fn escapes_edited_into_a_name_never_reach_the_terminal() {
    let mut file = std::fs::read(crate::golden("scores.bin")).unwrap();
    let (name, checksum) = (file.windows(3).position(|bytes| bytes == b"Ann").unwrap(), file.len() - 4);
    file[name..name + 3].copy_from_slice(b"\x1b\"\r");
    let resealed = crc32fast::hash(&file[..checksum]).to_le_bytes();
    file[checksum..].copy_from_slice(&resealed);
    let sandbox = Sandbox::new().with("scores.bin", file);
    assert_eq!(sandbox.run("scores --json").json()[0]["name"], "\"");
    let text = sandbox.run("scores").text();
    assert!(text.contains("12:00  \"\n") && !text.contains(['\x1b', '\r']), "{text:?}");
}
