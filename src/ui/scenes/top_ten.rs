use super::{Nav, Scene, Screen, Viewer, confirm};
use crate::frame::{Icon, Rect, Rgba};
use crate::game::{Mode, Rules};
use crate::settings::Action;
use crate::store::{Details, Difficulty, Entry, GameId, Name, SavedGame, Table};
use crate::ui::canvas::Canvas;
use crate::ui::clerk::Job;
use crate::ui::control::{self, Intent, Kind, Press};
use crate::ui::model::{Model, NewGame};
use crate::ui::style::{Align, BODY, CAPTION, GOLD, GREEN, INK, LABEL, NOTE, SOFT, TITLE};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};
use std::fmt::Display;

/// Left edge, width and alignment of a column of the table.
type Column = (f32, f32, Align);
const RANK: Column = (40.0, 28.0, Align::Right);
const MARK: Column = (76.0, 24.0, Align::Center);
const NAME: Column = (106.0, 186.0, Align::Left);
const SCORE: Column = (296.0, 140.0, Align::Right);
const PROGRESS: Column = (442.0, 52.0, Align::Right);
const BEST: Column = (500.0, 46.0, Align::Right);
const TIME: Column = (552.0, 66.0, Align::Right);
const DATE: Column = (626.0, 128.0, Align::Right);
const ROW: f32 = 34.0;

/// How a game of Classic went: a mark, a color and a name for each way.
const STANDINGS: [(Icon, Rgba, &str); 3] = [
    (Icon::Dash, SOFT, text::NOT_CLEARED),
    (Icon::Check, GREEN, text::CLEARED),
    (Icon::Star, GOLD, text::CLEARED_UNAIDED),
];

pub struct TopTen {
    /// The config's difficulties, then any other rules that have scores.
    pages: Vec<Difficulty>,
    page: usize,
    /// The game that led here.
    just_played: Option<SavedGame>,
}

impl TopTen {
    pub fn new(model: &Model) -> TopTen {
        TopTen::showing(model, &model.difficulty(model.last_mode).rules)
    }

    /// Enters the finished game under `name`, and shows its table.
    pub fn after_game(model: &mut Model, name: Name) -> Nav {
        model.file(name);
        Nav::over_menu(TopTen {
            just_played: Some(model.session.saved()),
            ..TopTen::showing(model, &model.session.setup().rules)
        })
    }

    fn showing(model: &Model, rules: &Rules) -> TopTen {
        let mut pages: Vec<_> =
            Mode::ALL.into_iter().flat_map(|mode| model.config.difficulties(mode)).cloned().collect();
        for table in model.scores.tables() {
            if pages.iter().all(|page| page.rules != table.rules) {
                pages.push(Difficulty {
                    name: format!("{}{}", table.difficulty, text::OTHER_RULES),
                    rules: table.rules.clone(),
                });
            }
        }
        let position = |rules: &Rules| pages.iter().position(|page| page.rules == *rules);
        let page = position(rules).or_else(|| position(&model.difficulty(rules.mode()).rules)).unwrap_or(0);
        TopTen { pages, page, just_played: None }
    }

    fn entries<'a>(&self, model: &'a Model) -> &'a [Entry] {
        model.scores.table(&self.pages[self.page].rules).map_or(&[], |table| &table.entries)
    }

    fn is_new(&self, id: GameId) -> bool {
        self.just_played.as_ref().is_some_and(|game| game.id == id)
    }

    fn draw_row(&self, c: &mut Canvas, index: usize, entry: &Entry) {
        let row = row_rect(c, index);
        c.list_row(row, Press::Row(index), Kind::Button);
        if self.is_new(entry.id) {
            c.fill(row, c.px(9.0), GOLD.faded(0.14));
            c.ring(row, c.px(9.0), c.px(1.5), GOLD);
        }
        let (progress, color) = match entry.details {
            Details::Classic { left, unaided, .. } => {
                let (icon, color, _) = STANDINGS[if left > 0 { 0 } else { 1 + usize::from(unaided) }];
                c.icon(cell(c, MARK, row), c.px(18.0), icon, color);
                (left, if left > 0 { INK } else { color })
            }
            Details::Arcade { level } => (level, INK),
        };
        let (strong, plain, date) = (LABEL.colored(color), BODY.sized(15.0), entry.date);
        let cells: [(Column, &dyn Display, _); 7] = [
            (RANK, &(index + 1), LABEL.colored(SOFT)),
            (NAME, &entry.name.as_str(), strong),
            (SCORE, &text::number(entry.score), strong),
            (PROGRESS, &progress, plain),
            (BEST, &entry.best_move, plain),
            (TIME, &text::clock(entry.time), plain),
            (DATE, &format_args!("{} {:02}:{:02}", date.date(), date.hour(), date.minute()), NOTE),
        ];
        for (column, value, style) in cells {
            c.text(cell(c, column, row), value, style.aligned(column.2));
        }
    }

    /// More about the row in hand, or else the one just added.
    fn draw_details(&self, c: &mut Canvas, entries: &[Entry]) {
        let area = c.at(40.0, 446.0, 720.0, 24.0);
        let lit = (0..entries.len()).find(|&index| c.is_lit(Press::Row(index))).map(|index| &entries[index]);
        match lit.or_else(|| entries.iter().find(|entry| self.is_new(entry.id))) {
            Some(&Entry { number, details: Details::Classic { take_backs, hints, .. }, .. }) => c.text(
                area,
                format_args!("{} · {}", text::game(number), text::aid_used(take_backs, hints)),
                NOTE.colored(INK),
            ),
            Some(entry) => c.text(area, text::game(entry.number), NOTE.colored(INK)),
            None if entries.is_empty() => {
                c.text(c.at(40.0, 240.0, 720.0, 60.0), text::NO_SCORES, BODY.sized(18.0).colored(SOFT))
            }
            None => c.text(area, text::PICK_A_ROW, NOTE),
        };
    }
}

