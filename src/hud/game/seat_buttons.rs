//! What each person at the screen can do at any moment: peek, and raise a hand.

use super::{
    Desk, Play,
    theme::{self, GAP},
    widgets::*,
};
use crate::play::Command;
use baize_pieces::{Gesture, Seat};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const PEEK_KEYS: [Key; 8] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
];

/// The seat whose number is held down.
pub fn peek_by_key(ctx: &Context) -> Option<Seat> {
    let mut seats = Seat::all(8).zip(PEEK_KEYS);
    let held = seats.find(|(_, key)| ctx.input(|input| input.key_down(*key)));
    held.map(|(seat, _)| seat)
        .filter(|_| !ctx.text_edit_focused())
}

fn can_peek(play: &Play, seat: Seat) -> bool {
    let panel = play.table.layout().seats.get(seat.index());
    play.session.lone_human().is_none()
        && (play.session.peeker() == Some(seat)
            || panel.is_some_and(|panel| panel.is_score_hidden || panel.can_peek))
}

/// The same whatever the hand holds, since what it lacks is told only to one who peeks.
pub fn suggest_peek(ui: &mut Ui, play: &Play) {
    let asked = play
        .session
        .turn
        .as_ref()
        .filter(|turn| !turn.prompt.is_private && !turn.prompt.is_plain);
    if asked.is_some_and(|turn| can_peek(play, turn.seat)) {
        aside(ui, "If a button does nothing, hold Peek to see why.");
    }
}

pub fn has_any(play: &Play, seat: Seat) -> bool {
    let panel = play.table.layout().seats.get(seat.index());
    play.session.here().contains(seat)
        && play.session.replay.is_none()
        && (can_peek(play, seat) || panel.is_some_and(|panel| panel.interjection.is_some()))
}

/// Says whether the seat is peeking.
pub fn show(ui: &mut Ui, play: &mut Play, seat: Seat) -> bool {
    let name = play.session.players[seat.index()].name.clone();
    let mut is_peeking = false;
    if can_peek(play, seat) {
        // Sensing drags keeps the button down under a finger that rests on it.
        let peek =
            ui.add(Button::new(format!("{}  Peek", icon::EYE)).sense(Sense::click_and_drag()));
        let peek = named(peek, &format!("{name}: Peek"));
        is_peeking = peek.is_pointer_button_down_on()
            || (peek.has_focus() && ui.input(|input| input.key_down(Key::Enter)));
        peek.on_hover_text(format!(
            "Hold this, or the key {}, while the others look away.",
            seat.0 + 1
        ));
    }
    let panel = play.table.layout().seats.get(seat.index());
    if let Some(hand) = panel.and_then(|panel| panel.interjection.clone()) {
        let caption = format!("{}  {}", icon::HAND, hand.label);
        let response = ui.add(Button::new(caption).selected(hand.is_raised));
        super::guide::mark_button(&play.session, &hand.button, &response);
        if named(response, &format!("{name}: {}", hand.label))
            .on_hover_text(&hand.help)
            .clicked()
        {
            let press = Gesture::Press(hand.button);
            match &play.session.turn {
                Some(turn) if turn.seat == seat && turn.prompt.offers(&press) => {
                    play.commands.write(Command::Make(press));
                }
                _ => play.session.raise_hand(seat, !hand.is_raised),
            }
        }
    }
    is_peeking
}

/// A phone's cards have no room for buttons, so one set serves each person in turn. Returns the
/// seat that is peeking.
pub fn strip(ctx: &Context, free: Rect, desk: &mut Desk, play: &mut Play) -> Option<Seat> {
    let seats: Vec<Seat> = play
        .session
        .here()
        .iter()
        .filter(|&seat| has_any(play, seat))
        .collect();
    let asked = play.session.turn.as_ref().map(|turn| turn.seat);
    if let Some(index) = seats.iter().position(|&seat| Some(seat) == asked)
        && std::mem::replace(&mut desk.panels.last_asked, asked) != asked
    {
        desk.panels.person = index;
    }
    let seat = *seats.get(desk.panels.person % seats.len().max(1))?;
    let strip = pinned(
        "seat buttons",
        Align2::LEFT_TOP,
        free.min + Vec2::splat(GAP),
    );
    let shown = strip
        .layout(Layout::left_to_right(Align::Min))
        .show(ctx, |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            if seats.len() > 1 {
                let player = &play.session.players[seat.index()];
                let who = ui.add_sized(Vec2::splat(theme::target(ctx)), Button::new(""));
                paint_symbol(ui.painter(), who.rect.center(), 9.0, player.colour);
                desk.panels.person += usize::from(named(who, "Next person").clicked());
            }
            show(ui, play, seat)
        });
    shown.inner.then_some(seat)
}
