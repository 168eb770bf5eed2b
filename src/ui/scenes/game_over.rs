//! The final board, and a summary of the game.

use super::name_entry;
use super::review::Review;
use crate::rules::versus::Side;
use crate::rules::{Command, Outcome};
use crate::session::{NewGame, Summary, medal_targets};
use crate::ui::field::sparks;
use crate::ui::modes::{self, Tool};
use crate::ui::play::{Hud, LiveGame, medal_color};
use crate::ui::scene::*;
use crate::ui::text;

/// The last blocks land first.
const SUMMARY_DELAY: f32 = 0.3;
/// A cleared board has its moment first. The buttons do not wait for it.
const WON_SUMMARY_DELAY: f32 = 0.75;

pub struct GameOver {
    game: Box<LiveGame>,
    summary_due: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    TakeBack,
    Review,
    PlayAgain,
    Share,
    Continue,
}

impl GameOver {
    pub fn new(mut game: Box<LiveGame>, cx: &mut Context) -> GameOver {
        let summary_due =
            cx.now().after(if game.game().board().is_empty() { WON_SUMMARY_DELAY } else { SUMMARY_DELAY });
        game.arena.end_callouts_by(summary_due);
        GameOver { game, summary_due }
    }

    fn can_take_back(&self) -> bool {
        self.game.info().tools.contains(&Tool::TakeBack)
    }
}

impl Scene for GameOver {
    type Button = Button;
    const SCREEN: Screen = Screen::GameOver;
    const FIRST_FOCUS: Option<Button> = Some(Button::Continue);

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let hud = self.game.hud(c, profile);
        let choices = [
            // Take back keeps its place, so a hand that is already there does not hit something else.
            Tool::TakeBack.choice(Button::TakeBack, self.game.game()),
            Choice::new(Button::Review, Icon::Review, text::REVIEW),
            Choice::new(Button::PlayAgain, Icon::Again, text::PLAY_AGAIN),
            Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary(),
        ];
        hud.draw(c, ui, &choices[if self.can_take_back() { 0 } else { 2 }..]);
        let line = [(Action::Confirm, text::SELECT), (Action::Restart, text::PLAY_AGAIN)];
        let take_back = self.can_take_back().then_some((Action::TakeBack, text::action(Action::TakeBack)));
        prompts::draw(c, profile.settings(), line.into_iter().chain(take_back));
        hud.field.draw_confetti(c);
        if c.now < self.summary_due {
            c.wake_at(self.summary_due);
        } else {
            c.fade_in(self.summary_due);
            draw_summary(c, ui, &hud, &self.game, self.summary_due, profile);
        }
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::TakeBack => {
                self.game.command(Side::Left, Command::TakeBack, cx).then_some(Request::Game(Step::Play))
            }
            Button::Review => Some(Request::Review(Review::of_game(&self.game, cx).map(Scene::boxed))),
            Button::PlayAgain => Some(Request::Start(NewGame::after(self.game.session.saved(), cx.profile))),
            Button::Share => name_entry::share(&self.game, cx),
            Button::Continue => Some(Request::Game(Step::Finish)),
        }
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let take_back = (action == Action::TakeBack && self.can_take_back()).then_some(Button::TakeBack);
        take_back.or(shortcut_in(&[(Action::Back, Button::Continue), (Action::Restart, Button::PlayAgain)], action))
    }

    fn has_own_sound(&self, button: Button) -> bool {
        button == Button::TakeBack
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::press_if(input == Input::RightDown && self.can_take_back(), Button::TakeBack)
    }
}

const MEDAL_HEIGHT: f32 = 112.0;
const FALL: f32 = 0.4;
const SPARKLE: f32 = 0.6;

/// High on the board, where the fewest blocks are left. It came up at `since`.
fn draw_summary(
    c: &mut Canvas,
    ui: &mut Controls<Button>,
    hud: &Hud,
    live: &LiveGame,
    since: Moment,
    profile: &Profile,
) {
    let game = live.game();
    let Some(outcome) = game.outcome() else { return };
    // On a board that never had a group, the coach has nothing to play.
    let has_no_move = live.game().classic().is_some_and(|game| game.moves().len() == 0);
    let summary = live.session.summary(live.advice.par.score().or(has_no_move.then_some(0)), profile);
    let streak = live.session.daily.filter(|&day| live.session.dates.include(day)).map(|day| profile.streak(day));
    let challenge = live.session.challenge.as_ref();
    // What the player was playing for comes before how the game ended.
    let leads_with_best = challenge.is_none() && summary.is_new_best && outcome != Outcome::Cleared;
    let has_news = challenge.is_some() || leads_with_best;
    let only_if = |shown: bool, height: f32| if shown { height } else { 0.0 };
    let rank = live.playable().rank(game.score());
    let heights = [
        only_if(has_news, 40.0),
        if has_news { 22.0 } else { 38.0 },
        22.0,
        12.0,
        40.0,
        only_if(game.best_move() > 0, 20.0),
        only_if(streak.is_some(), 22.0),
        only_if(live.info().has_coach, 66.0) + only_if(summary.medal.is_some(), MEDAL_HEIGHT),
        50.0 + only_if(rank.is_some(), modes::Rank::HEIGHT),
    ];

    let zone = hud.layout.zone;
    let card = zone.centered(c.px(316.0), c.px(heights.iter().sum::<f32>() + 22.0));
    let card = Rect { y: card.y.min(zone.y + zone.h / 12), ..card };
    let ending = if outcome == Outcome::Cleared { GOLD } else { RED };
    let has_won = challenge.map_or(leads_with_best, |challenge| game.score() > challenge.score);
    c.panel(card);
    c.rim(card, if has_won { GOLD } else { ending });
    let [news, heading, reason, rule, score, pop, daily, coach, mut share] =
        c.rows(card.inset(c.px(16.0), c.px(10.0)), 0.0, heights.map(Span::Units));
    let headline = TITLE.colored(if has_won { GOLD } else { INK });
    if let Some(challenge) = challenge {
        c.text(news, text::against(challenge, game.score()), headline);
    } else if leads_with_best {
        c.labelled(news, Some(Icon::Trophy), text::NEW_BEST, headline);
    }
    if has_won {
        draw_sparkle(c, news, since, GOLD);
    }
    c.text(heading, text::outcome(outcome), if has_news { LABEL } else { TITLE }.colored(ending));
    c.text(reason, modes::why_it_ended(game), SMALL_LABEL);
    c.fill(rule.centered(rule.w, c.px(1.0)), 0, RIM.faded(0.3));
    draw_score(c, score, live, &Summary { best: summary.best.filter(|_| !leads_with_best), ..summary });
    if let chain @ 2.. = live.playable().longest_chain() {
        let largest = text::largest_pop(game.best_move());
        c.text(pop, format_args!("{largest} · {}", text::best_chain(chain)), NOTE.colored(INK));
    } else if !pop.is_empty() {
        c.text(pop, text::largest_pop(game.best_move()), NOTE.colored(INK));
    }
    if let Some(days) = streak {
        c.labelled(daily, Some(Icon::Calendar), text::streak(days), SMALL_LABEL.colored(GREEN));
    }
    if !coach.is_empty() {
        draw_standing(c, coach, game.score(), &summary, since);
    }
    rank.into_iter().for_each(|rank| rank.draw(c, share.cut_top(c.px(modes::Rank::HEIGHT)), game.score()));
    ui.button(c, share.cut_bottom(c.px(42.0)), Choice::new(Button::Share, Icon::Copy, text::SHARE));
}

