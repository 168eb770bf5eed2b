//! Lifetime figures for each way to play.

use crate::session::Record;
use crate::store::{Medal, Played, Slot};
use crate::ui::modes;
use crate::ui::play::medal_color;
use crate::ui::scene::*;
use crate::ui::text::{self, Label};

const AVERAGE_OF: usize = 10;

pub struct Records {
    pages: Vec<Page>,
    page: usize,
    longest_streak: u32,
}

enum Page {
    Scores(Record),
    /// Of a way to play that has no top 10.
    Own(Slot, fn(&mut Canvas, Rect, &Profile)),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Page,
    Back,
}

impl Records {
    /// Opens at what was played last.
    pub fn new(profile: &Profile) -> Records {
        let (records, last) = (Record::all(profile), profile.last_played());
        let latest = (0..records.len()).rev().max_by_key(|&page| records[page].games.last().map(|game| game.date));
        let own = Slot::all().filter_map(|slot| Some(Page::Own(slot, modes::of(slot).draw_records?)));
        let pages: Vec<Page> = records.into_iter().map(Page::Scores).chain(own).collect();
        let is_last = |page: &Page| match page {
            Page::Own(slot, _) => *slot == last,
            // Its games are on Classic's page too.
            Page::Scores(record) => record.slot == last && last == Slot::Daily,
        };
        let page = pages.iter().rposition(is_last).or(latest).unwrap_or(0);
        Records { pages, page, longest_streak: profile.longest_streak() }
    }

    /// Returns the room that is left.
    fn draw_figures(&self, c: &mut Canvas, area: Rect, record: &Record) -> Rect {
        let has_levels = record.most(|game| game.level) > 0;
        let count = if has_levels { 6 } else { 7 } + usize::from(record.slot == Slot::Daily);
        let (mut tiles, rest) = Tiles::atop(c, area, if c.unit.is_portrait { 3 } else { 2 }, count);
        tiles.figure(c, text::BEST_SCORE, text::number(record.most(|game| game.score)), HEADING.colored(GOLD));
        tiles.figure(c, text::RECENT_AVERAGE, text::number(record.average(AVERAGE_OF)), HEADING);
        tiles.figure(c, text::GAMES_CAPTION, text::number(record.games.len() as i64), HEADING);
        tiles.figure(c, text::TIME_PLAYED, text::clock(record.time()), HEADING);
        tiles.figure(c, text::BEST_MOVE, text::blocks(record.most(|game| game.best_move)), HEADING);
        if has_levels {
            let caption =
                if record.slot == Slot::Mode(Mode::Climb) { text::HIGHEST_STAGE } else { text::HIGHEST_LEVEL };
            tiles.figure(c, caption, record.most(|game| game.level), HEADING);
            return rest;
        }
        tiles.figure(c, text::BOARDS_CLEARED, text::number(record.cleared() as i64), HEADING);
        let place = tiles.next(c, text::MEDALS_CAPTION);
        let place = place.centered(place.w.min(c.px(190.0)), place.h);
        for (index, medal) in [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().enumerate() {
            let style = LABEL.colored(medal_color(medal));
            c.labelled(place.column(index, 3, 0), Some(Icon::Medal), record.medals(medal), style);
        }
        if record.slot == Slot::Daily {
            tiles.figure(c, text::LONGEST_STREAK, text::days(self.longest_streak), HEADING);
        }
        rest
    }
}

impl Scene for Records {
    type Button = Button;
    const SCREEN: Screen = Screen::Records;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Page);
    const FIRST_FOCUS: Option<Button> = Some(Button::Page);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.page(text::RECORDS, 800.0);
        let [pager, panel] = c.rows(body, 10.0, [Span::Units(38.0), Span::REST]);
        let (pager, page) = (c.narrowed(pager, 380.0), &self.pages[self.page]);
        match page {
            Page::Scores(Record { slot: Slot::Mode(mode), series, .. }) => {
                let label = Label::in_mode(*mode, &series.difficulty, series.is_changed);
                ui.pager(c, pager, Button::Page, format_args!("{} · {label}", modes::name(*mode)));
            }
            Page::Scores(Record { slot, .. }) | Page::Own(slot, _) => {
                ui.pager(c, pager, Button::Page, modes::of(*slot).name)
            }
        }
        let inside = c.padded_panel(panel);
        match page {
            Page::Scores(record) if record.games.is_empty() => {
                c.text(inside, text::NO_RECORDS, BODY.colored(SOFT));
            }
            Page::Scores(record) => {
                let plot = self.draw_figures(c, inside, record);
                draw_chart(c, plot, record.recent(BARS));
            }
            Page::Own(_, draw) => draw(c, inside, profile),
        }
        ui.button_row(c, buttons, &[back(Button::Back)]);
        prompts::draw(c, profile.settings(), [(Action::NextGroup, text::OTHER_RECORDS), (Action::Back, text::BACK)]);
    }

    fn press(&mut self, button: Button, gesture: Gesture, _: &mut Context) -> Option<Request> {
        match button {
            Button::Page => self.page = gesture.turned(self.page, self.pages.len()),
            Button::Back => return Some(Request::Back),
        }
        None
    }
}

const BARS: usize = 30;
/// With fewer games the bars are wider, down to this many across.
const FEWEST_PLACES: usize = 12;

fn draw_chart(c: &mut Canvas, area: Rect, games: &[Played]) {
    let [heading, well] = c.rows(area, 4.0, [Span::Units(18.0), Span::REST]);
    c.text(heading, text::RECENT_SCORES, CAPTION.left());
    c.well(well);
    let top = round_up(games.iter().map(|game| game.score).max().unwrap_or(0));
    let mut inside = well.inset(c.px(10.0), c.px(12.0));
    // Room for a medal over the tallest bar.
    inside.cut_top(c.px(14.0));
    let labels = Span::Pixels(c.measure(text::number(top), CAPTION));
    let [scale, bars] = c.columns(inside, 8.0, [labels, Span::REST]);
    let height_of = |score: Score| (bars.h as f64 * score.max(0) as f64 / top as f64) as i32;
    for mark in [0, top / 2, top] {
        let line = Rect { y: bars.bottom() - height_of(mark), h: c.px(1.0), ..bars };
        c.fill(line, 0, RIM.faded(0.25));
        c.text(Rect { x: scale.x, w: scale.w, ..line }, text::number(mark), CAPTION.right());
    }
    for (index, game) in games.iter().enumerate() {
        let mut column = bars.column(index, games.len().max(FEWEST_PLACES), c.px(4.0));
        let color = if game.cleared { GREEN } else { Rgba::hex(0x9d8cff) };
        let bar = column.cut_bottom(height_of(game.score).max(c.px(2.0)));
        c.shape(bar, c.px(3.0), Edge::Filled, color, color.faded(0.6));
        if let Some(medal) = game.medal {
            let side = c.px(16.0).min(column.w + c.px(3.0));
            c.icon(column.cut_bottom(c.px(20.0)), side, Icon::Medal, medal_color(medal));
        }
    }
}

/// To a round number whose half is round too.
fn round_up(score: Score) -> Score {
    let round = (0..18).flat_map(|zeros| [10, 12, 16, 20, 30, 40, 50, 60, 80].map(|lead| lead * Score::pow(10, zeros)));
    { round }.find(|&round| round >= score).unwrap_or(Score::MAX)
}
