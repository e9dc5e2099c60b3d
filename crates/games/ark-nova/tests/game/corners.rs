//! Rare moments: empty piles, asides, tight maps, what haste would give away, and altered saves.

use crate::scene::*;
use baize_rules::{SeatSet, Viewer};
use serde_json::Value;

fn holding(tile: BonusTile) -> Scene {
    let mut s = scene();
    s.me().tiles.push(tile);
    s
}

/// Map 4, with the harbor reached.
fn harbor() -> Scene {
    let mut s = scene();
    s.map(MapId::Four).built(Tile::Standard1, "a6", 0);
    s
}

#[test]
fn snapping_the_last_card_of_all_does_not_wait_for_a_refill() {
    let mut s = roomy();
    let crocodile = s.ready(469);
    let mut rest: CardSet = std::mem::take(&mut s.state.deck).into();
    for folder in &mut s.state.table.display[1..] {
        rest.insert(folder.take().unwrap().card);
    }
    s.state.private[1].hand = rest;
    s.act(crocodile);
    assert_eq!((s.held(), s.ask()), (cards(&[113]), Ask::Turn));
}

#[test]
fn a_kept_marketing_tile_does_not_show_that_a_hand_has_no_sponsor() {
    let mut s = holding(BonusTile::KeptMarketing);
    s.hand(&[401]).upgraded(Build).with(|me| me.money = 2);
    s.perform(Build, 3).step(buy(Tile::Standard1, "a3"));
    assert!(matches!(s.ask(), Ask::Act(_)) && s.listed() == [Action::Done]);
    let automatic = |humans| s.game.automatic(&s.state, ME, humans);
    assert_eq!(automatic(SeatSet::only(Seat(1))), None);
    assert_eq!(automatic(SeatSet::only(ME)), Some(Action::Done));
}

#[test]
fn a_multiplier_that_can_give_no_token_is_passed_unasked() {
    let mut s = scene();
    s.hand(&[401]).with(|me| me.x_tokens = 4);
    s.with(|me| me.card_mut(Animals).multipliers = 1);
    s.step(Action::TakeX(Animals));
    let automatic = s.game.automatic(&s.state, ME, SeatSet::only(Seat(1)));
    assert_eq!(automatic, Some(Action::Done));
}

#[test]
fn a_sale_at_the_harbor_is_money_of_the_sponsors_action() {
    let mut s = harbor();
    s.alternate(Alternate::SponsorsMoney, false)
        .hand(&[401, 223]);
    s.perform(Sponsors, 3).act(Action::Harbor(card(401)));
    s.act(Action::Sponsor(card(223)));
    assert_eq!(s.me().money, 25 + 3 + 3);
}

#[test]
fn a_card_just_drawn_can_be_sold_to_pay_for_clever() {
    let mut s = harbor();
    s.alternate(Alternate::CardsClever, false).deck(&[401]);
    s.with(|me| me.money = 0)
        .perform(Cards, 2)
        .act(Action::Deck);
    s.act(Action::Harbor(card(401)))
        .act(Action::Choose(Effect::Clever));
    assert_eq!((s.me().money, s.asked()), (1, Some(Effect::Clever)));
}

#[test]
fn a_kept_tile_can_be_used_before_an_extra_action() {
    let mut s = holding(BonusTile::ExtraShift);
    s.map(MapId::Three).projects(&[103]).own(&[404, 405]);
    s.with(|me| me.conservation = 11).perform(Association, 5);
    s.act(support(103, 3)).act(Action::Edge(4));
    assert_eq!(s.asked(), Some(Effect::Determination));
    s.act(Action::UseTile(BonusTile::ExtraShift));
    s.act(Action::Recall(TaskKind::Project));
    assert_eq!(s.me().active_workers(), 1);
    assert_eq!(s.asked(), Some(Effect::Determination));
}

#[test]
fn a_sponsor_marketed_before_an_extra_action_is_finished_first() {
    let mut s = roomy();
    s.me().tiles.push(BonusTile::KeptMarketing);
    s.hand(&[274]).animal(505);
    s.act(Action::UseTile(BonusTile::KeptMarketing));
    s.act(Action::Sponsor(card(274)));
    assert_eq!(s.asked(), Some(Effect::Place(Tile::MascotStatue)));
    assert_eq!(s.place_anywhere().asked(), Some(Effect::Determination));
}

#[test]
fn appeal_waits_for_a_tile_that_could_market_an_early_sponsor() {
    let mut s = roomy();
    s.state.table.milestones[0] = [BonusTile::Marketing].into_iter().collect();
    s.with(|me| (me.appeal, me.conservation) = (24, 4));
    let tamarin = s.hand(&[222]).ready(468);
    s.step(tamarin).first(Effect::Milestone(5));
    s.step(Action::BonusTile(BonusTile::Marketing));
    assert_eq!(s.me().appeal, 24);
    s.first(Effect::Marketing).act(Action::Sponsor(card(222)));
    assert_eq!(s.me().appeal, 28);
}

