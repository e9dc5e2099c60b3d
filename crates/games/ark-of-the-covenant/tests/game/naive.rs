//! A second referee, which keeps nothing but the tiles and floods the map for every question.

use crate::{listed, random_game, setup};
use baize_ark_of_the_covenant::components::{self, Design, HALVES, Kind, Segment, Tiles};
use baize_ark_of_the_covenant::{Action, ArkOfTheCovenant, Phase, Site};
use baize_pieces::Cell;
use baize_rules::{Chance, Game};
use std::collections::{BTreeMap, BTreeSet};

const SWITCHES: [&str; 6] = [
    "eight_followers",
    "oases_end_only",
    "temples_at_end",
    "prophet_doubles_unfinished",
    "ark_anywhere",
    "small_city",
];
/// The half-side that each one touches: N1 meets S2, N2 meets S1, and so on.
const FACING: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];

type Part = (Cell, usize);

struct Piece {
    part: Part,
    seat: usize,
    prophet: bool,
}

#[derive(Default)]
struct Referee {
    switches: Vec<&'static str>,
    tiles: BTreeMap<Cell, (Vec<Segment>, bool)>,
    last: Cell,
    pieces: Vec<Piece>,
    spent_prophets: Vec<usize>,
    scores: Vec<i32>,
    ark: Option<Cell>,
    entries: BTreeSet<Cell>,
}

fn neighbours([x, y]: Cell) -> [Cell; 4] {
    [[x, y + 1], [x + 1, y], [x, y - 1], [x - 1, y]]
}

fn turned(design: &Design, turn: u8) -> Vec<Segment> {
    let turn = |segment: &Segment| {
        let halves = (0..8).filter(|&half| touches(segment, half));
        Segment {
            halves: halves
                .map(|half| 1 << ((half + 2 * usize::from(turn)) % 8))
                .sum(),
            ..*segment
        }
    };
    design.segments.iter().map(turn).collect()
}

fn touches(segment: &Segment, half: usize) -> bool {
    segment.halves >> half & 1 == 1
}

fn kinds_at(segments: &[Segment], half: usize) -> Vec<Kind> {
    segments
        .iter()
        .filter(|segment| touches(segment, half))
        .map(|segment| segment.kind)
        .collect()
}

impl Referee {
    fn on(&self, switch: &str) -> bool {
        self.switches.contains(&switch)
    }

    fn segment(&self, (cell, index): Part) -> &Segment {
        &self.tiles[&cell].0[index]
    }

    /// The whole feature, and whether no side of it faces an empty cell.
    fn flood(&self, from: Part) -> (BTreeSet<Part>, bool) {
        let (mut found, mut waiting, mut closed) = (BTreeSet::new(), vec![from], true);
        while let Some(part) = waiting.pop() {
            if !found.insert(part) {
                continue;
            }
            let segment = self.segment(part);
            for half in (0..8).filter(|&half| touches(segment, half)) {
                let cell = neighbours(part.0)[half / 2];
                let meets =
                    |other: &Segment| other.kind == segment.kind && touches(other, FACING[half]);
                match self.tiles.get(&cell) {
                    Some((others, _)) => {
                        waiting.push((cell, others.iter().position(meets).unwrap()))
                    }
                    None => closed = false,
                }
            }
        }
        (found, closed)
    }

    fn leaders(&self, counts: impl Fn(&Piece) -> bool) -> Vec<usize> {
        let pieces = |seat| {
            self.pieces
                .iter()
                .filter(|piece| piece.seat == seat && counts(piece))
                .count()
        };
        let seats = 0..self.scores.len();
        let most = seats.clone().map(pieces).max().unwrap();
        seats
            .filter(|&seat| most > 0 && pieces(seat) == most)
            .collect()
    }

