use super::*;

fn ranked<const N: usize>(language: &str, faces: [(&str, u16); N]) -> [String; N] {
    let mut fonts = Database::new();
    fonts.load_font_data(notosans::REGULAR_TTF.to_vec());
    let mut faces = faces.map(|(name, weight)| FaceInfo {
        post_script_name: name.to_owned(),
        weight: fontdb::Weight(weight),
        ..fonts.faces().next().unwrap().clone()
    });
    faces.sort_by_key(|face| unlikeness(face, language, 700));
    faces.map(|face| face.post_script_name)
}

#[test]
fn a_font_outlives_its_file_being_overwritten() {
    let (file, mut fonts) = (tempfile::NamedTempFile::new().unwrap().into_temp_path(), Database::new());
    std::fs::write(&file, notosans::REGULAR_TTF).unwrap();
    fonts.load_font_file(&file).unwrap();
    let (font, _) = Library { fonts, opened: FxHashMap::default() }.find("en", 400, &['a']).unwrap();
    std::fs::write(&file, "").unwrap();
    assert!(font == notosans::REGULAR_TTF);
}

#[test]
fn a_thin_face_comes_after_any_other_and_the_nearest_weight_first() {
    let faces = [("Sans-Thin", 100), ("Serif", 400), ("Sans", 400), ("Sans-Bold", 700)];
    assert_eq!(ranked("en", faces), ["Sans-Bold", "Sans", "Serif", "Sans-Thin"]);
}

#[test]
fn japanese_and_chinese_each_get_their_own_font_on_every_system() {
    for (japanese, chinese) in [
        ("NotoSansCJKjp-Bold", "NotoSansCJKsc-Bold"),
        ("YuGothic-Bold", "MicrosoftYaHei-Bold"),
        ("HiraginoSans-W7", "HiraginoSansGB-W6"),
    ] {
        let faces = [("NotoSansCJKkr-Bold", 700), (chinese, 700), (japanese, 700)];
        assert_eq!([&ranked("ja", faces)[0], &ranked("zh-CN", faces)[0]], [japanese, chinese]);
    }
}
