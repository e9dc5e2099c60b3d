//! The piece that the question is about, enlarged and turned as it is seen on the table.

use super::{
    Desk, Play,
    form::Form,
    players,
    theme::{self, ACCENT, GAP},
    tray,
    widgets::*,
};
use crate::{bindings::Action, play::Command};
use baize_pieces::{Gesture, Pose, Way};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// The width of the panel on a phone.
pub const SMALL: f32 = 150.0;
const SPOT_RADIUS: f32 = 11.0;

pub fn show(ctx: &Context, desk: &mut Desk, play: &mut Play) -> Option<()> {
    let prompt = &play.session.turn.as_ref()?.prompt;
    let way = prompt.way(play.hand.held())?;
    let id = prompt.subject.as_ref().or(way
        .pieces()
        .first()
        .filter(|_| matches!(way, Way::Place { .. })))?;
    let (face, size) = (&play.table.layout().piece(id)?.face, play.table.size(id)?);
    let shown = play
        .choice
        .candidate
        .as_ref()
        .map(|(gesture, _)| gesture.clone());
    let turn = match (way, &shown) {
        (Way::Place { grid, .. }, Some(Gesture::Place { at, .. })) => {
            play.table.layout().grid(grid)?.degrees(at.turn)
        }
        (Way::Place { .. }, _) => play.hand.turn?,
        _ => play.table.place(id)?.pose.turn,
    };
    let seen = Pose::default().turned(turn + (play.rig.yaw().to_degrees() / 90.0).round() * 90.0);

    let (width, corner) = match Form::of(ctx) {
        Form::Roomy => (players::WIDTH, Align2::LEFT_BOTTOM),
        Form::Narrow => (SMALL, Align2::LEFT_BOTTOM),
        Form::Short => (SMALL, Align2::RIGHT_BOTTOM),
    };
    let (side, target) = (width - 12.0, theme::target(ctx));
    let mut at = corner.pos_in_rect(&ctx.content_rect().shrink(GAP));
    if Form::of(ctx) != Form::Roomy && !is_used(play) {
        // The tray has the corner.
        at.y -= target + tray::LINE_HEIGHT + 3.0 * GAP;
    }
    pinned("closeup", corner, at).show(ctx, |ui| {
        theme::panel().inner_margin(5).show(ui, |ui| {
            ui.set_width(side);
            if matches!(way, Way::Place { .. }) {
                ui.horizontal(|ui| {
                    if icon_button(
                        ui,
                        icon::ARROW_COUNTER_CLOCKWISE,
                        "Turn left",
                        desk.settings.keys.name(Action::TurnLeft),
                    )
                    .clicked()
                    {
                        play.commands.write(Command::Turn(-1));
                    }
                    ui.add_sized(
                        [side - 2.0 * (target + GAP), target],
                        Label::new(RichText::new("Turn").weak()),
                    );
                    if icon_button(
                        ui,
                        icon::ARROW_CLOCKWISE,
                        "Turn right",
                        desk.settings.keys.name(Action::TurnRight),
                    )
                    .clicked()
                    {
                        play.commands.write(Command::Turn(1));
                    }
                });
            }
            // A shape is large enough on the table, and would swing out of the panel.
            let is_shape = matches!(way, Way::Place { shape, .. } if shape.len() > 1);
            let Some(face) = face.as_ref().filter(|_| !is_shape) else {
                return;
            };
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            if let Some(texture) = desk.pictures.get(ctx, &play.session.game, face, side) {
                Image::new(texture)
                    .rotate(seen.turn.to_radians(), Vec2::splat(0.5))
                    .paint_at(ui, Rect::from_center_size(rect.center(), texture.size));
            }
            let Way::Move { pieces, to, .. } = way else {
                return;
            };
            let Some(piece) = play.hand.held().or(pieces.first()) else {
                return;
            };
            let spots = to.iter().filter_map(|spot| play.table.layout().spot(spot));
            for (index, spot) in spots
                .filter(|spot| spot.on.as_ref() == Some(id))
                .enumerate()
            {
                let [x, y] = seen.outer(spot.pose.at);
                let middle = rect.center() + vec2(x, -y) * side / size.max_element();
                let target = ui.interact(
                    Rect::from_center_size(middle, Vec2::splat(target)),
                    Id::new(&spot.id),
                    Sense::click(),
                );
                let target = named(target, &format!("Spot {}", index + 1))
                    .on_hover_cursor(CursorIcon::PointingHand);
                let gesture = Gesture::Move {
                    piece: piece.clone(),
                    to: spot.id.clone(),
                };
                let fill = if shown.as_ref() == Some(&gesture) {
                    ACCENT
                } else {
                    Color32::from_black_alpha(130)
                };
                ui.painter()
                    .circle(middle, SPOT_RADIUS, fill, Stroke::new(2.5, Color32::WHITE));
                if target.clicked() {
                    play.commands.write(Command::Make(gesture));
                } else if target.hovered() {
                    play.choice.pointed = Some(gesture);
                }
            }
        });
    });
    Some(())
}

/// Whether this game keeps a corner for the close-up. One that lays tiles on the bare table always
/// does, so that the camera does not bob.
pub fn is_used(play: &Play) -> bool {
    let turn = play.session.turn.as_ref();
    (play.table.layout().grids.iter()).any(|grid| grid.on.is_none())
        || turn.is_some_and(|turn| turn.prompt.subject.is_some())
}