    fn score_feature(&mut self, parts: &BTreeSet<Part>, complete: bool) {
        let size = parts
            .iter()
            .map(|part| part.0)
            .collect::<BTreeSet<_>>()
            .len() as i32;
        let total = |of: fn(&Segment) -> u8| {
            parts
                .iter()
                .map(|&part| i32::from(of(self.segment(part))))
                .sum::<i32>()
        };
        let worth = match self.segment(*parts.first().unwrap()).kind {
            Kind::Road if complete && self.on("oases_end_only") => size,
            Kind::Road => size + total(|s| s.oases),
            Kind::City if !complete || (size == 2 && self.on("small_city")) => {
                size + total(|s| s.scrolls)
            }
            Kind::City => 2 * size + 2 * total(|s| s.scrolls),
            Kind::Field => (2 * (total(|s| s.sheep) - total(|s| s.wolves))).max(0),
        };
        for seat in self.leaders(|piece| parts.contains(&piece.part)) {
            let has_prophet = (self.pieces.iter())
                .any(|piece| piece.seat == seat && piece.prophet && parts.contains(&piece.part));
            let doubled = has_prophet && (complete || self.on("prophet_doubles_unfinished"));
            self.scores[seat] += if doubled { 2 * worth } else { worth };
        }
        for piece in self
            .pieces
            .extract_if(.., |piece| parts.contains(&piece.part))
        {
            self.spent_prophets
                .extend(piece.prophet.then_some(piece.seat));
        }
    }

    /// Each temple, and whether it is complete.
    fn temples(&self) -> Vec<(Cell, bool)> {
        let temples = self.tiles.iter().filter(|(_, (_, temple))| *temple);
        temples
            .map(|(&cell, _)| {
                (
                    cell,
                    neighbours(cell)
                        .iter()
                        .all(|cell| self.tiles.contains_key(cell)),
                )
            })
            .collect()
    }

    fn score_temple(&mut self, temple: Cell, points: i32) {
        for seat in self
            .leaders(|piece| piece.part.0 == temple || neighbours(temple).contains(&piece.part.0))
        {
            self.scores[seat] += points;
        }
    }

    fn score_turn(&mut self) {
        for index in 0..self.tiles[&self.last].0.len() {
            let (kind, (parts, closed)) = (
                self.segment((self.last, index)).kind,
                self.flood((self.last, index)),
            );
            if closed && kind != Kind::Field {
                self.score_feature(&parts, true);
            }
            if closed && kind == Kind::City && self.ark.is_none() {
                self.entries.extend(parts.iter().map(|part| part.0));
            }
        }
        if !self.entries.is_empty() && self.on("ark_anywhere") {
            self.entries = self.tiles.keys().copied().collect();
        }
        for (temple, complete) in self.temples() {
            let is_new = temple == self.last || neighbours(temple).contains(&self.last);
            if complete && is_new && !self.on("temples_at_end") {
                self.score_temple(temple, 7);
            }
        }
    }

    fn score_end(&mut self) {
        for (temple, complete) in self.temples() {
            if !complete || self.on("temples_at_end") {
                self.score_temple(temple, if complete { 7 } else { 3 });
            }
        }
        while let Some(piece) = self.pieces.first() {
            self.score_feature(&self.flood(piece.part).0, false);
        }
    }

    fn lays(&self, design: &Design) -> Vec<Action> {
        let cells: BTreeSet<Cell> = self
            .tiles
            .keys()
            .flat_map(|&cell| neighbours(cell))
            .collect();
        let mut lays = Vec::new();
        for turn in 0..4 {
            let segments = turned(design, turn);
            let matches = |cell, half: usize| {
                let other = self.tiles.get(&neighbours(cell)[half / 2]);
                other.is_none_or(|(other, _)| {
                    kinds_at(other, FACING[half]) == kinds_at(&segments, half)
                })
            };
            let fits = |&&cell: &&Cell| {
                !self.tiles.contains_key(&cell) && (0..8).all(|half| matches(cell, half))
            };
            lays.extend(
                cells
                    .iter()
                    .filter(fits)
                    .map(|&cell| Action::Lay { cell, turn }),
            );
        }
        lays
    }

    fn site(&self, index: usize) -> Site {
        let segment = self.segment((self.last, index));
        let half = HALVES[(0..8).find(|&half| touches(segment, half)).unwrap()];
        let side = if segment.kind == Kind::Field {
            half
        } else {
            &half[..1]
        };
        Site {
            on: segment.kind,
            side: serde_json::from_value(side.into()).unwrap(),
        }
    }

