//! The room's news, over the table: a lost connection, a question, a wait, and the latest chat.

use super::{Tab, chat};
use crate::{
    hud::{
        Desk,
        theme::{self, ACCENT, GAP, INK},
        widgets::*,
    },
    online::Room,
    platform,
};
use baize_online::{Command, Event, Millis, Occupant, Phase, Status};
use baize_pieces::{Seat, SeatSet, Text, text};
use bevy_egui::egui::{text::LayoutJob, *};
use egui_phosphor::regular as icon;

/// A connection that is back sooner than this is not worth a word.
const BLIP: Millis = 1_200;
/// How long somebody may think before a nudge is offered.
const THINKING: Millis = 20_000;
const CHAT_STAYS: Millis = 7_000;
const NUDGE_STAYS: Millis = 5_000;
const MOST_LINES: usize = 3;

pub struct Banner {
    text: Text,
    buttons: &'static [&'static str],
    pub pressed: Option<&'static str>,
}

impl Banner {
    pub fn new(text: impl Into<Text>, buttons: &'static [&'static str]) -> Self {
        Self {
            text: text.into(),
            buttons,
            pressed: None,
        }
    }
}

struct Banners<'a> {
    room: &'a mut Room,
    now: Millis,
    /// The last of them ends here.
    foot: Pos2,
    width: f32,
    shown: usize,
}

pub fn show(ctx: &Context, free: Rect, desk: &mut Desk, awaited: SeatSet) -> Option<()> {
    let room = desk.room.as_mut()?;
    let has_table = room.view.as_ref()?.phase != Phase::Lobby;
    // A phone has buttons along the top of its table.
    let clearance = if free.width() < 600.0 && has_table {
        theme::target(ctx) + GAP
    } else {
        0.0
    };
    let mut banners = Banners {
        room,
        now: platform::now(),
        foot: free.center_top() + vec2(0.0, clearance),
        width: (free.width() - 5.0 * GAP).min(460.0),
        shown: 0,
    };
    if banners.room.status == Status::Reconnecting {
        return banners.reconnecting(ctx);
    }
    if let Some(own) = &mut desk.online.banner {
        let pressed = banners.say(ctx, own.text.clone(), own.buttons);
        own.pressed = pressed.map(|index| own.buttons[index]);
    }
    banners.proposal(ctx);
    banners.waiting(ctx, awaited);
    banners.nudge(ctx);
    if desk.online.is_pinging {
        banners.say(
            ctx,
            "Choose a place on the table for everyone to look at.".into(),
            &[],
        );
    } else if has_table && desk.online.drawer != Some(Tab::Chat) {
        banners.chat(ctx);
    }
    Some(())
}

