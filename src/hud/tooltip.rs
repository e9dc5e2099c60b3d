//! Words beside the pointer, about something on the table.

use super::{
    theme::{self, ACCENT, INK},
    widgets::*,
};
use baize_pieces::Text;
use baize_rules::Player;
use bevy_egui::egui::*;

/// A tooltip waits for the pointer to rest, or it would hide the map from one that is only passing.
/// Once up, it stays for as long as it says the same.
pub fn has_rested(ctx: &Context, help: &Text) -> bool {
    const SECONDS: f32 = 0.3;
    let id = Id::new("tooltip on show");
    let is_up = ctx.data(|data| data.get_temp::<Text>(id)).as_ref() == Some(help);
    let has_rested =
        is_up || ctx.input(|input| input.pointer.time_since_last_movement() >= SECONDS);
    ctx.data_mut(|data| {
        data.insert_temp(
            id,
            if has_rested {
                help.clone()
            } else {
                Text::default()
            },
        )
    });
    if !has_rested {
        ctx.request_repaint();
    }
    has_rested
}

pub fn paint_tooltip(
    ctx: &Context,
    pixel: bevy::math::Vec2,
    title: Option<&str>,
    help: &Text,
    players: &[Player],
) {
    paint_beside(ctx, (pixel, Vec2::splat(26.0)), title, help, players);
}

pub fn paint_beside(
    ctx: &Context,
    (pixel, clearance): (bevy::math::Vec2, Vec2),
    title: Option<&str>,
    help: &Text,
    players: &[Player],
) {
    let at = Pos2::from(pixel.to_array()) / ctx.zoom_factor() + clearance;
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("table tooltip")));
    let mut job = text::LayoutJob::default();
    if let Some(title) = title {
        job.append(
            &format!("{title}{}", if help.is_empty() { "" } else { "\n" }),
            0.0,
            TextFormat::simple(theme::bold(14.5), ACCENT),
        );
    }
    append_words(&mut job, help, players, FontId::proportional(13.5), INK);
    job.wrap.max_width = 270.0;
    let words = painter.layout_job(job);
    let room = ctx
        .content_rect()
        .shrink(16.0)
        .with_max_y(ctx.content_rect().bottom() - 100.0);
    let flipped = |axis: usize| {
        let size = words.size()[axis];
        let is_over = at[axis] + size > room.max[axis];
        (at[axis]
            - if is_over {
                size + 2.0 * clearance[axis]
            } else {
                0.0
            })
        .max(room.min[axis])
    };
    let corner = pos2(flipped(0), flipped(1));
    painter.add(
        theme::panel()
            .fill(theme::DARK)
            .paint(Rect::from_min_size(corner, words.size())),
    );
    painter.galley(corner, words, INK);
}
