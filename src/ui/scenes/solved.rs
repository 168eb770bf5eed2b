//! A puzzle that is cleared: its stars, and the way to the next.

use super::puzzle_map::PuzzleMap;
use super::review::Review;
use crate::frame::Vec2;
use crate::puzzles::{MOST_STARS, Puzzle, Stars, stars_for};
use crate::session::NewGame;
use crate::ui::field::{self, sparks, tones};
use crate::ui::play::LiveGame;
use crate::ui::scene::*;
use crate::ui::{modes, text};

/// The last blocks burst first.
const CARD_DELAY: f32 = 0.3;
const BETWEEN_STARS: f32 = 0.24;
const LANDING: f32 = 0.5;
/// A star's sizes as it lands. Each is a picture to make, so they are few.
const SLAM: [f32; 6] = [1.9, 1.4, 0.88, 0.88, 1.1, 1.1];
const GLORY: f32 = 2.4;

pub struct Solved {
    game: Box<LiveGame>,
    board: Board,
    par: Score,
    stars: Stars,
    next: Option<Board>,
    /// That a chapter has opened.
    news: Option<String>,
    /// After a first win, the modes to go on to.
    to_try: Vec<Choice<Button>>,
    card: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Next,
    Share,
    Again,
    Review,
    Map,
    Menu,
    Try(Mode),
}

impl Solved {
    pub fn new(mut game: Box<LiveGame>, Puzzle { board, par, .. }: Puzzle, cx: &mut Context) -> Solved {
        let score = game.game().score();
        let stars = stars_for(score, par, game.playable().hints_taken());
        if let Some(challenge) = &game.session.challenge {
            cx.notify(text::against(challenge, score));
        }

        let standing = cx.profile.standing();
        let opened = game.puzzle.as_ref().and_then(|play| play.locked_chapter);
        let opened =
            opened.filter(|&next| standing.still_needed(next) == 0).and_then(|next| standing.chapters.get(next));
        let news = opened.map(|chapter| text::chapter_opened(text::chapter_name(chapter)).to_string());
        let next = standing.next(Some(&board)).map(|puzzle| puzzle.board.clone());
        let card = cx.now().after(CARD_DELAY);
        game.arena.end_callouts_by(card);
        let to_try = modes::to_try(cx.profile).filter(|_| standing.total().0 <= MOST_STARS.into());
        let to_try = to_try.map(|mode| Choice::new(Button::Try(mode), Icon::Play, modes::name(mode))).collect();
        let solved = Solved { game, board, par, stars, next, news, to_try, card };
        for star in 0..stars {
            cx.feedback
                .cue(solved.moment_of(star), Cue::new(Sound::Star).pitched(tones::scale_step(2 * u32::from(star))));
        }
        solved
    }

    fn moment_of(&self, star: Stars) -> Moment {
        self.card.after(BETWEEN_STARS * f32::from(star + 1))
    }

    fn draw_card(&self, c: &mut Canvas, ui: &mut Controls<Button>, zone: Rect) {
        let more = if self.to_try.is_empty() { 0 } else { c.px(76.0) };
        let mut card = zone.centered(c.px(324.0), c.px(224.0) + more);
        c.panel(card);
        c.rim(card, GOLD);
        if more > 0 {
            let more = card.cut_bottom(more).inset(c.px(16.0), 0).shift(0, -c.px(14.0));
            let [caption, buttons] = c.rows(more, 0.0, [Span::REST, Span::BUTTON]);
            c.text(caption, text::TRY_NEXT, LABEL.colored(GOLD));
            ui.button_row(c, buttons, &self.to_try);
        }
        let spans = [Span::REST, Span::Units(36.0), Span::Units(36.0), Span::BUTTON];
        let [stars, heading, detail, button] = c.rows(card.inset(c.px(16.0), c.px(14.0)), 3.0, spans);
        self.draw_arriving_stars(c, stars.inset(0, c.px(3.0)));
        let (score, was_hinted) = (self.game.game().score(), self.stars == 1);
        c.text(heading, text::solved(score, self.par, was_hinted), TITLE.colored(GOLD));
        c.text(detail, text::way_to_more_stars(score, self.par, was_hinted), BODY);
        let onward = match self.next {
            Some(_) => Choice::new(Button::Next, Icon::Play, text::NEXT_PUZZLE),
            None => Choice::new(Button::Next, Icon::Map, text::MAP),
        };
        ui.button_row(c, button, &[Choice::new(Button::Share, Icon::Copy, text::SHARE), onward.primary()]);
    }