fn row_rect(c: &Canvas, index: usize) -> Rect {
    c.at(34.0, 106.0 + ROW * index as f32, 732.0, ROW - 3.0)
}

fn cell(c: &Canvas, (x, width, _): Column, row: Rect) -> Rect {
    Rect { y: row.y, h: row.h, ..c.at(x, 0.0, width, 0.0) }
}

impl Scene for TopTen {
    fn screen(&self) -> Screen {
        Screen::TopTen
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let page = &self.pages[self.page];
        let mode = page.rules.mode();
        c.labelled(c.at(30.0, 14.0, 300.0, 52.0), Some(Icon::Trophy), text::TOP_10, TITLE.left());
        let stepper = c.at(420.0, 22.0, 358.0, 38.0);
        c.panel(stepper);
        c.stepper(stepper, stepper, Press::Page, format_args!("{} · {}", text::mode(mode), text::name(&page.name)));

        c.panel(c.at(22.0, 72.0, 756.0, 430.0));
        let header = c.at(0.0, 78.0, 800.0, 26.0);
        let progress = if mode == Mode::Classic { text::LEFT } else { text::LEVEL };
        let headings = [text::NAME, text::SCORE, progress, text::BEST_MOVE, text::TIME, text::DATE];
        for (column, heading) in [NAME, SCORE, PROGRESS, BEST, TIME, DATE].into_iter().zip(headings) {
            c.text(cell(c, column, header), heading, CAPTION.aligned(column.2));
        }
        let entries = self.entries(model);
        entries.iter().enumerate().for_each(|(index, entry)| self.draw_row(c, index, entry));
        for index in (entries.len()..Table::PLACES).filter(|_| !entries.is_empty()) {
            c.fill(row_rect(c, index), c.px(9.0), Rgba::WHITE.faded(0.02));
            c.text(cell(c, RANK, row_rect(c, index)), index + 1, LABEL.colored(SOFT.faded(0.35)).right());
        }
        self.draw_details(c, entries);
        if mode == Mode::Classic {
            for (index, (icon, color, name)) in STANDINGS.into_iter().enumerate() {
                c.labelled(
                    c.at(180.0, 471.0, 440.0, 24.0).column(index, 3, 0),
                    Some(icon),
                    name,
                    NOTE.sized(13.0).colored(color),
                );
            }
        }

        let last_game = Choice::new(Press::LastGame, Icon::Play, text::LAST_GAME).enabled(model.last_game.is_some());
        if self.just_played.is_some() {
            let again = Choice::new(Press::SameBoard, Icon::Again, text::SAME_BOARD);
            let choices = [
                Choice::new(Press::BACK, Icon::Home, text::MENU),
                last_game,
                again,
                Choice::worded(Press::NewGame, text::NEW_GAME).primary(),
            ];
            c.button_row(c.at(60.0, 514.0, 680.0, 44.0), &choices);
        } else {
            c.button_row(c.at(220.0, 514.0, 360.0, 44.0), &[Choice::BACK, last_game]);
        }
        let on_a_row = matches!(c.highlights.focus, Some(Press::Row(_)));
        let confirm = (Action::Confirm, if on_a_row { text::WATCH } else { text::SELECT });
        prompts::draw(c, model, &[confirm, (Action::NextGroup, text::OTHER_TABLE), (Action::Back, text::BACK)]);
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        let mut turn = |step| self.page = control::cycle(self.page, step, self.pages.len());
        match (intent, &self.just_played) {
            (Intent::Step(Press::Page, step), _) => turn(step),
            (Intent::Act(Action::Back), _) => return Nav::Menu,
            (Intent::Act(action), _) => control::sequence_step(action).into_iter().for_each(turn),
            (Intent::Press(Press::Row(index)), _) => {
                self.entries(model)
                    .get(index)
                    .into_iter()
                    .for_each(|entry| model.clerk.order(Job::FetchReplay(entry.id)));
            }
            (Intent::Press(Press::LastGame), _) => model.fetched = model.last_game.clone().map(Box::new),
            (Intent::Press(Press::NewGame), Some(game)) => return confirm::start(model, NewGame::fresh(game.mode())),
            (Intent::Press(Press::SameBoard), Some(game)) => {
                return confirm::start(model, NewGame::Again(Box::new(game.clone())));
            }
            _ => {}
        }
        Nav::Stay
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(if self.just_played.is_some() { Press::NewGame } else { Press::Page })
    }

    fn claims(&self, action: Action) -> bool {
        control::sequence_step(action).is_some()
    }

    /// A replay that came after the player had moved on is no longer wanted.
    fn reveal(&mut self, model: &mut Model) {
        model.fetched = None;
    }

    fn update(&mut self, model: &mut Model) -> Nav {
        model.fetched.take().map_or(Nav::Stay, |game| Viewer::open(model, *game))
    }
}
