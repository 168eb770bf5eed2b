//! Who may import whom: no file is in a cycle, each module uses only those above it in docs/architecture.md, and
//! only a host reaches the machine.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Like `["store", "disk"]`.
type Names = Vec<String>;
/// For each file, the files that define the names it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// What one file says, tests left out.
#[derive(Default)]
struct Source {
    /// What each `use` calls a path.
    aliases: BTreeMap<String, Names>,
    /// The paths in its code and in its private `use`s. A `pub use` only passes a name on.
    used: Vec<Names>,
    /// The methods that it calls.
    called: BTreeSet<String>,
}

impl Source {
    fn scan(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let before = |back: usize| at.checked_sub(back).map(|it| word(&tokens[it])).unwrap_or_default();
            let rest = &tokens[at..];
            at += match token {
                TokenTree::Group(group) if before(1) == "#" && is_for_tests(&group.to_string()) => {
                    let is_body =
                        |it: &TokenTree| matches!(it, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace);
                    rest.iter().position(|it| is_body(it) || word(it) == ";").map_or(rest.len(), |end| end + 1)
                }
                TokenTree::Group(group) => {
                    if before(1) != "pub" {
                        self.scan(group.stream());
                    }
                    1
                }
                TokenTree::Ident(name) if name == "use" && rest.get(1).is_some_and(|next| word(next) != "<") => {
                    let end = rest.iter().position(|it| word(it) == ";").unwrap();
                    self.scan_use(&[], &rest[1..end], before(1) == "pub" || before(2) == "pub");
                    end
                }
                TokenTree::Ident(name) if before(1) != "mod" && (before(1) != "." || before(2) == ".") => {
                    let more = rest[1..].chunks_exact(3).take_while(|it| word(&it[0]) == ":" && word(&it[1]) == ":");
                    let path: Names = [name.to_string()].into_iter().chain(more.map(|it| word(&it[2]))).collect();
                    let length = if path.last().is_some_and(String::is_empty) { 1 } else { 3 * path.len() - 2 };
                    self.used.push(path);
                    length
                }
                TokenTree::Ident(name) if matches!(rest.get(1), Some(TokenTree::Group(_))) => {
                    self.called.insert(name.to_string());
                    1
                }
                _ => 1,
            };
        }
    }

    fn scan_use(&mut self, prefix: &[String], tokens: &[TokenTree], is_public: bool) {
        for branch in tokens.split(|it| word(it) == ",").filter(|branch| !branch.is_empty()) {
            let words: Names = branch.iter().map(word).filter(|it| !matches!(it.as_str(), ":" | "")).collect();
            let own = words.iter().take_while(|it| *it != "as").filter(|it| *it != "self");
            let path: Names = prefix.iter().chain(own).cloned().collect();
            if let Some(TokenTree::Group(group)) = branch.last() {
                self.scan_use(&path, &group.stream().into_iter().collect::<Vec<_>>(), is_public);
                continue;
            }
            let alias = words.last().filter(|it| *it != "self").or(path.last()).unwrap();
            self.aliases.insert(alias.clone(), path.clone());
            // A glob passes on names that cannot be told from here, so it counts as using them.
            if !is_public || alias == "*" {
                self.used.push(path);
            }
        }
    }
}

fn is_for_tests(attribute: &str) -> bool {
    ["[cfg(test)]", "[cfg(all(test,"].iter().any(|start| attribute.replace(' ', "").starts_with(start))
}

/// Empty for a group.
fn word(token: &TokenTree) -> String {
    if matches!(token, TokenTree::Group(_)) { String::new() } else { token.to_string() }
}

#[derive(Default)]
struct Crate(BTreeMap<Names, Source>);

enum Target {
    Module(Names),
    ItemIn(Names),
}

impl Crate {
    fn add(&mut self, module: Names, code: &str) {
        let is_prelude = module.last().is_some_and(|name| name == "prelude");
        let source = self.0.entry(module).or_default();
        source.scan(code.parse().unwrap());
        // Whoever imports all of a prelude may use any name in it.
        if is_prelude {
            source.used.extend(source.aliases.values().cloned());
        }
    }

