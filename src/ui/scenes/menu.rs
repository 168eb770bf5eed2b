use super::how_to::HowTo;
use super::number_entry::NumberEntry;
use super::options::Options;
use super::top_ten::TopTen;
use super::{Nav, Playing, Scene, Screen, confirm};
use crate::frame::{Art, Icon, Rect};
use crate::game::Mode;
use crate::rules::Board;
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{self, Intent, Press};
use crate::ui::field::{self, Grid};
use crate::ui::input::Input;
use crate::ui::model::{Model, NewGame};
use crate::ui::style::{BODY, GOLD, INK, LABEL, NOTE, RED, TITLE};
use crate::ui::widgets::{Choice, Tone};
use crate::ui::{prompts, text};
use jiff::civil::Date;

pub struct Menu {
    pictures: [Board; 2],
    today: Date,
}

impl Menu {
    pub fn new(model: &Model) -> Menu {
        let pictures = [["2.....44..", "13.5.234.1", "1332521431"], ["31........", "212..3....", "2133.21..."]];
        Menu { pictures: pictures.map(|rows| field::picture(&rows)), today: model.today() }
    }

    fn draw_mode(&self, c: &mut Canvas, model: &Model, mode: Mode) {
        let x = if mode == Mode::Classic { 50.0 } else { 410.0 };
        c.panel(c.at(x, 160.0, 340.0, 280.0));
        let (picture, well) = (&self.pictures[mode as usize], c.at(x + 16.0, 176.0, 308.0, 96.0));
        c.well(well);
        field::still(c, picture, Grid::fit(picture, well.grow(-c.px(3.0))));
        if mode == Mode::Arcade {
            c.icon(c.at(x + 236.0, 176.0, 80.0, 96.0), c.px(40.0), Icon::Send, GOLD);
        }
        c.text(c.at(x + 18.0, 278.0, 140.0, 36.0), text::mode(mode), TITLE.sized(28.0).left());
        c.text(c.at(x + 18.0, 311.0, 304.0, 22.0), text::mode_pitch(mode), NOTE.left());
        let difficulty = model.difficulty(mode);
        if let Some(best) = model.scores.table(&difficulty.rules).and_then(|table| table.entries.first()) {
            c.text(
                c.at(x + 140.0, 282.0, 182.0, 34.0),
                text::best(best.score),
                LABEL.sized(15.0).colored(GOLD).right(),
            );
        }
        let stepper = c.at(x + 16.0, 339.0, 308.0, 34.0);
        c.stepper(stepper, stepper, Press::Difficulty(mode), text::name(&difficulty.name));
        let buttons = c.at(x + 16.0, 381.0, 308.0, 46.0);
        if model.shelf(mode).unfinished.is_some() {
            let resume = Choice::new(Press::Resume(mode), Icon::Play, text::CONTINUE).primary();
            c.button_row(buttons, &[resume, Choice::worded(Press::Play(mode), text::NEW_GAME)]);
        } else {
            c.button(buttons, Choice::new(Press::Play(mode), Icon::Play, text::PLAY).primary());
        }
    }

    fn draw_daily(&self, c: &mut Canvas, model: &Model) {
        let (face, color) = c.button_face(c.at(50.0, 454.0, 700.0, 48.0), Press::Daily, Tone::Plain);
        let mut line = face.inset(c.px(18.0), 0);
        c.labelled(line.cut_left(c.px(150.0)), Some(Icon::Calendar), text::DAILY_BOARD, LABEL.colored(color).left());
        c.text(line.cut_left(c.px(110.0)), self.today, BODY.sized(15.0).colored(INK.faded(0.75)).left());
        let streak = model.scores.daily_streak(self.today);
        if streak > 0 {
            c.text(line.cut_right(c.px(130.0)), text::streak(streak), LABEL.sized(15.0).right());
        }
        match model.scores.daily_best(self.today) {
            Some(best) => {
                c.labelled(line, best.cleared.then_some(Icon::Check), text::best(best.score), LABEL.colored(GOLD))
            }
            None => drop(c.text(line, text::DAILY_INVITATION, BODY.sized(15.0).right())),
        }
    }
}

