use baize_catalog::AnyGame;
use baize_pieces::{Gesture, Layout, Prompt, Seat};
use baize_rules::{Setup, Viewer, toy::Toy};

const ME: Seat = Seat(0);

fn toy() -> AnyGame {
    AnyGame::new::<Toy>(&Setup::new("toy", 2)).unwrap()
}

#[test]
fn nothing_is_shown_before_a_view() {
    let mut presenter = toy().presenter();
    assert_eq!(presenter.layout(), Layout::default());
    assert_eq!(presenter.prompt(ME), Prompt::default());
    assert!(presenter.make(ME, &Gesture::Press("nod".into())).is_err());
    assert_eq!(presenter.next(ME), None);
}

#[test]
fn gestures_build_the_action_that_was_asked_for() {
    let (mut presenter, state) = (toy().presenter(), toy().start(1.into()));
    let view = state.view(Viewer::Seat(ME));
    presenter.show(&view).unwrap();
    let (asked, bids) = (presenter.prompt(ME), state.actions(ME));

    let lift = presenter.gesture_for(ME, &bids[2]).unwrap();
    presenter.preview(ME, &lift).unwrap();
    assert_eq!(presenter.prompt(ME), asked);
    presenter.make(ME, &lift).unwrap();
    assert_ne!(presenter.prompt(ME), asked);
    presenter.cancel();
    assert_eq!(presenter.prompt(ME), asked);

    presenter.make(ME, &lift).unwrap();
    assert_eq!(presenter.next(ME), None);
    // A new view, a wrong view and a refused gesture all leave the half-made move alone.
    presenter.show(&view).unwrap();
    assert!(presenter.show(&bids[0]).is_err());
    assert!(presenter.make(ME, &Gesture::Press("two".into())).is_err());
    let seal = presenter.gesture_for(ME, &bids[2]).unwrap();
    presenter.make(ME, &seal).unwrap();
    assert_eq!(presenter.next(ME).as_ref(), Some(&bids[2]));
    assert_eq!(presenter.gesture_for(ME, &state.actions(Seat(1))[0]), None);
}

#[test]
fn every_listed_game_opens_at_its_player_counts_and_no_others() {
    assert!(!baize_catalog::games().is_empty());
    for about in baize_catalog::games().iter().map(|entry| entry.about()) {
        for players in [0, 1, 2, 3, 4, 5, 6, 7, 8, 255] {
            let opened = baize_catalog::open(&Setup::new(about.id, players));
            let fits = (about.min_players..=about.max_players).contains(&players);
            assert_eq!(opened.is_ok(), fits, "{} for {players}", about.id);
        }
        let unknown = baize_catalog::find("chess").unwrap_err();
        assert!(unknown.to_string().contains(about.id));
    }
}
