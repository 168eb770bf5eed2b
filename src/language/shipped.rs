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

/// A file for each topic.
const ENGLISH: &[&str] = &[
    include_str!("../../assets/languages/en/climb.ftl"),
    include_str!("../../assets/languages/en/coach.ftl"),
    include_str!("../../assets/languages/en/common.ftl"),
    include_str!("../../assets/languages/en/custom.ftl"),
    include_str!("../../assets/languages/en/errors.ftl"),
    include_str!("../../assets/languages/en/formats.ftl"),
    include_str!("../../assets/languages/en/help.ftl"),
    include_str!("../../assets/languages/en/keys.ftl"),
    include_str!("../../assets/languages/en/languages.ftl"),
    include_str!("../../assets/languages/en/menu.ftl"),
    include_str!("../../assets/languages/en/notices.ftl"),
    include_str!("../../assets/languages/en/page.ftl"),
    include_str!("../../assets/languages/en/play.ftl"),
    include_str!("../../assets/languages/en/puzzle-names.ftl"),
    include_str!("../../assets/languages/en/puzzles.ftl"),
    include_str!("../../assets/languages/en/results.ftl"),
    include_str!("../../assets/languages/en/review.ftl"),
    include_str!("../../assets/languages/en/rush.ftl"),
    include_str!("../../assets/languages/en/scores.ftl"),
    include_str!("../../assets/languages/en/settings.ftl"),
    include_str!("../../assets/languages/en/sharing.ftl"),
    include_str!("../../assets/languages/en/versus.ftl"),
];
