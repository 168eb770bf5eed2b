use super::*;
use crate::language::SHIPPED;

#[test]
fn it_has_every_letter_of_each_shipped_alphabet() {
    let rules = Rules::Classic(Default::default());
    let mut pad = NameEntry::new(Purpose::Difficulty { rules, saving: None }, "A");
    let mut keys = String::new();
    for (script, shifted) in (0..SCRIPTS.len()).flat_map(|script| [(script, false), (script, true)]) {
        (pad.script, pad.shifted) = (script, shifted);
        assert_eq!(pad.letters().count(), 40);
        keys.extend(pad.letters());
    }
    let alphabetic = SHIPPED.iter().filter(|it| !matches!(it.code, "ja" | "zh-CN"));
    let written = alphabetic.flat_map(|it| it.files).flat_map(|file| file.chars());
    let letters = written.filter(|it| it.is_alphabetic() && !"ªºẞ".contains(*it)).chain("ÿŸœŒźŹ".chars());
    assert_eq!(letters.filter(|&it| !keys.contains(it)).collect::<String>(), "");
}
