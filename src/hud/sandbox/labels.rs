//! Words and numbers that belong to a place on the table.

use super::Bench;
use crate::hud::{
    Desk,
    theme::{self, ACCENT, INK, WRONG},
    tooltip::{has_rested, paint_tooltip},
    widgets::*,
};
use baize_pieces::{BagOrder, GuideForm, Item, Kind};
use baize_sandbox::{PileId, Seen};
use bevy_egui::egui::*;
use std::collections::HashSet;

/// More numbers than this would hide the pieces.
const MOST_LABELS: usize = 150;
const ENLARGED: f32 = 420.0;

pub fn show(ctx: &Context, desk: &mut Desk, bench: &Bench) {
    let painter = ctx.layer_painter(LayerId::background());
    let moving = bench
        .bodies
        .iter()
        .filter(|(_, motion)| !motion.is_resting());
    let moving: HashSet<PileId> = moving
        .filter_map(|(body, _)| PileId::of(body.id()))
        .collect();
    let numbered = bench
        .free
        .view
        .piles
        .iter()
        .filter(|seen| seen.count > 1 || !matches!(seen.top.kind, Kind::Plain | Kind::Card));
    let shown = numbered
        .filter(|seen| !moving.contains(&seen.id))
        .filter_map(|seen| label(&painter, bench, seen));
    shown.take(MOST_LABELS).for_each(drop);
    for (_, guide) in &bench.free.view.guides {
        if let GuideForm::Zone { seat, size } = guide.form {
            let (player, edge) = (
                &bench.free.players()[seat.index()],
                guide.pose.outer([0.0, size[1] / 2.0]),
            );
            let words = format!("{} {}", egui_phosphor::regular::EYE_SLASH, player.name);
            chip(
                &painter,
                bench.on_screen(ctx, edge, 0.0),
                words,
                theme::legible(player.colour),
            );
        }
    }

    if let Some((from, to)) = bench.free.boxing.zip(bench.hand.pixel()) {
        let rect =
            Rect::from_two_pos(from.to_array().into(), to.to_array().into()) / ctx.zoom_factor();
        painter.rect(
            rect,
            2,
            ACCENT.gamma_multiply(0.12),
            Stroke::new(1.0, ACCENT),
            StrokeKind::Middle,
        );
    } else if bench.free.held().is_some() {
        ctx.set_cursor_icon(CursorIcon::Grabbing);
    } else if let Some(seen) = bench
        .hovered()
        .and_then(|id| bench.free.view.pile(id))
        .filter(|_| !bench.hand.is_finger() && bench.open.menu.is_none())
    {
        hover(ctx, desk, bench, seen);
    }
}

fn label(painter: &Painter, bench: &Bench, seen: &Seen) -> Option<()> {
    let (ctx, piece) = (painter.ctx(), seen.id.piece());
    let (place, size) = (bench.table.place(&piece)?, bench.table.size(&piece)?);
    let middle = Some(bench.on_screen(ctx, place.pose.at, place.top))
        .filter(|at| ctx.content_rect().contains(*at))?;
    let centimetre = middle.distance(bench.on_screen(ctx, place.pose.outer([1.0, 0.0]), place.top));
    let in_window = |words: String, colour| {
        let height = (centimetre * seen.top.scale * 1.8_f32.min(7.5 / words.len() as f32))
            .clamp(6.0, 90.0)
            .round();
        readout(painter, middle, &words, theme::bold(height), colour);
    };
    let (words, colour) = match seen.top.kind {
        Kind::Counter(number) => {
            in_window(number.to_string(), INK);
            return Some(());
        }
        Kind::Timer(_) => {
            let (left, is_running) = bench.free.time_left(seen.id)?;
            let colour = if left == 0 {
                WRONG
            } else if is_running {
                ACCENT
            } else {
                INK
            };
            in_window(format!("{}:{:02}", left / 60, left % 60), colour);
            return Some(());
        }
        Kind::Die { shows, .. } if bench.free.rolled.contains(&seen.id) => {
            (baize_sandbox::shown(&seen.top, shows), ACCENT)
        }
        Kind::Bag(BagOrder::Endless) => (egui_phosphor::regular::INFINITY.into(), INK),
        Kind::Bag(_) => (seen.holds.to_string(), INK),
        _ if seen.count > 1 && seen.label.is_empty() => (seen.count.to_string(), INK),
        _ if seen.count > 1 => (format!("{}: {}", seen.label, seen.count), INK),
        _ => return None,
    };
    let reach = bench.lens.pixels_a_centimetre(place.pose.at) / ctx.zoom_factor()
        * size.max_element()
        / 2.0;
    // From afar a small stack's count would hide more than it tells.
    if reach < 10.0 && seen.count > 1 && bench.hovered() != Some(seen.id) {
        return None;
    }
    let rise = if seen.is_bag() {
        0.0
    } else {
        reach * 0.85 + 9.0
    };
    chip(painter, middle - vec2(0.0, rise), words, colour);
    Some(())
}

