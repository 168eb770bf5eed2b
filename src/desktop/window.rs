//! The window, and getting frames onto it.

use super::hints::TITLE;
use super::placement::Placement;
use crate::frame::{Point, Rect, Size};
use crate::render::{self, Renderer, Target};
use crate::settings::{Settings, WindowSize};
use crate::ui::App;
use anyhow::{Context, Result, anyhow};
use sdl2::event::WindowEvent;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::BlendMode;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, VideoSubsystem};
use std::rc::Rc;
use std::time::Duration;

const ICON_SIDE: i32 = 64;

pub struct Display {
    window: Window,
    pub video: VideoSubsystem,
    pub pump: Rc<EventPump>,
    pub renderer: Renderer,
    /// Drawn on in place of a window surface whose format is not ours.
    stand_in: Option<Surface<'static>>,
    rects: Vec<sdl2::rect::Rect>,
    /// The surface that holds the last frame: its size in pixels, and where they are.
    surface: (Size, usize),
    /// The window system has lost the picture, though the surface has not.
    exposed: bool,
    pub refresh_period: Duration,
    pub placement: Placement,
    opened_on: i32,
    fullscreen: bool,
    takes_text: bool,
    text_field: Option<Rect>,
    shows_pointer: bool,
    holds_pointer: bool,
    holds_off_screensaver: bool,
}

impl Display {
    /// Unless `exact_size`, a window that would not fit the desktop is made smaller.
    pub fn open(video: VideoSubsystem, settings: &Settings, exact_size: bool) -> Result<Display> {
        let pump = Rc::new(video.sdl().event_pump().map_err(|error| anyhow!(error))?);
        let WindowSize { mut width, mut height } = settings.window;
        let monitor = Some(settings.monitor as i32 - 1).filter(|&it| video.display_bounds(it).is_ok()).unwrap_or(0);
        if let Some(desktop) = (!exact_size).then(|| video.display_usable_bounds(monitor).ok()).flatten() {
            width = width.min(desktop.width()).max(WindowSize::MIN.width);
            height = height.min(desktop.height() * 19 / 20).max(WindowSize::MIN.height);
        }
        let mut builder = video.window(TITLE, width, height);
        let centered = sdl2::sys::SDL_WINDOWPOS_CENTERED_MASK as i32 | monitor;
        builder.position(centered, centered).resizable().allow_highdpi();
        if settings.maximized {
            builder.maximized();
        }
        if settings.fullscreen {
            builder.fullscreen_desktop();
        }
        let window = builder.build().context("the window could not be opened")?;
        let mut display = Display {
            window,
            video,
            pump,
            renderer: Renderer::default(),
            stand_in: None,
            rects: Vec::new(),
            surface: Default::default(),
            exposed: false,
            refresh_period: Duration::ZERO,
            placement: Placement::new(settings.window, WindowSize { width, height }),
            opened_on: monitor,
            fullscreen: settings.fullscreen,
            takes_text: false,
            text_field: None,
            shows_pointer: true,
            holds_pointer: false,
            holds_off_screensaver: false,
        };
        display.read_refresh_rate();
        Ok(display)
    }

    /// Neither matters enough to stop the game if it fails.
    pub fn set_icon_and_limits(&mut self) {
        let _ = self.window.set_minimum_size(WindowSize::MIN.width, WindowSize::MIN.height);
        let (mut icon, side) = (render::app_icon(ICON_SIDE), ICON_SIDE as u32);
        if let Ok(icon) = Surface::from_data(
            bytemuck::cast_slice_mut(&mut icon.values),
            side,
            side,
            4 * side,
            PixelFormatEnum::ARGB8888,
        ) {
            self.window.set_icon(icon);
        }
    }

    /// Returns whether the text is on the clipboard. A Wayland desktop may refuse it unknown to SDL, so there the
    /// answer is no, and a `ClipboardUpdate` follows if it was taken.
    pub fn copy(&self, text: &str) -> bool {
        self.video.clipboard().set_clipboard_text(text).is_ok() && self.video.current_video_driver() != "wayland"
    }

