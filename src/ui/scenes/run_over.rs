//! The end of a run of Climb: its build, its best click, and what it has opened.

use super::game_over::Button;
use super::name_entry;
use crate::rules::climb::{Climb, Perk};
use crate::rules::{Engine, Outcome};
use crate::session::{NewGame, Opened, TIERS};
use crate::ui::modes;
use crate::ui::play::{LiveGame, build};
use crate::ui::scene::*;
use crate::ui::text;

/// How long the last field stays after its count.
const LAST_LOOK: f32 = 0.9;

pub struct RunOver {
    game: Box<LiveGame>,
    summary_due: Moment,
    before: Opened,
}

impl RunOver {
    pub fn new(game: Box<LiveGame>, cx: &mut Context) -> RunOver {
        let before = cx.profile.opened(Some(game.session.saved().id));
        RunOver { summary_due: game.count_end().after(LAST_LOOK), game, before }
    }

    fn draw_summary(&self, c: &mut Canvas, body: Rect, profile: &Profile) {
        let (game, inside) = (self.game.climb(), c.padded_panel(body));
        let (summary, session) = (self.game.session.summary(profile), &self.game.session);
        let [news, rest] = c.rows(inside, 4.0, [Span::Units(24.0), Span::REST]);
        match &session.challenge {
            Some(challenge) => c.text(news, text::against(challenge, game.score()), HEADING),
            None => c.text(news, modes::why_it_ended(session.game()), HEADING),
        };
        let (mut tiles, rest) = Tiles::atop(c, rest, 1, 3);
        let caption = if summary.is_new_best { text::NEW_BEST } else { text::SCORE_CAPTION };
        tiles.figure(c, caption, text::number(game.score()), HEADING.colored(GOLD));
        tiles.figure(c, text::STAGE_CAPTION, format_args!("{} / {}", game.level(), game.rules().stages), HEADING);
        tiles.figure(c, text::BEST_CLICK_CAPTION, text::gain(game.best_pay().total), HEADING);

        let (line, opening) = (Span::Units(20.0), if c.unit.is_portrait { 0.6 } else { 0.55 });
        let [held, caption, opening, tier] = c.rows(rest, 6.0, [Span::REST, line, Span::Share(opening), line]);
        for (&perk, card) in game.perks().iter().zip(c.lengthwise(held, 6.0, [Span::REST; Climb::MOST_PERKS])) {
            c.well(card);
            build::draw_perk(c, card.grow(-c.px(5.0)), perk, build::card_style(c));
        }
        let now = profile.opened(None);
        let (had, has) = (self.before.perks().len(), now.perks().len());
        let shown = match now.stages_to_next_set() {
            _ if has > had => {
                c.labelled(caption, Some(Icon::Star), text::perks_opened(has - had), LABEL.colored(GOLD));
                &Perk::ALL[had..]
            }
            Some(stages) => {
                c.labelled(caption, Some(Icon::Lock), text::stages_to_open(stages), LABEL);
                &Perk::ALL[has..]
            }
            None => {
                c.labelled(caption, Some(Icon::Check), text::ALL_PERKS_OPEN, LABEL);
                &[]
            }
        };
        for (&perk, card) in shown.iter().zip(c.lengthwise(opening, 6.0, [Span::REST; Perk::SET])) {
            c.well(card);
            build::draw_perk(
                c,
                card.grow(-c.px(5.0)),
                perk,
                build::card_style(c).colored(if has > had { INK } else { SOFT }),
            );
        }
        if now.tiers > self.before.tiers {
            c.labelled(tier, Some(Icon::Star), text::tier_opened(now.tiers), LABEL.colored(GOLD));
        } else if now.tiers < TIERS.len() {
            c.labelled(tier, Some(Icon::Lock), text::win_to_open(now.tiers, now.tiers + 1), NOTE);
        }
    }
}

impl Scene for RunOver {
    type Button = Button;
    const SCREEN: Screen = Screen::GameOver;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Continue), (Action::Restart, Button::PlayAgain)];
    const FIRST_FOCUS: Option<Button> = Some(Button::PlayAgain);

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let hud = self.game.hud(c, profile);
        if c.now < self.summary_due {
            hud.draw(c, ui, &[]);
            c.wake_at(self.summary_due);
        } else {
            c.fade_in(self.summary_due);
            let is_won = self.game.game().outcome() == Some(Outcome::Cleared);
            let [body, buttons] = c.page(if is_won { text::RUN_WON } else { text::RUN_OVER }, 800.0);
            self.draw_summary(c, body, profile);
            let choices = [
                Choice::new(Button::Share, Icon::Copy, text::SHARE),
                Choice::new(Button::Continue, Icon::Trophy, text::TOP_10),
                Choice::new(Button::PlayAgain, Icon::Again, text::PLAY_AGAIN).primary(),
            ];
            ui.button_row(c, buttons, &choices);
            prompts::draw(
                c,
                profile.settings(),
                [(Action::Confirm, text::SELECT), (Action::Restart, text::PLAY_AGAIN)],
            );
        }
        hud.field.draw_confetti(c);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        if button == Button::PlayAgain {
            Some(Request::Start(NewGame::after(self.game.session.saved(), cx.profile)))
        } else if button == Button::Share {
            name_entry::share(&self.game, cx)
        } else {
            Some(Request::Game(Step::Finish))
        }
    }

    /// Any press skips the count.
    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        let skips = cx.now() < self.summary_due
            && matches!(input, Input::LeftDown(_) | Input::KeyDown(_) | Input::ButtonDown(..));
        self.summary_due = if skips { cx.now() } else { self.summary_due };
        Intercept::taken_if(skips)
    }
}
