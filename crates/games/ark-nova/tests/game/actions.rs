//! Both sides of every action card.

use crate::scene::*;
use Alternate::*;
use Tile::*;

fn with_card(kind: ActionKind, alternate: Option<Alternate>, upgraded: bool) -> Scene {
    let mut s = roomy();
    s.with(|me| {
        *me.card_mut(kind) = ActionCard {
            alternate,
            upgraded,
            ..ActionCard::new(kind)
        }
    });
    s
}

fn twisted(alternate: Alternate, upgraded: bool) -> Scene {
    with_card(alternate.kind(), Some(alternate), upgraded)
}

#[test]
fn cards_draw_discard_and_snap_by_strength() {
    let (first, second) = (
        [(1, 1), (1, 0), (2, 1), (2, 0), (3, 1)],
        [(1, 0), (2, 1), (2, 0), (3, 1), (4, 1)],
    );
    for alternate in [
        None,
        Some(CardsNoDiscard),
        Some(CardsDigging),
        Some(CardsSnapping),
        Some(CardsClever),
    ] {
        for (upgraded, table) in [(false, first), (true, second)] {
            for (strength, (draws, discards)) in (1..).zip(table) {
                let mut s = with_card(Cards, alternate, upgraded);
                if s.hand(&[201]).perform(Cards, strength).asked().is_some() {
                    s.done();
                }
                let snaps_from = [[5, 3], [3, 2]][usize::from(alternate == Some(CardsSnapping))]
                    [usize::from(upgraded)];
                assert_eq!(s.allows(Action::Snap(card(118))), strength >= snaps_from);
                assert_eq!([113, 114].map(|it| s.allows(pick(it))), [upgraded, false]);
                (0..draws).for_each(|_| _ = s.act(Action::Deck));
                let owes = discards == 1 && alternate != Some(CardsNoDiscard);
                assert!(!s.allows(Action::Deck));
                assert_eq!(
                    (
                        s.asked() == Some(Effect::Discard(1)),
                        s.state.table.break_steps
                    ),
                    (owes, 2)
                );
            }
        }
    }
}

#[test]
fn cards_twists() {
    assert_eq!(
        twisted(CardsDigging, false).perform(Cards, 2).asked(),
        Some(Effect::Digging(1))
    );
    assert_eq!(
        twisted(CardsDigging, true).perform(Cards, 2).asked(),
        Some(Effect::Digging(2))
    );
    let mut s = twisted(CardsSnapping, true);
    assert!(
        !s.perform(Cards, 5)
            .act(Action::Snap(card(118)))
            .allows(Action::Refill)
    );
    assert_eq!(s.act(pick(117)).held(), cards(&[117, 118]));
    let shift = Action::Shift {
        card: Sponsors,
        slot: 1,
    };
    let mut s = twisted(CardsClever, false);
    s.perform(Cards, 2)
        .act(Action::Deck)
        .act(Action::Choose(Effect::Clever))
        .act(shift);
    assert_eq!((s.me().money, s.row(0)[0]), (58, Sponsors));
    assert_eq!(
        twisted(CardsClever, true)
            .perform(Cards, 1)
            .act(Action::Deck)
            .act(shift)
            .me()
            .money,
        60
    );
}

#[test]
fn animals_are_limited_by_strength() {
    for alternate in [
        None,
        Some(AnimalsWaiver),
        Some(AnimalsHunter),
        Some(AnimalsDiscount),
        Some(AnimalsMark),
    ] {
        for (upgraded, table) in [(false, [0, 1, 1, 1, 2]), (true, [1, 1, 2, 2, 2])] {
            for (strength, most) in (1..).zip(table) {
                let mut s = with_card(Animals, alternate, upgraded);
                s.hand(&[519, 520, 523])
                    .with(|me| me.shift(Animals, strength));
                if s.allows(Action::Perform {
                    card: Animals,
                    x: 0,
                }) {
                    assert_eq!(
                        s.perform(Animals, strength).allows(choose(Reputation, 1)),
                        upgraded && strength == 5
                    );
                }
                for animal in [519, 520, 523] {
                    if s.asked().is_some() {
                        s.done();
                    }
                    if s.allows(house(animal, "e2")) {
                        s.act(house(animal, "e2"));
                    }
                }
                assert_eq!(s.me().played.len(), most);
            }
        }
    }
}

