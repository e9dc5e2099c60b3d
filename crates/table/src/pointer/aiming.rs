//! What is under the pointer.

use super::Senses;
use crate::{Aim, Body, space};
use baize_pieces::Id;
use bevy::prelude::*;

/// A piece is within reach this many pixels from its middle, however small it looks.
const REACH: f32 = 22.0;

impl Senses<'_, '_> {
    pub(super) fn aim(&self) -> Option<Aim> {
        let pixel = self.pointer.pixel?;
        if self.covers.panels.iter().any(|panel| panel.contains(pixel)) {
            return None;
        }
        let (origin, direction) = (self.lens.eye.translation, self.lens.direction(pixel));
        let others = self.bodies.iter().filter(|(body, at, _)| {
            let reach = body.shape.stacked(body.piece.under).length_squared() / 4.0;
            (at.translation - origin).cross(direction).length_squared() <= reach
                && !self.hand.holds(body.id())
        });
        let mut hits: Vec<(f32, &Body)> = others
            .filter_map(|(body, at, collider)| {
                let far = collider.cast_ray(
                    at.translation,
                    at.rotation,
                    origin,
                    direction,
                    f32::MAX,
                    true,
                )?;
                let met = at.rotation.inverse() * (origin + direction * far - at.translation);
                (!body.shape.is_notch(met)).then_some((far, body))
            })
            .collect();
        hits.sort_by(|a, b| a.0.total_cmp(&b.0));
        let surface = hits.iter().find(|(_, body)| body.shape.is_flat());
        let at = surface.map_or(self.lens.ground(pixel).into(), |(distance, _)| {
            space::flat(origin + direction * *distance)
        });
        let hit = hits.first().map(|(_, body)| *body);
        let has_missed =
            hit.is_none_or(|body| body.shape.is_flat() && !self.hand.liftable.contains(body.id()));
        let near = (has_missed && self.table.region_at(at).is_none())
            .then(|| self.within_reach(pixel))
            .flatten();
        Some(Aim {
            at,
            piece: near.or(hit.map(|body| body.id().clone())),
            pixel,
        })
    }

    fn within_reach(&self, pixel: Vec2) -> Option<Id> {
        let liftable = self
            .hand
            .liftable
            .iter()
            .filter(|_| self.hand.held().is_none());
        let gaps = liftable.filter_map(|piece| {
            let place = self.table.place(piece)?;
            Some((
                self.lens
                    .pixel(place.pose.at, place.base.midpoint(place.top))
                    .distance(pixel),
                piece,
            ))
        });
        gaps.filter(|(gap, _)| *gap < REACH)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, piece)| piece.clone())
    }
}
