use crate::{
    FacePrinter, Printing,
    shape::{Shape, tilt},
    space,
};
use baize_pieces::{Artist, Id, Key, Layout, Piece, Point, Pose, Posture, Region, Rgb, contains};
use bevy::{
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use std::sync::Arc;

/// What should be on the table. The bodies follow it.
#[derive(Resource, Default)]
pub struct Table {
    artist: Option<Arc<dyn Artist>>,
    printer: Option<FacePrinter>,
    palette: Vec<Rgb>,
    layout: Layout,
    indices: HashMap<Id, usize>,
    /// For each piece of the layout, if it has a model.
    lying: Vec<Option<(Place, Arc<Shape>)>>,
    shapes: HashMap<ShapeKey, Arc<Shape>>,
    /// Shapes that are being made off the frame. One that came to nothing has no task.
    coming: HashMap<ShapeKey, Option<Task<Option<Shape>>>>,
    opened: u32,
    /// What has been asked to be made again, in order.
    redrawn: Vec<String>,
    /// The most that the faces may take, counting each as a square. Past it, all are printed smaller.
    pub texel_budget: Option<u64>,
}

/// A model at a scale.
pub(crate) type ShapeKey = (Key, u32);

pub(crate) fn shape_key(piece: &Piece) -> ShapeKey {
    (piece.model.clone(), piece.scale.to_bits())
}

pub(crate) fn mentions(key: &Key, words: &[String]) -> bool {
    words.iter().any(|word| key.as_str().contains(word))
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

    pub fn palette(&self) -> &[Rgb] {
        &self.palette
    }

    /// Gives the seats other colours.
    pub fn repaint(&mut self, palette: Vec<Rgb>) {
        self.palette = palette;
    }

    pub fn clear(&mut self) {
        *self = Self {
            opened: self.opened + 1,
            ..default()
        };
    }

    pub fn show(&mut self, layout: Layout) {
        self.coming.clear();
        self.indices.clear();
        self.lying.clear();
        for (index, piece) in layout.pieces.iter().enumerate() {
            let lying = self.make_shape(piece).map(|shape| {
                let mut place = self.locate(piece.on.as_ref(), piece.pose);
                place.base = piece.base.unwrap_or(place.base);
                place.top = place.base + shape.height(piece.posture, piece.under);
                (place, shape)
            });
            self.lying.push(lying);
            self.indices.insert(piece.id.clone(), index);
        }
        self.layout = layout;
    }

    /// Has a layout's new models made off the frame, and says whether it can now be shown at no cost.
    pub fn prepare(&mut self, layout: &Layout) -> bool {
        let Some(artist) = &self.artist else {
            return true;
        };
        let mut is_ready = true;
        for piece in &layout.pieces {
            let (key, scale) = (shape_key(piece), piece.scale);
            if self.shapes.contains_key(&key) {
                continue;
            }
            let making = self.coming.entry(key.clone()).or_insert_with(|| {
                let (artist, model) = (artist.clone(), piece.model.clone());
                let make = async move { Some(Shape::of(&artist.model(&model)?, scale)) };
                Some(AsyncComputeTaskPool::get().spawn(make))
            });
            if let Some(made) = making.as_mut().and_then(check_ready) {
                *making = None;
                self.shapes.extend(made.map(|shape| (key, Arc::new(shape))));
            }
            is_ready &= making.is_none();
        }
        is_ready
    }

    /// Makes every model and picture again whose key has one of some words in it.
    pub fn redraw(&mut self, words: Vec<String>) {
        (self.shapes).retain(|(model, _), _| !mentions(model, &words));
        self.redrawn.extend(words);
        let layout = std::mem::take(&mut self.layout);
        self.show(layout);
    }

    /// What [`Table::redraw`] has been given since a count, which it brings up to date.
    pub(crate) fn redrawn_since(&self, count: &mut usize) -> &[String] {
        let seen = std::mem::replace(count, self.redrawn.len());
        self.redrawn.get(seen..).unwrap_or_default()
    }

    fn make_shape(&mut self, piece: &Piece) -> Option<Arc<Shape>> {
        if let Some(shape) = self.shape(piece) {
            return Some(shape.clone());
        }
        let Some(model) = self.artist.as_ref()?.model(&piece.model) else {
            warn!("there is no model called {}", piece.model);
            return None;
        };
        let shape = Arc::new(Shape::of(&model, piece.scale));
        self.shapes.insert(shape_key(piece), shape.clone());
        Some(shape)
    }

    pub fn piece(&self, id: &Id) -> Option<&Piece> {
        self.layout.pieces.get(*self.indices.get(id)?)
    }

    pub(crate) fn lying(&self) -> impl Iterator<Item = (&Piece, &Place, &Arc<Shape>)> {
        let pieces = self.layout.pieces.iter().zip(&self.lying);
        pieces
            .filter_map(|(piece, lying)| lying.as_ref().map(|(place, shape)| (piece, place, shape)))
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn place(&self, piece: &Id) -> Option<Place> {
        Some(self.lying.get(*self.indices.get(piece)?)?.as_ref()?.0)
    }

    pub fn place_of_piece_or_spot(&self, id: &Id) -> Option<Place> {
        let spot = || (self.layout.spot(id)).map(|own| self.locate(own.on.as_ref(), own.pose));
        self.place(id).or_else(spot)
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
        self.piece(piece)
            .and_then(|piece| self.shape(piece))
            .is_some_and(|shape| shape.is_flat())
    }

    /// Whether a piece is held well clear of the one that it is on, as a ship in flight is.
    pub(crate) fn is_aloft(&self, piece: &Piece) -> bool {
        let under = piece.on.as_ref().and_then(|on| self.place(on));
        (under.zip(piece.base)).is_some_and(|(under, base)| base > under.top + 0.5)
    }

    /// A piece's width and depth.
    pub fn size(&self, piece: &Id) -> Option<Vec2> {
        Some(self.shape(self.piece(piece)?)?.size.xz())
    }

    /// The top of whatever lies flat at a point, among the pieces that `count`.
    pub(crate) fn height_at(&self, at: Point, counts: impl Fn(&Id) -> bool) -> f32 {
        let under = self.lying().filter(|(piece, place, shape)| {
            let half = shape.size.xz() / 2.0;
            Vec2::from(place.pose.at).distance_squared(at.into()) < half.length_squared()
                && shape.is_flat()
                && Vec2::from(place.pose.inner(at)).abs().cmple(half).all()
                && counts(&piece.id)
        });
        under.fold(0.0, |height, (_, place, _)| place.top.max(height))
    }

    pub(crate) fn print(&self, face: &Key, side: u32) -> Option<Printing> {
        Some(self.printer.as_ref()?(face.clone(), side))
    }

    /// Changes whenever the table is cleared.
    pub(crate) fn opened(&self) -> u32 {
        self.opened
    }

    pub(crate) fn shape(&self, piece: &Piece) -> Option<&Arc<Shape>> {
        self.shapes.get(&shape_key(piece))
    }

    pub(crate) fn paint(&self, piece: &Piece) -> Rgb {
        const BARE_WOOD: Rgb = Rgb(206, 168, 118);
        let owners = piece.owner.and_then(|seat| self.palette.get(seat.index()));
        piece.tint.or(owners.copied()).unwrap_or(BARE_WOOD)
    }
}

impl Place {
    /// The transform of a body that rests here.
    pub(crate) fn transform(&self, shape: &Shape, posture: Posture, under: u32) -> Transform {
        let middle = self.base + shape.depth(tilt(posture), under);
        Transform::from_translation(space::world(self.pose.at, middle))
            .with_rotation(space::turned(self.pose.turn) * tilt(posture))
    }
}