/// A glyph is blank in the frame that first uses it, so every digit is made ready in advance.
fn readout(painter: &Painter, middle: Pos2, words: &str, font: FontId, colour: Color32) {
    let glyph = |letter: char| painter.layout_no_wrap(letter.into(), font.clone(), colour);
    ('0'..='9').map(glyph).for_each(drop);
    let glyphs: Vec<_> = words.chars().map(glyph).collect();
    let mut left = middle.x - glyphs.iter().map(|glyph| glyph.size().x).sum::<f32>() / 2.0;
    for glyph in glyphs {
        let size = glyph.size();
        painter.galley(pos2(left, middle.y - size.y / 2.0), glyph, colour);
        left += size.x;
    }
}

fn chip(painter: &Painter, middle: Pos2, words: String, colour: Color32) {
    let words = painter.layout_no_wrap(words, theme::bold(12.5), colour);
    let chip = Rect::from_center_size(middle, vec2((words.size().x + 10.0).max(17.0), 17.0));
    painter.rect(
        chip,
        9,
        theme::DARK.gamma_multiply(0.9),
        Stroke::new(1.0, theme::RULE),
        StrokeKind::Inside,
    );
    painter.galley(middle - words.size() / 2.0, words, colour);
}

fn hover(ctx: &Context, desk: &mut Desk, bench: &Bench, seen: &Seen) {
    if ctx.input(|input| input.modifiers.alt) {
        return enlarged(ctx, desk, bench, &seen.top);
    }
    // A locked board is the ground that is played on.
    if seen.locked && seen.count == 1 && !seen.is_bag() {
        return;
    }
    ctx.set_cursor_icon(CursorIcon::Grab);
    let (title, details) = (seen.title(), seen.details().join("\n"));
    if let Some(aim) = bench
        .hand
        .aim()
        .filter(|_| has_rested(ctx, &format!("{:?}", seen.id).into()))
    {
        paint_tooltip(ctx, aim.pixel, Some(&title), &details.into(), &[]);
    }
}

/// On the side of the screen where the pointer is not.
pub fn enlarged(ctx: &Context, desk: &mut Desk, bench: &Bench, item: &Item) {
    let screen = ctx.content_rect().shrink(16.0);
    let is_right = ctx
        .pointer_latest_pos()
        .is_none_or(|at| at.x < screen.center().x);
    let (side, pivot) = (
        ENLARGED.min(screen.height() - 60.0),
        if is_right {
            Align2::RIGHT_CENTER
        } else {
            Align2::LEFT_CENTER
        },
    );
    pinned("enlarged", pivot, pivot.pos_in_rect(&screen))
        .order(Order::Tooltip)
        .interactable(false)
        .show(ctx, |ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            bench.paint(ui, desk, item, rect, side);
        });
}