/// In place of the logo, for as long as the file is broken.
fn draw_config_error(c: &mut Canvas, area: Rect, error: &str) {
    c.panel(area);
    c.ring(area, c.px(16.0), c.px(2.0), RED);
    let mut inside = area.inset(c.px(18.0), c.px(8.0));
    c.labelled(inside.cut_top(c.px(34.0)), Some(Icon::Warning), text::CONFIG_BROKEN, LABEL.colored(RED).left());
    c.paragraph(inside, error, BODY.sized(14.0).left());
}

impl Scene for Menu {
    fn screen(&self) -> Screen {
        Screen::Menu
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        match &model.config_error {
            Some(error) => draw_config_error(c, c.at(50.0, 14.0, 700.0, 134.0), error),
            None => c.sprite(c.at(160.0, 14.0, 480.0, 135.0), Art::Logo, 1.0),
        }
        Mode::ALL.into_iter().for_each(|mode| self.draw_mode(c, model, mode));
        self.draw_daily(c, model);
        let choices = [
            Choice::new(Press::Scores, Icon::Trophy, text::TOP_10),
            Choice::new(Press::GameNumber, Icon::Number, text::GAME_NUMBER),
            Choice::new(Press::HowTo, Icon::Question, text::HOW_TO_PLAY),
            Choice::new(Press::Settings, Icon::Sliders, text::SETTINGS),
            Choice::new(Press::Quit, Icon::Power, text::QUIT),
        ];
        let mut x = 50.0;
        for (choice, width) in choices.into_iter().zip([120.0, 168.0, 150.0, 126.0, 96.0]) {
            c.button(c.at(x, 514.0, width, 44.0), choice);
            x += width + 10.0;
        }
        prompts::draw(c, model, &[(Action::Confirm, text::SELECT)]);
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::Play(mode)) => confirm::start(model, NewGame::fresh(mode)),
            Intent::Press(Press::Resume(mode)) => Playing::resume(model, mode),
            Intent::Step(Press::Difficulty(mode), step) => {
                let (all, chosen) = (model.config.difficulties(mode), model.difficulty(mode));
                let index = all.iter().position(|difficulty| difficulty == chosen).unwrap_or(0);
                model.remember_choice(mode, &all[control::cycle(index, step, all.len())].name.clone());
                Nav::Stay
            }
            Intent::Press(Press::Daily) => match &model.shelf(Mode::Classic).unfinished {
                Some(game) if game.daily == Some(model.today()) => Playing::resume(model, Mode::Classic),
                _ => confirm::start(model, NewGame::Daily),
            },
            Intent::Press(Press::GameNumber) => Nav::push(NumberEntry::new(model)),
            Intent::Press(Press::Scores) => Nav::push(TopTen::new(model)),
            Intent::Press(Press::HowTo) => Nav::push(HowTo::new(model.last_mode)),
            Intent::Press(Press::Settings) => Nav::push(Options::new(model)),
            Intent::Press(Press::Quit) => Nav::Quit,
            _ => Nav::Stay,
        }
    }

    fn first_focus(&self, model: &Model) -> Option<Press> {
        let mode = model.last_mode;
        Some(if model.shelf(mode).unfinished.is_some() { Press::Resume(mode) } else { Press::Play(mode) })
    }

    /// The player may be back from editing the config.
    fn intercept(&mut self, model: &mut Model, input: Input) -> Option<Nav> {
        if input == Input::FocusGained {
            self.reveal(model);
        }
        None
    }

    fn reveal(&mut self, model: &mut Model) {
        model.leave();
        model.reload_config();
        self.today = model.today();
    }
}
