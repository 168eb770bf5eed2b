//! The chapters as a trail, and the puzzles of one of them with their stars.

mod buttons;
mod tiles;
mod trail;

pub use buttons::Button;

use crate::frame::{Icon, Rect, Sky};
use crate::input::{Device, Input};
use crate::puzzles::{Chapter, Puzzle};
use crate::rules::Board;
use crate::session::{NewGame, Profile};
use crate::settings::Action;
use crate::ui::kit::style::{BODY, CAPTION, GOLD, HEADING, LABEL, SOFT};
use crate::ui::kit::{Canvas, Controls, Span, cycle, prompts};
use crate::ui::scene::{Context, Intercept, Press, Scene, back, page_shortcut};
use crate::ui::text;
use trail::{PER_STOP, stops};

pub struct PuzzleMap {
    stop: usize,
    /// The puzzle that it opened at.
    marked: Option<Board>,
    /// Its pack is still being read, and the map turns to it then.
    awaits_marked: bool,
}

pub enum Exit {
    Start(NewGame),
    Resume,
    Back,
}

impl PuzzleMap {
    /// Opens at a puzzle, or else at the one that the menu would play.
    pub fn new(at: Option<Board>, profile: &Profile) -> PuzzleMap {
        let marked = at.or_else(|| profile.puzzle_to_play().map(|puzzle| puzzle.board.clone()));
        let has_it = |(_, page): (usize, &[Puzzle])| page.iter().any(|puzzle| Some(&puzzle.board) == marked.as_ref());
        PuzzleMap {
            stop: stops(profile.standing().chapters).position(has_it).unwrap_or(0),
            marked,
            awaits_marked: false,
        }
    }

    /// For a puzzle of a pack that has just been added.
    pub fn awaiting(puzzle: Board, profile: &Profile) -> PuzzleMap {
        PuzzleMap { awaits_marked: true, ..PuzzleMap::new(Some(puzzle), profile) }
    }

    /// The first stop stands in for one whose pack has gone.
    fn page<'a>(&self, profile: &'a Profile) -> (usize, &'a [Puzzle]) {
        let chapters = profile.standing().chapters;
        stops(chapters).nth(self.stop).or(stops(chapters).next()).unwrap_or_default()
    }

    fn draw_heading(&self, c: &mut Canvas, area: Rect, index: usize, profile: &Profile) {
        let standing = profile.standing();
        let chapter = &standing.chapters[index];
        let [name, line] = c.rows(area, 0.0, [Span::Units(28.0), Span::REST]);
        c.text(name, text::chapter_name(chapter), HEADING.colored(GOLD));
        match standing.still_needed(index) {
            0 => c.paragraph(line, text::chapter_lesson(chapter), BODY),
            more => {
                let words = text::to_unlock(more, text::chapter_name(&standing.chapters[index - 1]));
                c.labelled(Rect { h: c.line_height(BODY), ..line }, Some(Icon::Lock), words, BODY.colored(SOFT));
            }
        }
    }
}

impl Scene for PuzzleMap {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (standing, (chapter, page)) = (profile.standing(), self.page(profile));
        c.sky = Sky::of_chapter(chapter);
        let [trail, body, bottom] = c.rows(c.stage(), 10.0, [Span::Units(70.0), Span::REST, Span::BUTTON]);
        trail::draw(c, ui, trail, self.stop, profile);

        let inside = c.padded_panel(body);
        let heading_height = if c.unit.is_portrait { 74.0 } else { 52.0 };
        let [heading, grid] = c.rows(inside, 6.0, [Span::Units(heading_height), Span::REST]);
        self.draw_heading(c, heading, chapter, profile);
        let (columns, is_open) = (if c.unit.is_portrait { 3 } else { 4 }, standing.still_needed(chapter) == 0);
        for (place, puzzle) in page.iter().enumerate() {
            let rect = c.grid_cell(grid, 9.0, columns, PER_STOP, place);
            let is_marked = Some(&puzzle.board) == self.marked.as_ref();
            if is_open {
                tiles::draw_open(c, ui, rect, Button::Puzzle(place), puzzle, standing.stars(puzzle), is_marked);
            } else {
                tiles::draw_locked(c, rect);
            }
        }

        let [progress, button, tally] = c.columns(bottom, 8.0, [Span::REST, Span::Units(160.0), Span::REST]);
        ui.button(c, button, back(Button::Back));
        if let Some((done, all)) = Chapter::search_progress(standing.chapters) {
            let [doing, count] = c.rows(progress, 0.0, [Span::REST; 2]);
            c.text(doing, text::READING_PACKS, CAPTION.with_halo().left());
            c.text(count, text::out_of(done, all), CAPTION.with_halo().left());
        }
        let (earned, all) = standing.total();
        c.labelled(tally, Some(Icon::Star), text::stars_of(earned, all), LABEL.colored(GOLD).with_halo().right());
        let keys = [(Action::Confirm, text::SELECT), (Action::NextGroup, text::CHAPTER), (Action::Back, text::BACK)];
        prompts::draw(c, profile.settings(), keys);
    }

    fn press(&mut self, button: Button, _: Press, cx: &mut Context) -> Option<Exit> {
        self.awaits_marked = false;
        match button {
            Button::Stop(stop) => self.stop = stop,
            Button::Here => {}
            Button::Turn(step) => self.stop = cycle(self.stop, step, stops(cx.profile.standing().chapters).count()),
            Button::Puzzle(place) => {
                let board = &self.page(cx.profile).1.get(place)?.board;
                let is_saved = cx.profile.saved_puzzle().is_some_and(|saved| saved == board);
                return Some(if is_saved { Exit::Resume } else { Exit::Start(NewGame::Puzzle(board.clone())) });
            }
            Button::Back => return Some(Exit::Back),
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        page_shortcut(action, Button::Turn, Button::Back)
    }

    fn first_focus(&self, profile: &Profile, _: Device) -> Option<Button> {
        let (chapter, page) = self.page(profile);
        let place = page.iter().position(|puzzle| Some(&puzzle.board) == self.marked.as_ref()).unwrap_or(0);
        Some(if profile.standing().still_needed(chapter) == 0 { Button::Puzzle(place) } else { Button::Here })
    }

    /// The player may be back from editing a pack.
    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        if input == Input::FocusGained {
            self.reveal(cx);
        }
        Intercept::Pass
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.reload_packs();
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        if self.awaits_marked && !cx.profile.is_reading_packs() {
            *self = PuzzleMap::new(self.marked.take(), cx.profile);
        }
        self.stop = self.stop.min(stops(cx.profile.standing().chapters).count() - 1);
        None
    }
}
