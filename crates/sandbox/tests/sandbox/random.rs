//! Random operations, checked against a ledger of what should exist.

use super::*;
use baize_pieces::{Guide, GuideForm, Rgb, Spin};
use baize_rules::{Chance, Save};
use baize_sandbox::{Contents, Rested};

/// What each thing is, which only bringing, copying and deleting may change.
fn census<'a>(items: impl Iterator<Item = &'a Item>) -> Vec<String> {
    let (mut items, mut all): (Vec<&Item>, _) = (items.collect(), Vec::new());
    while let Some(item) = items.pop() {
        all.push(format!("{} {:?}", item.model, item.face));
        items.extend(&item.inside);
    }
    all.sort();
    all
}

fn any_op(chance: &mut Chance, view: &View, chest: &[Vec<Pile>], is_full: bool) -> Op {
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

fn expected(before: &Contents, op: &Op) -> Vec<String> {
    let is_named = |piles: &[PileId], id: &PileId| piles.contains(id);
    let lying = |keeps: &dyn Fn(&baize_sandbox::Loose) -> bool| {
        before
            .piles
            .iter()
            .filter(|loose| keeps(loose))
            .flat_map(|loose| &loose.pile.items)
            .collect::<Vec<_>>()
    };
    match op {
        Op::Add { piles, .. } => census(
            before
                .items()
                .chain(piles.iter().flat_map(|pile| &pile.items)),
        ),
        Op::Copy(piles) => census(
            before
                .items()
                .chain(lying(&|loose| is_named(piles, &loose.id))),
        ),
        Op::Delete(piles) => {
            let kept = lying(&|loose| loose.pile.locked || !is_named(piles, &loose.id));
            census(
                kept.into_iter()
                    .chain(before.hands.iter().flat_map(|hand| &hand.items)),
            )
        }
        _ => census(before.items()),
    }
}

fn without_ids(contents: &Contents) -> impl PartialEq + std::fmt::Debug {
    let piles: Vec<_> = contents.piles.iter().map(|loose| &loose.pile).collect();
    (piles, &contents.hands, &contents.guides, contents.size)
}

#[test]
fn ten_thousand_operations_lose_and_duplicate_nothing_and_all_undo() {
    let chest = [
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
    .map(entry);
    for seed in 0..25 {
        let (mut chance, mut table) = (Chance::new(seed), Table::new());
        let start = table.0.contents().clone();
        let mut done = 0;
        while done < 400 {
            let (seat, before) = (Seat(chance.below(3) as u8), table.0.contents().clone());
            let op = any_op(
                &mut chance,
                &table.0.view(Viewer::Seat(seat)),
                &chest,
                before.count() > 90,
            );
            if table.0.apply(seat, &op).is_ok() {
                assert_eq!(
                    census(table.0.contents().items()),
                    expected(&before, &op),
                    "seed {seed}: {op:?}"
                );
                done += 1;
            } else {
                assert!(*table.0.contents() == before, "seed {seed}: {op:?}");
            }
        }
        let end = table.0.contents().clone();
        let (opened, mended) =
            Sandbox::open(&Save::from_bytes(&table.0.save().to_bytes()).unwrap()).unwrap();
        assert_eq!(mended, None, "seed {seed}");
        assert!(
            without_ids(opened.contents()) == without_ids(&end),
            "seed {seed}"
        );

        let mut steps = 0;
        while table.0.can_undo() {
            table.0.undo(RED);
            steps += 1;
        }
        assert!(steps > 200 && *table.0.contents() == start, "seed {seed}");
        (0..steps).for_each(|_| table.0.redo(RED));
        assert!(*table.0.contents() == end, "seed {seed}");
    }
}