fn draw_score(c: &mut Canvas, area: Rect, live: &LiveGame, summary: &Summary) {
    let score = text::number(live.game().score());
    let Some(best) = summary.best else {
        c.text(area, score, TITLE.colored(GOLD));
        return;
    };
    let [left, right] = c.columns(area, 12.0, [Span::REST, Span::Share(1.25)]);
    c.text(left, score, TITLE.colored(GOLD).right());
    if summary.is_new_best {
        c.labelled(right, Some(Icon::Star), text::NEW_BEST, LABEL.colored(GREEN).left());
    } else {
        c.text(right, text::your_best(best), NOTE.left());
    }
}

/// Against the coach: the medal, or what the first one takes.
fn draw_standing(c: &mut Canvas, mut area: Rect, score: Score, summary: &Summary, since: Moment) {
    area.cut_top(c.px(7.0));
    c.well(area);
    let Some(par) = summary.par else {
        c.text(area, text::COACH_IS_PLAYING, NOTE);
        return;
    };
    if let Some(medal) = summary.medal {
        draw_medal(c, area.cut_top(c.px(MEDAL_HEIGHT)), medal_color(medal), since);
    }
    let [top, under] = c.rows(area.inset(c.px(8.0), c.px(5.0)), 0.0, [Span::Share(1.4), Span::REST]);
    let [(_, bronze), ..] = medal_targets(par);
    match summary.medal {
        Some(medal) => c.text(top, text::medal(medal), HEADING.colored(medal_color(medal))),
        None if par == 0 => {
            c.text(area, text::coach_scored(par), NOTE);
            return;
        }
        None if summary.is_hinted => c.text(top, text::HINTS_BAR_MEDAL, LABEL),
        None => c.text(top, text::short_of_bronze(bronze - score), LABEL),
    };
    match summary.medal {
        Some(_) => c.text(under, text::share_of_coach(score, par), NOTE),
        None => c.text(under, text::coach_scored(par), NOTE),
    };
}

/// It drops on a ribbon from the top of `area`.
fn draw_medal(c: &mut Canvas, area: Rect, metal: Rgba, since: Moment) {
    let (side, dark) = (c.px(88.0), metal.mix(SHADOW, 0.45));
    let to_fall = if c.reduced_motion { 0.0 } else { 1.0 - ease_out(c.progress(since, FALL)) };
    let disc = { area }.cut_bottom(side).centered(side, side).shift(0, -((area.h - side) as f32 * to_fall) as i32);
    let ribbon = Rect { y: area.y, h: disc.center().y - area.y, ..disc.inset(side / 4, 0) };
    c.shape(ribbon, 0, Edge::Filled, RED.mix(SHADOW, 0.5), RED);
    c.fill(ribbon.inset(ribbon.w / 3, 0), 0, INK.faded(0.85));
    c.glow(disc, side / 2, c.px(12.0), metal.faded(0.45));
    c.shape(disc, side / 2, Edge::Filled, metal.mix(Rgba::WHITE, 0.5), dark);
    let face = disc.grow(-c.px(7.0));
    c.shape(face, face.w / 2, Edge::Filled, metal.mix(SHADOW, 0.25), metal);
    c.icon(face.shift(0, c.px(2.5)), side * 3 / 5, Icon::Star, dark);
    c.icon(face, side * 3 / 5, Icon::Star, metal.mix(Rgba::WHITE, 0.7));
    draw_sparkle(c, disc, since.after(FALL / 2.0), metal);
}

fn draw_sparkle(c: &mut Canvas, around: Rect, start: Moment, color: Rgba) {
    if !c.reduced_motion {
        let progress = c.progress(start, SPARKLE);
        if progress > 0.0 {
            sparks::streaks(c, around.center().into(), c.px(150.0) as f32, progress, 14, color);
        }
    }
}
