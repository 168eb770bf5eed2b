//! The chapters as a trail, and the puzzles of one of them with their stars.

use crate::puzzles::{Chapter, MOST_STARS, Puzzle, Stars};
use crate::session::NewGame;
use crate::store::Slot;
use crate::ui::field::Grid;
use crate::ui::modes::puzzles::draw_stars;
use crate::ui::scene::*;
use crate::ui::text;

pub struct PuzzleMap {
    stop: usize,
    /// The puzzle that it opened at.
    marked: Option<Board>,
    /// Its pack is still being read, and the map turns to it then.
    awaits_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Stop(usize),
    /// The stop that is showing. It has a name of its own so that the focus follows it.
    Here,
    /// By its place at this stop.
    Puzzle(usize),
    Back,
}

impl PuzzleMap {
    /// Opens at a puzzle, or else at the one that the menu would play.
    pub fn new(at: Option<Board>, profile: &Profile) -> PuzzleMap {
        let marked = at.or_else(|| profile.puzzle_to_play().map(|puzzle| puzzle.board.clone()));
        let has_it = |(_, page): (usize, &[Puzzle])| page.iter().any(|puzzle| Some(&puzzle.board) == marked.as_ref());
        let stop = stops(profile.standing().chapters).position(has_it).unwrap_or(0);
        PuzzleMap { stop, marked, awaits_marked: false }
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
    const SCREEN: Screen = Screen::PuzzleMap;
    const REVEALS_ON_FOCUS: bool = true;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Here);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (standing, (chapter, page)) = (profile.standing(), self.page(profile));
        c.sky = Sky::of_chapter(chapter);
        let [trail, body, bottom] = c.rows(c.content(), 10.0, [Span::Units(70.0), Span::REST, Span::BUTTON]);
        draw_trail(c, ui, trail, self.stop, profile);