    fn add_folder(&mut self, dir: &Path, module: &[String]) {
        for path in dir.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
            let inner = if stem == "mod" || stem == "lib" { module.to_vec() } else { child(module, &stem) };
            if stem == "tests" || stem == "main" {
                continue;
            } else if path.is_dir() {
                self.add_folder(&path, &inner);
            } else if path.extension().is_some_and(|it| it == "rs") {
                self.add(inner, &fs::read_to_string(path).unwrap());
            }
        }
    }

    /// Follows `path` from a module, through any re-exports.
    fn resolve(&self, from: &[String], path: &[String]) -> Target {
        let Some((name, rest)) = path.split_first() else { return Target::Module(from.to_vec()) };
        let alias = self.0[from].aliases.get(name).filter(|alias| alias[0] != *name && name != "*");
        let next = match (name.as_str(), alias) {
            ("crate", _) => Target::Module(Vec::new()),
            ("self", _) => Target::Module(from.to_vec()),
            ("super", _) => Target::Module(from[..from.len() - 1].to_vec()),
            _ if self.0.contains_key(&child(from, name)) => Target::Module(child(from, name)),
            (_, Some(alias)) => self.resolve(from, alias),
            (_, None) => Target::ItemIn(from.to_vec()),
        };
        match next {
            Target::Module(module) => self.resolve(&module, rest),
            item => item,
        }
    }

    fn imports(&self) -> Imports {
        let used_by = |(module, source): (&Names, &Source)| {
            let homes = source.used.iter().filter_map(|path| match self.resolve(module, path) {
                Target::ItemIn(home) if home != *module => Some(home.join("::")),
                _ => None,
            });
            (module.join("::"), homes.collect())
        };
        self.0.iter().map(used_by).collect()
    }
}

fn child(module: &[String], name: &str) -> Names {
    [module, &[name.to_owned()]].concat()
}

/// The shortest cycle through each file that is in one, as `a -> b -> a`.
fn cycles(imports: &Imports) -> BTreeSet<String> {
    let through = |start: &String| {
        let (mut routes, mut seen) = (std::collections::VecDeque::from([vec![start.as_str()]]), BTreeSet::new());
        while let Some(mut route) = routes.pop_front() {
            let nexts = &imports[route[route.len() - 1]];
            if nexts.contains(start) {
                let first = route.iter().position(|it| Some(it) == route.iter().min())?;
                route.rotate_left(first);
                return Some(format!("{} -> {}", route.join(" -> "), route[0]));
            }
            routes.extend(nexts.iter().filter(|&next| seen.insert(next)).map(|next| [&route[..], &[next]].concat()));
        }
        None
    };
    imports.keys().filter_map(through).collect()
}

/// Each import that goes against the order of the modules.
fn upward_imports(imports: &Imports, order: &[&str]) -> Vec<String> {
    let rank = |file: &str| {
        let top = file.split("::").next().unwrap();
        order.iter().position(|it| *it == top).unwrap_or_else(|| panic!("docs/architecture.md does not list `{top}`"))
    };
    let pairs = imports.iter().flat_map(|(file, used)| used.iter().map(move |used| (file, used)));
    let wrong = pairs.filter(|(file, used)| !file.is_empty() && rank(used) > rank(file));
    wrong.map(|(file, used)| format!("{file} uses {used}")).collect()
}

