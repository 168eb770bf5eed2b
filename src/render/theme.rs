//! Where blocks and the backdrop come from: built-in art, or a player's PNGs.

use super::bitmap::Bitmap;
use super::{backdrop, vector};
use crate::frame::{Rgba, Size};
use crate::rules::Color;
use crate::store::{self, BUILT_IN_THEMES};
use image::{ImageFormat, ImageReader, Limits};
use std::io::Cursor;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 64 << 20;
const MAX_SIDE: u32 = 4096;
/// Larger block pictures are shrunk to this on loading, to bound what a theme keeps in memory.
const MAX_BLOCK_SIDE: i32 = 512;

/// In the order of [`BUILT_IN_THEMES`].
#[derive(Clone, Copy, Default)]
enum BuiltInTheme {
    #[default]
    Glossy,
    Balls,
    Contrast,
}

impl BuiltInTheme {
    fn named(name: &str) -> Option<BuiltInTheme> {
        let themes = [BuiltInTheme::Glossy, BuiltInTheme::Balls, BuiltInTheme::Contrast];
        BUILT_IN_THEMES.into_iter().zip(themes).find_map(|(known, theme)| (known == name).then_some(theme))
    }
}

#[derive(Default)]
pub struct Theme {
    /// Supplies whatever the player's folder does not.
    base: BuiltInTheme,
    blocks: [Option<Bitmap>; Color::MAX as usize],
    background: Option<Bitmap>,
}

/// Something in a theme that had to be replaced by the built-in art.
#[derive(Debug, PartialEq, Eq)]
pub enum ThemeFault {
    NoFolder,
    File { name: String, cause: String },
}

impl Theme {
    /// The built-in themes, then the player's.
    pub fn names(themes_dir: &Path) -> Vec<String> {
        let folders = entries(themes_dir)
            .filter(|(name, path)| path.is_dir() && BuiltInTheme::named(&name.to_lowercase()).is_none());
        let mut own: Vec<String> =
            folders.map(|(name, _)| name).filter(|name| !name.contains(store::text::is_control)).collect();
        own.sort();
        BUILT_IN_THEMES.into_iter().map(str::to_owned).chain(own).collect()
    }

    pub fn load(name: &str, themes_dir: &Path) -> (Theme, Vec<ThemeFault>) {
        let mut theme = Theme::default();
        if let Some(base) = BuiltInTheme::named(name) {
            return (Theme { base, ..theme }, Vec::new());
        }
        let Some(folder) = entry_in_any_case(themes_dir, name).filter(|folder| folder.is_dir()) else {
            return (theme, vec![ThemeFault::NoFolder]);
        };
        let mut faults = Vec::new();
        let mut read = |name: String, required: bool| {
            let picture = match entry_in_any_case(&folder, &name) {
                Some(path) => read_png(&path).map_err(|error| format!("{error:#}")),
                None if required => Err("it is missing".to_owned()),
                None => return None,
            };
            picture.map_err(|cause| faults.push(ThemeFault::File { name, cause })).ok()
        };
        theme.blocks = Color::ALL.map(|color| {
            let picture = read(format!("{}.png", color.number()), true)?;
            Some(picture.resized(Size::new(picture.size.w.min(MAX_BLOCK_SIDE), picture.size.h.min(MAX_BLOCK_SIDE))))
        });
        theme.background = read("background.png".to_owned(), false);
        (theme, faults)
    }

    pub(super) fn block(&self, color: Color, size: Size) -> Bitmap {
        let template = match self.base {
            BuiltInTheme::Glossy => include_str!("../../assets/art/themes/glossy.svg"),
            BuiltInTheme::Balls => include_str!("../../assets/art/themes/balls.svg"),
            BuiltInTheme::Contrast => include_str!("../../assets/art/themes/contrast.svg"),
        };
        match &self.blocks[color.index()] {
            Some(picture) => picture.resized(size),
            None => vector::block(template, color, size),
        }
    }

    /// Paints into `canvas`, whose memory is reused while a window's edge is dragged.
    pub(super) fn backdrop(&self, size: Size, canvas: &mut Bitmap) {
        match (&self.background, self.base) {
            (Some(picture), _) => *canvas = backdrop::cover(picture, size),
            (None, BuiltInTheme::Contrast) => *canvas = Bitmap::from_fn(size, |_, _| Rgba::BLACK.premultiplied()),
            (None, _) => backdrop::dusk(size, canvas),
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
}

/// A theme made on Windows may say `1.PNG`.
fn entry_in_any_case(folder: &Path, wanted: &str) -> Option<PathBuf> {
    entries(folder).find(|(name, _)| name.to_lowercase() == wanted.to_lowercase()).map(|(_, path)| path)
}

fn read_png(path: &Path) -> anyhow::Result<Bitmap> {
    let mut reader =
        ImageReader::with_format(Cursor::new(store::read_limited(path, MAX_FILE_BYTES)?), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits);
    let image = reader.decode().map_err(|error| match error {
        image::ImageError::Limits(_) => anyhow::anyhow!("it is over {MAX_SIDE} pixels on a side"),
        error => anyhow::anyhow!("it is not a readable PNG ({error})"),
    })?;
    let image = image.into_rgba8();
    let premultiplied = |&image::Rgba([r, g, b, a]): &image::Rgba<u8>| {
        Rgba::hex(u32::from_be_bytes([0, r, g, b])).faded(f32::from(a) / 255.0).premultiplied()
    };
    let size = Size::new(image.width() as i32, image.height() as i32);
    Ok(Bitmap { size, values: image.pixels().map(premultiplied).collect() })
}