        let inside = c.padded_panel(body);
        let heading_height = if c.unit.is_portrait { 74.0 } else { 52.0 };
        let [heading, grid] = c.rows(inside, 6.0, [Span::Units(heading_height), Span::REST]);
        self.draw_heading(c, heading, chapter, profile);
        let (columns, is_open) = (if c.unit.is_portrait { 3 } else { 4 }, standing.still_needed(chapter) == 0);
        for (place, puzzle) in page.iter().enumerate() {
            let rect = c.grid_cell(grid, 9.0, columns, PER_STOP, place);
            c.well(rect);
            if !is_open {
                c.icon(rect, c.px(30.0), Icon::Lock, RIM.faded(0.35));
                continue;
            }
            if Some(&puzzle.board) == self.marked.as_ref() {
                c.ring(rect, c.px(10.0), c.px(2.0), GOLD);
            }
            ui.list_row(c, rect, Button::Puzzle(place));
            draw_puzzle(c, rect, puzzle, standing.stars(puzzle));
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

    fn mood(&self) -> Mood {
        Mood::Puzzle { level: 1 }
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        self.awaits_marked = false;
        match button {
            Button::Stop(stop) => self.stop = stop,
            Button::Here if gesture == Gesture::Press => {}
            Button::Here => self.stop = gesture.turned(self.stop, stops(cx.profile.standing().chapters).count()),
            Button::Puzzle(place) => {
                let board = &self.page(cx.profile).1.get(place)?.board;
                let is_saved = cx.profile.saved_puzzle().is_some_and(|saved| saved == board);
                return Some(if is_saved {
                    Request::Resume(Slot::Puzzle)
                } else {
                    Request::Start(NewGame::Puzzle(board.clone()))
                });
            }
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn first_focus(&self, profile: &Profile, _: Device) -> Option<Button> {
        let (chapter, page) = self.page(profile);
        let place = page.iter().position(|puzzle| Some(&puzzle.board) == self.marked.as_ref()).unwrap_or(0);
        Some(if profile.standing().still_needed(chapter) == 0 { Button::Puzzle(place) } else { Button::Here })
    }

    /// The player may be back from editing a pack.
    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.reload_packs();
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        if self.awaits_marked && !cx.profile.is_reading_packs() {
            *self = PuzzleMap::new(self.marked.take(), cx.profile);
        }
        self.stop = self.stop.min(stops(cx.profile.standing().chapters).count() - 1);
        None
    }
}

const LARGEST_CELL: f32 = 17.0;

fn draw_puzzle(c: &mut Canvas, rect: Rect, puzzle: &Puzzle, stars: Stars) {
    let inside = rect.grow(-c.px(7.0));
    let [picture, words] = c.rows(inside, 4.0, [Span::REST, Span::Units(if c.unit.is_portrait { 38.0 } else { 17.0 })]);
    c.text({ picture }.cut_top(c.px(14.0)), puzzle.number, CAPTION.left());
    draw_thumbnail(c, picture.inset(c.px(16.0), 0), &puzzle.board);
    let ([name, earned], style) = match c.unit.is_portrait {
        true => (c.rows(words, 2.0, [Span::REST; 2]), SMALL_LABEL),
        false => (c.columns(words, 4.0, [Span::REST, Span::Units(51.0)]), SMALL_LABEL.left()),
    };
    c.text(name, text::puzzle_name(puzzle), style);
    draw_stars(c, earned, stars, MOST_STARS);
}

/// In flat colors: a theme's blocks are lost at this size, and each size would be a picture to make.
fn draw_thumbnail(c: &mut Canvas, area: Rect, board: &Board) {
    let cell = Grid::fit(board, area).cell.min(c.px(LARGEST_CELL));
    let grid = Grid { rect: area.centered(cell * i32::from(board.width()), cell * i32::from(board.height())), cell };
    if !area.grow(1).covers(grid.rect) {
        return c.icon(area, c.px(30.0), Icon::Question, SOFT);
    }
    let gap = (cell + 2) / 9;
    for (pos, color) in board.blocks() {
        c.fill(Rect { w: cell - gap, h: cell - gap, ..grid.cell_rect(pos) }, cell / 5, Rgba::of_block(color));
    }
}

/// A longer chapter takes several stops on the trail.
const PER_STOP: usize = 12;
const STOP: f32 = 40.0;
/// With the path on either side.
const NARROWEST_STOP: f32 = 46.0;

/// Each stop on the trail: its chapter's index, and its puzzles.
fn stops(chapters: &[Chapter]) -> impl Iterator<Item = (usize, &[Puzzle])> {
    (0..).zip(chapters).flat_map(|(index, chapter)| chapter.puzzles.chunks(PER_STOP).map(move |page| (index, page)))
}

/// Where there are more stops than fit, it shows those around the current one.
fn draw_trail(c: &mut Canvas, ui: &mut Controls<Button>, area: Rect, current: usize, profile: &Profile) {
    let standing = profile.standing();
    let count = stops(standing.chapters).count();
    let shown = count.min((area.w as f32 / c.unit.pixels / NARROWEST_STOP) as usize).max(1);
    let first = current.saturating_sub(shown / 2).min(count - shown);
    for (stop, (chapter, page)) in stops(standing.chapters).enumerate().skip(first).take(shown) {
        let slot = area.column(stop - first, shown, 0);
        let [top, under] = c.rows(slot, 3.0, [Span::Units(STOP + 8.0), Span::REST]);
        let (rect, is_open) = (top.centered(c.px(STOP), c.px(STOP + 2.0)), standing.still_needed(chapter) == 0);
        if stop > first {
            let path = Rect { x: rect.x - (slot.w - rect.w), w: slot.w - rect.w, ..rect.centered(0, c.px(4.0)) };
            c.fill(path, 0, if is_open { GOLD } else { RIM.faded(0.35) });
        }
        let (button, tone) =
            if stop == current { (Button::Here, Tone::Primary) } else { (Button::Stop(stop), Tone::Plain) };
        let (face, color) = ui.button_face(c, rect, button, tone);
        if is_open {
            c.text(face, stop + 1, LABEL.colored(color));
            let (earned, all) = standing.tally(page);
            let style = CAPTION.colored(if earned == all { GOLD } else { INK }).with_halo();
            c.text(under, text::out_of(earned, all), style);
        } else {
            c.icon(face, c.px(18.0), Icon::Lock, color.faded(0.6));
        }
    }
}