/// What a file names that compiles for a browser, but panics or fails there.
fn machine_uses(source: &Source) -> Vec<String> {
    const PATHS: [&str; 8] = [
        "std::thread",
        "std::fs",
        "std::env",
        "std::process",
        "std::net",
        "std::path::absolute",
        "rand::random",
        "rand::rng",
    ];
    const NAMES: [&str; 7] = ["Instant", "SystemTime", "UNIX_EPOCH", "stdin", "stdout", "stderr", "Condvar"];
    const METHODS: [&str; 13] = [
        "exists",
        "try_exists",
        "is_file",
        "is_dir",
        "is_symlink",
        "metadata",
        "symlink_metadata",
        "read_dir",
        "read_link",
        "canonicalize",
        "elapsed",
        "recv",
        "recv_timeout",
    ];
    let in_full = |path: &Names| [source.aliases.get(&path[0]).map_or(&path[..1], Vec::as_slice), &path[1..]].concat();
    let paths = source.used.iter().map(in_full).filter(|path| {
        let joined = path.join("::");
        PATHS.iter().any(|it| joined == *it || joined.starts_with(&format!("{it}::")))
            || (path[0] == "std" && path.iter().any(|name| NAMES.contains(&name.as_str())))
            || ["println", "eprintln"].contains(&joined.as_str())
            || (path[0] == "jiff" && joined.ends_with("::now"))
    });
    let methods = source.called.iter().filter(|name| METHODS.contains(&name.as_str())).cloned();
    paths.map(|path| path.join("::")).chain(methods).collect()
}

fn sources() -> Crate {
    let mut sources = Crate::default();
    sources.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    sources
}

#[test]
fn only_a_host_knows_a_thread_a_clock_or_a_file() {
    // The solver's own clock and threads are for the library's users, and are not compiled for a browser.
    let is_host = |file: &Names| {
        ["desktop", "web", "devtools", "solver::machine"].iter().any(|host| file.join("::").starts_with(host))
    };
    let uses = sources().0.into_iter().map(|(file, source)| (file, machine_uses(&source)));
    let (hosts, core): (Vec<_>, Vec<_>) =
        uses.filter(|(_, uses)| !uses.is_empty()).partition(|(file, _)| is_host(file));
    assert!(!hosts.is_empty() && core.is_empty(), "{core:#?}");
}

#[test]
fn a_use_of_the_machine_is_found_however_it_is_written() {
    let uses = |code: &str| {
        let mut source = Source::default();
        source.scan(code.parse().unwrap());
        machine_uses(&source).len()
    };
    for code in [
        "use std::{fmt, time::{Duration, Instant as Now}};",
        "fn f() { std::thread::spawn(g); }",
        "use std::time; fn f() { time::SystemTime::now() }",
        "use jiff::Timestamp; fn f() { Timestamp::now() }",
        "fn f(path: &Path) -> bool { path.join(NAME).exists() }",
    ] {
        assert_ne!(uses(code), 0, "{code}");
    }
    assert_eq!(uses("use std::time::Duration; #[cfg(test)] mod tests { use std::fs; } // std::thread"), 0);
}

#[test]
fn no_file_is_in_a_cycle_of_imports() {
    let imports = sources().imports();
    assert!(imports["desktop::cli::arguments"].contains("store::config"), "the sources were not understood");
    let found = cycles(&imports);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_module_uses_only_those_above_it() {
    let rows = include_str!("../docs/architecture.md").lines().skip_while(|line| !line.starts_with("| module |"));
    let first_cells = rows.map_while(|row| row.split('|').nth(1));
    let order: Vec<&str> = first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let found = upward_imports(&sources().imports(), &order);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    let imports = |last: &str| {
        let mut sources = Crate::default();
        let low = "mod one; mod two; pub use one::One; pub(crate) use two::{Two as Second};";
        let files = [("", ""), ("low", low), ("low one", "use crate::high::High;"), ("low two", ""), ("high", last)];
        for (module, code) in files {
            sources.add(module.split_whitespace().map(String::from).collect(), code);
        }
        sources.imports()
    };
    for code in [
        "use crate::low::One;",
        "use super::{low::{Second, one::*}};",
        "use crate::low::{self}; fn f() { g!(low::One::new::<u8>()) }",
        "#[cfg(test)] mod tests; fn f() -> S { S { ..crate::low::one::make() } }",
    ] {
        assert_eq!(Vec::from_iter(cycles(&imports(code))), ["high -> low::one -> high"], "{code}");
    }
    for code in ["use crate::low::Second;", "#[cfg(test)] mod tests { use crate::low::One; }", "// crate::low::One"] {
        assert_eq!(cycles(&imports(code)).len(), 0, "{code}");
    }
    assert_eq!(upward_imports(&imports("use crate::low::Second;"), &["low", "high"]), ["low::one uses high"]);
}