#[test]
fn the_reputation_of_animals_ii_may_make_an_animal_playable() {
    let mut s = with_card(Animals, None, true);
    assert!(!s.with(|me| me.shift(Animals, 5)).allows(Action::Perform {
        card: Animals,
        x: 0
    }));
    s.display(&[113, 519]).perform(Animals, 5);
    assert_eq!(s.act(house(519, "e2")).tracks(), [51, 3, 0, 2, 0]);
}

#[test]
fn animals_twists() {
    for (upgraded, strength, is_waived) in [
        (false, 4, false),
        (false, 5, true),
        (true, 2, false),
        (true, 3, true),
    ] {
        let mut s = twisted(AnimalsWaiver, upgraded);
        s.with(|me| me.tiles = Few::default())
            .hand(&[437, 519])
            .perform(Animals, strength);
        assert_eq!(s.allows(house(437, "a3")), is_waived);
        assert!(!is_waived || s.act(house(437, "a3")).ask() == Ask::Turn);
    }
    for (upgraded, shown) in [(false, 4), (true, 6)] {
        assert_eq!(
            twisted(AnimalsHunter, upgraded)
                .hand(&[401])
                .animal(519)
                .ask(),
            Ask::Turn
        );
        let hunt = Action::Choose(Effect::Hunter(Amount::Fixed(shown)));
        assert_eq!(
            twisted(AnimalsHunter, upgraded)
                .animal(519)
                .act(hunt)
                .listed()
                .len(),
            usize::from(shown)
        );
    }
    let mut s = twisted(AnimalsDiscount, false);
    assert_eq!(
        s.hand(&[519, 520])
            .perform(Animals, 5)
            .act(house(519, "e2"))
            .act(house(520, "e2"))
            .me()
            .money,
        60 - 5 - 7
    );
    assert_eq!(
        twisted(AnimalsDiscount, true)
            .animal(519)
            .act(choose(Appeal, 1))
            .tracks(),
        [51, 4, 0, 1, 0]
    );
    for upgraded in [false, true] {
        let mut s = twisted(AnimalsMark, upgraded);
        assert_eq!(
            s.display(&[520]).animal(519).state.table.display[0]
                .unwrap()
                .mark,
            Some(ME)
        );
        assert!(
            !upgraded
                || s.again().perform(Animals, 1).act(house(520, "e2")).tracks()
                    == [60 - 7 - 8 + 2, 9, 0, 2, 0]
        );
    }
}

#[test]
fn build_i_makes_one_building_and_ii_several_different_ones() {
    let mut s = scene();
    s.built(Standard1, "g4", 0).built(Standard1, "d5", 0);
    let mut first = s.clone();
    first.perform(Build, 5);
    assert!(
        first.refusal(buy(Standard1, "g3")).contains("side II")
            && first
                .refusal(buy(Aviary, "c5 c6 d6 d7 e5"))
                .contains("side II")
    );
    assert_eq!(first.act(buy(Standard1, "h4")).ask(), Ask::Turn);
    assert!(
        s.upgraded(Build)
            .perform(Build, 5)
            .allows(buy(Aviary, "c5 c6 d6 d7 e5"))
    );
    s.act(buy(Standard1, "g3")).act(buy(Pavilion, "h3"));
    assert!(
        s.refusal(buy(Standard1, "h4")).contains("differ")
            && s.refusal(buy(Standard4, "h4 h5 i3 i4"))
                .contains("strength 4")
    );
    assert_eq!(
        s.act(buy(Standard3, "h4 h5 i4")).tracks(),
        [25 - 10 + 5, 1, 0, 1, 0]
    );
}