impl Banners<'_> {
    /// Whether a time is still to come. If so, a frame is drawn then.
    fn is_before(&self, time: Millis) -> bool {
        if self.now < time {
            self.room.remind(time);
        }
        self.now < time
    }

    /// Gives the button that was pressed.
    fn say(&mut self, ctx: &Context, text: Text, buttons: &[&str]) -> Option<usize> {
        let words = words(&text, &self.room.players(), FontId::proportional(14.5), INK);
        self.add(ctx, words, buttons)
    }

    fn add(&mut self, ctx: &Context, mut words: LayoutJob, buttons: &[&str]) -> Option<usize> {
        self.shown += 1;
        let frame = theme::panel()
            .fill(theme::DARK)
            .inner_margin(Margin::symmetric(10, 5));
        let is_beside = buttons.len() == 1;
        words.wrap.max_width = self.width - if is_beside { 110.0 } else { 0.0 };
        words.wrap.max_rows = 4;
        let words = ctx.fonts_mut(|fonts| fonts.layout_job(words));
        if buttons.is_empty() {
            // Only painted, so that the table under it can still be played on.
            let margin = frame.total_margin().sum() / 2.0;
            let top = self.foot + vec2(0.0, GAP / 2.0 + margin.y);
            let rect = Align2::CENTER_TOP.anchor_size(top, words.size());
            let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("banners")));
            painter.add(frame.paint(rect));
            painter.galley(rect.min, words, INK);
            self.foot.y = rect.bottom() + margin.y;
            return None;
        }
        let name = format!("banner {} {buttons:?}", self.shown);
        let area = pinned(&name, Align2::CENTER_TOP, self.foot + vec2(0.0, GAP / 2.0));
        let shown = area.order(Order::Foreground).show(ctx, |ui| {
            let edge = Stroke::new(1.0, if is_beside { theme::RULE } else { ACCENT });
            let inner = frame.stroke(edge).show(ui, |ui| {
                if !is_beside {
                    ui.label(words.clone());
                }
                let row = ui.horizontal(|ui| {
                    if is_beside {
                        ui.label(words);
                    }
                    let pressed: Vec<_> = buttons
                        .iter()
                        .map(|label| button(ui, "", label).clicked())
                        .collect();
                    pressed.into_iter().position(|is_pressed| is_pressed)
                });
                row.inner
            });
            inner.inner
        });
        ctx.move_to_top(shown.response.layer_id);
        self.foot.y = shown.response.rect.bottom();
        shown.inner
    }

    fn reconnecting(&mut self, ctx: &Context) -> Option<()> {
        if self.is_before(self.room.status_since + BLIP) {
            return None;
        }
        let words = format!("{}  Reconnecting. Nothing is lost.", icon::WIFI_SLASH);
        self.say(ctx, words.into(), &["Try now"])?;
        (self.room.connection()).with(|client| client.notice(Event::Roused, self.now));
        Some(())
    }

    fn proposal(&mut self, ctx: &Context) -> Option<()> {
        let (proposal, own) = (self.room.view.as_ref()?.proposal?, self.room.seat());
        let undecided = Text::list(proposal.waiting.iter());
        let agree = if own.is_some_and(|seat| proposal.waiting.contains(seat)) {
            let words = text![
                proposal.by,
                " asks to take back their last move, and all that has followed it."
            ];
            self.say(ctx, words, &["Agree", "Let it stand"])? == 0
        } else if own == Some(proposal.by) {
            self.say(
                ctx,
                text!["Waiting for ", undecided, " to agree to your take-back."],
                &["Withdraw"],
            )?;
            false
        } else {
            self.say(
                ctx,
                text![proposal.by, "’s take-back waits for ", undecided, "."],
                &[],
            );
            return None;
        };
        let proposal = proposal.id;
        self.room.command(Command::Consent { proposal, agree });
        Some(())
    }

    fn seconds_left(&self, seat: Seat) -> Option<String> {
        let (_, end) = self.room.clocks.iter().find(|(own, _)| *own == seat)?;
        let seconds = end.saturating_sub(self.now).div_ceil(1000);
        self.is_before(end - seconds.saturating_sub(1) * 1000);
        Some(format!("{}:{:02}", seconds / 60, seconds % 60))
    }

    fn waiting(&mut self, ctx: &Context, awaited: SeatSet) -> Option<()> {
        if let Some(left) = self.room.seat().and_then(|seat| self.seconds_left(seat)) {
            self.say(
                ctx,
                format!("{}  {left} to answer", icon::TIMER).into(),
                &[],
            );
        }
        let view = self.room.view.as_ref()?;
        let is_away = |seat: &Seat| match view.chairs[seat.index()].occupant {
            Occupant::Member(id) => view.member(id).is_none_or(|member| !member.connected),
            _ => true,
        };
        let timed = (awaited.iter()).find_map(|seat| Some((seat, self.seconds_left(seat)?)));
        let away = awaited.iter().find(is_away);
        let words = match (away, timed) {
            (Some(seat), Some((own, left))) if own == seat => {
                text![seat, " is away, with ", left, " to answer."]
            }
            (Some(seat), _) if view.chairs[seat.index()].abandoned => {
                text![
                    seat,
                    " is away. The room’s owner can hand the seat over, under People."
                ]
            }
            (Some(seat), _) => text![seat, " is away."],
            (None, Some((seat, left))) => text![seat, " has ", left, " to answer."],
            (None, None) if awaited.is_empty() || self.is_before(self.room.moved + THINKING) => {
                return None;
            }
            (None, None) => text!["Still waiting for ", Text::list(awaited.iter()), "."],
        };
        let present: Vec<Seat> = awaited.iter().filter(|seat| !is_away(seat)).collect();
        // A player who is being asked too needs the table more than a button.
        let may_nudge = !present.is_empty() && !self.room.connection().is_awaited();
        let was_nudged = (self.room.nudge).is_some_and(|(.., at)| self.is_before(at + THINKING));
        if away.is_none() && self.room.clocks.is_empty() && (was_nudged || !may_nudge) {
            return None;
        }
        self.say(
            ctx,
            words,
            if may_nudge && !was_nudged {
                &["Nudge"]
            } else {
                &[]
            },
        )?;
        (present.into_iter()).for_each(|seat| self.room.command(Command::Nudge(seat)));
        Some(())
    }

    fn nudge(&mut self, ctx: &Context) -> Option<usize> {
        let (from, seat, _) =
            (self.room.nudge).filter(|(.., at)| self.is_before(at + NUDGE_STAYS))?;
        let opening = format!(
            "{}  {} nudges ",
            icon::BELL_RINGING,
            self.room.name_of(from)?
        );
        let whom = match self.room.seat() == Some(seat) {
            true => "you: the table is waiting.".into(),
            false => text![seat, "."],
        };
        self.say(ctx, text![opening, whom], &[])
    }

    fn chat(&mut self, ctx: &Context) {
        let lines = self
            .room
            .chat
            .iter()
            .rev()
            .zip(self.room.unread.iter().rev());
        let fresh = lines
            .take(MOST_LINES)
            .filter(|(_, heard)| self.is_before(*heard + CHAT_STAYS));
        let fresh: Vec<_> = fresh
            .map(|(line, _)| chat::spoken(line, self.room))
            .collect();
        for line in fresh.into_iter().rev() {
            self.add(ctx, line, &[]);
        }
    }
}
