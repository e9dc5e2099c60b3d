use super::*;
use baize_rules::Setup;

fn boxed(game: &str, players: u8) -> Table {
    let game = baize_catalog::open(&Setup::new(game, players)).unwrap();
    Table(Sandbox::boxed(
        game,
        &Player::seated(&vec![Control::Human; players.into()]),
        3.into(),
    ))
}

#[test]
fn every_box_fits_its_table_and_saves_with_nothing_to_mend() {
    for about in baize_catalog::games().iter().map(|entry| entry.about()) {
        for players in about.min_players..=about.max_players {
            let table = boxed(about.id, players);
            let (opened, mended) = Sandbox::open(&table.0.save()).unwrap();
            assert_eq!(
                (opened.contents().count(), mended),
                (table.0.contents().count(), None)
            );
            assert!(
                table.0.contents().items().all(|item| !item.name.is_empty()),
                "{}",
                about.id
            );
        }
    }
}

#[test]
fn the_arks_box_has_every_component_and_a_grid_for_its_tiles() {
    let mut table = boxed("ark-of-the-covenant", 3);
    let count = |table: &Table, family: &str| {
        table
            .0
            .contents()
            .items()
            .filter(|item| item.family == family)
            .count()
    };
    // One of each player's eight followers marks the score.
    assert_eq!(
        ["tile", "follower", "prophet", "ark"].map(|family| count(&table, family)),
        [72, 24, 3, 1]
    );

    let tiles: Vec<_> = table
        .view()
        .piles
        .into_iter()
        .filter(|seen| seen.top.family == "tile")
        .collect();
    let (start, stack) = (
        tiles[0].pose.at,
        tiles.iter().find(|seen| seen.count > 1).unwrap().id,
    );
    let order = table.pile(stack).items.clone();
    let drawn = table.act(Op::Take(stack)).made[0];
    table.carry(drawn, [start[0] + 5.5, start[1] - 1.0]);
    let at = table.pile(drawn).pose.at;
    assert!(
        (at[0] - start[0] - 4.54).abs() + (at[1] - start[1]).abs() < 0.01
            && table.base(drawn) == 0.0,
        "{at:?}"
    );

    table.act(Op::Reset);
    assert_eq!(count(&table, "tile"), 72);
    assert!(
        table
            .0
            .contents()
            .piles
            .iter()
            .all(|loose| loose.pile.items != order)
    );
}
