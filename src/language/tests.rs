use super::catalog::{Entry, Numbers, entries};
use super::proofread::{Kind, Uses};
use super::shipped::Shipped;
use super::*;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Their ids are made from a pack's keys.
const OF_PUZZLES: [&str; 3] = ["chapter-", "lesson-", "puzzle-"];

fn messages(language: &Shipped) -> BTreeMap<&'static str, Entry<'static>> {
    let mut all = BTreeMap::new();
    for entry in language.files.iter().flat_map(|file| entries(file)) {
        assert!(all.insert(entry.id, entry).is_none(), "{} has {} twice", language.code, entry.id);
    }
    all
}

fn speak_shipped(code: &str) {
    activate(Catalog::of(code, SHIPPED.iter().find(|it| it.code == code), ""));
}

fn assert_none(problems: &[String]) {
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}

/// All the code but for tests, without its spaces.
fn code_in(dir: &Path) -> String {
    let paths = dir.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension() {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => String::new(),
        None => code_in(path),
        Some(_) => String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned(),
    };
    let code: String = paths.map(|path| read(&path)).collect();
    code.lines().filter(|line| !line.trim().starts_with("//")).flat_map(str::split_whitespace).collect()
}

#[test]
fn the_code_names_every_english_message_and_no_other() {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).replace("include_str!", "");
    let code = code + include_str!(concat!(env!("OUT_DIR"), "/variants.rs"));
    let after = |start: &'static str| code.split(start).skip(1);
    let called = ["Id(\"", "message!(\"", "tr!(\"", "entry.id==\"", "catalog.words(\""].into_iter().flat_map(after);
    let blocks = after("messages!{").filter_map(|rest| rest.split('}').next());
    let listed = blocks.flat_map(|block| block.split("=\"").skip(1));
    let mut named: BTreeSet<String> =
        called.chain(listed).filter_map(|rest| rest.split('"').next()).map(Into::into).collect();
    let constants = after("text::").chain(after("names::"));
    let constants =
        constants.filter_map(|rest| rest.split(|it: char| !matches!(it, 'A'..='Z' | '0'..='9' | '_')).next());
    let english = messages(&SHIPPED[0]);
    named.extend(constants.map(|name| name.to_lowercase().replace('_', "-")).filter(|id| english.contains_key(&**id)));
    named.extend(english.values().flat_map(|&entry| Uses::of(entry).unwrap().quoted));
    let mut problems = Vec::new();
    for chapter in crate::store::shipped_chapters() {
        let [name, lesson, puzzle] = OF_PUZZLES;
        let own = [(name, &chapter.key, &chapter.name), (lesson, &chapter.key, &chapter.text)];
        for (prefix, key, words) in chapter.puzzles.iter().map(|it| (puzzle, &it.id, &it.name)).chain(own) {
            let id = format!("{prefix}{key}");
            if english.get(&*id).is_some_and(|entry| entry.plain() != Some(words)) {
                problems.push(format!("{id} is not as in its pack: {words}"));
            }
            named.insert(id);
        }
    }
    problems.extend(named.iter().filter(|id| !english.contains_key(id.as_str())).map(|id| format!("missing: {id}")));
    problems.extend(english.keys().filter(|id| !named.contains(**id)).map(|id| format!("unused: {id}")));
    assert_none(&problems);
}

#[test]
fn every_language_has_every_message() {
    let (english, mut problems) = (messages(&SHIPPED[0]), Vec::new());
    for language in SHIPPED {
        let own = messages(language);
        let missing = english.values().filter(|entry| !own.contains_key(entry.id));
        problems.extend(missing.map(|entry| format!("{}.ftl lacks: {}", language.code, entry.source)));
    }
    assert_none(&problems);
}

/// Those that whole numbers fall in, by Fluent's own rules.
fn plural_forms(code: &str) -> BTreeSet<String> {
    let forms = ["zero", "one", "two", "few", "many"].map(|form| format!(" [{form}] {form}\n")).concat();
    let probe = Catalog::of(code, None, &format!("probe = {{ $n ->\n{forms} *[other] other\n}}"));
    (0..200).map(|n| probe.format("probe", &FluentArgs::from_iter([("n", n)]))).collect()
}

