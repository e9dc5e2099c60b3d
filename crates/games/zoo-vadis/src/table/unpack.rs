//! The position as free pieces, with a hidden zone behind each screen.

use super::Scene;
use super::pieces::{laurel, piece, stacks};
use crate::Figure;
use crate::art::{MAT_SCREEN, mat_animal, mat_tile};
use crate::components::{ANIMALS_EACH, PEACOCKS, TILES_EACH, Token};
use baize_pieces::{BagOrder, Guide, GuideForm, Item, Kind, Layout, Piece, Pile, Pose, Unpacked};

const FIGURES: &[&str] = &["animal", "peacock"];
const CHIPS: [&str; 5] = ["vote", "lend", "pay", "keeper", "avoid"];
const CHIPS_OF_A_KIND: usize = 6;
/// A screen stands this much further back than in a game, so that its zone does not hide it.
const SET_BACK: f32 = 0.55;

fn token_item(token: Token) -> Item {
    Item {
        name: format!("Laurel {token}"),
        kind: Kind::Card,
        ..Item::like(&laurel("", token, None, [0.0; 2]))
    }
}

impl Scene<'_> {
    pub fn unpack(&self) -> Unpacked {
        let layout = Layout {
            pieces: self.pieces(),
            ..Layout::default()
        };
        let pile = |piece: &Piece| Pile {
            items: vec![self.item(piece); piece.under as usize + 1],
            pose: match piece.model.as_str() {
                "screen" => layout.pose_on_table(piece).carry(Pose::at([0.0, SET_BACK])),
                _ => layout.pose_on_table(piece),
            },
            locked: matches!(piece.model.as_str(), "board" | "mat" | "screen"),
            ..Pile::default()
        };
        let mut piles: Vec<Pile> = layout.pieces.iter().map(pile).collect();
        let mut guides = Vec::new();
        for seat in self.game.seats() {
            let mat = self.grounds.mat(seat);
            piles.extend(
                stacks(self.state.hand(seat)).map(|(token, count, at)| Pile {
                    items: vec![token_item(token); count.into()],
                    pose: Pose::at(mat.outer(at)),
                    ..Pile::default()
                }),
            );
            let zone = GuideForm::Zone {
                seat,
                size: [10.6, 2.8],
            };
            guides.push(Guide::new(
                mat.outer([MAT_SCREEN[0], MAT_SCREEN[1] - 0.9]),
                zone,
                &[],
            ));
        }
        piles.extend(self.spares());
        Unpacked {
            piles,
            guides,
            hands: Vec::new(),
        }
    }

    fn item(&self, piece: &Piece) -> Item {
        let family = piece.model.as_str().split('/').next().unwrap_or_default();
        let named = |name: &str| Item {
            name: name.into(),
            family: family.into(),
            ..Item::like(piece)
        };
        let species = piece
            .owner
            .map_or("", |seat| self.state.species(seat).name());
        match family {
            "board" => Item {
                guides: self.board_guides(),
                ..named("The zoo")
            },
            "mat" => {
                let animals = (0..ANIMALS_EACH.into())
                    .map(|index| Guide::point(mat_animal(index), &["animal"]));
                let tiles =
                    (0..TILES_EACH.into()).map(|index| Guide::point(mat_tile(index), &["tile"]));
                Item {
                    guides: animals.chain(tiles).collect(),
                    ..named(&format!("{species} mat"))
                }
            }
            "bag" => Item {
                kind: Kind::Bag(BagOrder::Random),
                inside: self.state.bag.iter().copied().map(token_item).collect(),
                ..named("Laurel bag")
            },
            "laurel" => (Token::ALL
                .into_iter()
                .map(token_item)
                .find(|item| item.face == piece.face))
            .unwrap_or_else(|| named("Laurel")),
            "tile" => Item {
                kind: Kind::Card,
                ..named("Ability tile")
            },
            "chip" => Item {
                kind: Kind::Card,
                ..named("Promise chip")
            },
            "screen" => named("Screen"),
            "keeper" => named("The Keeper"),
            "peacock" => named("Peacock"),
            _ => named(species),
        }
    }

    fn board_guides(&self) -> Vec<Guide> {
        let (board, grounds) = (self.game.board(), self.grounds);
        let stands = board
            .places
            .iter()
            .flat_map(|place| (0..place.size).map(|index| grounds.stand(place.exhibit, index)));
        let spaces = board
            .spaces
            .iter()
            .map(|&space| Guide::point(grounds.laurel_space(space), &["laurel", "keeper"]));
        stands
            .map(|at| Guide::point(at, FIGURES))
            .chain(spaces)
            .collect()
    }

    /// The peacocks that this many players leave in the box, and chips to mark promises with.
    fn spares(&self) -> Vec<Pile> {
        let bank = self.grounds.bank();
        let in_row = |index: usize, y: f32| Pose::at(bank.outer([-6.0 + 2.6 * index as f32, y]));
        let peacock = self.item(&self.figure("".into(), Figure::Peacock, [0.0; 2]));
        let peacocks = (0..PEACOCKS - self.game.components.peacocks.len())
            .map(|index| Pile::of(peacock.clone(), in_row(index, -6.6)));
        let chips = CHIPS.iter().enumerate().map(|(index, kind)| {
            let chip = Piece {
                face: Some(format!("chip/{kind}").into()),
                ..piece("", "chip", None, [0.0; 2])
            };
            Pile {
                items: vec![self.item(&chip); CHIPS_OF_A_KIND],
                pose: in_row(index, -4.2),
                ..Pile::default()
            }
        });
        peacocks.chain(chips).collect()
    }
}