#[test]
fn build_twists() {
    for (alternate, tile) in [(BuildPavilion, Pavilion), (BuildKiosk, Kiosk)] {
        for (upgraded, price) in [(false, 3), (true, 2)] {
            let mut s = twisted(alternate, upgraded);
            s.perform(Build, 1).act(buy(tile, "i1")).act(Action::Build {
                tile,
                hexes: hexes("c5"),
                buy: Buy::Extra,
            });
            assert_eq!((s.me().money, s.ask()), (60 - 2 - price, Ask::Turn));
        }
    }
    assert!(
        twisted(BuildPlusOne, false)
            .perform(Build, 1)
            .allows(buy(Standard2, "i1 i2"))
    );
    let mut s = twisted(BuildPlusOne, true);
    s.perform(Build, 3)
        .act(buy(Standard1, "i1"))
        .act(buy(Standard1, "i2"))
        .act(buy(Pavilion, "i3"));
    assert!(!s.allows(buy(Pavilion, "c5")) && s.allows(buy(Kiosk, "c5")));
    let mut s = twisted(BuildTerrain, false);
    assert!(!s.perform(Build, 2).allows(buy(Standard2, "a1 a2")));
    assert_eq!(s.act(buy(Standard1, "a2")).me().money, 60 - 4);
    let mut s = twisted(BuildTerrain, true);
    assert_eq!(
        (
            s.perform(Build, 2).act(buy(Standard1, "a2")).me().money,
            s.allows(buy(Pavilion, "a1"))
        ),
        (60, false)
    );
}

const ASIA: Task = Task::PartnerZoo(Icon::Asia);

#[test]
fn association_i_does_one_task_and_ii_several() {
    let mut s = scene();
    s.with(|me| me.workers = 3).own(&[401]).display(&[116]);
    assert!(
        s.clone()
            .perform(Association, 5)
            .refusal(support(116, 1))
            .contains("side II")
    );
    assert!(
        s.clone()
            .perform(Association, 2)
            .refusal(task(ASIA))
            .contains("strength 3")
    );
    assert_eq!(
        s.clone().perform(Association, 5).act(task(ASIA)).ask(),
        Ask::Turn
    );
    assert!(
        s.clone()
            .partners(&[Icon::Africa, Icon::Europe])
            .perform(Association, 5)
            .refusal(task(ASIA))
            .contains("side II")
    );
    s.upgraded(Association).perform(Association, 5);
    assert_eq!(s.clone().act(support(116, 1)).me().money, 24);
    assert!(
        !s.allows(Action::Donate) && !s.act(task(Task::Reputation)).allows(task(Task::Reputation))
    );
    assert_eq!(
        s.act(task(ASIA)).act(Action::Donate).tracks(),
        [23, 0, 1, 3, 0]
    );
}

#[test]
fn association_twists() {
    let mut s = twisted(AssociationSupply, false);
    s.partners(&[Icon::Asia])
        .perform(Association, 3)
        .act(task(ASIA));
    assert_eq!(
        (
            s.zoo().price(card(410), None).total(),
            s.state.table.partners.len()
        ),
        (1, 5)
    );
    let mut s = twisted(AssociationSupply, true);
    s.with(|me| me.universities.push(University::Bird))
        .perform(Association, 4);
    assert!(!s.allows(task(Task::University(University::Bird))));
    assert!(
        s.act(task(Task::University(University::Sea)))
            .state
            .table
            .placeholder
    );

    assert!(
        !twisted(AssociationWorkers, false)
            .own(&[203])
            .perform(Association, 4)
            .allows(task(Task::Hire))
    );
    let mut s = twisted(AssociationWorkers, false);
    assert_eq!(
        (
            s.perform(Association, 5).act(task(Task::Hire)).me().workers,
            s.me().at_work
        ),
        (2, [0, 0, 0, 2])
    );
    let mut s = twisted(AssociationWorkers, true);
    s.with(|me| me.workers = 2)
        .perform(Association, 1)
        .act(Action::Task {
            task: ASIA,
            extra: 1,
        });
    assert_eq!(s.me().at_work, [0, 2, 0, 0]);

    let tokens = [3, 4].map(|strength| {
        twisted(AssociationXToken, false)
            .perform(Association, strength)
            .act(task(ASIA))
            .me()
            .x_tokens
    });
    assert_eq!(tokens, [0, 1]);
    let mut s = twisted(AssociationXToken, true);
    s.with(|me| me.x_tokens = 1)
        .perform(Association, 4)
        .act(task(ASIA))
        .act(Action::Donate);
    assert_eq!(s.tracks(), [59, 0, 1, 1, 1]);

    let mut s = twisted(AssociationSwitch, false);
    s.with(|me| me.at_work[0] = 1)
        .perform(Association, 5)
        .act(Action::Switch);
    assert_eq!(
        (s.asked(), s.row(0)[0]),
        (Some(Effect::Determination), Association)
    );
    let mut s = twisted(AssociationSwitch, true);
    assert!(!s.perform(Association, 5).allows(Action::Switch));
    assert_eq!(
        (
            s.act(task(ASIA)).act(Action::Switch).act(pick(113)).held(),
            s.ask()
        ),
        (cards(&[113]), Ask::Turn)
    );
}

