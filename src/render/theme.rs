//! Where blocks and the backdrop come from: built-in art, or a player's PNGs.

use super::art;
use super::bitmap::Bitmap;
use crate::frame::{Neighbors, Rgba, Size};
use crate::language::{in_english_or, tr};
use crate::rules::Color;
use crate::rules::rush::Charge;
use crate::store::{BUILT_IN_THEMES, StorePath, ThemeFolder};
use anyhow::{Result, anyhow, bail};
use image::{ImageFormat, ImageReader, Limits};
use std::io::Cursor;

const MAX_SIDE: u32 = 4096;
/// Larger block pictures are shrunk to this on loading, to bound what a theme keeps in memory.
const MAX_BLOCK_SIDE: i32 = 512;
/// The background is halved again while a side is over this.
const SMALLEST_BACKGROUND_SIDE: i32 = 1024;

/// In the order of [`BUILT_IN_THEMES`].
#[derive(Clone, Copy, Default)]
enum BuiltInTheme {
    #[default]
    Glossy,
    Balls,
    Contrast,
}

#[derive(Default)]
pub struct Theme {
    /// Supplies whatever the player's folder does not.
    base: BuiltInTheme,
    blocks: [Option<Bitmap>; Color::MAX as usize],
    /// The picture and its halvings, so that fitting it to the window is quick. Empty if there is none.
    backgrounds: Vec<Bitmap>,
}

/// Something in a theme that had to be replaced by the built-in art.
#[derive(Debug, PartialEq, Eq)]
pub enum ThemeFault {
    NoFolder,
    File { name: String, cause: String },
}

impl Theme {
    pub fn built_in(name: &str) -> Option<Theme> {
        let themes = [BuiltInTheme::Glossy, BuiltInTheme::Balls, BuiltInTheme::Contrast];
        let (_, base) = BUILT_IN_THEMES.into_iter().zip(themes).find(|&(known, _)| known == name)?;
        Some(Theme { base, ..Theme::default() })
    }

    /// This reads and decodes files, which can take seconds.
    pub fn load(name: &str, themes_dir: &StorePath) -> (Theme, Vec<ThemeFault>) {
        if let Some(theme) = Theme::built_in(name) {
            return (theme, Vec::new());
        }
        let mut theme = Theme::default();
        let Some(folder) = ThemeFolder::find(themes_dir, name) else {
            return (theme, vec![ThemeFault::NoFolder]);
        };
        let mut faults = Vec::new();
        let mut read = |name: String, required: bool| {
            let picture = match folder.read(&name) {
                Some(file) => file.map_err(Into::into).and_then(decode).map_err(|error| error.to_string()),
                None if required => Err(tr!("picture-missing")),
                None => return None,
            };
            picture.map_err(|cause| faults.push(ThemeFault::File { name, cause })).ok()
        };
        theme.blocks = Color::ALL.map(|color| {
            let picture = read(format!("{}.png", color.number()), true)?;
            Some(picture.resized(Size::new(picture.size.w.min(MAX_BLOCK_SIDE), picture.size.h.min(MAX_BLOCK_SIDE))))
        });
        let halved = |picture: &Bitmap| {
            let Size { w, h } = picture.size;
            (w.max(h) > SMALLEST_BACKGROUND_SIDE).then(|| picture.stretched(Size::new((w + 1) / 2, (h + 1) / 2)))
        };
        theme.backgrounds = std::iter::successors(read("background.png".to_owned(), false), halved).collect();
        (theme, faults)
    }

    pub(super) fn block(&self, color: Color, size: Size) -> Bitmap {
        let drawn = |template| art::block(template, color, size);
        match (&self.blocks[color.index()], self.base) {
            (Some(picture), _) => picture.resized(size),
            (None, BuiltInTheme::Glossy) => drawn(include_str!("../../assets/art/themes/glossy.svg")),
            (None, BuiltInTheme::Balls) => drawn(include_str!("../../assets/art/themes/balls.svg")),
            (None, BuiltInTheme::Contrast) => {
                art::slab(Rgba::of_block(color), Neighbors::NONE, size).under(&drawn(art::CONTRAST_EMBLEM))
            }
        }
    }

    /// A player's picture lends the charge its color, and takes the emblem's place.
    pub(super) fn charged_block(&self, color: Color, charge: Charge, size: Size) -> Bitmap {
        let template = art::charge_template(charge);
        match (&self.blocks[color.index()], self.base) {
            (Some(picture), _) => {
                let small = picture.resized(Size::new((size.w * 2 / 5).max(1), (size.h * 2 / 5).max(1)));
                art::shaded(template, small.mean_color(), "", size).under(&small)
            }
            (None, BuiltInTheme::Contrast) => {
                let flat = template.replace("url(#body)", "{base}").replace("{ink}", "{contrast}");
                // A white edge would not part a light charge from its group.
                let flat = flat.replace(r##"stroke="#fff""##, r#"stroke="{contrast}""#);
                art::block(&flat.replace("{relief}", "none"), color, size)
            }
            (None, _) => art::block(template, color, size),
        }
    }

    /// A player's background stays, and so does high contrast's black.
    pub(super) fn has_skies(&self) -> bool {
        self.backgrounds.is_empty() && !matches!(self.base, BuiltInTheme::Contrast)
    }

    /// What stands behind everything, where the theme has no skies.
    pub(super) fn background(&self, size: Size) -> Bitmap {
        let smallest_sharp = self.backgrounds.iter().rfind(|it| it.size.w >= size.w && it.size.h >= size.h);
        match smallest_sharp.or(self.backgrounds.first()) {
            Some(picture) => picture.covering(size).opaque(),
            None => Bitmap::from_fn(size, |_, _| Rgba::BLACK.premultiplied()),
        }
    }
}

/// The error says what is wrong with the file.
fn decode(file: Vec<u8>) -> Result<Bitmap> {
    match image::guess_format(&file) {
        Ok(ImageFormat::Png) | Err(_) => {}
        Ok(other) => bail!(tr!("not-png", format = format!("{other:?}").to_uppercase())),
    }
    let mut reader = ImageReader::with_format(Cursor::new(file), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits);
    let image = reader.decode().map_err(|error| match error {
        image::ImageError::Limits(_) => anyhow!(tr!("picture-too-large", most = MAX_SIDE)),
        error => anyhow!(in_english_or(format!("it is not a readable PNG ({error})"), tr!("png-unreadable"))),
    })?;
    let image = image.into_rgba8();
    let premultiplied = |&image::Rgba([r, g, b, a]): &image::Rgba<u8>| {
        Rgba::hex(u32::from_be_bytes([0, r, g, b])).faded(f32::from(a) / 255.0).premultiplied()
    };
    let size = Size::new(image.width() as i32, image.height() as i32);
    Ok(Bitmap { size, values: image.pixels().map(premultiplied).collect() })
}
