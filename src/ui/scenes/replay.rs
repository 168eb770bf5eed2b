//! Watches a replay.

use super::review::Review;
use crate::jobs::Pending;
use crate::rules::Command;
use crate::rules::versus::{Side, Versus};
use crate::session::{NewGame, PlayOn};
use crate::store::{Name, SavedGame};
use crate::ui::field;
use crate::ui::guard::DOUBLE_CLICK;
use crate::ui::kit::Opening;
use crate::ui::modes::{self, music};
use crate::ui::play::{Hud, Layout, MatchLayout, Watched};
use crate::ui::scene::*;
use crate::ui::text::{self, Label};
use crate::ui::ticker::Pace;
use std::path::PathBuf;

/// In halves of the true speed.
const SPEEDS: [(u64, &str); 5] = [(2, "1×"), (4, "2×"), (8, "4×"), (16, "8×"), (1, "½×")];
/// How long to linger where play time stands still: at the start, and at the end of a level.
const LINGER: Ticks = Ticks(Ticks::PER_SECOND);
/// How many presses of left or right go through the whole replay.
const SEEK_STEPS: f32 = 20.0;

pub struct Replay {
    watched: Box<Watched>,
    whose: Whose,
    exporting: Option<Pending<PathBuf>>,
    exported: Option<PathBuf>,
    /// Until then a press on Export is the rest of a double click, and not one on what takes its place.
    export_settles: Moment,
    is_playing: bool,
    /// No move has been given away yet, so the board can still be cleared unaided.
    is_unseen: bool,
    speed: usize,
    half_ticks: u64,
    linger: Ticks,
}

enum Whose {
    Own,
    Coach(PlayOn),
    /// It came as a file.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    StepBack,
    PlayOrPause,
    StepForward,
    Speed,
    Seek,
    /// Starts one that waits.
    Watch,
    PlayThis,
    Review,
    /// And then shows the file.
    Export,
    Back,
}

impl Replay {
    pub fn new(watched: Box<Watched>) -> Replay {
        Replay {
            watched,
            whose: Whose::Own,
            exporting: None,
            exported: None,
            export_settles: Moment::LONG_AGO,
            is_playing: true,
            is_unseen: true,
            speed: 0,
            half_ticks: 0,
            linger: LINGER,
        }
    }

    pub fn of_coach(line: Box<Watched>, play_on: PlayOn) -> Replay {
        Replay { whose: Whose::Coach(play_on), ..Replay::new(line) }
    }

    /// A signed game of Classic is a challenge, which playing it would spoil, so it waits.
    pub fn of_friend(watched: Box<Watched>) -> Replay {
        let waits = watched.saved.player().is_some() && modes::info(watched.game().mode()).has_coach;
        Replay { whose: Whose::Friend, is_playing: !waits, ..Replay::new(watched) }
    }

    fn note_seen(&mut self, profile: &mut Profile) {
        if std::mem::take(&mut self.is_unseen) {
            profile.meet(&self.watched.saved.replay.setup);
        }
    }

    fn is_friends(&self) -> bool {
        matches!(self.whose, Whose::Friend)
    }

    /// What "play this" means depends on whose game it is. A match has no score to beat.
    fn play_this(&self, profile: &Profile) -> Request {
        let saved = &self.watched.saved;
        let game = match &self.whose {
            Whose::Coach(play_on) => return Request::PlayOn(play_on.clone()),
            Whose::Friend if self.watched.game().versus().is_none() => saved.as_challenge(self.player(profile)),
            Whose::Friend | Whose::Own => saved.signed(None),
        };
        Request::Start(NewGame::Again(Box::new(game)))
    }

    fn player(&self, profile: &Profile) -> Option<Name> {
        match self.whose {
            Whose::Own => profile.player_of(self.watched.saved.id),
            Whose::Coach(_) => None,
            Whose::Friend => self.watched.saved.player().cloned(),
        }
    }

    fn draw_match(&self, c: &mut Canvas, ui: &mut Controls<Button>, game: &Versus, profile: &Profile) {
        let spans = [Span::REST, Span::Units(38.0), Span::Units(38.0)];
        let [mut room, bar, buttons] = c.rows(Layout::room_in(c.frame.size), 8.0, spans);
        // A match has no score to beat.
        if let Some(name) = self.watched.saved.player().filter(|_| self.is_friends()) {
            c.text(room.cut_top(c.px(30.0)), text::whose_game(Some(name)), HEADING);
        }
        let (arena, layout) = (&self.watched.arena, MatchLayout::new(room, c.unit, game.rules()));
        self.draw_transport(c, ui, c.narrowed(bar, 776.0), buttons);
        ui.button_row(c, buttons, &self.choices(profile));
        let lines = profile.settings().grid;
        arena.draw(c, &layout, game, [None; 2], |c, side, grid| {
            arena[side].field.draw_blocks(c, game.field(side), grid, lines)
        });
    }

