//! The calendar of daily boards, with the chosen day's result.

use crate::coach::daily_rules;
use crate::rules::{ClassicRules, Color};
use crate::session::NewGame;
use crate::store::{Attempt, Challenge, Day, Medal, Name, Player, Slot};
use crate::ui::play::medal_color;
use crate::ui::scene::*;
use crate::ui::sharing::share_day;
use crate::ui::text;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use std::cmp::Reverse;

/// The calendar goes back no farther.
const FIRST_DAY: Date = date(2026, 1, 1);

pub struct Daily {
    today: Date,
    chosen: Date,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Month,
    /// Chooses it, or plays it if it is chosen.
    Day(Date),
    Share,
    Play,
    Back,
}

/// Starts that day's board, or carries on with it.
pub fn play(day: Date, profile: &Profile) -> Request {
    if profile.daily_save(day).is_some() { Request::Resume(Slot::Daily) } else { Request::Start(NewGame::Daily(day)) }
}

impl Daily {
    /// At that day, or today.
    pub fn new(day: Option<Date>, profile: &Profile) -> Daily {
        let today = profile.calendar.today();
        Daily { today, chosen: day.unwrap_or(today) }
    }

    fn draw_month(&self, c: &mut Canvas, ui: &mut Controls<Button>, panel: Rect, profile: &Profile) {
        let inside = c.padded_panel(panel);
        let [pager, weekdays, days] = c.rows(inside, 6.0, [Span::Units(38.0), Span::Units(18.0), Span::REST]);
        ui.stepper(c, pager, pager, Button::Month, text::month(self.chosen));
        let (week, gap) = (7, c.px(5.0));
        for (index, day) in text::first_weekday().cycle_forward().take(week).enumerate() {
            c.text(weekdays.column(index, week, gap), text::weekday(day), CAPTION);
        }
        let first = self.chosen.first_of_month();
        let (blanks, length) = (first.weekday().since(text::first_weekday()) as usize, first.days_in_month() as usize);
        let weeks = (blanks + length).div_ceil(week);
        for (place, day) in (blanks..).zip(first.series(1.day()).take(length)) {
            self.draw_day(c, ui, days.row(place / week, weeks, gap).column(place % week, week, gap), day, profile);
        }
    }

    fn draw_day(&self, c: &mut Canvas, ui: &mut Controls<Button>, cell: Rect, day: Date, profile: &Profile) {
        let [number, mark] = c.rows(cell.centered(cell.w, cell.h.min(c.px(44.0))), 0.0, [Span::REST; 2]);
        if day > self.today {
            c.text(number, day.day(), LABEL.colored(SOFT.faded(0.35)));
            return;
        }
        ui.list_row(c, cell, Button::Day(day));
        let result = profile.day(day);
        if result.is_some_and(|result| result.on_time) {
            c.fill(cell, c.px(9.0), GREEN.faded(0.2));
        }
        if day == self.chosen {
            c.ring(cell, c.px(9.0), c.px(2.0), GOLD);
        }
        c.text(number, day.day(), LABEL.colored(if day == self.today { GOLD } else { INK }));
        let sign = result.map(|result| match profile.daily_medal(day) {
            Some(medal) => (Icon::Medal, medal_color(medal)),
            None if result.best.cleared => (Icon::Check, GREEN),
            None => (Icon::Dash, INK),
        });
        if let Some((icon, color)) = sign.or(profile.daily_save(day).is_some().then_some((Icon::Pause, SOFT))) {
            c.icon(mark, c.px(18.0), icon, color);
        }
    }
}

