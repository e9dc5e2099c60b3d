//! The menu of a piece, of a selection, or of the bare table.

use super::{Bench, Page};
use crate::{
    bindings::Action,
    free::Deed,
    hud::{Desk, Dialog, form::Form, theme, widgets::*},
};
use baize_pieces::Kind;
use baize_sandbox::{PileId, Seen};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const COLUMN: f32 = 142.0;

#[derive(Clone, Copy)]
enum Choice {
    Do(Deed),
    Edit,
    Move,
    Select,
    Rewind,
    Chest,
    Keep,
}

type Line = (&'static str, &'static str, Option<Action>, Choice);

fn lines(seen: &[&Seen], is_local: bool) -> Vec<Line> {
    use {Choice::*, Deed::*};
    let Some(first) = seen.first() else {
        return vec![
            (icon::TREASURE_CHEST, "Open the chest", None, Chest),
            (icon::SELECTION, "Select several", None, Select),
        ];
    };
    let (is_one, is_free) = (seen.len() == 1, seen.iter().any(|seen| !seen.locked));
    let (is_stack, is_bag) = (is_one && first.count > 1, is_one && first.is_bag());
    let is_shuffled = seen.iter().any(|seen| seen.count > 1 || seen.holds > 1);
    let other_states = if is_one && !is_stack {
        first.top.states.len()
    } else {
        0
    };
    let lock = if first.locked {
        (icon::LOCK_OPEN, "Unlock")
    } else {
        (icon::LOCK, "Lock")
    };
    let all = [
        (
            seen.iter().any(|seen| seen.rolls()),
            (icon::DICE_FIVE, "Roll", Some(Action::Roll), Do(Roll)),
        ),
        (
            is_shuffled,
            (icon::SHUFFLE, "Shuffle", Some(Action::Roll), Do(Roll)),
        ),
        (
            other_states > 1,
            (icon::CARET_LEFT, "Previous state", None, Do(Switch(-1))),
        ),
        (
            other_states > 0,
            (icon::CARET_RIGHT, "Next state", None, Do(Switch(1))),
        ),
        (is_stack, (icon::SCISSORS, "Cut", None, Do(Cut))),
        (is_stack, (icon::CARDS, "Spread", None, Do(Spread))),
        (
            is_stack || is_bag,
            (icon::LIST_MAGNIFYING_GLASS, "Look through", None, Do(Look)),
        ),
        (
            seen.iter().any(|seen| seen.is_face_down()),
            (icon::EYE, "Peek", Some(Action::Peek), Do(Peek)),
        ),
        (
            is_one && first.top.face.is_some() && !first.rolls() && !first.is_face_down(),
            (icon::MAGNIFYING_GLASS_PLUS, "Enlarge", None, Do(Enlarge)),
        ),
        (
            is_one && matches!(first.top.kind, Kind::Timer(_)),
            (icon::CLOCK_COUNTER_CLOCKWISE, "Wind back", None, Rewind),
        ),
        (
            is_free && (is_stack || is_bag),
            (icon::HAND_GRABBING, "Move it all", None, Move),
        ),
        (
            is_free && !is_one,
            (icon::STACK, "Gather", Some(Action::Gather), Do(Gather)),
        ),
        (
            is_free,
            (icon::FLIP_HORIZONTAL, "Flip", Some(Action::Flip), Do(Flip)),
        ),
        (
            is_free,
            (
                icon::ARROW_CLOCKWISE,
                "Turn",
                Some(Action::TurnRight),
                Do(Turn(1)),
            ),
        ),
        (
            is_free,
            (icon::HAND, "To hand", Some(Action::ToHand), Do(ToHand)),
        ),
        (true, (lock.0, lock.1, Some(Action::Lock), Do(Lock))),
        (true, (icon::COPY, "Copy", Some(Action::Copy), Do(Copy))),
        (true, (icon::PENCIL_SIMPLE, "Edit", None, Edit)),
        (
            is_local,
            (icon::TREASURE_CHEST, "Keep in chest", None, Keep),
        ),
        (is_one, (icon::SELECTION, "Select several", None, Select)),
        (is_free, (icon::TRASH, "Delete", None, Do(Delete))),
    ];
    all.into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, line)| line)
        .collect()
}

