//! Edits that look harmless, and would change the game without a word.

use crate::scene::*;

#[test]
fn a_cost_that_is_blank_or_cut_short_by_a_tab_is_pointed_out() {
    for (file, from, to, place) in [
        ("costs.tsv", "W2 F2", "", "costs.tsv, row 5, column cost"),
        (
            "costs.tsv",
            "W2 F2",
            "W2\tF2",
            "costs.tsv, row 5, column cost",
        ),
        (
            "artifacts.tsv",
            "ore2",
            "",
            "artifacts.tsv, row 4, column cost",
        ),
    ] {
        let mut tables = AdAstra::ABOUT.tables.iter();
        let text = tables.find(|table| table.file == file).unwrap().text;
        let mut setup = setup(3, &[]);
        setup.tables.insert(file.into(), text.replacen(from, to, 1));
        let problem = AdAstra::new(&setup).err().unwrap().to_string();
        assert!(problem.contains(place), "{problem}");
    }
}

#[test]
fn nobody_sees_with_an_oracle_that_they_have_not_used() {
    let mut scene = Scene::new();
    let (card, slot) = (Card::Build, 1);
    scene.ready().act(RED, Action::Plan { card, slot });
    let edits: [fn(&mut State); 3] = [
        |state| state.table.board[0].as_mut().unwrap().seen_by = Some(BLUE),
        |state| state.table.phase = Phase::Oracle(BLUE),
        |state| {
            let (seat, glimpse) = (BLUE, Some(System::SmallRed));
            state.table.phase = Phase::Planning { seat, glimpse };
        },
    ];
    for edit in edits {
        let mut state = scene.state.clone();
        edit(&mut state);
        let problem = scene.game.load(state).unwrap_err().to_string();
        assert!(problem.contains("Oracle"), "{problem}");
    }
}

#[test]
fn a_finished_game_is_won_with_the_answer_only_on_42_before_the_closing_points() {
    for (score, answered, forged) in [(42, Some(GREEN), None), (39, None, Some(GREEN))] {
        let mut scene = Scene::new();
        scene.score(RED, 50).score(GREEN, score);
        scene
            .give(GREEN, Artifact::Answer)
            .give(GREEN, Artifact::Monolith);
        scene.round(&[]).idle_out();
        assert_eq!(scene.state.table.phase, Phase::Over { answered });
        scene.state.table.phase = Phase::Over { answered: forged };
        assert!(scene.game.load(scene.state).is_err());
    }
}
