//! Every piece that all can see.

use super::Scene;
use super::drag::{Source, WAITING, figure_id};
use super::marks::{self, BOARD, KEEPER};
use crate::art::{MAT_SCREEN, mat_animal, mat_tile};
use crate::components::{Exhibit, Species, TILES_EACH, Token};
use crate::rules::state::State;
use crate::words::help;
use crate::{Figure, Promise, Step, Tokens};
use baize_art::plane::{add, between};
use baize_pieces::{Id, Key, Piece, Point, Pose, Posture, Seat};

const BAG: &str = "bag";
const SUPPLY: &str = "supply";
/// How far above the table a figure waits for its votes.
const HOVER: f32 = 1.3;

pub fn species_key(prefix: &str, species: Species) -> Key {
    format!("{prefix}/{}", species.name().to_lowercase()).into()
}

pub fn piece(id: impl Into<Id>, model: impl Into<Key>, on: Option<Id>, at: Point) -> Piece {
    Piece {
        id: id.into(),
        model: model.into(),
        on,
        pose: Pose::at(at),
        ..Piece::default()
    }
}

pub fn laurel(id: impl Into<Id>, token: Token, on: Option<Id>, at: Point) -> Piece {
    let face = match token {
        Token::Keeper => "keeper".to_owned(),
        Token::Peacock => "peacock".to_owned(),
        Token::Recover => "recover".to_owned(),
        _ => token.value().to_string(),
    };
    Piece {
        face: Some(format!("laurel/{face}").into()),
        back: Some("laurel-back".into()),
        ..piece(id, "laurel", on, at)
    }
}

/// The plain token of each value, how many of it there are, and where they lie on a mat.
pub fn stacks(hand: Tokens) -> impl Iterator<Item = (Token, u8, Point)> {
    let tokens = [
        Token::One,
        Token::Two,
        Token::Three,
        Token::Four,
        Token::Five,
    ];
    let stack = move |token: Token| {
        let from_middle = f32::from(token.value()) - 3.0;
        let back = if token.value().is_multiple_of(2) {
            0.0
        } else {
            -1.15
        };
        (
            token,
            hand.count(token.value()),
            add(MAT_SCREEN, [from_middle * 1.95, back - 0.15]),
        )
    };
    tokens
        .into_iter()
        .map(stack)
        .filter(|&(_, count, _)| count > 0)
}

pub fn mat_id(seat: Seat) -> Id {
    format!("mat/{}", seat.0).into()
}

/// A chip is named by its place among its promiser's.
fn chip_place(state: &State, promise: usize) -> usize {
    let from = state.promises[promise].from;
    state.promises[..promise]
        .iter()
        .filter(|earlier| earlier.from == from)
        .count()
}

pub fn chip_id(state: &State, promise: usize) -> Id {
    format!(
        "chip/{}/{}",
        state.promises[promise].from.0,
        chip_place(state, promise)
    )
    .into()
}

