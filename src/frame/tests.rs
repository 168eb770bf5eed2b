use super::fallback::NoFont;
use super::*;
use std::time::Duration;

const FACE: Face = Face { weight: Weight::Regular, size: 100 };

fn lines(mut text: &str, width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let line;
        (line, text) = FACE.break_line(text, width);
        lines.push(line);
    }
    lines
}

fn glyphs(text: &str) -> Vec<Option<Glyph>> {
    shaped(text, Weight::Regular, |glyphs, _| glyphs.iter().map(|placed| placed.glyph).collect())
}

#[test]
fn pairs_are_kerned_in_latin_and_cyrillic() {
    for [left, right] in [["A", "V"], ["T", "o"], ["Г", "А"]] {
        assert!(FACE.width(&[left, right].concat()) + 2 < FACE.width(left) + FACE.width(right), "{left}{right}");
    }
}

#[test]
fn an_accent_joins_its_letter_and_joiners_take_no_room() {
    assert!(glyphs("e\u{301}") == glyphs("é"));
    assert_eq!(FACE.width("\u{200d}no\u{200f}n\u{fe0f}"), FACE.width("non"));
}

#[test]
fn every_character_that_can_be_typed_alone_takes_room_of_its_own() {
    for character in (' '..='~').chain('¡'..='¬').chain('®'..='ſ').chain('˘'..='˝').chain("ˆˇˉ΄΅".chars()) {
        assert!(FACE.width(&format!("n{character}n")) > FACE.width("nn") + 10, "{character}");
    }
}

#[test]
fn lines_are_shaped_without_allocating_even_when_there_are_too_many_to_keep() {
    FACE.width("Popfall");
    let numbers: Vec<String> = (1000..2000).map(|number| number.to_string()).collect();
    let width = FACE.width("1000");
    let shape = || assert!(numbers.iter().all(|number| FACE.width(number) == width));
    assert_eq!(allocation_counter::measure(shape).count_total, 0);
}

#[test]
fn lines_break_between_words_and_never_at_a_space_that_forbids_it() {
    assert_eq!(lines("one two three", FACE.width("one two") + 2), ["one two", "three"]);
    assert_eq!(lines("par 1\u{a0}000", FACE.width("par 1 0")), ["par", "1\u{a0}000"]);
    assert_eq!(lines("nnnnn", FACE.width("nn") + 2), ["nn", "nn", "n"]);
    assert_eq!(lines("né", 0), ["n", "é"]);
}

#[test]
fn japanese_breaks_without_spaces_but_not_before_its_punctuation() {
    assert_eq!(lines("あいう。えお", 350), ["あい", "う。え", "お"]);
}

#[test]
fn no_wrapped_line_is_wider_than_its_room() {
    let text = "AVATAR To Yo, WAVY T. A. Гадать у ТУЛЫ: a/long/path-like.name 日本語の、テスト。";
    for width in (110..1500).step_by(7) {
        assert!(lines(text, width).iter().all(|line| FACE.width(line) <= width), "{width}");
    }
}

#[test]
fn only_a_script_that_is_not_built_in_needs_a_font() {
    assert!(matches!(ScriptFont::find(None, "uk", "Ґудзик ığş łź ×…"), Ok(None)));
    assert!(matches!(ScriptFont::find(None, "ja", "日本語"), Err(NoFont)));
}

#[test]
fn japanese_and_chinese_draw_the_character_that_they_share_differently() {
    let [japanese, chinese] = [("ja", "直す"), ("zh-CN", "直线")].map(|(language, sample)| {
        let font = ScriptFont::find(Some(&crate::desktop::SystemFonts), language, sample)
            .ok()
            .expect("scripts/test installs a font");
        use_fonts(Some(&crate::desktop::SystemFonts), language, font);
        format!("{:?}", glyphs("直")[0].unwrap().outline().unwrap().0.curves)
    });
    assert!(japanese != chinese);
}

#[test]
fn a_font_for_a_name_comes_with_a_wake_and_is_not_waited_for() {
    use_fonts(Some(&crate::desktop::SystemFonts), "en", None);
    let mut frame = Frame::default();
    frame.clear(Size::default());
    let edition = frame.fonts_edition;
    assert!(glyphs("語") == [None]);

    let (jobs, wakes) = crate::desktop::Threads::watched();
    search_fonts(&jobs);
    wakes.recv_timeout(Duration::from_secs(600)).unwrap();
    frame.clear(Size::default());
    assert_ne!(frame.fonts_edition, edition);
    assert!(glyphs("語") != [None] && glyphs("語") != glyphs("\u{fffd}"));
}
