//! Which figures can be lifted, where they can go, and what that would mean.

use super::{Scene, marks::KEEPER};
use crate::components::{Exhibit, Path, Species};
use crate::rules::fault::Fault;
use crate::{Action, Bonus, Figure, Motion, Passenger, Step};
use baize_pieces::{Gesture, Id};
use baize_rules::require;

/// The figure of an attempt, which has left its place.
pub const WAITING: &str = "waiting";

/// Like figures that the mover can lift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Reserve,
    Animal(Exhibit),
    Peacock(Exhibit),
    Keeper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Exhibit(Exhibit),
    Space(Path),
}

pub enum Drag {
    Attempt(Motion),
    Bonus(Bonus),
    /// Chooses where the Hyena sends the Keeper.
    Lure(Path),
    /// Drops the attempt.
    Back,
}

impl Target {
    pub fn id(self) -> Id {
        match self {
            Self::Exhibit(exhibit) => format!("exhibit/{exhibit}").into(),
            Self::Space(path) => format!("space/{path}").into(),
        }
    }

    pub fn named(id: &Id) -> Option<Self> {
        match id.as_str().split_once('/')? {
            ("exhibit", exhibit) => exhibit.parse().ok().map(Self::Exhibit),
            ("space", path) => path.parse().ok().map(Self::Space),
            _ => None,
        }
    }
}

pub fn ends(step: Step) -> (Source, Target) {
    match step {
        Step::Add(to) => (Source::Reserve, Target::Exhibit(to)),
        Step::Animal(path) => (Source::Animal(path.from), Target::Exhibit(path.to)),
        Step::Peacock(path) => (Source::Peacock(path.from), Target::Exhibit(path.to)),
        Step::Keeper(space) => (Source::Keeper, Target::Space(space)),
    }
}

/// Like figures are named by their places. One in no exhibit is in reserve.
pub fn figure_id(figure: Figure, exhibit: Option<Exhibit>, index: u8) -> Id {
    let place = exhibit.map_or("mat".to_owned(), |exhibit| exhibit.to_string());
    match figure {
        Figure::Animal(seat) => format!("animal/{}/{place}/{index}", seat.0).into(),
        Figure::Peacock => format!("peacock/{place}/{index}").into(),
    }
}

