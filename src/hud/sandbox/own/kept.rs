//! Keeping pieces in the chest, and taking them out again.

use super::{Bench, Page, bring_out, controls, turn_to};
use crate::{
    hud::{Desk, widgets::*},
    notices::About,
};
use baize_media::{Bundle, Library, MediaId};
use baize_pieces::Pile;
use baize_sandbox::{Kept, NAME_LIMIT, PileId};
use baize_storage::Slot;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Open {
    /// The pictures that have been asked of the shelf for the chest's cells.
    asked: BTreeSet<MediaId>,
    /// What has been taken out, and waits for its pictures.
    coming: Vec<Vec<Pile>>,
    is_removing: bool,
    /// The one that a second click removes.
    doomed: Option<Slot>,
}

pub fn kept_matching<'a>(
    desk: &'a Desk,
    search: &str,
) -> impl Iterator<Item = &'a (Slot, String, Kept)> + use<'a> {
    let words = search.trim().to_lowercase();
    let kept = desk.saves.kept.iter();
    kept.filter(move |(_, name, _)| name.to_lowercase().contains(&words))
}

pub fn begin_to_keep(desk: &mut Desk, bench: &mut Bench, piles: Vec<PileId>) {
    let only = piles.first().filter(|_| piles.len() == 1);
    let seen = only.and_then(|&id| bench.free.view.pile(id));
    bench.open.name = seen.map(|seen| seen.title()).unwrap_or_default();
    bench.open.edited = piles;
    turn_to(desk, Page::Keep);
}

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk, bench: &mut Bench) -> bool {
    let Some(sandbox) = bench.free.local() else {
        return false;
    };
    let mut is_kept = false;
    let is_open = dialog(ctx, "Keep in the chest", 340.0, |ui| {
        controls::line(ui, &mut bench.open.name, "Its name", NAME_LIMIT);
        aside(
            ui,
            "A copy will wait in the chest, for this table or any other.",
        );
        if main_button(ui, "", "Keep").clicked() || ui.input(|input| input.key_pressed(Key::Enter))
        {
            match sandbox.keep(&bench.open.name, &bench.open.edited) {
                Ok(save) => {
                    let library = sandbox.kit().library().clone();
                    desk.saves.keep(Bundle { save, library });
                    desk.saves.list();
                    is_kept = true;
                }
                Err(problem) => desk.notices.warn(About::File, problem),
            }
        }
    });
    if is_kept {
        desk.notices.dismiss(About::File);
        (bench.open.chest, bench.free.is_marking) = (true, false);
        bench.open.search.clear();
    }
    is_open && !is_kept
}

pub fn follow(ctx: &Context, desk: &Desk, bench: &mut Bench) {
    if !desk.saves.is_busy() {
        for piles in std::mem::take(&mut bench.open.own.kept.coming) {
            bring_out(ctx, bench, piles, &Library::default());
        }
    }
    if !bench.open.chest {
        (bench.open.own.kept.is_removing, bench.open.own.kept.doomed) = (false, None);
    }
}

pub fn in_chest(ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) {
    let found = kept_matching(desk, &bench.open.search);
    let found = Vec::from_iter(
        found.map(|(slot, name, kept)| (slot.clone(), name.clone(), kept.emblem().cloned())),
    );
    if found.is_empty() {
        return bench.open.own.kept.is_removing = false;
    }
    ui.horizontal(|ui| {
        let open = &mut bench.open.own.kept;
        aside(
            ui,
            if open.is_removing {
                "Choose one to remove"
            } else {
                "Kept"
            },
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (symbol, name) = match open.is_removing {
                true => (icon::CHECK, "Stop removing"),
                false => (icon::TRASH, "Remove some"),
            };
            if icon_button(ui, symbol, name, "").clicked() {
                (open.is_removing, open.doomed) = (!open.is_removing, None);
            }
        })
    });
    let kit = bench.free.kit().clone();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for (slot, name, emblem) in found {
            let is_doomed = bench.open.own.kept.doomed.as_ref() == Some(&slot);
            let cell = match is_doomed {
                true => controls::tile(ui, icon::TRASH, "For good?"),
                false => controls::cell(ui, &name),
            };
            if let Some(emblem) = emblem.filter(|_| !is_doomed && ui.is_rect_visible(cell.rect)) {
                let mut wanted = kit
                    .library()
                    .missing_from(kit.picture(&emblem, None).0.as_str());
                wanted.retain(|&id| bench.open.own.kept.asked.insert(id));
                if !wanted.is_empty() {
                    desk.saves.fetch(wanted, kit.library());
                }
                let place = Rect::from_center_size(
                    cell.rect.center_top() + vec2(0.0, 36.0),
                    Vec2::splat(60.0),
                );
                bench.paint(ui, desk, &emblem, place, 60.0);
            }
            let open = &mut bench.open.own.kept;
            match cell.on_hover_text(&name).clicked() {
                true if is_doomed => desk.saves.remove(&slot),
                true if open.is_removing => open.doomed = Some(slot),
                true => {
                    let kept = desk.saves.kept.iter().filter(|own| own.0 == slot);
                    let piles = Vec::from_iter(kept.flat_map(|own| own.2.piles(&kit)));
                    let mut wanted = MediaId::named_by(piles.iter().flat_map(|pile| &pile.items));
                    wanted.retain(|&id| !kit.library().has(id));
                    desk.saves.fetch(wanted, kit.library());
                    open.coming.push(piles);
                }
                false => {}
            }
        }
    });
}
