//! The words of the sandbox's guided tour, and the piece that each stop points at.

use super::Bench;
use crate::{
    bindings::{Action, Bindings},
    free::tour::Stop,
    hud::{
        Desk,
        guide::{self, Card},
    },
    platform,
};
use baize_pieces::Kind;
use baize_sandbox::Seen;
use bevy_egui::egui::{Context, Rect};

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, bench: &mut Bench) {
    let Some(stop) = bench.free.tour else {
        return;
    };
    let mut piles = bench.free.view.piles.iter();
    if let Some(seen) = piles.find(|seen| is_about(stop, seen) && bench.free.held().is_none()) {
        guide::mark_place(ctx, None, bench.on_screen(ctx, seen.pose.at, 0.5));
    }
    let (title, teach) = lesson(stop);
    let is_touch = bench.hand.is_finger() || platform::is_touch_screen();
    let card = Card {
        step: stop as usize,
        steps: Stop::ALL.len(),
        title,
        teach,
        task: &task(stop, &desk.settings.keys, is_touch),
        is_asked: true,
    };
    if guide::card(ctx, free, desk, &card) {
        bench.free.tour = None;
    }
}

fn is_about(stop: Stop, seen: &Seen) -> bool {
    let is_card = seen.top.kind == Kind::Card;
    match stop {
        Stop::Move => !is_card && !seen.rolls(),
        Stop::Take | Stop::Shuffle | Stop::Draw => is_card && seen.count > 1,
        Stop::Flip => is_card && seen.count == 1,
        Stop::Roll => seen.rolls(),
        Stop::Play | Stop::Chest | Stop::Undo | Stop::End => false,
    }
}

fn lesson(stop: Stop) -> (&'static str, &'static str) {
    match stop {
        Stop::Move => (
            "A table with no rules",
            "Here nothing is enforced or scored, and every piece is yours to handle.",
        ),
        Stop::Take => (
            "Stacks",
            "A drag that starts at once takes the top card. With a mouse, hold still for a moment first to take the whole stack.",
        ),
        Stop::Flip => (
            "Flip and turn",
            "Anything can be flipped or turned where it lies. Cards that are dropped on each other make a stack.",
        ),
        Stop::Shuffle => (
            "A menu for everything",
            "Each piece has a menu of all that can be done with it. A deck's also deals, cuts and spreads.",
        ),
        Stop::Draw => (
            "Your hand",
            "What you draw goes to the bottom of the screen, where only your seat sees it.",
        ),
        Stop::Play => (
            "Playing a card",
            "A card can go from your hand to the table, or onto another seat to give it away.",
        ),
        Stop::Roll => (
            "Dice",
            "Dice really tumble, and the log records what they show.",
        ),
        Stop::Chest => (
            "The chest",
            "It has boards, chessmen, tokens, bags and timers, and takes pictures of your own.",
        ),
        Stop::Undo => (
            "Nothing is lost",
            "Every change can be undone, and the table is saved as you go.",
        ),
        Stop::End => (
            "The table is yours",
            "Choose a seat to pass the screen to that player. Any game's box opens here too, from its set-up screen.",
        ),
    }
}

fn task(stop: Stop, keys: &Bindings, is_touch: bool) -> String {
    let key = |action| keys.name(action);
    let words = match (stop, is_touch) {
        (Stop::Move, _) => "Drag the meeple somewhere else.",
        (Stop::Take, _) => "Drag the top card off the deck, and put it on the cloth.",
        (Stop::Flip, true) => "Tap that card, then the Flip button over it.",
        (Stop::Flip, false) => &format!(
            "Point at that card and press {} to flip it. {} and {} turn it.",
            key(Action::Flip),
            key(Action::TurnLeft),
            key(Action::TurnRight)
        ),
        (Stop::Shuffle, true) => "Hold a finger on the deck, and choose Shuffle.",
        (Stop::Shuffle, false) => "Right-click the deck, and choose Shuffle.",
        (Stop::Draw, true) => "Hold a finger on the deck, and draw some cards.",
        (Stop::Draw, false) => "Point at the deck and press 3 to draw three cards.",
        (Stop::Play, _) => "Drag a card from your hand onto the cloth.",
        (Stop::Roll, true) => "Tap a die, then the Roll button over it.",
        (Stop::Roll, false) => &format!(
            "Point at a die and press {}, or pick it up and throw it.",
            key(Action::Roll)
        ),
        (Stop::Chest, _) => "Open the Chest in the top bar, and bring something out.",
        (Stop::Undo, _) => "Press Undo in the top bar.",
        (Stop::End, _) => "Play on. Help lists the other controls.",
    };
    words.into()
}
