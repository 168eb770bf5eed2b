use super::bitmap::{Bitmap, Mask};
use super::cache::GlyphKey;
use super::{Renderer, Target, Theme, ThemeFault, art, cache};
use crate::desktop::files::file;
use crate::devtools::headless::Framebuffer;
use crate::frame::{Face, Figure, Frame, Item, Paint, Point, Rect, Rgba, Size, Vec2, Weight, shaped};
use crate::rules::Color;
use crate::rules::rush::Charge;
use crate::store::{BUILT_IN_THEMES, theme_names};

const BLOCK: Size = Size::new(40, 40);

/// Linear RGB to linear RGB. The three dichromacies are those of Machado, Oliveira and Fernandes (2009).
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    ("grayscale", [[0.2126, 0.7152, 0.0722]; 3]),
    ("protanopia", [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]),
    ("deuteranopia", [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]]),
    ("tritanopia", [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]]),
];

/// CIELAB, in which a distance of about 2.3 is just noticeable.
fn seen_with(vision: [[f32; 3]; 3], pixel: u32) -> [f32; 3] {
    let times = |matrix: [[f32; 3]; 3], v: [f32; 3]| {
        matrix.map(|row| (row[0] * v[0] + row[1] * v[1] + row[2] * v[2]).clamp(0.0, 1.0))
    };
    let [_, rgb @ ..] = pixel.to_be_bytes();
    let linear = rgb
        .map(|value| f32::from(value) / 255.0)
        .map(|v| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) });
    let to_white = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];
    let [x, y, z] =
        times(to_white, times(vision, linear)).map(|v| if v > 0.008856 { v.cbrt() } else { 7.787 * v + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn distance(vision: [[f32; 3]; 3], a: u32, b: u32) -> f32 {
    seen_with(vision, a).iter().zip(seen_with(vision, b)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

fn pairs() -> impl Iterator<Item = (Color, Color)> {
    Color::ALL.into_iter().flat_map(|a| Color::ALL.into_iter().filter(move |&b| a < b).map(move |b| (a, b)))
}

#[test]
fn the_ten_colors_differ_with_every_kind_of_vision() {
    for (name, vision) in VISIONS {
        for (a, b) in pairs() {
            let apart = distance(vision, Rgba::of_block(a).premultiplied(), Rgba::of_block(b).premultiplied());
            assert!(
                apart >= if name == "grayscale" { 5.0 } else { 12.0 },
                "{a:?} and {b:?} are {apart} apart in {name}"
            );
        }
    }
}

#[test]
fn the_blocks_of_every_theme_differ_plainly_with_every_kind_of_vision() {
    for theme in BUILT_IN_THEMES {
        let blocks = Color::ALL.map(|color| Theme::load(theme, &file("")).0.block(color, BLOCK));
        for ((name, vision), (a, b)) in VISIONS.into_iter().flat_map(|vision| pairs().map(move |pair| (vision, pair))) {
            let pixels = blocks[a.index()].values.iter().zip(&blocks[b.index()].values);
            let plainly_different = pixels.filter(|&(&a, &b)| distance(vision, a, b) > 20.0).count();
            assert!(
                plainly_different * 100 >= BLOCK.area() * 4,
                "{theme}: {a:?} and {b:?} in {name}: {plainly_different}"
            );
        }
    }
}

#[test]
fn each_color_has_an_emblem_of_its_own_shape() {
    let emblem_only = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 -30 60 60">{emblem}</svg>"#;
    let shapes = Color::ALL.map(|color| art::block(emblem_only, color, BLOCK).alpha());
    for (a, b) in pairs() {
        let count = |keep: fn(bool, bool) -> bool| {
            shapes[a.index()]
                .values
                .iter()
                .zip(&shapes[b.index()].values)
                .filter(|&(&a, &b)| keep(a > 127, b > 127))
                .count()
        };
        assert!(count(|a, b| a != b) * 4 >= count(|a, b| a || b), "{a:?} and {b:?}");
    }
}

fn glyph(character: char) -> Mask {
    let glyph = shaped(&character.to_string(), Weight::Bold, |glyphs, _| glyphs[0].glyph.unwrap());
    cache::glyph(GlyphKey { glyph, size: 20, phase: 0, halo: false }).0
}

#[test]
fn latin_greek_and_cyrillic_have_their_own_glyphs_and_other_scripts_draw_something() {
    let stand_in = glyph(char::REPLACEMENT_CHARACTER);
    for character in "AéřłğếΩάЖїў".chars() {
        assert!(glyph(character).values.contains(&255) && glyph(character) != stand_in, "{character}");
    }
    for character in "語ก\u{10fffd}".chars() {
        assert!(glyph(character).values.iter().any(|&coverage| coverage > 100), "{character}");
    }
}

#[test]
fn kerned_text_is_drawn_as_wide_as_it_is_measured() {
    let (size, face, words) = (Size::new(400, 64), Face { weight: Weight::Bold, size: 30 }, "AVATAVATAVATAVA");
    let paint = Paint::Text { words: 0..words.len(), face, color: Rgba::hex(0xffffff), halo: false };
    let items = vec![Item { rect: Rect::new(10, 20, face.width(words), 22), paint }];
    let mut pixels = vec![0; size.area()];
    let frame = Frame { size, items, words: words.to_owned(), ..Frame::default() };
    Renderer::default().draw(&frame, &mut Target { pixels: &mut pixels, stride: 400 });
    let last_ink =
        (0..size.area()).filter(|&at| pixels[at] >> 8 & 0xff > 0xc0).map(|at| at as i32 % 400).max().unwrap();
    assert!((0..=3).contains(&(10 + face.width(words) - last_ink)), "{last_ink}");
}

fn png(side: u32, color: png::ColorType, depth: png::BitDepth, pixel: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, 2);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == png::ColorType::Indexed {
        encoder.set_palette(vec![0, 0, 0, 0x66, 0x66, 0x66]);
    }
    encoder.write_header().unwrap().write_image_data(&pixel.repeat(2 * side as usize)).unwrap();
    bytes
}

#[test]
fn a_players_theme_takes_any_kind_of_png_and_falls_back_file_by_file() {
    use png::BitDepth::*;
    use png::ColorType::*;
    let dir = tempfile::tempdir().unwrap();
    let gray = png(2, Grayscale, Eight, &[0x66]);
    let files = [
        ("1.png", png(2, Rgb, Eight, &[0x66; 3])),
        ("2.PNG", png(900, Rgba, Sixteen, &[0x66, 0x66, 0x66, 0x66, 0x66, 0x66, 0xff, 0xff])),
        ("3.png", png(2, Indexed, Eight, &[1])),
        ("4.png", gray.clone()),
        ("5.png", png(1, Grayscale, Sixteen, &[0x66; 2])),
        ("6.png", png(2, GrayscaleAlpha, Eight, &[0x66, 0xff])),
        ("7.png", gray[..40].to_vec()),
        ("8.png", png(5000, Grayscale, Eight, &[0x66])),
        ("9.png", b"\xff\xd8\xff\xe0".to_vec()),
        ("background.png", gray),
    ];
    std::fs::create_dir(dir.path().join("Mine")).unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(dir.path().join("Mine").join(name), bytes).unwrap());

    assert_eq!(theme_names(&file(dir.path())), ["glossy", "balls", "contrast", "Mine"]);
    let (theme, faults) = Theme::load("mine", &file(dir.path()));
    let all_gray = Bitmap::from_fn(BLOCK, |_, _| 0xff66_6666);
    for color in Color::ALL {
        let expected = if color.number() <= 6 { all_gray.clone() } else { Theme::default().block(color, BLOCK) };
        assert!(theme.block(color, BLOCK) == expected, "{color:?}");
    }
    let bomb = theme.charged_block(Color::ALL[0], Charge::Bomb, BLOCK);
    assert!(bomb.row(20)[20] == 0xff66_6666 && bomb.row(20)[9] == 0xff66_6666 && !theme.has_skies());
    assert!(theme.background(BLOCK) == all_gray);
    let told = faults.iter().map(|fault| {
        if let ThemeFault::File { name, cause } = fault { format!("{name}: {cause}") } else { String::new() }
    });
    let expected = [
        "7.png: it is not a readable PNG",
        "8.png: it is over 4096 pixels",
        "9.png: it is JPEG, not PNG",
        "10.png: it is missing",
    ];
    assert_eq!(faults.len(), expected.len());
    told.zip(expected).for_each(|(told, expected)| assert!(told.starts_with(expected), "{told}"));
}

fn frame_of(figure: Figure, size: Size) -> Frame {
    let item = Item { rect: figure.bounds(), paint: Paint::Figure { figure, color: Rgba::WHITE } };
    Frame { size, items: vec![item], ..Frame::default() }
}

#[test]
fn a_ring_or_a_ray_costs_only_the_tiles_that_it_crosses() {
    let size = Size::new(1024, 1024);
    let ring = Figure::Wave { center: Vec2::new(512.0, 512.0), radius: 500.0, width: 12.0 };
    let corners = [(10.0, 10.0), (20.0, 10.0), (1010.0, 1010.0), (1000.0, 1010.0)].map(|(x, y)| Vec2::new(x, y));
    for figure in [ring, Figure::Quad { corners, fades: false }] {
        let mut framebuffer = Framebuffer::default();
        framebuffer.draw(&Frame { size, ..Frame::default() });
        let tiles = framebuffer.draw(&frame_of(figure, size)) / (32 * 32);
        assert!((60..=180).contains(&tiles), "{tiles} of 1024");
    }
}

#[test]
fn a_quad_covers_its_area_whichever_way_round_it_goes() {
    let size = Size::new(64, 64);
    let triangle = [(5.3, 8.1), (55.3, 8.1), (20.0, 48.1), (20.0, 48.1)].map(|(x, y)| Vec2::new(x, y));
    for corners in [triangle, [3, 2, 1, 0].map(|index| triangle[index])] {
        let mut framebuffer = Framebuffer::default();
        framebuffer.renderer.set_theme(Theme::built_in("contrast").unwrap());
        framebuffer.draw(&frame_of(Figure::Quad { corners, fades: false }, size));
        let area = framebuffer.pixels.iter().map(|pixel| pixel & 255).sum::<u32>() / 255;
        assert!(area.abs_diff(50 * 40 / 2) < 15, "{area}");
    }
}

#[test]
fn a_figure_keeps_to_its_rectangle_at_any_place_in_the_window() {
    let size = Size::new(37, 20);
    let figure = Figure::Glow { center: Vec2::new(18.0, 10.0), radius: 500.0 };
    for (x, w) in (0..size.w).flat_map(|x| [1, 7, 8, 9, 30].map(|w| (x, w))) {
        let (rect, mut framebuffer) = (Rect::new(x, 3, w, 11), Framebuffer::default());
        let item = Item { rect, paint: Paint::Figure { figure, color: Rgba::WHITE.faded(0.5) } };
        framebuffer.renderer.set_theme(Theme::built_in("contrast").unwrap());
        framebuffer.draw(&Frame { size, items: vec![item], ..Frame::default() });
        for (at, pixel) in (0..).zip(&framebuffer.pixels) {
            let is_inside = rect.contains(Point { x: at % size.w, y: at / size.w });
            assert!(if is_inside { 120..=128 } else { 0..=0 }.contains(&(pixel & 255)), "{rect:?} at {at}");
        }
    }
}

#[test]
fn a_charge_is_mostly_the_color_of_its_block() {
    for (theme, charge) in BUILT_IN_THEMES.into_iter().flat_map(|theme| Charge::ALL.map(|charge| (theme, charge))) {
        let [red, blue] = [0, 2].map(|it| Theme::built_in(theme).unwrap().charged_block(Color::ALL[it], charge, BLOCK));
        let differing = red.values.iter().zip(&blue.values).filter(|&(&a, &b)| distance(VISIONS[1].1, a, b) > 20.0);
        // It is drawn a quarter larger than a cell.
        assert!(differing.count() * 25 / 16 > BLOCK.area() * 2 / 5, "{theme} {charge:?}");
    }
}
