//! Choosing a language.

use crate::language::Message::Id;
use crate::language::{Code, Shown, lazy, message};
use crate::session::LanguageTrouble;
use crate::store::text::shown;
use std::fmt::Display;
use std::path::Path;

/// For when its own name cannot be shown.
pub fn foreign_language(code: &Code) -> impl Display {
    lazy(move |f| match code.as_str() {
        "ja" => Id("language-japanese").fmt(f),
        "zh-CN" => Id("language-chinese").fmt(f),
        other => f.write_str(other),
    })
}

pub fn language_trouble(trouble: &LanguageTrouble) -> String {
    let name = |path: &Path| shown(Path::new(path.file_name().unwrap_or_default()));
    match trouble {
        LanguageTrouble::NotOffered(code) => message!("language-not-offered", code = code.as_str()).to_string(),
        LanguageTrouble::NoFont(code) => {
            message!("language-no-font", language = Shown(foreign_language(code))).to_string()
        }
        LanguageTrouble::Misnamed(path) => message!("language-misnamed", file = name(path)).to_string(),
        LanguageTrouble::NotRead(error) => message!("not-read", error = Shown(error)).to_string(),
        LanguageTrouble::Faults(path, first, count) => {
            message!("language-faults", file = name(path), fault = Shown(first), count).to_string()
        }
    }
}
