use crate::{
    FacePrinter, Printing,
    shape::{Shape, tilt},
    space,
};
use baize_pieces::{Artist, Id, Key, Layout, Piece, Point, Pose, Posture, Region, Rgb, contains};
use bevy::{platform::collections::HashMap, prelude::*};
use std::sync::Arc;

/// What should be on the table. The bodies follow it.
#[derive(Resource, Default)]
pub struct Table {
    artist: Option<Arc<dyn Artist>>,
    printer: Option<FacePrinter>,
    palette: Vec<Rgb>,
    layout: Layout,
    places: HashMap<Id, Place>,
    shapes: HashMap<Key, Arc<Shape>>,
    opened: u32,
}

/// A pose measured from the table, and the heights between which a piece lies there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub pose: Pose,
    pub base: f32,
    pub top: f32,
}

impl Table {
    /// Clears the table for another box. `palette` has a colour for each seat.
    pub fn open(&mut self, artist: Arc<dyn Artist>, printer: FacePrinter, palette: Vec<Rgb>) {
        *self = Self {
            artist: Some(artist),
            printer: Some(printer),
            palette,
            opened: self.opened + 1,
            ..default()
        };
    }

    pub fn clear(&mut self) {
        *self = Self {
            opened: self.opened + 1,
            ..default()
        };
    }

    pub fn show(&mut self, layout: Layout) {
        self.places.clear();
        for piece in &layout.pieces {
            if !self.shapes.contains_key(&piece.model) {
                let Some(model) = self
                    .artist
                    .as_ref()
                    .and_then(|artist| artist.model(&piece.model))
                else {
                    warn!("there is no model called {}", piece.model);
                    continue;
                };
                self.shapes
                    .insert(piece.model.clone(), Arc::new(Shape::of(&model)));
            }
            let mut place = self.locate(piece.on.as_ref(), piece.pose);
            place.top += self.shapes[&piece.model].height(piece.posture, piece.under);
            self.places.insert(piece.id.clone(), place);
        }
        self.layout = layout;
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn place(&self, piece: &Id) -> Option<Place> {
        self.places.get(piece).copied()
    }

    /// Where a pose on top of a piece, or on the table, really is.
    pub fn locate(&self, on: Option<&Id>, pose: Pose) -> Place {
        let under = on.and_then(|on| self.place(on)).unwrap_or_default();
        Place {
            pose: under.pose.carry(pose),
            base: under.top,
            top: under.top,
        }
    }

    /// Whether a point of the table is inside an outline on top of a piece.
    pub fn is_inside(&self, on: Option<&Id>, outline: &[Point], at: Point) -> bool {
        contains(outline, self.locate(on, Pose::default()).pose.inner(at))
    }

    pub fn region_at(&self, at: Point) -> Option<&Region> {
        self.layout.regions.iter().find(|region| {
            region
                .patches
                .iter()
                .any(|patch| self.is_inside(patch.on.as_ref(), &patch.outline, at))
        })
    }

    /// Whether a piece is a tile, a card or a board, and not a figure.
    pub fn is_flat(&self, piece: &Id) -> bool {
        self.layout
            .piece(piece)
            .and_then(|piece| self.shape(piece))
            .is_some_and(|shape| shape.is_flat())
    }

    /// A piece's width and depth.
    pub fn size(&self, piece: &Id) -> Option<Vec2> {
        Some(self.shape(self.layout.piece(piece)?)?.size.xz())
    }

    /// The top of whatever lies flat at a point, leaving one piece out.
    pub(crate) fn height_at(&self, at: Point, without: &Id) -> f32 {
        let tops = self
            .layout
            .pieces
            .iter()
            .filter(|piece| piece.id != *without)
            .filter_map(|piece| {
                let (place, shape) = (self.place(&piece.id)?, self.shape(piece)?);
                let covers = Vec2::from(place.pose.inner(at))
                    .abs()
                    .cmple(shape.size.xz() / 2.0)
                    .all();
                (shape.is_flat() && covers).then_some(place.top)
            });
        tops.fold(0.0, f32::max)
    }

    pub(crate) fn print(&self, face: &Key, side: u32) -> Option<Printing> {
        Some(self.printer.as_ref()?(face.clone(), side))
    }

    /// Changes whenever the table is cleared.
    pub(crate) fn opened(&self) -> u32 {
        self.opened
    }

    pub(crate) fn shape(&self, piece: &Piece) -> Option<&Arc<Shape>> {
        self.shapes.get(&piece.model)
    }

    pub(crate) fn paint(&self, piece: &Piece) -> Rgb {
        const BARE_WOOD: Rgb = Rgb(206, 168, 118);
        piece
            .owner
            .and_then(|seat| self.palette.get(seat.index()))
            .copied()
            .unwrap_or(BARE_WOOD)
    }
}

impl Place {
    /// The transform of a body that rests here.
    pub(crate) fn transform(&self, shape: &Shape, posture: Posture, under: u32) -> Transform {
        let middle = self.base + shape.height(posture, under) / 2.0;
        Transform::from_translation(space::world(self.pose.at, middle))
            .with_rotation(space::turned(self.pose.turn) * tilt(posture))
    }
}