#[test]
fn every_translation_is_valid_with_the_same_variables_and_all_its_plural_forms() {
    let (english, mut problems) = (messages(&SHIPPED[0]), Vec::new());
    for language in SHIPPED {
        let (code, forms) = (language.code, plural_forms(language.code));
        for file in language.files {
            problems.extend(proofread(file).1.iter().map(|fault| format!("{code}: {fault}")));
        }
        assert_eq!(language.files.iter().find_map(|file| name_in(file)), Some(language.name));
        for (id, entry) in messages(language) {
            let (Ok(uses), Some(Ok(original))) = (Uses::of(entry), english.get(id).map(|&it| Uses::of(it))) else {
                continue;
            };
            if uses.variables != original.variables {
                problems.push(format!("{code}: {id} must use {:?}", original.variables));
            }
            for keys in uses.choices.iter().filter(|keys| keys.iter().any(|&key| forms.contains(key))) {
                // A choice of `other` alone is only the default among exact numbers.
                if keys != &["other"] && !forms.iter().all(|form| keys.contains(&form.as_str())) {
                    problems.push(format!("{code}: {id} must have the forms {forms:?}"));
                }
            }
        }
    }
    assert_none(&problems);
}

#[test]
fn a_message_that_skips_the_parser_says_what_fluent_would() {
    for language in SHIPPED {
        let mut whole = FluentBundle::new(Vec::new());
        whole.set_use_isolating(false);
        whole.add_resource(FluentResource::try_new(language.files.concat()).ok().unwrap()).unwrap();
        for (id, words) in messages(language).into_iter().filter_map(|(id, entry)| Some((id, entry.plain()?))) {
            assert_eq!(
                whole.format_pattern(whole.get_message(id).unwrap().value().unwrap(), None, &mut Vec::new()),
                words
            );
        }
    }
}

#[test]
fn plurals_and_numbers_are_the_language_s_own() {
    let blocks = |code, count: u32| {
        speak_shipped(code);
        message!("blocks", count).to_string()
    };
    assert_eq!([1, 1000].map(|count| blocks("en", count)), ["1 block", "1,000 blocks"]);
    assert_eq!([1, 1000].map(|count| blocks("de", count)), ["1 Stein", "1.000 Steine"]);
    assert_eq!([0, 2].map(|count| blocks("fr", count)), ["0 bloc", "2 blocs"]);
    assert_eq!([21, 22, 11].map(|count| blocks("ru", count)), ["21 блок", "22 блока", "11 блоков"]);
    assert_eq!(
        [22, 1000, 10_000].map(|count| blocks("pl", count)),
        ["22 klocki", "1000 klocków", "10\u{a0}000 klocków"]
    );
    let mut lowest = String::new();
    Numbers { separator: ".", separated_from: 0 }.write(&mut lowest, i64::MIN).unwrap();
    assert_eq!(lowest, "−9.223.372.036.854.775.808");
}

#[test]
fn a_name_stays_text() {
    for name in ["{ $score }", "-term", "{ back }", "שלום", "1000"] {
        let said = message!("score-recovered", score = 5, name).to_string();
        assert_eq!(said, format!("Your last game's score of 5 is in the top 10, under {name}."));
    }
}

#[test]
fn saying_something_new_allocates_nothing() {
    use std::fmt::Write;
    let mut words = String::with_capacity(100);
    let mut say = |count: u32| write!(words, "{} {}", message!("blocks", count), Message::Id("back")).unwrap();
    say(1);
    assert_eq!(allocation_counter::measure(|| say(1234)).count_total, 0);
}