impl Scene<'_> {
    pub fn waiting_source(&self) -> Option<Source> {
        Some(ends(self.intent.attempt?.motion.step).0)
    }

    pub fn sources(&self) -> Vec<Source> {
        let (zoo, mover) = (&self.state.zoo, self.turn().mover);
        let exhibits = self
            .game
            .board()
            .exhibits()
            .filter(|&exhibit| exhibit != Exhibit::STAR);
        let animals = exhibits
            .clone()
            .filter(|&exhibit| zoo.animals(exhibit, mover) > 0);
        let peacocks = exhibits.filter(|&exhibit| zoo.peacocks(exhibit) > 0);
        let reserve = (zoo.reserves[mover.index()] > 0).then_some(Source::Reserve);
        (reserve
            .into_iter()
            .chain(animals.map(Source::Animal))
            .chain(peacocks.map(Source::Peacock))
            .chain([Source::Keeper]))
        .collect()
    }

    pub fn lifted(&self, source: Source) -> Vec<Id> {
        let (zoo, mover) = (&self.state.zoo, self.turn().mover);
        let (figure, exhibit, count) = match source {
            Source::Keeper => return vec![KEEPER.into()],
            Source::Reserve => (Figure::Animal(mover), None, zoo.reserves[mover.index()]),
            Source::Animal(from) => (Figure::Animal(mover), Some(from), zoo.animals(from, mover)),
            Source::Peacock(from) => (Figure::Peacock, Some(from), zoo.peacocks(from)),
        };
        let waiting = (self.waiting_source() == Some(source)).then(|| Id::from(WAITING));
        let at_home = (0..count.saturating_sub(waiting.is_some().into())).rev();
        waiting
            .into_iter()
            .chain(at_home.map(|index| figure_id(figure, exhibit, index)))
            .collect()
    }

    fn home(&self, source: Source) -> Option<Target> {
        match source {
            Source::Reserve => None,
            Source::Animal(from) | Source::Peacock(from) => Some(Target::Exhibit(from)),
            Source::Keeper => Some(Target::Space(self.state.zoo.keeper)),
        }
    }

    /// Everywhere that a drop would mean something, right or wrong.
    pub fn targets(&self, source: Source) -> Vec<Target> {
        let board = self.game.board();
        let mut targets: Vec<_> = match source {
            Source::Keeper => board.spaces.iter().copied().map(Target::Space).collect(),
            _ => board.exhibits().map(Target::Exhibit).collect(),
        };
        if self.waiting_source() != Some(source) {
            targets.retain(|&target| Some(target) != self.home(source));
        }
        targets
    }

    pub fn drag_for(&self, step: Step) -> Option<Gesture> {
        let (source, target) = ends(step);
        let piece = self.lifted(source).into_iter().next()?;
        Some(Gesture::Move {
            piece,
            to: target.id(),
        })
    }

    pub fn judge_drag(&self, source: Source, target: Target) -> Result<Drag, Fault> {
        if self.waiting_source() == Some(source) && self.home(source) == Some(target) {
            return Ok(Drag::Back);
        }
        let step = match (source, target) {
            (Source::Reserve, Target::Exhibit(to)) => Step::Add(to),
            (Source::Animal(from), Target::Exhibit(to)) => Step::Animal(Path { from, to }),
            (Source::Peacock(from), Target::Exhibit(to)) => Step::Peacock(Path { from, to }),
            (Source::Keeper, Target::Space(space)) => Step::Keeper(space),
            (Source::Keeper, _) => return Err(Fault::KeeperStays),
            (_, Target::Space(path)) => return Err(Fault::NoPath(path)),
        };
        if self.turn().has_acted() {
            let bonus = match step {
                Step::Keeper(space) => Bonus::Keeper(space),
                Step::Peacock(path) => Bonus::Peacock(path),
                _ => return Err(Fault::AlreadyActed),
            };
            self.game
                .judge(&self.state, self.seat, &Action::Bonus(bonus))?;
            return Ok(Drag::Bonus(bonus));
        }
        if let (Step::Keeper(space), true) = (step, self.intent.aids.has(Species::Hyena)) {
            return Ok(Drag::Lure(space));
        }
        let motion = self.aided(step);
        self.game
            .check_proposal(&self.state, &self.turn().agreed, &motion)?;
        let beyond_reach = self.votes_beyond_reach(&motion);
        require(
            beyond_reach == 0 || self.intent.proposes,
            Fault::ShortOfVotes(beyond_reach),
        )?;
        Ok(Drag::Attempt(motion))
    }

    /// A step with the abilities that have been picked.
    pub fn aided(&self, step: Step) -> Motion {
        let (aids, zoo, board) = (&self.intent.aids, &self.state.zoo, self.game.board());
        let taken = match step {
            Step::Animal(path) => Some(path),
            _ => None,
        };
        let others = |keeper: Path| {
            board
                .spaces
                .iter()
                .copied()
                .filter(move |&space| space != keeper)
        };
        let hyena = aids.has(Species::Hyena).then(|| {
            let own_path = others(zoo.keeper).find(|&space| Some(space) == taken);
            aids.lure
                .or(own_path)
                .or(others(zoo.keeper).next())
                .unwrap_or(zoo.keeper)
        });
        let marmoset = aids.has(Species::Marmoset).then(|| {
            let on_show = others(hyena.unwrap_or(zoo.keeper)).filter(|&space| Some(space) != taken);
            aids.fetch
                .or(on_show.max_by_key(|&space| zoo.token(board, space)))
                .unwrap_or(zoo.keeper)
        });
        let has_twin = taken.is_some_and(|path| zoo.animals(path.from, self.turn().mover) > 1);
        let at_hand = if has_twin {
            Passenger::Animal
        } else {
            Passenger::Peacock
        };
        Motion {
            step,
            armadillo: aids.has(Species::Armadillo),
            crocodile: aids.has(Species::Crocodile),
            hyena,
            ibis: aids.has(Species::Ibis),
            marmoset,
            rhino: aids
                .has(Species::Rhino)
                .then(|| aids.passenger.unwrap_or(at_hand)),
        }
    }

    /// The species whose tiles can be picked before a drag. The Tiger's is asked for like a vote.
    pub fn borrowable(&self) -> Vec<Species> {
        let is_of_use = |&species: &Species| {
            let is_own = self.state.zoo.owner(species) == Some(self.turn().mover);
            let helps_peacocks =
                matches!(species, Species::Armadillo | Species::Ibis | Species::Rhino);
            species != Species::Tiger
                && self.game.check_ready(&self.state.zoo, species).is_ok()
                && (!is_own || (helps_peacocks && self.game.options.own_tile_on_peacocks))
        };
        Species::ALL.into_iter().filter(is_of_use).collect()
    }
}