impl Scene for Daily {
    type Button = Button;
    const SCREEN: Screen = Screen::Daily;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Month);
    const FIRST_FOCUS: Option<Button> = Some(Button::Play);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.page(text::DAILY_BOARD, 800.0);
        let body = if profile.has_company() { draw_household(c, body, 1, self.chosen, profile) } else { body };
        let [month, card] = c.lengthwise(body, 12.0, [Span::REST, Span::Units(280.0)]);
        let (result, in_progress) = (profile.day(self.chosen), profile.daily_save(self.chosen).is_some());
        self.draw_month(c, ui, month, profile);
        draw_chosen(c, card, self.chosen, self.today, in_progress, profile);
        let play = match (in_progress, result) {
            (true, _) => text::CONTINUE,
            (false, Some(_)) => text::PLAY_AGAIN,
            (false, None) => text::PLAY,
        };
        let share = Choice::new(Button::Share, Icon::Copy, text::SHARE).enabled(result.is_some());
        ui.button_row(c, buttons, &[back(Button::Back), share, Choice::new(Button::Play, Icon::Play, play).primary()]);
        menu_prompts(c, profile);
        c.wake_at(c.now.after(profile.calendar.until_midnight().as_secs_f32() + 0.1));
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::Month => {
                let months = i32::from(gesture.step()).months();
                self.chosen = self.chosen.saturating_add(months).max(FIRST_DAY).min(self.today);
            }
            Button::Day(day) if day != self.chosen => self.chosen = day,
            Button::Day(_) | Button::Play => return Some(play(self.chosen, cx.profile)),
            Button::Share => share_day(self.chosen, cx),
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.read_others();
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        self.today = cx.profile.calendar.today();
        self.chosen = self.chosen.min(self.today);
        None
    }
}

/// Each player's best on a day. The best comes first only once this one has played it, since the order tells.
fn household(date: Date, profile: &Profile) -> Vec<(&Player, Option<Attempt>)> {
    let best = |player: &Player| Some(profile.progress_of(player.id)?.days().get(&date)?.best);
    let mut all: Vec<_> = profile.players().present().map(|player| (player, best(player))).collect();
    all.sort_by_key(|(_, best)| Reverse(profile.day(date).and(best.map(merit))));
    all
}

fn merit(attempt: Attempt) -> (bool, Score) {
    (attempt.unhinted, attempt.score)
}

/// The player's place among those who have played that day, and how they stand to the best of the others.
pub fn standing(date: Date, profile: &Profile) -> Option<String> {
    let (own, all) = (profile.day(date)?.best, household(date, profile));
    let others = all.iter().filter(|(player, _)| player.id != profile.player());
    let others: Vec<_> = others.filter_map(|&(player, best)| Some((player, best?))).collect();
    let &(rival, best) = others.first()?;
    let place = format!("{}/{}", 1 + others.iter().filter(|it| merit(it.1) > merit(own)).count(), 1 + others.len());
    let challenge = Challenge { by: Some(Name::new(text::entered_name(&rival.name))), score: best.score };
    // Where a hint decides it, the points would say the opposite.
    let is_by_points = merit(own).cmp(&merit(best)) == own.score.cmp(&best.score);
    Some(if is_by_points { format!("{place} · {}", text::against(&challenge, own.score)) } else { place })
}

/// The others' scores stay hidden until this player has played that day. Returns the rest of `area`.
pub fn draw_household(c: &mut Canvas, area: Rect, most_rows: usize, date: Date, profile: &Profile) -> Rect {
    let all = household(date, profile);
    let (mut tiles, rest) = Tiles::atop(c, area, all.len().min(most_rows), all.len());
    let winning = all.get(1).and_then(|second| second.1.and(all[0].1)).map(merit);
    for (player, best) in all {
        let place = if player.id == profile.player() {
            let place = tiles.next(c, text::PLAYER_YOU);
            c.ring(tiles.last(c), c.px(10.0), c.px(2.0), INK);
            place
        } else {
            tiles.next(c, text::entered_name(&player.name))
        };
        match best {
            None => c.icon(place, c.px(18.0), Icon::Dash, SOFT),
            Some(_) if profile.day(date).is_none() => c.icon(place, c.px(18.0), Icon::Question, SOFT),
            Some(best) if Some(merit(best)) == winning => {
                c.labelled(place, Some(Icon::Trophy), text::number(best.score), HEADING.colored(GOLD))
            }
            Some(best) => {
                let medal = profile.progress_of(player.id).and_then(|progress| progress.daily_medal(date));
                let icon = medal.map(|_| Icon::Medal).or((!best.unhinted).then_some(Icon::Hint));
                c.labelled(place, icon, text::number(best.score), HEADING.colored(medal.map_or(INK, medal_color)));
            }
        }
    }
    rest
}

