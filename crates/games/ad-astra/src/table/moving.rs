//! Launching a ship, and landing it.

use super::ask::{Question, Target};
use super::galaxy::{planet_id, plate_id, ship_id};
use super::intent::Step;
use super::{Scene, spots};
use crate::components::{Artifact, Face, Place, Planet, System};
use crate::rules::fault::Fault;
use crate::{Action, Leg, words};
use baize_pieces::{Mark, Note, Refusal, Text};

impl Scene<'_> {
    pub fn launch(&self, question: &mut Question, leg: Leg) -> Text {
        let gate = self.intent.artifact == Some(Artifact::StarGate);
        let ships = (0..).zip(self.player().ships);
        let ships = ships.filter_map(|(index, place)| Some((index, place?)));
        let has_moved = |index: u8| leg.is_closing && leg.moved[usize::from(index)];
        for (index, _) in ships.clone().filter(|&(index, _)| has_moved(index)) {
            let why = Refusal::new(words::refusal(self.game, Fault::ShipHasMoved));
            question
                .prompt
                .barred
                .push((ship_id(self.seat, index), why));
        }
        let mut can_lift_off = false;
        for (_, from) in self.table.ready_ships(leg) {
            can_lift_off |= from != Place::DeepSpace;
            let here = ships
                .clone()
                .filter(|&(index, place)| place == from && !has_moved(index));
            let pieces: Vec<_> = here.map(|(index, _)| ship_id(self.seat, index)).collect();
            let targets = self.destinations(from, gate);
            if targets.iter().any(|&(_, _, is_legal)| is_legal) {
                question
                    .prompt
                    .lit
                    .extend(pieces.iter().cloned().map(Mark::Piece));
            }
            let is_open = |&to: &System| self.judge(Action::Launch { from, to, gate }).is_ok();
            let open = System::OUTER.into_iter().filter(is_open);
            question.prompt.notes.push(Note {
                pieces: pieces.clone(),
                text: self.fares(from, gate).into(),
                marks: open.map(|system| Mark::Piece(plate_id(system))).collect(),
            });
            question.drag(format!("Ship at {}", from.name()), pieces, targets);
        }
        self.offer_artifacts(question);
        let label = if leg.is_closing {
            "Move no more"
        } else {
            "Stay put"
        };
        question.button(label, Step::Play(Action::Pass));
        match self.game.face(self.table) {
            Some(Face::Movement(pair)) if !gate => {
                question
                    .prompt
                    .lit
                    .extend(pair.map(|system| Mark::Piece(plate_id(system))));
                let places = pair.map(System::name).into_iter();
                let places = Vec::from_iter(places.chain(can_lift_off.then_some("deep space")));
                let (last, others) = (
                    places[places.len() - 1],
                    places[..places.len() - 1].join(", "),
                );
                format!("drag a ship to {others} or {last}").into()
            }
            _ => "drag a ship to any outer system".into(),
        }
    }

    fn fares(&self, from: Place, gate: bool) -> String {
        let energy = |to| self.game.fare(from, to, gate);
        match from {
            _ if gate => format!("Through the Star Gate: {} Energy.", energy(System::Sol)),
            Place::DeepSpace => "From deep space the flight is free.".into(),
            Place::Planet(planet) => format!(
                "{} Energy within the system or to deep space, and {} to another system.",
                energy(planet.system()),
                energy(System::Sol)
            ),
        }
    }

    fn destinations(&self, from: Place, gate: bool) -> Vec<Target> {
        let mut targets = Vec::new();
        for to in System::ALL {
            let launch = Action::Launch { from, to, gate };
            let whole = self.target(spots::system(to), launch);
            if whole.2 && self.knows_all_of(to) {
                let open = self.table.landings(self.seat, from, to);
                let planets = (self.table.planets() & to.orbits()).iter();
                targets.extend(planets.map(|planet| {
                    (
                        spots::planet(planet),
                        Step::Fly(launch, planet),
                        open.contains(planet),
                    )
                }));
            }
            targets.push(whole);
        }
        let withdrawal = from.planet().map(Action::Withdraw);
        targets.extend(withdrawal.map(|action| self.target(spots::deep_space(), action)));
        targets
    }

    /// Whether a launch would show the mover nothing new, as everyone can tell.
    pub fn knows_all_of(&self, system: System) -> bool {
        (self.table.face_down & system.orbits()).is_empty()
            || (self.game.options.remember_looks && self.player().looked_at.contains(system))
    }

    pub fn check_landing(&self, launch: Action, planet: Planet) -> Result<(), Refusal> {
        let fault = match (launch, self.table.occupant(planet)) {
            (Action::Launch { from, .. }, _) if from.planet() == Some(planet) => {
                return Err(Refusal::new("The ship is on that planet already."));
            }
            (_, Some(rival)) if rival != self.seat => Fault::Blocked(planet, rival),
            _ => return Ok(()),
        };
        Err(Refusal {
            text: words::refusal(self.game, fault),
            culprits: self.culprits(fault),
        })
    }

    pub fn land(&self, question: &mut Question, system: System, is_news: bool) -> Text {
        question.prompt.is_private = is_news;
        for planet in self.table.planets().iter() {
            match self.check(Action::Land(planet)) {
                Ok(()) => {
                    let things = [planet_id(planet), spots::planet(planet)];
                    question.tap(things, Step::Play(Action::Land(planet)));
                    question.prompt.lit.push(Mark::Piece(planet_id(planet)));
                }
                Err(why) => question.prompt.barred.push((planet_id(planet), why)),
            }
        }
        format!("choose a planet of {} to land on", system.name()).into()
    }
}
