//! Other people's pointers, and pings.

use crate::{
    hud::{
        Desk,
        theme::{self, DARK, FAINT},
        widgets::*,
    },
    online::{self, Room},
    play::Session,
};
use baize_online::{Locus, MemberId};
use baize_table::{Hand, Lens, Table};
use bevy::prelude::{KeyCode, Res, Result};
use bevy_egui::{EguiContexts, egui::*};

/// Seconds over which a pointer glides to its next place.
const GLIDE: f32 = 0.08;

pub fn show(
    mut contexts: EguiContexts,
    mut desk: Desk,
    (table, lens, hand): (Res<Table>, Res<Lens>, Res<Hand>),
    session: Option<Res<Session>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(room) = &desk.room else {
        return Ok(());
    };
    let painter = ctx.layer_painter(LayerId::background());
    let pixel = |at, height| Pos2::from(lens.pixel(at, height).to_array()) / ctx.zoom_factor();
    for (&member, pointer) in &room.pointers {
        if let Some(place) = pointer
            .at
            .as_ref()
            .and_then(|at| online::locate(&table, at))
        {
            let glide = |axis: usize| {
                ctx.animate_value_with_time(Id::new((member, axis)), place.pose.at[axis], GLIDE)
            };
            arrow(&painter, pixel([0, 1].map(glide), place.top), room, member);
        }
    }
    for ping in &room.pings {
        if let Some(place) = online::locate(&table, &ping.at) {
            let at = pixel(place.pose.at, place.top);
            // One that is out of view is shown at the edge that it lies beyond.
            ripples(
                ctx,
                ctx.content_rect().shrink(30.0).clamp(at),
                ping.age,
                room,
                ping.from,
            );
        }
    }

    let has_key = desk.panels.dialog.is_none()
        && !ctx.text_edit_focused()
        && desk.settings.keys.action(KeyCode::KeyB).is_none()
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::B));
    let mut pinged = hand.aim().filter(|_| has_key).map(|aim| aim.at);
    if desk.online.is_pinging {
        let screen = ctx.content_rect();
        let area = pinned("ping", Align2::LEFT_TOP, screen.min).order(Order::Foreground);
        let glass = area.show(ctx, |ui| {
            ui.allocate_response(screen.size(), Sense::click())
        });
        let glass = named(glass.inner, "Ping here").on_hover_cursor(CursorIcon::Crosshair);
        if let Some(at) = glass.interact_pointer_pos().filter(|_| glass.clicked()) {
            pinged = Some(lens.point(<[f32; 2]>::from(at * ctx.zoom_factor()).into()));
            desk.online.is_pinging = false;
        }
    }
    if let Some((at, room)) = pinged.zip(desk.room.as_ref()) {
        let at = session.map_or(Locus { on: None, at }, |session| session.locus(&table, at));
        room.connection().with(|client| client.ping(at));
    }
    Ok(())
}

fn colour(room: &Room, member: MemberId) -> Color32 {
    room.colour_of(member).map_or(FAINT, theme::legible)
}

fn tag(painter: &Painter, align: Align2, at: Pos2, room: &Room, member: MemberId) {
    let name = room.name_of(member).unwrap_or_default().to_owned();
    let name = painter.layout_no_wrap(name, theme::bold(12.0), DARK);
    let rect = align.anchor_size(at, name.size());
    painter.rect_filled(rect.expand2(vec2(5.0, 1.0)), 7, colour(room, member));
    painter.galley(rect.min, name, DARK);
}

fn arrow(painter: &Painter, tip: Pos2, room: &Room, member: MemberId) {
    let outline = [
        vec2(0.0, 0.0),
        vec2(15.0, 11.0),
        vec2(7.0, 17.0),
        vec2(1.0, 19.0),
    ];
    let (outline, edge) = (outline.map(|corner| tip + corner), Stroke::new(1.5, DARK));
    painter.add(Shape::convex_polygon(
        outline.into(),
        colour(room, member),
        edge,
    ));
    tag(
        painter,
        Align2::LEFT_TOP,
        tip + vec2(17.0, 17.0),
        room,
        member,
    );
}

fn ripples(ctx: &Context, at: Pos2, age: f32, room: &Room, member: MemberId) {
    let mut painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("pings")));
    painter.set_opacity(((1.0 - age) * 5.0).min(1.0));
    for ring in 0..3 {
        let share = (age * 2.0 + ring as f32 / 3.0).fract();
        for (width, ink) in [(6.0, DARK), (3.5, colour(room, member))] {
            let stroke = Stroke::new(width, ink.gamma_multiply(1.0 - share));
            painter.circle_stroke(at, 6.0 + 44.0 * share, stroke);
        }
    }
    tag(
        &painter,
        Align2::CENTER_BOTTOM,
        at - vec2(0.0, 54.0),
        room,
        member,
    );
}