fn draw_chosen(c: &mut Canvas, panel: Rect, date: Date, today: Date, in_progress: bool, profile: &Profile) {
    let inside = c.padded_panel(panel);
    let [heading, size, body, streak] =
        c.rows(inside, 4.0, [Span::Units(30.0), Span::Units(20.0), Span::REST, Span::Units(24.0)]);
    c.text(heading, text::long_date(date), HEADING);
    draw_size(c, size, daily_rules(date).1);
    match profile.day(date) {
        Some(day) => draw_result(c, body.centered(body.w, body.h.min(c.px(220.0))), &day, profile.daily_medal(date)),
        None => {
            let [state, advice] = c.rows(body.centered(body.w, c.px(80.0)), 6.0, [Span::Units(30.0), Span::REST]);
            c.text(state, if in_progress { text::IN_PROGRESS } else { text::NOT_PLAYED }, BODY);
            c.paragraph(advice, if date == today { text::TODAYS_DAY } else { text::PAST_DAY }, NOTE);
        }
    }
    if let days @ 1.. = profile.streak(today) {
        c.labelled(streak, Some(Icon::Calendar), text::streak(days), LABEL.colored(GREEN));
    }
}

/// With a block of each color.
fn draw_size(c: &mut Canvas, area: Rect, rules: ClassicRules) {
    let (step, side, words) = (c.px(21.0), c.px(18.0), c.measure(text::board_size(rules), LABEL) + c.px(10.0));
    let mut row = area.centered(words + step * i32::from(rules.colors), area.h);
    c.text(row.cut_left(words), text::board_size(rules), LABEL.colored(SOFT).left());
    for &color in &Color::ALL[..rules.colors.into()] {
        c.sprite(row.cut_left(step).centered(side, side), Art::Block(color), 1.0);
    }
}

fn draw_result(c: &mut Canvas, area: Rect, day: &Day, medal: Option<Medal>) {
    let spans = [2.6, 1.5, 0.8, 1.0, 1.0, 1.0].map(Span::Share);
    let [score, verdict, meter, share, first, late] = c.rows(area, 0.0, spans);
    c.text(score, text::number(day.best.score), DISPLAY.colored(GOLD));
    match medal {
        Some(medal) => c.labelled(verdict, Some(Icon::Medal), text::medal(medal), HEADING.colored(medal_color(medal))),
        None => {
            let (icon, words) =
                if day.best.cleared { (Icon::Check, text::CLEARED) } else { (Icon::Dash, text::NOT_CLEARED) };
            let hints = text::lazy(|f| if day.best.unhinted { Ok(()) } else { write!(f, " · {}", text::WITH_HINTS) });
            c.labelled(verdict, Some(icon), format_args!("{words}{hints}"), LABEL.colored(SOFT));
        }
    }
    if let Some(coach) = day.coach {
        let track = meter.centered(meter.w.min(c.px(240.0)), c.px(10.0));
        c.meter(track, day.best.score as f32 / coach.max(1) as f32, GREEN);
        c.text(share, text::share_of_coach(day.best.score, coach), NOTE.colored(INK));
    }
    if day.first.1 != day.best {
        c.text(first, text::first_try(day.first.1.score), NOTE);
    }
    if !day.on_time {
        c.text(late, text::PLAYED_LATE, NOTE);
    }
}