pub fn show(ctx: &Context, desk: &mut Desk, bench: &mut Bench) {
    let Some((at, piles)) = bench.open.menu.clone() else {
        return;
    };
    let seen: Vec<&Seen> = piles
        .iter()
        .filter_map(|&id| bench.free.view.pile(id))
        .collect();
    let (lines, mut chosen) = (lines(&seen, bench.free.local().is_some()), None);
    let columns = if Form::of(ctx) == Form::Short { 4 } else { 2 };
    // A modal, so that the click that closes it does nothing else.
    let id = Id::new(("piece's menu", &piles));
    let area = Area::new(id)
        .order(Order::Foreground)
        .fixed_pos(at + Vec2::splat(4.0))
        .fade_in(false)
        .constrain_to(ctx.content_rect().shrink(4.0));
    let modal = Modal::new(id)
        .area(area)
        .frame(theme::panel().fill(theme::DARK))
        .backdrop_color(Color32::TRANSPARENT);
    let shown = modal.show(ctx, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.set_width(columns as f32 * (COLUMN + 3.0) - 3.0);
        if let [first, others @ ..] = &seen[..] {
            let title = if others.is_empty() {
                first.title()
            } else {
                format!("{} pieces", seen.len())
            };
            ui.add(
                Label::new(
                    RichText::new(title)
                        .font(theme::bold(14.5))
                        .color(theme::ACCENT),
                )
                .truncate(),
            );
        }
        if let [only] = seen[..]
            && (only.count > 1 || only.holds > 0)
        {
            chosen = counts(ui, "Draw", [1, 2, 3, 5, 7])
                .map(Deed::Draw)
                .or(counts(ui, "Deal", [1, 2, 5, 7, 13]).map(Deed::Deal))
                .map(Choice::Do);
        }
        for row in lines.chunks(columns) {
            ui.horizontal(|ui| {
                for &(symbol, name, action, choice) in row {
                    let key = action
                        .filter(|_| !bench.hand.is_finger())
                        .map_or("", |action| desk.settings.keys.name(action));
                    let button = Button::new(format!("{symbol}  {name}"))
                        .shortcut_text(key)
                        .min_size(vec2(COLUMN, 0.0));
                    chosen = named(ui.add(button), name)
                        .clicked()
                        .then_some(choice)
                        .or(chosen);
                }
            });
        }
    });
    let is_dismissed = shown.should_close() || shown.backdrop_response.secondary_clicked();
    if is_dismissed || chosen.is_some() {
        bench.open.menu = None;
    }
    chosen
        .into_iter()
        .for_each(|choice| choose(desk, bench, choice, piles.clone()));
}

fn counts(ui: &mut Ui, verb: &str, counts: [usize; 5]) -> Option<usize> {
    let row = ui.horizontal(|ui| {
        ui.add_sized([46.0, theme::target(ui.ctx())], Label::new(verb));
        let size = vec2(45.0, theme::target(ui.ctx()));
        counts.map(|count| {
            named(
                ui.add_sized(size, Button::new(count.to_string())),
                &format!("{verb} {count}"),
            )
            .clicked()
            .then_some(count)
        })
    });
    row.inner.into_iter().flatten().next()
}

fn choose(desk: &mut Desk, bench: &mut Bench, choice: Choice, piles: Vec<PileId>) {
    match choice {
        Choice::Do(deed) => bench.free.perform(deed, piles),
        Choice::Chest => (bench.open.chest, bench.free.is_marking) = (true, false),
        Choice::Select => (bench.free.is_selecting, bench.free.selection) = (true, piles),
        Choice::Move => bench.free.lift(piles[0], true, None),
        Choice::Rewind => bench.free.rewind(piles[0]),
        Choice::Keep => super::own::begin_to_keep(desk, bench, piles),
        Choice::Edit => {
            super::editor::begin(bench, piles);
            desk.panels.dialog = Some(Dialog::Sandbox(Page::Editor));
        }
    }
}
