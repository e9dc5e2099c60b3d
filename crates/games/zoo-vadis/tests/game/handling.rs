//! The gestures that each kind of move costs, and what the table keeps to itself.

use crate::scene::*;
use baize_pieces::{Gesture, Mark, Preview, Prompt, Seat, SeatSet, Way};
use baize_rules::{Chance, Game, Setup, Tabletop, Viewer};
use baize_zoo_vadis::{Action, Figure, Pattern, Promise, Term, ZooVadis};

/// Four people at one screen.
struct Screen {
    scene: Scene,
    intent: <ZooVadis as Tabletop>::Intent,
}

impl Screen {
    fn of(scene: Scene) -> Self {
        Self {
            scene,
            intent: Default::default(),
        }
    }

    fn view(&self) -> baize_zoo_vadis::View {
        self.scene
            .game
            .view(&self.scene.state, Viewer::Seat(self.scene.asked()))
    }

    fn prompt(&self) -> Prompt {
        self.scene
            .game
            .prompt(&self.view(), self.scene.asked(), &self.intent)
    }

    /// Makes a gesture, and then whatever is sent for the players.
    fn make(&mut self, gesture: Gesture) {
        assert!(self.prompt().offers(&gesture), "{gesture:?}");
        let made = self
            .scene
            .game
            .intend(&self.view(), self.scene.asked(), &self.intent, &gesture);
        self.intent = made.unwrap().0;
        loop {
            let (view, seat, game) = (self.view(), self.scene.asked(), &self.scene.game);
            let automatic =
                game.automatic(&self.scene.state, seat, Seat::all(4).collect::<SeatSet>());
            match automatic.or_else(|| game.next(&view, seat, &mut self.intent)) {
                Some(action) => self.scene.act(action),
                None => return,
            }
        }
    }

    fn drag(&mut self, label: &str, to: &str) {
        self.make(self.carrying(label, to));
    }

    fn preview(&self, label: &str, to: &str) -> Preview {
        let (game, gesture) = (&self.scene.game, self.carrying(label, to));
        let made = game.intend(&self.view(), self.scene.asked(), &self.intent, &gesture);
        made.unwrap().1
    }

    fn carrying(&self, label: &str, to: &str) -> Gesture {
        let ways = self.prompt().ways;
        let piece = ways
            .iter()
            .find(|way| way.label() == label)
            .map(Way::pieces)
            .unwrap()[0]
            .clone();
        Gesture::Move {
            piece,
            to: to.into(),
        }
    }

    fn press(&mut self, label: &str) {
        let prompt = self.prompt();
        let field = prompt
            .fields()
            .find(|field| field.label.spell(&NAMES) == label);
        self.make(Gesture::Press(field.unwrap().id.clone()));
    }

    fn click(&mut self, piece: &str) {
        let mut taps = self.prompt().taps.into_iter();
        self.make(Gesture::Press(
            taps.find(|(id, _)| id.as_str() == piece).unwrap().1,
        ));
    }
}

#[test]
fn a_bribe_is_a_drag_and_a_click_and_takes_the_lowest_token() {
    let scene = draft("A2:TP")
        .token("A2>B1", "V")
        .hand(TIGER, &[1, 3, 4])
        .begin();
    let mut screen = Screen::of(scene);
    screen.drag("Animal in A2", "exhibit/B1");
    screen.click("peacock/A2/0");
    assert_eq!(screen.scene.hand(TIGER), [1, 4, 5]);
}

#[test]
fn an_ability_is_a_click_a_drag_and_an_ask() {
    let mut screen = Screen::of(draft("A2:TT").begin());
    screen.click("tile/1/0");
    screen.drag("Animal in A2", "exhibit/B1");
    screen.press("Borrow from Rhino");
    screen.press("Accept");
    assert_eq!(screen.scene.figures("B1"), [Figure::Animal(TIGER); 2]);
}

#[test]
fn a_move_into_the_star_exhibit_leaves_time_to_object() {
    let mut screen = Screen::of(draft("D1:T").begin());
    screen.drag("Animal in D1", "exhibit/ST");
    assert_eq!(screen.scene.asked(), RHINO);
    screen.make(Gesture::Press(screen.prompt().countdown.unwrap()));
    assert_eq!(screen.scene.figures("ST"), [Figure::Animal(TIGER)]);
}