    pub fn pasted(&self) -> String {
        self.video.clipboard().clipboard_text().unwrap_or_default()
    }

    /// The monitor that the window is on, counted from 1, unless it opened there.
    pub fn new_monitor(&self) -> Option<u32> {
        self.window.display_index().ok().filter(|&index| index != self.opened_on).map(|index| index as u32 + 1)
    }

    /// Whether the window has the focus and can be seen.
    pub fn is_attended(&self) -> bool {
        self.window.has_input_focus() && !self.window.is_minimized()
    }

    pub fn hold_off_screensaver(&mut self, hold: bool) {
        if std::mem::replace(&mut self.holds_off_screensaver, hold) != hold {
            if hold { self.video.disable_screen_saver() } else { self.video.enable_screen_saver() }
        }
    }

    /// The pointer is reported in the desktop's units, which on a HiDPI display are not pixels.
    pub fn pixel_at(&self, x: i32, y: i32) -> Point {
        let (width, height) = self.window.size();
        scaled(Point { x, y }, Size::new(width as i32, height as i32), self.surface.0)
    }

    /// From shares of the window's width and height.
    pub fn pixel_at_share(&self, x: f32, y: f32) -> Point {
        let Size { w, h } = self.surface.0;
        Point { x: (x.clamp(0.0, 1.0) * w as f32) as i32, y: (y.clamp(0.0, 1.0) * h as f32) as i32 }
    }

