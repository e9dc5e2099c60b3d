use baize_host::{Chronicle, Host, replay};
use baize_rules::{Save, Seat, Viewer};

fn finished() -> Save {
    Save::from_bytes(include_bytes!(
        "../../../../tests/saves/format-1-finished.baize"
    ))
    .unwrap()
}

#[test]
fn a_chronicle_runs_from_nought_to_the_final_scores_by_way_of_the_largest_gains() {
    let save = finished();
    let game = baize_catalog::open(&save.setup()).unwrap();
    let Chronicle { scores, moments } = Chronicle::of(&game, &save).unwrap();
    let end = game.load(&save.position).unwrap();
    assert!(scores[0].iter().all(|&score| score == 0));
    assert_eq!(scores.last(), Some(&end.outcome().unwrap().scores));
    assert_eq!(scores.len() as u32, end.turns() + 1);

    assert_eq!(moments.len(), 3);
    for moment in moments {
        let branch = Host::branch(game.clone(), &save, moment.decisions, save.players.clone());
        let before = replay(&branch.unwrap().save(), Viewer::Public)
            .unwrap()
            .scores;
        assert_eq!(before, scores[moment.turn - 1]);
        let seat = moment.seat.index();
        assert!(scores[moment.turn][seat] - before[seat] >= moment.swing);
        assert!(!moment.text.is_empty());
    }
}

#[test]
fn play_goes_on_from_any_step_of_a_replay_with_what_that_step_leads_to() {
    let (save, viewer) = (finished(), Viewer::Seat(Seat(1)));
    let game = baize_catalog::open(&save.setup()).unwrap();
    let whole = replay(&save, viewer).unwrap();
    assert_eq!(whole.reached.len(), whole.steps.len());
    for step in [0, 1, 17, 60] {
        let decisions = whole.reached[step];
        let branch = Host::branch(game.clone(), &save, decisions, save.players.clone());
        let branch = branch.unwrap().save();
        assert_eq!(branch.actions, save.actions[..decisions]);
        assert!(!branch.finished);
        let steps = replay(&branch, viewer).unwrap().steps;
        assert_eq!(steps[..=step], whole.steps[..=step]);
    }
}