#[test]
fn a_preview_says_what_would_stop_an_undo() {
    let stops = |preview: Preview| (preview.is_final, preview.passes_to);
    let screen = Screen::of(draft("A2:TT").token("A2>B1", "V").begin());
    let adding = screen.preview("New animal", "exhibit/A1");
    assert_eq!(stops(adding), (false, Some(RHINO)));
    let collecting = screen.preview("Animal in A2", "exhibit/B1");
    assert_eq!(stops(collecting), (true, Some(RHINO)));

    let screen = Screen::of(draft("A2:TP").begin());
    let short_of_a_vote = screen.preview("Animal in A2", "exhibit/B1");
    assert_eq!(stops(short_of_a_vote), (false, None));
}

#[test]
fn a_move_stays_marked_in_the_next_turn() {
    let mut screen = Screen::of(draft("A2:TT").token("A2>B1", "V").begin());
    screen.drag("Animal in A2", "exhibit/B1");
    assert_eq!(screen.scene.asked(), RHINO);
    let layout = screen.scene.game.layout(&screen.view(), &screen.intent);
    assert!(matches!(
        layout.last_moves[..],
        [(TIGER, Mark::Patch(_)), (TIGER, Mark::Patch(_))]
    ));
}

fn a_round_after(what: Promise) -> Screen {
    let mut scene = crate::promises::promised(what);
    (0..3).for_each(|_| scene.idle());
    Screen::of(scene)
}

#[test]
fn a_debt_has_a_button_and_a_breach_has_a_warning() {
    let mut screen = a_round_after(Promise::WillPay(2));
    screen.press("Pay Rhino");
    screen.press("Accept");
    assert_eq!(screen.scene.table().players[0].promises_kept, 1);

    let mut screen = a_round_after(Promise::WillAvoid(Pattern::Enter(at("A4"))));
    screen.drag("New animal", "exhibit/A4");
    assert!(
        screen.prompt().callouts[0]
            .warning
            .spell(&NAMES)
            .contains("breaks your word to Rhino")
    );
    assert_eq!(screen.scene.figures("A4"), []);
    screen.press("Make the move");
    assert_eq!(screen.scene.table().players[0].promises_broken, 1);
}

fn seen_by_onlookers(mut prompt: Prompt) -> Prompt {
    (prompt.callouts.iter_mut()).for_each(|callout| callout.secret = "".into());
    prompt
        .callouts
        .retain(|callout| *callout != Default::default());
    (prompt.form.iter_mut()).for_each(|form| form.secret = "".into());
    prompt
}

#[test]
fn a_price_that_the_hand_cannot_pay_is_refused_to_its_owner_alone() {
    let mut screen = Screen::of(draft("").hand(RHINO, &[1]).begin());
    screen.scene.call_floor();
    screen
        .scene
        .act(Action::Offer(offer(RHINO, None, &[], &[Term::Pay(9)])));
    let before = screen.prompt();
    let told = before.callouts[0].secret.spell(&NAMES);
    assert_eq!(told, "You do not have that many laurels.");
    screen.press("Accept");
    assert_eq!(screen.scene.asked(), RHINO);
    assert_eq!(
        seen_by_onlookers(screen.prompt()),
        seen_by_onlookers(before)
    );
}

#[test]
fn no_prompt_or_preview_depends_on_a_hand() {
    let game = ZooVadis::new(&Setup::new("zoo-vadis", 3)).unwrap();
    let (mut state, mut chance) = (game.start(Chance::new(1)), Chance::new(2));
    while let Some(seat) = game.active(&state).first() {
        let action: Action = game.sample(&state, seat, &mut chance);
        let own = game.view(&state, Viewer::Seat(seat));
        let mut penniless = own.clone();
        penniless.hands[seat.index()] = Some(tokens(&[]));
        let mut intent = Default::default();
        while let Some(gesture) = game.lead(&own, seat, &intent, &action) {
            let [seen, other] = [&own, &penniless].map(|view| {
                (
                    seen_by_onlookers(game.prompt(view, seat, &intent)),
                    game.intend(view, seat, &intent, &gesture)
                        .map(|(_, preview)| preview),
                )
            });
            assert_eq!(seen, other);
            intent = game.intend(&own, seat, &intent, &gesture).unwrap().0;
            if game.next(&own, seat, &mut intent).is_some() {
                break;
            }
        }
        game.apply(&mut state, seat, &action, &mut |_, _| {});
    }
}