    pub fn notice(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::Exposed => self.exposed = true,
            WindowEvent::Restored => {
                self.exposed = true;
                if !self.fullscreen && !self.window.is_maximized() {
                    self.placement.restored_to(within_limits(self.window.size()));
                }
            }
            WindowEvent::SizeChanged(..) => self.renderer.forget(),
            WindowEvent::Moved(..) | WindowEvent::DisplayChanged(_) => self.read_refresh_rate(),
            WindowEvent::Resized(width, height) if !self.fullscreen && !self.fills_display(width, height) => {
                let size = within_limits((width as u32, height as u32));
                if self.window.is_maximized() {
                    self.placement.maximized_to(size)
                } else {
                    self.placement.resized(size)
                }
            }
            WindowEvent::Maximized if !self.fullscreen => {
                self.placement.maximized_to(within_limits(self.window.size()))
            }
            _ => {}
        }
    }

    /// Makes the window what the game now wants it to be.
    pub fn follow(&mut self, app: &App) {
        let Settings { fullscreen, window: size, .. } = *app.settings();
        let (takes_text, shows_pointer) = (app.takes_text(), app.shows_pointer());
        if self.placement.follow(size) {
            let _ = self.window.set_size(size.width, size.height);
        }
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            // If the desktop refuses, the game goes on in the window it has.
            let _ = self.window.set_fullscreen(if fullscreen { FullscreenType::Desktop } else { FullscreenType::Off });
        }
        if std::mem::replace(&mut self.takes_text, takes_text) != takes_text {
            if takes_text { self.video.text_input().start() } else { self.video.text_input().stop() }
        }
        if std::mem::replace(&mut self.shows_pointer, shows_pointer) != shows_pointer {
            self.video.sdl().mouse().show_cursor(shows_pointer);
        }
    }

    /// While a button is down. Otherwise its release could go to another window, and SDL would ignore the next press.
    pub fn hold_pointer(&mut self) {
        let is_pressed = self.pump.mouse_state().to_sdl_state() != 0;
        if std::mem::replace(&mut self.holds_pointer, is_pressed) != is_pressed {
            self.video.sdl().mouse().capture(is_pressed);
        }
    }

    /// Tells an input method where to put its candidates.
    pub fn point_out_text_field(&mut self, field: Option<Rect>) {
        if let (true, Some(field)) = (std::mem::replace(&mut self.text_field, field) != field, field) {
            let (width, height) = self.window.size();
            let in_points = |x, y| scaled(Point { x, y }, self.surface.0, Size::new(width as i32, height as i32));
            let (from, to) = (in_points(field.x, field.y), in_points(field.right(), field.bottom()));
            let (width, height) = (to.x.abs_diff(from.x), to.y.abs_diff(from.y));
            self.video.text_input().set_rect(sdl2::rect::Rect::new(from.x, from.y, width, height));
        }
    }

    /// Draws the game's frame, and shows the part of it that changed.
    pub fn present(&mut self, app: &mut App) -> Result<()> {
        let failed = |error| anyhow!("the window could not be drawn: {error}");
        let mut surface = self.window.surface(&self.pump).map_err(failed)?;
        let size = Size::new(surface.width() as i32, surface.height() as i32);
        let identity = (size, surface.with_lock(|bytes| bytes.as_ptr().addr()));
        if std::mem::replace(&mut self.surface, identity) != identity {
            self.renderer.forget();
            let is_ours = matches!(surface.pixel_format_enum(), PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888);
            self.stand_in = (!is_ours).then(|| stand_in(size)).transpose().map_err(failed)?;
        }
        app.resize(size);
        let canvas: &mut SurfaceRef = self.stand_in.as_deref_mut().unwrap_or(&mut surface);
        let stride = canvas.pitch() as usize / size_of::<u32>();
        self.rects.clear();
        canvas.with_lock_mut(|bytes| {
            let changed =
                self.renderer.draw(app.frame(), &mut Target { pixels: bytemuck::cast_slice_mut(bytes), stride });
            self.rects
                .extend(changed.iter().map(|rect| sdl2::rect::Rect::new(rect.x, rect.y, rect.w as u32, rect.h as u32)));
        });
        if self.renderer.is_calming() {
            app.animate();
        }
        if let Some(stand_in) = &self.stand_in {
            self.rects
                .iter()
                .try_for_each(|&rect| stand_in.blit(rect, &mut surface, rect).map(drop))
                .map_err(failed)?;
        }
        let shown = match std::mem::take(&mut self.exposed) {
            true => surface.update_window(),
            false if self.rects.is_empty() => Ok(()),
            false => surface.update_window_rects(&self.rects),
        };
        // This fails if the window was resized meanwhile, and then an event is on its way.
        self.exposed = shown.is_err();
        Ok(())
    }

    fn read_refresh_rate(&mut self) {
        let mode = self.window.display_index().and_then(|display| self.video.current_display_mode(display));
        let hertz = mode.map(|mode| mode.refresh_rate).ok().filter(|&hertz| hertz >= 24).unwrap_or(60);
        self.refresh_period = Duration::from_secs(1) / hertz as u32;
    }

    /// The fullscreen size can be reported after fullscreen has already been left.
    fn fills_display(&self, width: i32, height: i32) -> bool {
        let bounds = self.window.display_index().and_then(|display| self.video.display_bounds(display));
        bounds.is_ok_and(|bounds| bounds.size() == (width as u32, height as u32))
    }
}

fn within_limits((width, height): (u32, u32)) -> WindowSize {
    let (min, max) = (WindowSize::MIN, WindowSize::MAX);
    WindowSize { width: width.clamp(min.width, max.width), height: height.clamp(min.height, max.height) }
}

fn stand_in(size: Size) -> Result<Surface<'static>, String> {
    let mut surface = Surface::new(size.w as u32, size.h as u32, PixelFormatEnum::ARGB8888)?;
    surface.set_blend_mode(BlendMode::NONE)?;
    Ok(surface)
}

/// The pixel in the middle of the point's square.
pub fn scaled(point: Point, from: Size, to: Size) -> Point {
    let scale = |at: i32, from: i32, to: i32| {
        ((2 * i64::from(at) + 1) * i64::from(to)).div_euclid(2 * i64::from(from.max(1))) as i32
    };
    Point { x: scale(point.x, from.w, to.w), y: scale(point.y, from.h, to.h) }
}