    fn choices(&self, profile: &Profile) -> [Choice<Button>; 3] {
        let play_this = Choice::new(Button::PlayThis, Icon::Again, text::PLAY_THIS);
        let export = match self.exported {
            _ if profile.page.is_some() => Choice::new(Button::Export, Icon::Export, text::DOWNLOAD),
            None => Choice::new(Button::Export, Icon::Export, text::EXPORT),
            Some(_) => Choice::new(Button::Export, Icon::Folder, text::SHOW_FILE).primary(),
        };
        [play_this, export, back(Button::Back)]
    }

    /// Its buttons go under the screen's others, since the focus cannot move sideways past the timeline.
    fn draw_transport(&self, c: &mut Canvas, ui: &mut Controls<Button>, bar: Rect, others: Rect) {
        let [mut buttons, mut timeline] = c.columns(bar, 8.0, [Span::Units(230.0), Span::REST]);
        if others.x > bar.center().x {
            (timeline.x, buttons.x) = (bar.x, bar.right() - buttons.w);
        }
        let choices = [
            Choice::new(Button::StepBack, Icon::StepBack, ""),
            Choice::new(Button::PlayOrPause, if self.is_playing { Icon::Pause } else { Icon::Play }, ""),
            Choice::new(Button::StepForward, Icon::StepForward, ""),
            Choice::worded(Button::Speed, SPEEDS[self.speed].1),
        ];
        ui.button_row(c, buttons, &choices);
        c.panel(timeline);
        let [track, clock] = c.columns(timeline, 0.0, [Span::REST, Span::Units(110.0)]);
        let (time, length) = (text::clock(self.watched.game().time()), text::clock(self.watched.length()));
        c.text(clock.inset(c.px(8.0), 0), format_args!("{time} / {length}"), SMALL_LABEL);
        ui.slider(c, track, track, Button::Seek, self.watched.share());
    }
}

