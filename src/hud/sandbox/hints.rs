//! The line that says which keys apply, and for a finger the buttons that stand in for them.

use super::Bench;
use crate::{
    bindings::Action,
    free::Deed,
    hud::{
        Desk,
        theme::{self, FAINT, WRONG},
        widgets::*,
    },
    platform,
};
use baize_pieces::Kind;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

pub fn show(ctx: &Context, desk: &Desk, bench: &mut Bench, across: Rangef, bottom: f32) {
    let is_touch = bench.hand.is_finger() || platform::is_touch_screen();
    let (line, colour) = match &bench.free.refusal {
        Some(refusal) => (refusal.clone(), WRONG),
        None => (hint(desk, bench, is_touch), FAINT),
    };
    let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("comment")));
    let line = painter.layout(
        line,
        FontId::proportional(13.5),
        colour,
        across.span() - 24.0,
    );
    if !line.is_empty() {
        let rect =
            Align2::CENTER_BOTTOM.anchor_size(pos2(across.center(), bottom - 5.0), line.size());
        let edge = if colour == WRONG { colour } else { theme::RULE };
        painter.add(
            theme::panel()
                .inner_margin(Margin::symmetric(10, 4))
                .stroke(Stroke::new(1.0, edge))
                .paint(rect),
        );
        painter.galley(rect.min, line, colour);
    }
    if is_touch {
        buttons(ctx, bench);
    }
}

fn hint(desk: &Desk, bench: &Bench, is_touch: bool) -> String {
    let free = &bench.free;
    let targets = free.targets(bench.hovered().filter(|_| !is_touch));
    let plain = match (targets.first().and_then(|&id| free.view.pile(id)), is_touch) {
        _ if !free.is_own(free.seat) => "You are watching.",
        _ if free.placing.is_some() => "Choose its place on the table.",
        _ if free.is_selecting => "Draw a box round pieces, or tap each.",
        (_, true) if free.chosen.is_some() => "Tap its place, or a seat to give it.",
        _ if free.chosen.is_some() => {
            "Put it on the table, or on a seat to give it. Shift plays it face down."
        }
        _ if free.view.piles.is_empty() && free.hand().is_empty() => {
            "Open the chest to bring out dice, cards, a chess set and more."
        }
        (_, true) if free.held().is_some() => "",
        (_, true) => "Drag a piece to move it, or hold it for its menu.",
        (None, false) => "Drag a piece to move it, or the cloth to select. Right-click for more.",
        (Some(seen), false) => {
            let key = |action, what: &str| format!("{} {what}", desk.settings.keys.name(action));
            let turn = format!(
                "{} {}",
                desk.settings.keys.name(Action::TurnLeft),
                key(Action::TurnRight, "turn")
            );
            let (flip, draws) = (key(Action::Flip, "flip"), "1 to 9 draw".to_owned());
            let mut keys = match seen.top.kind {
                _ if seen.locked && seen.count == 1 && !seen.is_bag() => {
                    vec![key(Action::Lock, "unlock")]
                }
                _ if targets
                    .iter()
                    .all(|&id| free.view.pile(id).is_some_and(|seen| seen.rolls())) =>
                {
                    vec![key(Action::Roll, "roll")]
                }
                _ if targets.len() > 1 => vec![
                    key(Action::Gather, "gather"),
                    flip,
                    turn,
                    key(Action::Copy, "copy"),
                ],
                _ if free.held().is_some() && seen.top.kind == Kind::Card => {
                    vec![flip, turn, "Shift puts it under a stack".into()]
                }
                Kind::Bag(_) => vec![
                    "Drag takes one out".into(),
                    "Hold, then drag, moves it".into(),
                    draws,
                ],
                Kind::Card if seen.count > 1 => vec![
                    "Drag takes the top one".into(),
                    "Hold, then drag, takes all".into(),
                    key(Action::Roll, "shuffle"),
                    draws,
                ],
                Kind::Card => vec![
                    flip,
                    turn,
                    key(Action::ToHand, "take in hand"),
                    "Alt enlarge".into(),
                ],
                Kind::Counter(_) => vec!["Click its right to add one, its left to take one".into()],
                Kind::Timer(_) => vec!["Click to start or pause".into()],
                _ => vec![flip, turn, key(Action::Copy, "copy")],
            };
            keys.push(
                if free.held().is_some() {
                    "Esc puts it back"
                } else {
                    "Right-click for more"
                }
                .into(),
            );
            return keys.join("   ·   ");
        }
    };
    plain.into()
}

fn buttons(ctx: &Context, bench: &mut Bench) -> Option<()> {
    let piles = bench.free.targets(None);
    let seen = bench.free.view.pile(*piles.first()?)?;
    // A finger that is dragging would land on them.
    let id = Id::new("buttons beside the piece");
    let is_pressed = ctx
        .pointer_latest_pos()
        .and_then(|at| ctx.layer_id_at(at))
        .is_some_and(|layer| layer.id == id);
    if bench.hand.aim().is_some() && ctx.input(|input| input.pointer.any_down()) && !is_pressed {
        return None;
    }
    let mut deeds = vec![
        (icon::ARROW_COUNTER_CLOCKWISE, "Turn left", Deed::Turn(-1)),
        (icon::ARROW_CLOCKWISE, "Turn right", Deed::Turn(1)),
    ];
    deeds.push(if seen.rolls() {
        (icon::DICE_FIVE, "Roll", Deed::Roll)
    } else {
        (icon::FLIP_HORIZONTAL, "Flip", Deed::Flip)
    });
    let at = bench.on_screen(ctx, seen.pose.at, 0.0) - vec2(0.0, 56.0);
    Area::new(id)
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(at)
        .fade_in(false)
        .show(ctx, |ui| {
            ui.horizontal(|ui| {
                for (symbol, name, deed) in deeds {
                    if icon_button(ui, symbol, name, "").clicked() {
                        bench.free.perform(deed, piles.clone());
                    }
                }
                if icon_button(ui, icon::X, "Put it back", "").clicked() {
                    bench.free.selection.clear();
                    bench.free.put_back();
                }
            });
        });
    Some(())
}
