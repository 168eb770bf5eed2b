use crate::frame::{Frame, Size};
use crate::render::{Renderer, Target, Theme};
use crate::ui::App;

/// A renderer with pixels of its own.
#[derive(Default)]
pub struct Framebuffer {
    pub renderer: Renderer,
    pub pixels: Vec<u32>,
    pub size: Size,
    /// Only the built-in ones are found.
    theme: String,
}

impl Framebuffer {
    /// Returns how many pixels were drawn.
    pub fn show(&mut self, app: &mut App) -> usize {
        if self.theme != app.settings().theme {
            let name = app.settings().theme.clone();
            let (theme, faults) = Theme::load(&name, &crate::desktop::files::file(""));
            self.renderer.set_theme(theme);
            app.report_theme_faults(&name, &faults);
            self.theme = name;
        }
        let drawn = self.draw(app.frame());
        if self.renderer.is_calming() {
            app.animate();
        }
        drawn
    }

    pub fn draw(&mut self, frame: &Frame) -> usize {
        self.size = frame.size;
        self.pixels.resize(frame.size.area(), 0);
        let changed =
            self.renderer.draw(frame, &mut Target { pixels: &mut self.pixels, stride: frame.size.w as usize });
        changed.iter().map(|rect| rect.size().area()).sum()
    }
}
