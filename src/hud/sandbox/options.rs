//! The table's size, its seats, and whether pieces can be thrown.

use super::Bench;
use crate::{
    hud::{theme, widgets::*},
    platform,
};
use baize_pieces::Seat;
use baize_rules::Player;
use baize_sandbox::{Op, TableSize};
use bevy_egui::egui::*;

/// Says whether it stays open.
pub fn show(ctx: &Context, bench: &mut Bench) -> bool {
    dialog(ctx, "The table", 360.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            let free = &mut *bench.free;
            let (mut size, mut is_lively) = (free.view.size, free.view.is_lively);
            choices(
                ui,
                &mut size,
                &TableSize::ALL.map(|size| (size, size.name())),
            );
            let [width, depth] = free.view.size.centimetres();
            aside(ui, format!("{width} by {depth} cm"));
            named(
                ui.checkbox(&mut is_lively, "Pieces can be thrown and knocked over"),
                "Throwing",
            );
            // A room has its own seats and names.
            let is_local = free.local().is_some();
            let more = if is_local {
                stepper(ui, "Seats", &free.seats().to_string())
            } else {
                0
            };
            let ops = [
                (size != free.view.size).then_some(Op::TableSize(size)),
                (is_lively != free.view.is_lively).then_some(Op::Lively(is_lively)),
                (more != 0).then(|| Op::Seats(free.seats().saturating_add_signed(more as i8))),
            ];
            for op in ops.into_iter().flatten() {
                free.act(op);
            }
            if let Some(refusal) = &free.refusal {
                ui.colored_label(theme::WRONG, refusal);
            }
            for seat in Seat::all(free.seats()).filter(|_| is_local) {
                ui.horizontal(|ui| {
                    let (player, id) = (
                        free.players()[seat.index()].clone(),
                        Id::new(("seat's name", seat)),
                    );
                    symbol(ui, player.colour);
                    // While it is retyped a name may be empty or end in a space, which no seat's does.
                    let typed = ctx
                        .data(|data| data.get_temp::<String>(id))
                        .filter(|typed| typed.trim() == player.name || typed.trim().is_empty());
                    let mut name = typed.unwrap_or(player.name.clone());
                    platform::text_box(
                        ui,
                        vec2(ui.available_width(), theme::target(ctx)),
                        &mut name,
                        &player.name,
                        Player::NAME_LIMIT,
                    );
                    if !name.trim().is_empty()
                        && name.trim() != player.name
                        && let Some(sandbox) = free.local_mut()
                    {
                        free.refusal = sandbox
                            .rename_seat(seat, &name)
                            .err()
                            .map(|problem| problem.to_string());
                    }
                    ctx.data_mut(|data| data.insert_temp(id, name));
                });
            }
        });
    })
}