#[test]
fn sponsors_i_plays_one_and_ii_several() {
    let play = |number| Action::Sponsor(card(number));
    let mut s = scene();
    s.hand(&[223, 220]).display(&[261]);
    let mut first = s.clone();
    assert_eq!(
        [223, 220, 261].map(|it| first.clone().perform(Sponsors, 3).allows(play(it))),
        [true, false, false]
    );
    assert_eq!(
        (
            first.perform(Sponsors, 3).act(Action::Fundraise).me().money,
            first.state.table.break_steps
        ),
        (28, 3)
    );
    s.upgraded(Sponsors).perform(Sponsors, 5).act(play(261));
    assert!(!s.allows(play(220)) && !s.allows(Action::Fundraise));
    assert_eq!((s.act(play(223)).me().money, s.ask()), (24, Ask::Turn));
}

#[test]
fn sponsors_twists() {
    let (sell, play) = (
        |number| Action::Sell(card(number)),
        |number| Action::Sponsor(card(number)),
    );
    let mut s = twisted(SponsorsTrade, false);
    assert!(
        !s.perform(Sponsors, 1)
            .allows(Action::Trade(Trade::ReputationForMoney))
    );
    assert_eq!(
        s.act(Action::Fundraise)
            .act(Action::Trade(Trade::BuyToken))
            .tracks(),
        [56, 0, 0, 1, 1]
    );
    let mut s = twisted(SponsorsTrade, true);
    s.with(|me| me.x_tokens = 1)
        .perform(Sponsors, 1)
        .act(Action::Trade(Trade::ReputationForToken));
    assert_eq!(
        (s.listed(), s.tracks()),
        (vec![Action::Fundraise], [60, 0, 0, 2, 0])
    );

    assert_eq!(
        twisted(SponsorsMoney, false).sponsor(220).me().money,
        60 + 3 + 3
    );
    assert_eq!(twisted(SponsorsMoney, false).sponsor(223).me().money, 60);
    assert_eq!(
        twisted(SponsorsMoney, true)
            .perform(Sponsors, 2)
            .act(Action::Fundraise)
            .me()
            .money,
        60 + 4 + 5
    );

    let mut s = twisted(SponsorsSell, false);
    assert!(!s.hand(&[201, 401]).perform(Sponsors, 1).allows(sell(401)));
    assert_eq!(s.act(sell(201)).me().money, 64);
    let mut s = twisted(SponsorsSell, true);
    assert!(s.hand(&[220, 401]).perform(Sponsors, 1).allows(sell(401)) && !s.allows(play(220)));
    assert!(s.act(Action::Lower(card(401))).allows(play(220)));

    let mut s = twisted(SponsorsSwap, false);
    assert_eq!(
        s.hand(&[201])
            .display(&[113, 114, 202])
            .perform(Sponsors, 1)
            .act(sell(201))
            .held(),
        cards(&[202])
    );
    let mut s = twisted(SponsorsSwap, true);
    s.hand(&[223, 261, 401]).perform(Sponsors, 5);
    assert!(!s.clone().act(play(223)).allows(sell(401)));
    assert_eq!(
        (s.act(sell(401)).act(play(223)).me().money, s.listed()),
        (57, vec![Action::Fundraise])
    );
}

#[test]
fn the_token_action_is_barred_at_five_and_may_be_multiplied() {
    assert!(
        scene()
            .with(|me| me.x_tokens = 5)
            .refusal(Action::TakeX(Build))
            .contains("5 X-tokens")
    );
    let mut s = scene();
    s.with(|me| me.card_mut(Build).multipliers = 1)
        .act(Action::TakeX(Build));
    assert_eq!(s.listed(), [Action::TakeX(Build), Action::Done]);
    assert_eq!(s.act(Action::TakeX(Build)).me().x_tokens, 2);
}