#[test]
fn an_action_with_nothing_to_do_names_what_is_missing() {
    let refusal = |s: &mut Scene, card, slot| {
        s.with(|me| me.shift(card, slot))
            .refusal(Action::Perform { card, x: 0 })
    };
    let mut s = scene();
    assert_eq!(refusal(&mut s, Animals, 2), "You have no animal to play.");
    assert_eq!(
        refusal(s.hand(&[402]), Animals, 2),
        "Lion needs 3 predator icons, and your zoo has 0."
    );
    assert_eq!(
        refusal(s.hand(&[401]).with(|me| me.money = 1), Animals, 2),
        "Cheetah costs 17 money, and you have 1."
    );
    assert_eq!(
        refusal(&mut s, Build, 2),
        "That takes 2 money, and you have 1."
    );
    assert_eq!(
        refusal(s.with(|me| me.money = 17), Animals, 2),
        "Cheetah needs an empty enclosure of size 5 or more."
    );
    for card in [Animals, Association] {
        assert_eq!(
            refusal(&mut s, card, 1),
            "That takes strength 2, and the action has 1 to spend."
        );
    }
    assert_eq!(
        refusal(s.with(|me| me.at_work[0] = 1), Association, 5),
        "That task takes 1 active worker, and you have 0."
    );
}

#[test]
fn an_enclosure_named_by_another_of_its_hexes_is_not_called_unfit() {
    let mut s = scene();
    s.built(Tile::Standard2, "i1 i2", 0).hand(&[404]);
    assert_eq!(
        s.perform(Animals, 2).refusal(house(404, "i2")),
        "Name that enclosure by its first hex, i1."
    );
}

#[test]
fn help_tells_of_every_cost() {
    let s = scene();
    let says = |number| words::help::card(&s.game, card(number)).join(" ");
    assert!(says(116).contains("you lose its icons and printed appeal"));
    assert!(says(479).contains("or more, or room for 2 cubes in a reptile house; either must"));
    for kind in [Animals, Association, Sponsors] {
        assert!(words::action_cards::action_rule(kind, true).contains("the folder's number"));
    }
}

#[test]
fn a_save_with_loose_ends_is_refused() {
    type Spoil = fn(&mut State);
    let cases: [(Spoil, &str); 5] = [
        (
            |it| it.table.shown.insert(it.deck.pop().unwrap()),
            "no effect",
        ),
        (
            |it| it.private[1].looking.insert(it.deck.pop().unwrap()),
            "no effect",
        ),
        (
            |it| it.private[0].goal_choice.push(it.goal_deck.pop().unwrap()),
            "no effect",
        ),
        (
            |it| (it.table.pool).push(Pending::new(Effect::Determination, Cause::Map)),
            "before the action is over",
        ),
        (
            |it| (it.table.pool).push(Pending::new(Effect::Charges(2), Cause::Card(card(215)))),
            "charge",
        ),
    ];
    for (spoil, words) in cases {
        let mut s = scene();
        spoil(&mut s.perform(Build, 2).state);
        let problem = s.game.load(s.state).unwrap_err().to_string();
        assert!(problem.contains(words), "{problem}");
    }
}

/// The JSON pointer of every value, but for the insides of long lists of cards.
fn pointers(value: &Value, at: String, out: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            (fields.iter()).for_each(|(name, it)| pointers(it, format!("{at}/{name}"), out))
        }
        Value::Array(items) if items.len() < 8 => {
            (items.iter().enumerate()).for_each(|(n, it)| pointers(it, format!("{at}/{n}"), out))
        }
        _ => {}
    }
    out.push(at);
}

/// Each save has a few values from other prompts of the game, or a number at an extreme.
#[test]
fn an_altered_save_is_refused_or_plays_on() {
    let (mut chance, mut loaded) = (Chance::new(7), 0);
    for players in [1, 3] {
        let game = ArkNova::new(&Setup::new("ark-nova", players).with("maps", "dealt")).unwrap();
        let play = |state: &mut State, chance: &mut Chance| {
            let seat = game.active(state).first()?;
            let action = game.sample(state, seat, chance);
            game.check(state, seat, &action).unwrap();
            game.apply(state, seat, &action, &mut |state, event| {
                game.tell(state, &event, Viewer::Public);
            });
            Some(())
        };
        let (mut state, mut saves) = (game.start(Chance::new(3)), Vec::new());
        while saves.len() < 400 && play(&mut state, &mut chance).is_some() {
            saves.push(serde_json::to_value(&state).unwrap());
        }
        for _ in 0..400 {
            let mut save = chance.pick(&saves).unwrap().clone();
            for _ in 0..=chance.below(3) {
                let (donor, mut places) = (chance.pick(&saves).unwrap(), Vec::new());
                pointers(donor, String::new(), &mut places);
                places.retain(|it| save.pointer(it).is_some());
                let differs = |it: &String| save.pointer(it) != donor.pointer(it);
                if chance.below(3) > 0 && places.iter().any(differs) {
                    places.retain(differs);
                }
                let place = chance.pick(&places).unwrap();
                *save.pointer_mut(place).unwrap() = match donor.pointer(place).unwrap() {
                    Value::Number(_) => (*chance.pick(&[0, 1, 4, 9, 255]).unwrap()).into(),
                    other => other.clone(),
                };
            }
            let state = serde_json::from_value(save).ok();
            if let Some(mut state) = state.and_then(|it| game.load(it).ok()) {
                loaded += 1;
                (0..40).map_while(|_| play(&mut state, &mut chance)).count();
                game.guess(&game.view(&state, Viewer::Seat(ME)), &mut chance);
            }
        }
    }
    assert!(loaded > 100, "only {loaded} saves were loaded");
}