impl Scene<'_> {
    pub fn pieces(&self) -> Vec<Piece> {
        let mut pieces = vec![Piece {
            face: Some(self.grounds.picture.clone()),
            base: Some(0.0),
            ..piece(BOARD, "board", None, [0.0; 2])
        }];
        self.bank(&mut pieces);
        self.game
            .seats()
            .for_each(|seat| self.place_setting(seat, &mut pieces));
        self.laurels(&mut pieces);
        self.game
            .board()
            .exhibits()
            .for_each(|exhibit| self.crowd(exhibit, &mut pieces));
        pieces.extend(self.waiting());
        pieces.extend((0..self.state.promises.len()).map(|promise| self.chip(promise)));
        pieces
    }

    fn bank(&self, pieces: &mut Vec<Piece>) {
        let (bank, supply) = (self.grounds.bank(), u32::from(self.state.supply));
        pieces.push(Piece {
            help: help::bag(self.state.bag.len()),
            ..piece(BAG, "bag", None, bank.outer([-3.5, 0.0]))
        });
        // Three low stacks, rather than a tower.
        for stack in 0..supply.min(3) {
            let at = bank.outer([[2.0, 1.2], [4.6, 1.2], [3.3, -1.2]][stack as usize]);
            pieces.push(Piece {
                under: (supply - stack - 1) / 3,
                help: help::supply(supply),
                ..laurel(format!("{SUPPLY}/{stack}"), Token::One, None, at)
            });
        }
    }

    fn place_setting(&self, seat: Seat, pieces: &mut Vec<Piece>) {
        let (zoo, species, on) = (
            &self.state.zoo,
            self.state.species(seat),
            Some(mat_id(seat)),
        );
        pieces.push(Piece {
            face: Some(species_key("mat", species)),
            owner: Some(seat),
            help: help::mat(seat, species),
            ..piece(mat_id(seat), "mat", None, self.grounds.mat(seat).at)
        });
        pieces.push(Piece {
            owner: Some(seat),
            help: help::screen(seat, &self.state.players[seat.index()]),
            ..piece(marks::screen(seat), "screen", on.clone(), MAT_SCREEN)
        });
        let is_waiting =
            seat == self.turn().mover && self.waiting_source() == Some(Source::Reserve);
        for index in 0..zoo.reserves[seat.index()].saturating_sub(is_waiting.into()) {
            let figure = Figure::Animal(seat);
            pieces.push(Piece {
                on: on.clone(),
                ..self.figure(
                    figure_id(figure, None, index),
                    figure,
                    mat_animal(index.into()),
                )
            });
        }
        let reward = self.game.components.reward(species);
        for index in (0..TILES_EACH).filter(|_| self.game.options.abilities) {
            let is_ready = index < zoo.ready_tiles[seat.index()];
            pieces.push(Piece {
                face: Some(format!("{}/{reward}", species_key("tile", species)).into()),
                back: Some("tile-used".into()),
                posture: if is_ready {
                    Posture::Upright
                } else {
                    Posture::FaceDown
                },
                help: help::tile(seat, species, reward, is_ready),
                ..piece(
                    marks::tile(seat, index),
                    "tile",
                    on.clone(),
                    mat_tile(index.into()),
                )
            });
        }
    }

    /// The tokens on the paths, and the Keeper.
    fn laurels(&self, pieces: &mut Vec<Piece>) {
        let (zoo, board, turn) = (&self.state.zoo, self.game.board(), self.turn());
        // A token leaves for the mover's screen, and the next comes from the bag.
        let from = if turn.has_acted() {
            BAG.into()
        } else {
            marks::screen(turn.mover)
        };
        let keeper = self
            .intent
            .attempt
            .and_then(|attempt| attempt.motion.deed().keeper)
            .unwrap_or(zoo.keeper);
        let (mut under_keeper, mut keeper_at) =
            (Id::from(BOARD), self.grounds.laurel_space(keeper));
        for &space in &board.spaces {
            let Some(token) = zoo.token(board, space) else {
                continue;
            };
            let id = marks::laurel(space, token);
            if space == keeper {
                (under_keeper, keeper_at) = (id.clone(), [0.0, 0.45]);
            }
            pieces.push(Piece {
                from: Some(from.clone()),
                help: help::token(self.game, token, space == keeper),
                ..laurel(
                    id,
                    token,
                    Some(BOARD.into()),
                    self.grounds.laurel_space(space),
                )
            });
        }
        let (quiet, options) = (self.state.quiet_turns, &self.game.options);
        let countdown = (quiet >= options.players)
            .then(|| format!("Game ends in {}", options.stall_turns - quiet));
        pieces.push(Piece {
            label: countdown.unwrap_or_default(),
            help: help::keeper(zoo.token(board, keeper)),
            ..piece(KEEPER, "keeper", Some(under_keeper), keeper_at)
        });
    }

    pub fn figure(&self, id: Id, figure: Figure, at: Point) -> Piece {
        let on = Some(BOARD.into());
        match figure {
            Figure::Peacock => Piece {
                help: help::PEACOCK.into(),
                ..piece(id, "peacock", on, at)
            },
            Figure::Animal(seat) => {
                let species = self.state.species(seat);
                Piece {
                    owner: Some(seat),
                    help: help::animal(seat, species),
                    ..piece(id, species_key("animal", species), on, at)
                }
            }
        }
    }

    fn crowd(&self, exhibit: Exhibit, pieces: &mut Vec<Piece>) {
        let zoo = &self.state.zoo;
        let figures: Vec<Figure> = if exhibit == Exhibit::STAR {
            zoo.star().to_vec()
        } else {
            let kinds = [Figure::Peacock]
                .into_iter()
                .chain(self.game.seats().map(Figure::Animal));
            kinds
                .flat_map(|figure| std::iter::repeat_n(figure, zoo.count(exhibit, figure).into()))
                .collect()
        };
        let away = match self.waiting_source() {
            Some(Source::Animal(from)) if from == exhibit => {
                Some(Figure::Animal(self.turn().mover))
            }
            Some(Source::Peacock(from)) if from == exhibit => Some(Figure::Peacock),
            _ => None,
        };
        for (place, &figure) in figures.iter().enumerate() {
            let index = figures[..place]
                .iter()
                .filter(|other| **other == figure)
                .count() as u8;
            if away != Some(figure) || index + 1 < zoo.count(exhibit, figure) {
                let at = self.grounds.stand(exhibit, place as u8);
                pieces.push(self.figure(figure_id(figure, Some(exhibit), index), figure, at));
            }
        }
    }

    /// Over its path while it needs something, and else where it is going.
    fn waiting(&self) -> Option<Piece> {
        let (attempt, animal) = (self.intent.attempt?, Figure::Animal(self.turn().mover));
        let (figure, path, to) = match attempt.motion.step {
            Step::Add(to) => (animal, None, to),
            Step::Animal(path) => (animal, Some(path), path.to),
            Step::Peacock(path) => (Figure::Peacock, Some(path), path.to),
            Step::Keeper(_) => return None,
        };
        let mut piece = self.figure(
            WAITING.into(),
            figure,
            self.grounds.stand(to, self.state.zoo.crowd(to)),
        );
        if attempt.is_held || !self.is_carried(&attempt) {
            piece.base = Some(HOVER);
            if let Some(route) = path.map(|path| self.grounds.route(path, attempt.motion.armadillo))
            {
                let middle = route.len() / 2;
                piece.pose.at = between(route[middle - 1], route[middle], 0.85);
            }
        }
        Some(piece)
    }

    fn chip(&self, index: usize) -> Piece {
        let promise = &self.state.promises[index];
        let kind = match promise.what {
            Promise::WillVote { .. } => "vote",
            Promise::WillLend => "lend",
            Promise::WillPay(_) => "pay",
            Promise::WillPlaceKeeper(_) => "keeper",
            Promise::WillAvoid(_) => "avoid",
        };
        let turns_left = (promise.until + 1).saturating_sub(self.turn().number);
        let at = self
            .grounds
            .chip(promise.from, chip_place(&self.state, index));
        Piece {
            face: Some(format!("chip/{kind}").into()),
            label: turns_left.to_string(),
            from: Some(marks::screen(promise.from)),
            help: help::promise(promise, turns_left),
            ..piece(chip_id(&self.state, index), "chip", None, at)
        }
    }
}
