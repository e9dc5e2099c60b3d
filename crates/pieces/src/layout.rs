use crate::{Bounds, Grid, Id, Key, Point, Pose, Rgb, Seat, SeatSet, Spin, Text};
use serde::{Deserialize, Serialize};

/// Everything that one viewer sees of a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// A piece comes after the piece that it stands on.
    pub pieces: Vec<Piece>,
    pub spots: Vec<Spot>,
    pub grids: Vec<Grid>,
    /// Where regions overlap, the pointer finds the earlier one.
    pub regions: Vec<Region>,
    /// What each player did last, drawn in their colour.
    pub last_moves: Vec<(Seat, Mark)>,
    /// One for each seat, in order.
    pub seats: Vec<SeatPanel>,
    /// Counts that belong to nobody, such as the size of the pile.
    pub tallies: Vec<Tally>,
    pub galleries: Vec<Gallery>,
    /// Always in sight, under the players.
    pub gauges: Vec<Gauge>,
    /// Under the gauges, in their own colours, such as the symbols that a player has collected.
    pub counts: Vec<Tally>,
    /// For the score sheet: why the winner won, where the totals do not tell.
    pub verdict: Text,
    /// The part of the table that is in use.
    pub focus: Bounds,
    /// What the camera frames, steeply enough to read cards, where the whole table is too much.
    pub home: Option<Bounds>,
    /// Degrees above the table to look at it from instead: fewer for figures, more for small print.
    pub home_rise: Option<f32>,
    /// Where play happens, if the rest is supplies and tracks. A phone keeps only this in view.
    pub heart: Option<Bounds>,
    /// What a phone shows elsewhere and larger, such as a hand of cards. `heart` should hold them.
    pub insets: Vec<Inset>,
    /// Seconds from one step of play to the next, in place of waiting for pieces to come to rest.
    pub stride: Option<f32>,
    /// Where the foot of the callouts goes, if the usual corner would hide what they are about.
    pub clearing: Option<Point>,
    /// The table keeps to the size of `focus`, and a piece can fall off it.
    pub has_edge: bool,
}

impl Layout {
    /// Puts a seat's secret on the table and in its panel.
    pub fn reveal(&mut self, seat: Seat, secret: Secret) {
        for piece in secret.pieces {
            match self.pieces.iter_mut().find(|blank| blank.id == piece.id) {
                Some(blank) => *blank = piece,
                None => self.pieces.push(piece),
            }
        }
        let panel = self.seats.get_mut(seat.index());
        if let Some(panel) = panel.filter(|panel| panel.is_score_hidden) {
            (panel.score, panel.score_help) = (secret.score, secret.score_help);
            panel.is_score_hidden = false;
        }
    }

    /// Moves the pieces of each inset, and makes room for them on the table.
    pub fn fit_to_phone(&mut self) {
        for piece in &mut self.pieces {
            let holds = |inset: &&Inset| inset.on == piece.on && inset.from.contains(piece.pose.at);
            if let Some(inset) = self.insets.iter().find(holds) {
                let (at, middle) = (piece.pose.at, inset.from.centre());
                piece.pose.at = [0, 1].map(|i| inset.to[i] + (at[i] - middle[i]) * inset.scale);
                piece.scale *= inset.scale;
                piece.base = piece.base.map(|base| base * inset.scale);
            }
        }
        let places = self.insets.iter().map(Inset::place);
        self.focus = places.fold(self.focus, Bounds::union);
    }

    pub fn piece(&self, id: &Id) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == *id)
    }

    pub fn spot(&self, id: &Id) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.id == *id)
    }

    pub fn grid(&self, id: &Id) -> Option<&Grid> {
        self.grids.iter().find(|grid| grid.id == *id)
    }
}

/// The pieces that lie in one part of the table, magnified about another place. Spots stay put.
#[derive(Clone, Debug, PartialEq)]
pub struct Inset {
    /// The piece that they lie on, which `from` and `to` are measured from.
    pub on: Option<Id>,
    pub from: Bounds,
    pub to: Point,
    pub scale: f32,
}

impl Inset {
    pub fn place(&self) -> Bounds {
        let size = self.from.size();
        let [min, max] =
            [-0.5, 0.5].map(|share| [0, 1].map(|i| self.to[i] + size[i] * self.scale * share));
        Bounds { min, max }
    }
}

