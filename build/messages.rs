//! Lists the English files, and names each message that takes no variables: `play-on` becomes the constant `PLAY_ON`.

use fluent_syntax::ast::{Entry, PatternElement};
use std::fmt::Write;
use std::fs;
use std::path::Path;

const CATALOG: &str = "assets/languages/en";

pub fn generate(out_dir: &Path) -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed={CATALOG}");
    let (mut ids, mut files) = (Vec::new(), Vec::new());
    for file in fs::read_dir(CATALOG)? {
        let file = file?.path();
        if file.extension().is_none_or(|it| it != "ftl") {
            continue;
        }
        files.push(format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?}))"));
        let source = fs::read_to_string(file)?;
        // The tests report a catalog's mistakes, with their lines.
        let catalog = fluent_syntax::parser::parse_runtime(source.as_str()).unwrap_or_else(|(rest, _)| rest);
        for entry in catalog.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
                && pattern.elements.iter().all(|part| matches!(part, PatternElement::TextElement { .. }))
            {
                ids.push(message.id.name.to_owned());
            }
        }
    }
    ids.sort();
    files.sort();
    fs::write(out_dir.join("english.rs"), format!("[{}]", files.join(", ")))?;
    let mut code = String::new();
    for id in ids {
        writeln!(code, "pub const {}: Message = Message::Id({id:?});", id.to_uppercase().replace('-', "_"))?;
    }
    Ok(fs::write(out_dir.join("messages.rs"), code)?)
}