    fn acts(&self, seat: usize) -> Vec<Action> {
        let placed = |prophet| {
            self.pieces
                .iter()
                .filter(|piece| piece.seat == seat && piece.prophet == prophet)
                .count()
        };
        let mut acts = vec![Action::Pass];
        for index in 0..self.tiles[&self.last].0.len() {
            let (site, (parts, _)) = (self.site(index), self.flood((self.last, index)));
            if self.pieces.iter().any(|piece| parts.contains(&piece.part)) {
                continue;
            }
            if placed(false) < if self.on("eight_followers") { 8 } else { 7 } {
                acts.push(Action::Follower(site));
            }
            if site.on == Kind::City && placed(true) == 0 && !self.spent_prophets.contains(&seat) {
                acts.push(Action::Prophet(site));
            }
        }
        let mut walks = Vec::from_iter(self.ark.map(|ark| vec![ark]));
        while let Some(walk) = walks.pop() {
            for cell in neighbours(walk[walk.len() - 1]) {
                if walk.len() <= 5 && self.tiles.contains_key(&cell) && !walk.contains(&cell) {
                    walks.push([&walk[..], &[cell]].concat());
                    acts.push(Action::MoveArk([&walk[1..], &[cell]].concat()));
                }
            }
        }
        acts
    }

    fn apply(&mut self, seat: usize, action: &Action, drawn: Option<&Design>) {
        match action {
            &Action::Lay { cell, turn } => {
                self.tiles
                    .insert(cell, (turned(drawn.unwrap(), turn), drawn.unwrap().temple));
                self.last = cell;
                return;
            }
            &Action::EnterArk(cell) => {
                self.ark = Some(cell);
                self.entries.clear();
                return;
            }
            Action::Pass => {}
            Action::Follower(site) | Action::Prophet(site) => {
                let index = (0..8).find(|&index| self.site(index) == *site).unwrap();
                self.pieces.push(Piece {
                    part: (self.last, index),
                    seat,
                    prophet: matches!(action, Action::Prophet(_)),
                });
            }
            Action::MoveArk(path) => {
                self.ark = path.last().copied();
                for piece in self
                    .pieces
                    .iter()
                    .filter(|piece| path.contains(&piece.part.0))
                {
                    self.scores[piece.seat] += 1;
                }
            }
        }
        self.score_turn();
    }
}

#[test]
fn legal_actions_and_scores_agree_with_a_flood_fill() {
    let tiles = Tiles::parse(components::BUILT_IN).unwrap();
    let design = |id: &String| {
        tiles
            .designs
            .iter()
            .find(|design| design.id == *id)
            .unwrap()
    };
    let start = tiles.designs.iter().find(|design| design.start).unwrap();
    let sorted = |actions: Vec<Action>| {
        let mut names: Vec<String> = actions.iter().map(|action| format!("{action:?}")).collect();
        names.sort();
        names
    };
    for seed in 0..120 {
        let (players, mut chance) = (2 + (seed % 4) as u8, Chance::stream(seed, 9));
        let switches: Vec<_> = SWITCHES
            .into_iter()
            .filter(|_| chance.below(3) == 0)
            .collect();
        let setup = switches
            .iter()
            .fold(setup(players), |setup, key| setup.with(key, "on"));
        let game = ArkOfTheCovenant::new(&setup).unwrap();
        let mut referee = Referee {
            switches,
            scores: vec![0; players.into()],
            ..Referee::default()
        };
        referee
            .tiles
            .insert([0, 0], (turned(start, 0), start.temple));

        let end = random_game(&game, seed, |state, seat, action| {
            let table = game.save(state).table;
            let drawn = table.drawn.as_ref().map(design);
            let legal = match drawn {
                _ if !referee.entries.is_empty() => referee
                    .entries
                    .iter()
                    .map(|&cell| Action::EnterArk(cell))
                    .collect(),
                Some(design) => referee.lays(design),
                None => referee.acts(seat.index()),
            };
            assert_eq!(sorted(listed(&game, state)), sorted(legal), "seed {seed}");
            assert_eq!(game.scores(state), referee.scores, "seed {seed}");
            for gone in table
                .discarded
                .iter()
                .filter(|gone| usize::from(gone.after) == table.map.len())
            {
                assert_eq!(
                    (table.phase, referee.lays(design(&gone.tile))),
                    (Phase::Lay, vec![])
                );
            }
            referee.apply(seat.index(), action, drawn);
        });
        referee.score_end();
        assert_eq!(game.scores(&end), referee.scores, "seed {seed}");
    }
}
