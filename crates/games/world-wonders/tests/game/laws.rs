//! The laws that every game must pass.

use crate::scene::{Scene, random_game};
use baize_rules::{Chance, Seat, laws};
use baize_world_wonders::components::{Cell, Cells, Map};
use baize_world_wonders::{Item, Player, State, WorldWonders};

#[test]
fn every_setup_keeps_the_laws_of_the_rules() {
    for (seed, setup) in (0..).zip(laws::setups::<WorldWonders>()) {
        laws::check_rules::<WorldWonders>(&setup, seed).unwrap();
    }
}

/// Districts and Natural Resources, counted a cell at a time.
fn slow_score(map: &Map, player: &Player) -> [i32; 2] {
    let around = |cell: Cell| {
        let [x, y] = cell.point();
        [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
            .into_iter()
            .filter_map(Cell::at)
    };
    let is_taken = |cell| {
        player
            .pieces
            .iter()
            .any(|piece| piece.cells.iter().any(|own| own == cell))
    };
    let is_green = |cell: Cell| {
        let is_on_map = cell.x() < map.width && cell.y() < map.height;
        is_on_map && !is_taken(cell) && !map.water.contains(cell) && !map.resources.contains(cell)
    };
    let districts = player.pieces.iter().filter(|piece| {
        let counts =
            matches!(piece.item, Item::Building(_)) && !piece.is_ruin && piece.barbarians == 0;
        counts && !piece.cells.iter().flat_map(around).any(is_green)
    });
    let resources = (map.resources.iter()).filter(|&cell| {
        !is_taken(cell) && !player.loose_nuggets.contains(cell) && around(cell).any(is_taken)
    });
    [districts.count() as i32, resources.count() as i32]
}

#[test]
fn a_slow_scorer_agrees() {
    let game = Scene::dealt(4, &[]).game;
    for seed in 0..40 {
        let view = random_game(&game, seed, |_| {}).view;
        for (seat, player) in Seat::all(4).zip(&view.players) {
            let score = game.score(&view, seat);
            assert_eq!(
                [score.districts, score.resources],
                slow_score(game.components().map(player.map), player)
            );
        }
    }
}

#[test]
fn the_places_that_are_listed_are_all_that_pass_the_checks() {
    let (game, mut lot) = (
        Scene::dealt(3, &[("preset", "everything")]).game,
        Chance::new(0),
    );
    random_game(&game, 5, |State { view, .. }| {
        for item in view.on_offer().into_iter().filter(|_| lot.below(8) == 0) {
            let (components, listed) = (game.components(), game.places(view, view.mover, item));
            let forms = components
                .shape(item)
                .forms
                .iter()
                .take(4)
                .chain(&components.single.forms);
            for (form, corner) in forms.flat_map(|form| {
                Cells::rectangle(14, 14)
                    .iter()
                    .map(move |corner| (form, corner))
            }) {
                let [x, y] = corner.point();
                let cells = Cells::clipped(
                    form.cells
                        .iter()
                        .map(Cell::point)
                        .map(|[a, b]| [a + x, b + y]),
                );
                assert_eq!(
                    game.quote(view, view.mover, item, cells).is_legal(),
                    listed.contains(&cells),
                    "{item:?} {cells}"
                );
            }
        }
    });
}
