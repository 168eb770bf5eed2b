//! Lists the English files, and names each message that takes no variables: `play-on` becomes the constant `PLAY_ON`,
//! and `perk-twin` is also what `perk(Perk::Twin)` returns.

use crate::camel_case;
use fluent_syntax::ast::{Entry, PatternElement};
use std::fmt::Write;
use std::fs;
use std::path::Path;

const CATALOG: &str = "assets/languages/en";

/// A function, the enum that it takes, and what its messages' ids have before a variant's name. Each is a `match`, so
/// that a variant with no message does not compile.
const FAMILIES: [(&str, &str, &str); 11] = [
    ("action", "settings::Action", "action-"),
    ("charge", "rules::rush::Charge", "charge-"),
    ("charge_effect", "rules::rush::Charge", "effect-"),
    ("grade", "coach::Grade", "grade-"),
    ("medal", "store::Medal", "medal-"),
    ("not_resumed", "store::NotResumed", "not-resumed-"),
    ("outlook", "coach::Outlook", "outlook-"),
    ("perk", "rules::climb::Perk", "perk-"),
    ("prospect", "coach::Outlook", "prospect-"),
    ("set_off", "rules::rush::Charge", "set-off-"),
    ("twist", "rules::climb::Twist", "twist-"),
];

/// Messages whose ids do not follow from their variants, with the id that would. Players' catalogs name them as they are.
const IRREGULAR: [(&str, &str); 5] = [
    ("back", "action-back"),
    ("fullscreen", "action-fullscreen"),
    ("grid", "action-grid"),
    ("grade-doubtful", "grade-likely-losing"),
    ("twist-caption", ""),
];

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
    for id in &ids {
        writeln!(code, "pub const {}: Message = Message::Id({id:?});", id.to_uppercase().replace('-', "_"))?;
    }
    fs::write(out_dir.join("messages.rs"), code)?;
    Ok(fs::write(out_dir.join("variants.rs"), families(&ids)?)?)
}

fn families(ids: &[String]) -> anyhow::Result<String> {
    let mut code = String::new();
    for (function, kind, prefix) in FAMILIES {
        // An id does not tell whether its variant has fields.
        code += "#[allow(clippy::unneeded_struct_pattern)]\n";
        writeln!(code, "pub fn {function}(variant: crate::{kind}) -> Message {{ match variant {{")?;
        for id in ids {
            let regular = IRREGULAR.iter().find(|(odd, _)| odd == id).map_or(id.as_str(), |(_, regular)| regular);
            if let Some(variant) = regular.strip_prefix(prefix) {
                writeln!(code, "crate::{kind}::{} {{ .. }} => Message::Id({id:?}),", camel_case(variant))?;
            }
        }
        code += "} }\n";
    }
    Ok(code)
}
