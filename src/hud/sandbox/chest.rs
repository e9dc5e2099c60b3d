//! The chest: everything that can be brought to the table.

use super::Bench;
use crate::{
    hud::{Desk, form::is_cramped, theme, widgets::*},
    platform,
};
use baize_chest::Entry;
use baize_pieces::Pose;
use baize_sandbox::Op;
use bevy_egui::egui::*;

pub(super) const CELL: Vec2 = vec2(83.0, 88.0);

pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, bench: &mut Bench) {
    if !bench.open.chest {
        return;
    }
    let mut taken = None;
    let is_open = drawer(ctx, free, "Chest", |ui| {
        let size = vec2(ui.available_width(), theme::target(ctx));
        named(
            platform::text_box(ui, size, &mut bench.open.search, "Search", 40),
            "Search",
        );
        // Making the entries is too much work for every frame.
        let (id, search) = (Id::new("entries found"), &bench.open.search);
        let known = ctx.data(|data| data.get_temp::<(String, std::sync::Arc<[Entry]>)>(id));
        let (_, found) = known
            .filter(|(words, _)| words == search)
            .unwrap_or_else(|| (search.clone(), baize_chest::search(search).into()));
        ctx.data_mut(|data| data.insert_temp(id, (search.clone(), found.clone())));
        if found.is_empty() && super::own::kept_matching(desk, search).next().is_none() {
            aside(ui, "The chest has nothing by that name.");
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            super::own::in_chest(ui, desk, bench);
            for group in found.chunk_by(|a, b| a.group == b.group) {
                aside(ui, group[0].group);
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = Vec2::splat(2.0);
                    for entry in group {
                        taken = cell(ui, desk, bench, entry)
                            .then(|| entry.piles.clone())
                            .or(taken.take());
                    }
                });
            }
        });
    });
    bench.open.chest = is_open && !(taken.is_some() && is_cramped(ctx));
    if let Some(piles) = taken {
        let middle = bench.under(ctx, free.center());
        // A set has a side for each seat.
        let near = if piles[0].locked {
            Pose::at(
                middle
                    .at
                    .map(|v| if bench.rig.is_following() { 0.0 } else { v }),
            )
        } else {
            middle
        };
        bench.free.put_back();
        if let Some(done) = bench.free.act(Op::Add { piles, near }) {
            let is_die = |id: &_| bench.free.view.pile(*id).is_some_and(|seen| seen.rolls());
            bench.free.selection = Vec::from_iter(
                done.made
                    .iter()
                    .copied()
                    .filter(|id| done.made.len() > 1 && is_die(id)),
            );
        }
    }
}

fn cell(ui: &mut Ui, desk: &mut Desk, bench: &Bench, entry: &Entry) -> bool {
    let (rect, response) = ui.allocate_exact_size(CELL, Sense::click());
    if ui.is_rect_visible(rect) {
        let fill = if response.hovered() {
            ui.visuals().widgets.hovered.bg_fill
        } else {
            ui.visuals().faint_bg_color
        };
        ui.painter().rect_filled(rect, 6, fill);
        if let Some(texture) = desk
            .pictures
            .get(ui.ctx(), bench.free.kit(), &entry.picture, 62.0)
        {
            Image::new(texture).paint_at(
                ui,
                Rect::from_center_size(rect.center_top() + vec2(0.0, 36.0), texture.size),
            );
        }
        ui.painter().text(
            rect.center_bottom() - vec2(0.0, 3.0),
            Align2::CENTER_BOTTOM,
            &entry.name,
            FontId::proportional(12.5),
            theme::INK,
        );
    }
    named(response, &entry.name)
        .on_hover_cursor(CursorIcon::PointingHand)
        .clicked()
}