#[test]
fn what_is_written_without_fluent_is_what_fluent_would_write() {
    let mut compared = 0;
    for language in SHIPPED {
        let catalog = Catalog::of(language.code, Some(language), "");
        for (id, entry) in messages(language).into_iter().filter(|(_, entry)| entry.plain().is_none()) {
            let name = |rest: &'static str| rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').next();
            let names: Vec<&str> = entry.source.split('$').skip(1).filter_map(name).collect();
            for number in [-1i64, 0, 1, 2, 5, 11, 21, 22, 12_345, 1_000_000] {
                let variables: Vec<_> = names.iter().map(|&name| (name, &number as &dyn variable::Variable)).collect();
                let mut written = String::new();
                let mut write = |part: &dyn std::fmt::Display| {
                    written += &part.to_string();
                    Some(())
                };
                if catalog.parts(id, &variables, &mut write).is_some() {
                    assert_eq!(written, catalog.format(id, &names.iter().map(|&name| (name, number)).collect()));
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 10_000, "{compared}");
}

#[test]
fn a_code_finds_its_nearest_language() {
    let shipped =
        |code: &str| nearest(&code.parse().ok()?, SHIPPED.iter().map(|it| it.code)).map(|it| SHIPPED[it].code);
    for (code, found) in
        [("de_AT.UTF-8", "de"), ("PT", "pt-BR"), ("pt-PT", "pt-BR"), ("zh-Hans-HK", "zh-CN"), ("C", "en")]
    {
        assert_eq!(shipped(code), Some(found));
    }
    assert_eq!(["zh-TW", "zh_Hant", "nl", "", "../de", "deutsch", "de-é"].map(shipped), [None; 7]);
    assert_eq!(nearest(&"de-CH".parse().unwrap(), ["de-AT", "de", "de-CH"]), Some(2));
    assert_eq!(nearest(&"sr-RS".parse().unwrap(), ["sr-Latn", "sr-Cyrl"]), Some(1));
    assert_eq!(shipped("de-kid"), Some("de"));
    assert_eq!(nearest(&"de-DE".parse().unwrap(), ["de-AT", "de", "de-CH"]), Some(1));
}

#[test]
fn each_fault_in_a_file_has_its_line_and_costs_only_its_message() {
    let unknown = |name: &str| Kind::Unknown(name.to_owned());
    let long_number = "9".repeat(30);
    for (text, line, kind) in [
        ("bakc = Terug".to_owned(), 3, unknown("bakc")),
        ("best = Beste { $punten }".to_owned(), 3, unknown("$punten")),
        ("best = { NUMBER($score) }".to_owned(), 3, unknown("NUMBER()")),
        ("play = { -spel }".to_owned(), 3, unknown("-spel")),
        ("days = { $count ->\n [een] dag\n *[other] dagen\n}".to_owned(), 3, unknown("[een]")),
        (format!("days = {{ {long_number} ->\n *[other] dagen\n}}"), 3, unknown(&long_number)),
        ("days = { $count ->\n [one] dag }\n *[other] dagen\n}".to_owned(), 4, Kind::Syntax),
        ("play: Spelen".to_owned(), 3, Kind::Syntax),
        (format!("play = {}", "{".repeat(100_000)), 3, Kind::Syntax),
        ("play = Sp\u{fffd}len".to_owned(), 3, Kind::Encoding),
    ] {
        let (sound, faults) = proofread(&format!("# Dutch\nback = Terug\n{text}\n\nquit = Stop"));
        assert_eq!((&*sound, faults), ("back = Terug\nquit = Stop\n", vec![Fault { line, kind }]));
    }
}

#[test]
fn a_player_s_messages_lie_over_the_shipped_ones_and_english_stands_in_for_the_rest() {
    activate(Catalog::of(
        "de",
        Some(&SHIPPED[1]),
        "-it = Ding\nback = { -it } { play }\nbest = Spitze\nquit = { quit }\n",
    ));
    assert_eq!(["back", "play", "quit"].map(|id| Message::Id(id).as_str()), ["Ding Spielen", "Spielen", "Quit"]);
    assert_eq!(message!("best", score = 1).to_string(), "Spitze");
    activate(Catalog::of("nl", None, "thousands-separator = .\n"));
    assert_eq!(message!("blocks", count = 1000).to_string(), "1.000 blocks");
}
