//! The window, and getting frames onto it.

use crate::frame::{Point, Size};
use crate::render::{self, Renderer, Target};
use crate::settings::{Settings, WindowSize};
use crate::ui::{App, Device};
use anyhow::{Context, Result, anyhow, bail};
use sdl2::event::WindowEvent;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::BlendMode;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, Sdl, VideoSubsystem};
use std::time::Duration;

const TITLE: &str = "Popfall";
const ICON_SIDE: i32 = 64;
const NO_DISPLAY: &str = "there is no display to open a window on (commands such as `deal` and `scores` need none)";

pub fn start_sdl() -> Result<(Sdl, VideoSubsystem)> {
    for (hint, value) in [
        ("SDL_APP_NAME", TITLE),
        // Otherwise SDL polls a thousand times a second once a pad is attached. `Pads` sets its own pace.
        ("SDL_AUTO_UPDATE_JOYSTICKS", "0"),
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        ("SDL_WINDOWS_DPI_SCALING", "1"),
    ] {
        sdl2::hint::set(hint, value);
    }
    let sdl = sdl2::init().map_err(|error| anyhow!("SDL could not start: {error}"))?;
    let video = sdl.video().map_err(|error| anyhow!("{NO_DISPLAY}: {error}"))?;
    match video.current_video_driver() {
        // On X11 SDL would load OpenGL just to show our pixels. Other drivers have no other way.
        "x11" => drop(sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0")),
        // SDL falls back on these in silence, and the game would run unseen.
        driver @ ("offscreen" | "dummy" | "evdev") if sdl2::hint::get("SDL_VIDEODRIVER").as_deref() != Some(driver) => {
            bail!(NO_DISPLAY)
        }
        _ => {}
    }
    video.text_input().stop();
    Ok((sdl, video))
}

pub struct Display {
    window: Window,
    video: VideoSubsystem,
    renderer: Renderer,
    /// Drawn on in place of a window surface whose format is not ours.
    stand_in: Option<Surface<'static>>,
    rects: Vec<sdl2::rect::Rect>,
    /// The surface that holds the last frame: its size in pixels, and where they are.
    surface: (Size, usize),
    /// The window system has lost the picture, though the surface has not.
    exposed: bool,
    refresh_period: Duration,
    windowed_size: WindowSize,
    fullscreen: bool,
    takes_text: bool,
    device: Device,
}

impl Display {
    /// Unless `exact_size`, a window that would not fit the desktop is made smaller.
    pub fn open(video: VideoSubsystem, settings: &Settings, exact_size: bool) -> Result<Display> {
        let WindowSize { mut width, mut height } = settings.window;
        if let Some(desktop) = (!exact_size).then(|| video.display_usable_bounds(0).ok()).flatten() {
            width = width.min(desktop.width()).max(WindowSize::MIN.width);
            height = height.min(desktop.height() * 19 / 20).max(WindowSize::MIN.height);
        }
        let mut builder = video.window(TITLE, width, height);
        builder.position_centered().resizable().allow_highdpi();
        if settings.fullscreen {
            builder.fullscreen_desktop();
        }
        let window = builder.build().context("the window could not be opened")?;
        let mut display = Display {
            window,
            video,
            renderer: Renderer::default(),
            stand_in: None,
            rects: Vec::new(),
            surface: Default::default(),
            exposed: false,
            refresh_period: Duration::ZERO,
            windowed_size: settings.window,
            fullscreen: settings.fullscreen,
            takes_text: false,
            device: Device::default(),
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

    pub fn refresh_period(&self) -> Duration {
        self.refresh_period
    }

    /// The size that the player last gave the window.
    pub fn windowed_size(&self) -> WindowSize {
        self.windowed_size
    }

    /// The pointer is reported in the desktop's units, which on a HiDPI display are not pixels.
    pub fn pixel_at(&self, x: i32, y: i32) -> Point {
        let (width, height) = self.window.size();
        scaled(Point { x, y }, Size::new(width as i32, height as i32), self.surface.0)
    }

    pub fn notice(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::Exposed | WindowEvent::Restored => self.exposed = true,
            WindowEvent::SizeChanged(..) => self.renderer.forget(),
            WindowEvent::Moved(..) | WindowEvent::DisplayChanged(_) => self.read_refresh_rate(),
            WindowEvent::Resized(width, height)
                if !self.fullscreen && !self.window.is_maximized() && !self.fills_display(width, height) =>
            {
                let (min, max) = (WindowSize::MIN, WindowSize::MAX);
                let (width, height) =
                    ((width as u32).clamp(min.width, max.width), (height as u32).clamp(min.height, max.height));
                self.windowed_size = WindowSize { width, height };
            }
            _ => {}
        }
    }

    /// Makes the window what the game now wants it to be.
    pub fn follow(&mut self, app: &App) {
        let (fullscreen, takes_text, device) = (app.settings().fullscreen, app.screen().takes_text(), app.device());
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            // If the desktop refuses, the game goes on in the window it has.
            let _ = self.window.set_fullscreen(if fullscreen { FullscreenType::Desktop } else { FullscreenType::Off });
        }
        if std::mem::replace(&mut self.takes_text, takes_text) != takes_text {
            if takes_text { self.video.text_input().start() } else { self.video.text_input().stop() }
        }
        if std::mem::replace(&mut self.device, device) != device {
            self.video.sdl().mouse().show_cursor(device == Device::Mouse);
            // The desktop does not count a gamepad as activity.
            if device == Device::Gamepad { self.video.disable_screen_saver() } else { self.video.enable_screen_saver() }
        }
    }

    /// Draws the game's frame, and shows the part of it that changed.
    pub fn present(&mut self, app: &mut App, pump: &EventPump) -> Result<()> {
        let failed = |error| anyhow!("the window could not be drawn: {error}");
        if let Some(theme) = app.take_theme() {
            self.renderer.set_theme(theme);
        }
        let mut surface = self.window.surface(pump).map_err(failed)?;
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