/// When one id leaves a layout and another of the same model, face and owner joins it, the table
/// takes them for one piece and moves it. Like pieces can therefore be named by their places.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: Id,
    pub model: Key,
    pub face: Option<Key>,
    pub back: Option<Key>,
    pub owner: Option<Seat>,
    /// Replaces the owner's colour, and stains everything else.
    pub tint: Option<Rgb>,
    pub scale: f32,
    /// The piece underneath, which `pose` is measured from. Without one it lies on the table.
    pub on: Option<Id>,
    pub pose: Pose,
    pub posture: Posture,
    /// The exact height of its underside. Without one it is set down by hand, a hair off square.
    pub base: Option<f32>,
    /// How many more like it lie under it. A stack is one piece.
    pub under: u32,
    /// The stack that it is drawn from, and that it goes back to if it leaves the layout.
    pub from: Option<Id>,
    /// Shown on hover.
    pub help: Text,
    /// A picture to show large beside its help, such as a card in full.
    pub enlarged: Option<Key>,
    /// Darkened, because it cannot be used now.
    pub is_dim: bool,
    /// It moves a little about its place, as a fish does.
    pub swims: bool,
    /// A few characters that are always shown by it, such as the turns that it has left.
    pub label: String,
}

impl Default for Piece {
    fn default() -> Self {
        Self {
            id: Id::default(),
            model: Key::default(),
            face: None,
            back: None,
            owner: None,
            tint: None,
            scale: 1.0,
            on: None,
            pose: Pose::default(),
            posture: Posture::Upright,
            base: None,
            under: 0,
            from: None,
            help: Text::default(),
            enlarged: None,
            is_dim: false,
            swims: false,
            label: String::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Posture {
    #[default]
    Upright,
    FaceDown,
    /// A figure on its back, with its head to the north.
    Lying,
    /// Any other way up, spun about its middle.
    Tumbled(Spin),
}

impl Posture {
    pub fn spin(self) -> Spin {
        match self {
            Self::Upright => Spin::NONE,
            Self::FaceDown => Spin([0.0, 1.0, 0.0, 0.0]),
            Self::Lying => Spin::about([1.0, 0.0, 0.0], -90.0),
            Self::Tumbled(spin) => spin,
        }
    }
}

/// A place where a piece can be put.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spot {
    pub id: Id,
    /// The piece that it is on, which `pose` and `area` are measured from.
    pub on: Option<Id>,
    pub pose: Pose,
    pub posture: Posture,
    /// A drop inside this outline means this spot. Where areas overlap, the earlier spot has it.
    pub area: Vec<Point>,
}

/// An outline on the table, or on top of a piece and measured from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub on: Option<Id>,
    pub outline: Vec<Point>,
}

/// Something that spreads over several pieces and explains itself on hover, such as a road.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    pub patches: Vec<Patch>,
    pub title: String,
    /// Who holds it and what it is worth.
    pub help: Text,
    pub holders: SeatSet,
    /// The name of the overlay that tints it in its holders' colours.
    pub overlay: Option<String>,
}

/// Something to draw attention to. One that names a piece no longer on the table is not drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    Piece(Id),
    Patch(Patch),
    /// A line through points of the table, drawn over whatever lies flat there.
    Line(Vec<Point>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatPanel {
    pub score: i32,
    /// Where the score came from.
    pub score_help: Text,
    /// The pieces and places that earned it.
    pub score_marks: Vec<Mark>,
    pub stock: Vec<Tally>,
    /// In place of `stock`, where there are too many for a line. They keep their own colours.
    pub figures: Vec<Tally>,
    /// A row of small pictures whose order matters, each with its help.
    pub order: Vec<(Key, Text)>,
    /// The score is not for all to see, and `score` means nothing.
    pub is_score_hidden: bool,
    /// The seat has, or could have, a secret besides its score.
    pub can_peek: bool,
    /// The seat's own part of the table, which a click on the panel shows.
    pub place: Option<Bounds>,
    /// Only in the seat's own layout. Nothing else in a layout may depend on what it holds.
    pub secret: Option<Secret>,
    /// How many promises the player has kept, and how many broken.
    pub promises_kept: u16,
    pub promises_broken: u16,
    pub interjection: Option<Interjection>,
}

/// What a seat keeps from the others. On a shared screen it is shown only while its player peeks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Secret {
    /// In place of a hidden score.
    pub score: i32,
    pub score_help: Text,
    /// One with the id of a piece of the layout takes its place.
    pub pieces: Vec<Piece>,
}

/// A button with which a player raises a hand while somebody else is asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interjection {
    pub label: String,
    pub help: String,
    pub is_raised: bool,
    /// What it presses instead when the seat's own prompt offers that.
    pub button: Id,
}

/// A picture and a number. In a seat's panel the picture is white, and takes the seat's colour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub picture: Key,
    pub count: u32,
    pub help: Text,
}

/// How near something is, such as the end of a round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gauge {
    pub picture: Key,
    pub words: String,
    pub done: u32,
    pub whole: u32,
    pub help: Text,
}

/// A list to browse, such as the tiles that are yet to be drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gallery {
    pub title: String,
    pub items: Vec<Tally>,
}
