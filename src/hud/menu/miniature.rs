//! A small picture of a position from above, put together from the faces of its pieces.

use crate::{
    hud::{pictures::Pictures, theme},
    platform::Prints,
};
use baize_pieces::{Artist, Bounds, Id, Key, Layout, Piece, Point, Pose, Posture, Seat, Solid};
use baize_rules::Player;
use bevy_egui::egui::{Color32, Mesh, Rect, Stroke, Ui, Vec2, epaint::Vertex, pos2, vec2};
use std::collections::{BTreeMap, BTreeSet};

pub const CLOTH: Color32 = Color32::from_rgb(24, 78, 52);
const UNPRINTED: Color32 = Color32::from_rgb(196, 180, 146);
/// Past so many different faces, the rest are left blank.
const MOST_FACES: usize = 60;

pub struct Miniature {
    printer: Box<dyn Prints + Send + Sync>,
    frame: Bounds,
    flats: Vec<Flat>,
    figures: Vec<(Point, Seat)>,
}

struct Flat {
    face: Option<Key>,
    pose: Pose,
    outline: Vec<Point>,
}

impl Miniature {
    pub fn of(
        layout: &Layout,
        artist: &dyn Artist,
        printer: Box<dyn Prints + Send + Sync>,
    ) -> Self {
        let frame = layout.home.or(layout.heart).unwrap_or(layout.focus);
        let (mut flats, mut figures) = (Vec::new(), Vec::new());
        let (mut outlines, mut faces) = (BTreeMap::new(), BTreeSet::new());
        let mut poses = BTreeMap::<&Id, Pose>::new();
        for piece in &layout.pieces {
            let under = piece.on.as_ref().and_then(|on| poses.get(on));
            let pose = under.map_or(piece.pose, |under| under.carry(piece.pose));
            poses.insert(&piece.id, pose);
            let Some(face) = upper_side(piece) else {
                figures.extend(piece.owner.map(|seat| (pose.at, seat)));
                continue;
            };
            let outline =
                (outlines.entry(&piece.model)).or_insert_with(|| outline(artist, &piece.model));
            let outline: Vec<Point> = (outline.iter())
                .map(|at| at.map(|own| own * piece.scale))
                .collect();
            let is_seen = frame
                .grown(Vec2::from(frame.size()).max_elem() / 4.0)
                .contains(pose.at);
            if is_seen && !outline.is_empty() {
                faces.extend((faces.len() < MOST_FACES).then_some(face));
                let face = faces.contains(face).then(|| face.clone());
                flats.push(Flat {
                    face,
                    pose,
                    outline,
                });
            }
        }
        Self {
            printer,
            frame,
            flats,
            figures,
        }
    }

    pub fn paint(&self, ui: &Ui, pictures: &mut Pictures, place: Rect, players: &[Player]) {
        let painter = ui.painter_at(place.shrink(1.0));
        let fits = place.size() / Vec2::from(self.frame.size()).max(Vec2::splat(1.0));
        // Halfway to filling the place, since the edges of a table tell least.
        let (scale, [east, north]) = (fits.x.midpoint(fits.y), self.frame.centre());
        let pixel = |[x, y]: Point| place.center() + vec2(x - east, north - y) * scale;
        for Flat {
            face,
            pose,
            outline,
        } in &self.flats
        {
            let bounds = Bounds::around(outline.iter().copied()).unwrap_or_default();
            let size = Vec2::from(bounds.size());
            let side = ((size.max_elem() * scale) as u32)
                .clamp(8, 128)
                .next_power_of_two() as f32;
            let printed = face
                .as_ref()
                .and_then(|key| pictures.get(ui.ctx(), &*self.printer, key, side));
            let mut mesh = printed.map_or_else(Mesh::default, |own| Mesh::with_texture(own.id));
            earcut::Earcut::new().earcut(outline.iter().copied(), &[], &mut mesh.indices);
            mesh.vertices.extend(outline.iter().map(|&[x, y]| {
                let uv = pos2((x - bounds.min[0]) / size.x, (bounds.max[1] - y) / size.y);
                let (uv, color) =
                    printed.map_or((pos2(0.0, 0.0), UNPRINTED), |_| (uv, Color32::WHITE));
                Vertex {
                    pos: pixel(pose.outer([x, y])),
                    uv,
                    color,
                }
            }));
            painter.add(mesh);
        }
        for (at, seat) in &self.figures {
            if let Some(player) = players.get(seat.index()) {
                painter.circle(pixel(*at), 1.6, theme::paint(player.colour), Stroke::NONE);
            }
        }
    }
}

fn upper_side(piece: &Piece) -> Option<&Key> {
    match piece.posture {
        Posture::FaceDown => piece.back.as_ref(),
        _ => piece.face.as_ref(),
    }
}

/// Empty unless the model is cut from a sheet.
fn outline(artist: &dyn Artist, model: &Key) -> Vec<Point> {
    let first = artist
        .model(model)
        .and_then(|model| model.parts.into_iter().next());
    match first.map(|part| part.solid) {
        Some(Solid::Slab { outline, .. }) => outline,
        _ => Vec::new(),
    }
}
