//! Random operations, checked against a ledger of what should exist.

use super::*;
use baize_rules::{Chance, Save};
use baize_sandbox::Contents;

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
    let chest = any::chest();
    for seed in 0..25 {
        let (mut chance, mut table) = (Chance::new(seed), Table::new());
        let start = table.0.contents().clone();
        let mut done = 0;
        while done < 400 {
            let (seat, before) = (Seat(chance.below(3) as u8), table.0.contents().clone());
            let op = any::op(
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
