//! The card under the pointer, drawn afresh at a size to read, with its help in words.

use super::{
    Desk, Play,
    theme::{self, GAP, INK},
    widgets::*,
};
use baize_pieces::{Key, Text};
use bevy_egui::egui::*;

const PICTURE_SIDE: f32 = 330.0;
const WORDS_WIDTH: f32 = 236.0;
/// Kept between the pointer and the panel, so that the card itself stays in sight.
const CLEARANCE: f32 = 70.0;

/// It keeps to the right of the screen, unless the pointer is there.
pub fn show(ctx: &Context, desk: &mut Desk, play: &Play, pointer: Pos2, key: &Key, help: &Text) {
    let room = ctx.content_rect().shrink(2.0 * GAP);
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("enlarged")));
    let side = (PICTURE_SIDE.min(room.height() * 0.6)).min(room.width() * 0.6);
    let picture = desk.pictures.get(ctx, &play.session.game, key, side);
    let size = picture.map_or(vec2(side * 0.72, side), |picture| picture.size);
    let mut job = words(help, &play.session.players, FontId::proportional(13.5), INK);
    job.wrap.max_width = size.x.max(WORDS_WIDTH.min(room.width()));
    let mut words = painter.layout_job(job.clone());
    let is_stacked = size.y + GAP + words.size().y < room.height() - 60.0;
    let (words_at, whole) = if is_stacked {
        let whole = vec2(size.x.max(words.size().x), size.y + GAP + words.size().y);
        (vec2(0.0, size.y + GAP), whole)
    } else {
        job.wrap.max_width = (room.width() - size.x - GAP).min(WORDS_WIDTH * 1.2);
        words = painter.layout_job(job);
        let whole = vec2(size.x + GAP + words.size().x, size.y.max(words.size().y));
        (vec2(size.x + GAP, 0.0), whole)
    };
    let mut rect = Align2::RIGHT_CENTER.align_size_within_rect(whole, room);
    if rect.expand(CLEARANCE).contains(pointer) {
        let left = pointer.x - CLEARANCE - whole.x;
        let corner = match () {
            () if left >= room.left() => pos2(left, rect.top()),
            () if pointer.y > room.center().y => rect.min.min(pos2(f32::MAX, room.top() + 40.0)),
            () => room.max - whole,
        };
        rect = Rect::from_min_size(corner, whole);
    }
    painter.add(theme::panel().fill(theme::DARK).paint(rect));
    if let Some(picture) = picture {
        let margin = if is_stacked { whole.x - size.x } else { 0.0 };
        let place = Rect::from_min_size(rect.min + vec2(margin / 2.0, 0.0), size);
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let card = epaint::RectShape::filled(place, 8, Color32::WHITE);
        painter.add(card.with_texture(picture.id, all));
    }
    painter.galley(rect.min + words_at, words, INK);
}
