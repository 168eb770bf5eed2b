//! The catalogs that are built in.

pub struct Shipped {
    pub code: &'static str,
    /// In the language itself. It is here as well as in the catalog, so that listing the languages reads none of them.
    pub name: &'static str,
    /// The page has only English built in, and fetches the others.
    pub files: &'static [&'static str],
}

macro_rules! translation {
    ($code:literal, $name:literal) => {
        Shipped {
            code: $code,
            name: $name,
            files: match cfg!(target_family = "wasm") {
                true => &[],
                false => &[include_str!(concat!("../../assets/languages/", $code, ".ftl"))],
            },
        }
    };
}

/// In the order of the settings, English first.
pub static SHIPPED: &[Shipped] = &[
    Shipped { code: "en", name: "English", files: ENGLISH },
    translation!("de", "Deutsch"),
    translation!("es", "Español"),
    translation!("fr", "Français"),
    translation!("it", "Italiano"),
    translation!("pl", "Polski"),
    translation!("pt-BR", "Português (Brasil)"),
    translation!("tr", "Türkçe"),
    translation!("ru", "Русский"),
    translation!("uk", "Українська"),
    translation!("ja", "日本語"),
    translation!("zh-CN", "简体中文"),
];

/// A file for each topic, as the build finds them.
const ENGLISH: &[&str] = &include!(concat!(env!("OUT_DIR"), "/english.rs"));
