//! The models and pictures that a table's pieces name: the chest's, one game's, and the players' own.

use crate::kept::Lenders;
use baize_catalog::AnyGame;
use baize_chest::Chest;
use baize_media::{Face, Library, is_own, make};
use baize_pieces::{Artist, Item, Key, Model, Point, Point3, Posture, Rgb, Solid, Svg};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

#[derive(Default)]
pub struct Kit {
    game: Option<AnyGame>,
    library: Library,
    lenders: Lenders,
    measures: Mutex<HashMap<Key, Option<Arc<Measure>>>>,
}

pub(crate) struct Measure {
    /// About the model's middle.
    points: Vec<Point3>,
    size: Point3,
    is_round: bool,
    is_flat_topped: bool,
}

/// The room that an item takes as it lies.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bulk {
    pub half: Point,
    pub height: f32,
    pub is_round: bool,
    /// A card, tile, board or disc lying level.
    pub is_flat: bool,
    /// Others can stand on it.
    pub bears: bool,
}

impl Kit {
    pub fn new(game: Option<AnyGame>) -> Self {
        Self {
            // The game's scans are saved with the players' own pictures.
            library: game
                .as_ref()
                .map(AnyGame::library)
                .cloned()
                .unwrap_or_default(),
            game,
            ..Self::default()
        }
    }

    pub fn game(&self) -> Option<&AnyGame> {
        self.game.as_ref()
    }

    /// The players' pictures and models. Nothing but the look of a piece depends on what it holds.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// A picture of an item for a panel, and what to tint it with. `paint` is its owner's colour.
    pub fn picture(&self, item: &Item, paint: Option<Rgb>) -> (Key, Option<Rgb>) {
        let paint @ Rgb(red, green, blue) = item.tint.or(paint).unwrap_or(Rgb(206, 168, 118));
        if let Some(face) = item
            .face
            .clone()
            .filter(|_| self.is_flat(item) && !is_own(&item.model))
        {
            return (face, item.tint);
        }
        if let Some(own) = make::portrait(item, paint) {
            return (own, item.tint.filter(|_| item.face.is_some()));
        }
        (
            format!("portrait/{red:02x}{green:02x}{blue:02x}/{}", item.model).into(),
            None,
        )
    }

    /// The game that has a key, and what it calls it: the table's own, or one that lent a piece.
    pub fn maker(&self, key: &Key) -> Option<(AnyGame, Key)> {
        (self.lenders.find(key)).or_else(|| Some((self.game.clone()?, key.clone())))
    }

    /// A picture that is not the game's own. Players' pictures are left out of it.
    pub fn draw_generic(&self, key: &Key) -> Option<Svg> {
        let Some((paint, model)) = key
            .as_str()
            .strip_prefix("portrait/")
            .and_then(|rest| rest.split_once('/'))
        else {
            return Chest.draw(key).or_else(|| Some(Face::of(key)?.drawing().0));
        };
        let [_, red, green, blue] = u32::from_str_radix(paint, 16).ok()?.to_be_bytes();
        Some(baize_chest::portrait(
            &self.model(&model.into())?,
            Rgb(red, green, blue),
        ))
    }

    pub(crate) fn measure(&self, model: &Key) -> Option<Arc<Measure>> {
        let mut measures = self.measures.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = measures.get(model) {
            return known.clone();
        }
        // A player's model is measured as its block, so that all agree whoever has its file.
        let shape = Library::default()
            .model(model)
            .or_else(|| self.model(model));
        let measure = shape.map(|model| Arc::new(Measure::of(&model)));
        measures.insert(model.clone(), measure.clone());
        measure
    }

    pub(crate) fn bulk(&self, item: &Item) -> Bulk {
        let measure = self.measure(&item.model);
        measure.map_or_else(Bulk::default, |measure| {
            measure.bulk(item.posture, item.scale)
        })
    }

    pub(crate) fn is_flat(&self, item: &Item) -> bool {
        self.measure(&item.model)
            .is_some_and(|measure| measure.is_flat())
    }
}

impl Artist for Kit {
    fn model(&self, key: &Key) -> Option<Model> {
        Chest
            .model(key)
            .or_else(|| self.library.model(key))
            .or_else(|| {
                self.maker(key)
                    .and_then(|(game, key)| game.artist().model(&key))
            })
    }

    fn draw(&self, key: &Key) -> Option<Svg> {
        self.draw_generic(key).or_else(|| {
            self.maker(key)
                .and_then(|(game, key)| game.artist().draw(&key))
        })
    }
}

impl Measure {
    fn of(model: &Model) -> Self {
        let mut points = model.extremes();
        let reach = |axis: usize| {
            points
                .iter()
                .fold(0.01, |reach: f32, at| reach.max(at[axis].abs()))
        };
        let size = [2.0 * reach(0), 2.0 * reach(1), reach(2)];
        points.iter_mut().for_each(|at| at[2] -= size[2] / 2.0);
        let is_within_circle = |at: &Point3| at[0].hypot(at[1]) < size[0].min(size[1]) * 0.53;
        Self {
            is_round: points.iter().all(is_within_circle),
            is_flat_topped: (model.parts.iter())
                .all(|part| matches!(part.solid, Solid::Slab { .. })),
            points,
            size,
        }
    }

    fn is_flat(&self) -> bool {
        self.size[2] * 4.0 < self.size[0].min(self.size[1])
    }

    fn bulk(&self, posture: Posture, scale: f32) -> Bulk {
        let is_level = matches!(posture, Posture::Upright | Posture::FaceDown);
        let [width, depth, height] = if is_level {
            self.size
        } else {
            let spin = posture.spin();
            let (mut least, mut most) = ([0f32; 3], [0f32; 3]);
            for at in self.points.iter().map(|&at| spin.apply(at)) {
                least = [0, 1, 2].map(|axis| least[axis].min(at[axis]));
                most = [0, 1, 2].map(|axis| most[axis].max(at[axis]));
            }
            [0, 1, 2].map(|axis| most[axis] - least[axis])
        }
        .map(|side| side * scale);
        Bulk {
            half: [width / 2.0, depth / 2.0],
            height,
            is_round: is_level && self.is_round,
            is_flat: is_level && self.is_flat(),
            bears: is_level && (self.is_flat() || self.is_flat_topped),
        }
    }
}