    /// Each slams down in a ring of sparks.
    fn draw_arriving_stars(&self, c: &mut Canvas, area: Rect) {
        let (row, side) = (area.centered(area.h * 7 / 2, area.h), area.h as f32);
        for star in 0..MOST_STARS {
            let (slot, age) = (row.column(star.into(), MOST_STARS.into(), 0), c.now.since(self.moment_of(star)));
            c.icon(slot, area.h, Icon::Star, RIM.faded(0.35));
            if star >= self.stars || (!c.reduced_motion && c.progress(self.moment_of(star), LANDING) == 0.0) {
                continue;
            }
            let (center, force) = (Vec2::from(slot.center()), 1.0 + 0.35 * f32::from(star));
            sparks::shock_wave(c, center, force * side, age / LANDING, GOLD);
            sparks::streaks(c, center, 1.4 * force * side, age / LANDING, 10, GOLD);
            let swell = SLAM.get((age * 30.0) as usize).filter(|_| !c.reduced_motion).unwrap_or(&1.0);
            c.sprite(slot.centered((side * swell) as i32, (side * swell) as i32), Art::Star, 1.0);
            sparks::twinkle(c, center + Vec2::new(0.2, -0.2) * side, 0.4 * side, 2.0 * age / LANDING - 1.0);
        }
    }

    /// Three stars light up the window behind the card.
    fn draw_glory(&self, c: &mut Canvas, zone: Rect) {
        let start = self.moment_of(MOST_STARS - 1);
        if self.stars == MOST_STARS && !c.reduced_motion {
            let (progress, radius) = (c.progress(start, GLORY), 480.0 * c.unit.pixels);
            let color = GOLD.faded(0.9 * arch(progress.sqrt()));
            sparks::sunburst(c, zone.center().into(), radius * ease_out(5.0 * progress), 0.08 * progress, color);
            field::confetti(c, c.window(), start);
        }
    }
}

impl Scene for Solved {
    type Button = Button;
    const SCREEN: Screen = Screen::Solved;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Restart, Button::Again), (Action::Back, Button::Map)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Next);

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let hud = self.game.hud(c, profile);
        let choices = [
            Choice::new(Button::Again, Icon::Again, text::TRY_AGAIN),
            Choice::new(Button::Review, Icon::Review, text::REVIEW),
            Choice::new(Button::Map, Icon::Map, text::MAP),
            Choice::new(Button::Menu, Icon::Home, text::MENU),
        ];
        hud.draw(c, ui, &choices);
        if let Some(play) = &self.game.puzzle {
            let news = self.news.as_deref().map(|news| (Icon::Spark, news, GREEN));
            let landed =
                (0..self.stars).filter(|&star| c.reduced_motion || c.now >= self.moment_of(star)).count() as Stars;
            play.draw_saying(c, hud.layout.strip, play.stars.max(landed), news);
        }
        let keys = [(Action::Confirm, text::SELECT), (Action::Restart, text::TRY_AGAIN), (Action::Back, text::MAP)];
        prompts::draw(c, profile.settings(), keys);
        if c.now < self.card {
            c.wake_at(self.card);
        } else {
            self.draw_glory(c, hud.layout.zone);
            c.fade_in(self.card);
            self.draw_card(c, ui, hud.layout.zone);
        }
    }

    fn mood(&self) -> Mood {
        Mood::Puzzle { level: 1 }
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        Some(match (button, &self.next) {
            (Button::Next, Some(next)) => Request::Start(NewGame::Puzzle(next.clone())),
            (Button::Share, _) => return super::name_entry::share(&self.game, cx),
            (Button::Again, _) => Request::Start(NewGame::Puzzle(self.board.clone())),
            (Button::Next, None) | (Button::Map, _) => {
                Request::OverMenu(PuzzleMap::new(Some(self.board.clone()), cx.profile).boxed())
            }
            (Button::Review, _) => Request::Review(Review::of_game(&self.game, cx).map(Scene::boxed)),
            (Button::Menu, _) => Request::Menu,
            (Button::Try(mode), _) => Request::Start(NewGame::fresh(mode)),
        })
    }
}