impl Scene for Replay {
    type Button = Button;
    const SCREEN: Screen = Screen::Replay;
    const SHORTCUTS: &[(Action, Button)] = &[
        (Action::PreviousGroup, Button::StepBack),
        (Action::NextGroup, Button::StepForward),
        (Action::Back, Button::Back),
    ];

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let line = [(Action::Confirm, text::SELECT), (Action::NextGroup, text::STEP), (Action::Back, text::BACK)];
        prompts::draw(c, profile.settings(), line);
        if let Some(game) = self.watched.game().versus() {
            return self.draw_match(c, ui, game, profile);
        }
        let Watched { saved, arena, upcoming, .. } = &*self.watched;
        let (game, setup, field) = (self.watched.game(), &saved.replay.setup, &arena[Side::Left].field);
        let [mut room, bar] = c.rows(Layout::room_in(c.frame.size), 8.0, [Span::REST, Span::Units(38.0)]);
        if self.is_friends() {
            let strip;
            [strip, room] = c.rows(room, 8.0, [Span::Units(58.0), Span::REST]);
            let button = draw_challenge(c, c.narrowed(strip, 776.0), saved);
            ui.button(c, button, Choice::new(Button::PlayThis, Icon::Play, text::TAKE_IT_ON).primary());
        }
        let label = match self.whose {
            Whose::Coach(_) => Label::Coach,
            Whose::Own | Whose::Friend => Label::difficulty(&saved.difficulty, &setup.rules),
        };
        let mut hud = Hud::new(c, (game, setup), field, label, Layout::new(room, c.unit, game), profile);
        hud.aim.1 = arena[Side::Left].clicked;
        let [play_this, export, back] = self.choices(profile);
        let review = Choice::new(Button::Review, Icon::Review, text::REVIEW);
        let try_it = Choice::new(Button::PlayThis, Icon::TakeBack, text::TRY_IT).primary();
        let without_review = usize::from(!modes::info(game.mode()).has_coach);
        let choices = match self.whose {
            Whose::Own => &[review, play_this, export, back][without_review..],
            Whose::Coach(_) => &[try_it, export, back],
            // It is a file already, and is played from the strip above.
            Whose::Friend if self.is_unseen && !self.is_playing => {
                &[Choice::worded(Button::Watch, text::WATCH), review, back]
            }
            Whose::Friend => &[review, back][without_review..],
        };
        hud.draw_surround(c, ui, choices);
        self.draw_transport(c, ui, c.narrowed(bar, 776.0), hud.layout.buttons);
        hud.draw_blocks(c);
        if let Some(group) =
            upcoming.as_ref().filter(|group| !self.is_unseen && field.has_landed(group.blocks(), c.now))
        {
            field::outline(c, hud.layout.grid, group);
        }
        hud.draw_show(c);
        hud.outcome_banner(c);
        if hud.playable().is_level_complete() {
            hud.banner(c, text::LEVEL_COMPLETE, GREEN, "", LABEL);
        }
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        if !matches!(button, Button::PlayThis | Button::Speed | Button::Back) {
            self.note_seen(cx.profile);
        }
        let watched = &mut *self.watched;
        match button {
            Button::PlayOrPause | Button::Watch => {
                if watched.is_finished() {
                    watched.seek_to_share(0.0);
                    self.linger = LINGER;
                }
                self.is_playing ^= true;
            }
            Button::StepBack => {
                self.is_playing = false;
                watched.step_back();
            }
            Button::StepForward => {
                self.is_playing = false;
                watched.step(watched.length(), cx);
            }
            Button::Speed => self.speed = cycle(self.speed, 1, SPEEDS.len()),
            Button::Seek => match gesture {
                Gesture::Slide(share) => watched.seek_to_share(share),
                Gesture::Step(step) => watched.seek_to_share(watched.share() + f32::from(step) / SEEK_STEPS),
                Gesture::Press | Gesture::Pick(_) => {}
            },
            Button::Export if cx.now() < self.export_settles => {}
            Button::Export => match &self.exported {
                Some(file) => cx.feedback.open(Opening::FolderOf(file.clone()), cx.now()),
                None => {
                    self.export_settles = cx.now().after(DOUBLE_CLICK);
                    self.exporting = Some(cx.profile.disk.export(self.watched.saved.signed(self.player(cx.profile))));
                }
            },
            Button::PlayThis => return Some(self.play_this(cx.profile)),
            Button::Review => {
                self.is_playing = false;
                return Some(Request::Review(Review::of_replay(watched.saved.signed(None), cx).map(Scene::boxed)));
            }
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn mood(&self) -> Mood {
        music(self.watched.game(), false)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(if self.is_friends() { Button::PlayThis } else { Button::PlayOrPause })
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        if self.is_playing {
            self.note_seen(cx.profile);
        }
        if let Some(file) = self.exporting.as_ref().and_then(Pending::poll) {
            if cx.profile.page.is_some() {
                cx.feedback.open(Opening::FolderOf(file.clone()), cx.now());
            }
            (self.exporting, self.exported) = (None, Some(file));
        }
        None
    }

    fn pace(&self) -> Pace {
        if self.is_playing { Pace::Live } else { Pace::Stopped }
    }

    fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        if SPEEDS[self.speed].0 <= 2 && self.watched.arena[Side::Left].field.holds_clock(cx.now()) {
            return;
        }
        self.half_ticks += (ticks - self.linger).0 * SPEEDS[self.speed].0;
        self.linger = self.linger - ticks;
        if self.linger > Ticks::ZERO {
            return;
        }
        let limit = self.watched.game().time() + Ticks(self.half_ticks / 2);
        self.half_ticks %= 2;
        while self.watched.step(limit, cx) {
            if !self.watched.game().is_running() {
                self.linger = LINGER;
                break;
            }
        }
        self.is_playing = !self.watched.is_finished();
    }
}

/// Returns the place for the button that takes it on.
fn draw_challenge(c: &mut Canvas, strip: Rect, saved: &SavedGame) -> Rect {
    c.panel(strip);
    c.rim(strip, GOLD);
    let spans = [Span::Units(0.0), Span::REST, Span::Units(180.0)];
    let [_, words, button] = c.columns(strip.grow(-c.px(7.0)), 14.0, spans);
    let [whose, mut score] =
        if c.unit.is_portrait { c.rows(words, 0.0, [Span::REST; 2]) } else { c.columns(words, 12.0, [Span::REST; 2]) };
    c.text(whose, text::whose_game(saved.player()), HEADING.left());
    let count = |aid| saved.replay.steps.iter().filter(|step| step.command == aid).count() as u32;
    let (take_backs, hints) = (count(Command::TakeBack), count(Command::Hint));
    if take_backs + hints > 0 {
        let place = if c.unit.is_portrait { score.cut_right(score.w / 2) } else { score.cut_bottom(c.px(18.0)) };
        c.text(place, text::aid_used(take_backs, hints), NOTE.right());
    }
    let style = if c.unit.is_portrait { LABEL.left() } else { HEADING.right() };
    c.text(score, text::score_to_beat(saved.replay.score), style.colored(GOLD));
    button
}
