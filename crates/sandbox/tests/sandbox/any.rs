//! Random things to do at a table. The server's tests use them too.

use baize_pieces::{Guide, GuideForm, Pile, Pose, Rgb, Seat, Spin};
use baize_rules::Chance;
use baize_sandbox::{
    Op, PileId, Rested, View,
    shared::{Ask, Motion, Replica},
};

pub fn entry(name: &str) -> Vec<Pile> {
    let mut entries = baize_chest::entries().into_iter();
    entries.find(|entry| entry.name == name).expect(name).piles
}

pub fn chest() -> [Vec<Pile>; 11] {
    [
        "Playing cards",
        "Dominoes",
        "Chips of 5",
        "Bag",
        "Bag",
        "Ordered bag",
        "Meeple",
        "Cube",
        "d6",
        "Coin",
        "Chessboard",
    ]
    .map(entry)
}

pub fn op(chance: &mut Chance, view: &View, chest: &[Vec<Pile>], is_full: bool) -> Op {
    let mut number = |limit: usize| chance.below(limit.max(1) as u32) as usize;
    let mut any_pile = || {
        view.piles
            .get(number(view.piles.len()))
            .map_or((PileId::default(), Pose::default()), |seen| {
                (seen.id, seen.pose)
            })
    };
    let [(pile, _), (second, _), (_, occupied)] = [(); 3].map(|()| any_pile());
    let piles = if number(3) == 0 {
        vec![pile, second]
    } else {
        vec![pile]
    };
    let anywhere =
        Pose::at([number(90) as f32 - 45.0, number(56) as f32 - 28.0]).turned(number(360) as f32);
    let (to, index, seat, yes) = (
        if number(2) == 0 { occupied } else { anywhere },
        number(4),
        Seat(number(3) as u8),
        number(2) == 0,
    );
    match number(36) {
        0..=1 if !is_full => Op::Add {
            piles: chest[number(chest.len())].clone(),
            near: to,
        },
        2 if !is_full => Op::Copy(piles),
        0..=2 => Op::Delete(piles),
        3..=9 => Op::Move {
            piles,
            to,
            under: yes,
        },
        10..=11 => Op::Take(pile),
        12 => Op::Turn {
            piles,
            degrees: 15.0,
        },
        13..=14 => Op::Flip(piles),
        15..=16 => Op::Gather(vec![pile, second]),
        17 => Op::Shuffle(piles),
        18 => Op::Cut(pile),
        19 => Op::Spread(pile),
        20 => Op::Draw { pile, count: index },
        21 => Op::Deal { pile, each: 1 },
        22 => Op::Pick {
            pile,
            index,
            to_hand: yes,
        },
        23 => Op::ToHand { piles, seat },
        24..=27 => Op::Play {
            index,
            to,
            face_up: yes,
        },
        28 => Op::Give { index, seat },
        29 => Op::Reorder {
            from: index,
            to: number(9),
        },
        30 => Op::Lock {
            piles,
            locked: number(4) == 0,
        },
        31 => Op::Tint {
            piles,
            tint: yes.then_some(Rgb(9, 99, 199)),
        },
        32 => Op::Resize {
            piles,
            scale: [0.5, 1.0, 1.0, 2.0][index],
        },
        33 if yes => Op::Guide {
            old: view.guides.get(index).map(|(id, _)| *id),
            new: None,
        },
        33 => {
            let zone = Guide::new(
                to.at,
                GuideForm::Zone {
                    seat,
                    size: [8.0; 2],
                },
                &[],
            );
            Op::Guide {
                old: None,
                new: Some(if index == 0 {
                    zone
                } else {
                    Guide::point(to.at, &[])
                }),
            }
        }
        _ => {
            let spin = Spin::about([0.6, 0.8, 0.0], [0.0, 180.0, 90.0, 37.0][index]);
            Op::Rest(vec![Rested {
                pile,
                at: to.at,
                base: index as f32 / 2.0,
                spin,
            }])
        }
    }
}

/// Now and then it holds a piece for a while, rolls, undoes, or answers a question.
pub fn ask(chance: &mut Chance, replica: &Replica, chest: &[Vec<Pile>]) -> Ask {
    let view = replica.view();
    let lying = view.piles.iter().map(|seen| seen.count + seen.holds);
    let count: usize = lying
        .chain(view.hands.iter().map(|hand| hand.items.len()))
        .sum();
    if view.piles.len() < 4 && count < 90 {
        let (piles, near) = (chance.pick(chest).unwrap().clone(), Pose::default());
        return Ask::Do(Op::Add { piles, near });
    }
    let op = op(chance, &view, chest, count > 90);
    let pile = chance
        .pick(&view.piles)
        .map_or_else(PileId::default, |seen| seen.id);
    match (chance.below(20), replica.proposal()) {
        (0..=9, Some(proposal)) => Ask::Answer {
            proposal: proposal.id,
            agrees: chance.below(8) > 0,
        },
        (0..=1, _) if replica.is_holding() => Ask::PutBack,
        (2..=12, _) if replica.is_holding() => Ask::Drop(op),
        (0..=1, _) => Ask::Lift(vec![pile]),
        (2..=4, _) => Ask::Take(pile),
        (5, _) => Ask::Do(Op::Roll {
            piles: vec![pile],
            to: None,
        }),
        (6, _) => Ask::Propose(Motion::Undo),
        (7, _) if chance.below(3) == 0 => Ask::Propose(Motion::Redo),
        _ => Ask::Do(op),
    }
}
