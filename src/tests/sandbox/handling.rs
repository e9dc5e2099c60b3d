use super::*;
use crate::{bindings::Action, settings::Settings};
use bevy::input::touch::TouchPhase;

fn is_near(at: Point, wanted: Point) -> bool {
    Vec2::from(at).distance(wanted.into()) < 1.5
}

#[test]
fn cards_are_dealt_played_covered_undone_and_reloaded() {
    let (mut driver, data) = empty_table();
    let deck = driver.add("Playing cards", [0.0; 2]);
    let pixel = driver.pile("54 cards").pixel;
    driver.key_over(pixel, KeyCode::KeyR);
    driver.choose(pixel, "Deal 2");
    driver.key_over(pixel, KeyCode::Digit3);
    assert_eq!(driver.report().hands, [5, 2]);

    let played = driver.report().hand[1].clone();
    driver.press("Card 2");
    driver.click(driver.pixel([15.0, 0.0]));
    assert!(is_near(driver.pile(&played).at, [15.0, 0.0]));
    driver.drag(pixel, &[driver.report().controls["Seat 2"]]);
    assert_eq!(
        (driver.last_line(), &driver.report().hands[..]),
        ("Red gave a card to Blue.", &[4, 3][..])
    );
    driver.press("Undo");
    assert_eq!(
        (
            driver.free().view.pile(deck[0]).unwrap().count,
            driver.report().hands[1]
        ),
        (47, 2)
    );

    driver.press("Seat 2");
    assert!(driver.report().hand.is_empty());
    driver.press("Show what I hold");
    let before = driver.report().clone();
    assert_eq!(before.hand.len(), 2);
    driver.choose(driver.pile("47 cards").pixel, "Peek");
    drop(driver);

    let mut driver = Driver::start(data.path(), "");
    driver.press("Continue");
    driver.press("Show what I hold");
    assert_eq!(
        (&driver.report().hand, &driver.report().piles),
        (&before.hand, &before.piles)
    );
    assert!(driver.last_line().starts_with("Blue peeked"));
}

#[test]
fn a_drag_takes_the_top_card_a_hold_the_stack_and_a_box_selects() {
    let (mut driver, _data) = empty_table();
    driver.add("Playing cards", [0.0; 2]);
    driver.drag(driver.pile("54 cards").pixel, &[driver.pixel([-15.0, 0.0])]);
    assert!(is_near(driver.pile("A card").at, [-15.0, -1.0]));

    driver.point(driver.pile("53 cards").pixel);
    driver.button(MouseButton::Left, ButtonState::Pressed);
    driver.until("the stack in hand", |report| report.is_holding);
    driver.point(driver.pixel([15.0, 0.0]));
    driver.button(MouseButton::Left, ButtonState::Released);
    driver.settle();
    assert!(is_near(driver.pile("53 cards").at, [15.0, -1.0]));

    driver.click(driver.pile("53 cards").pixel);
    assert!(driver.report().is_holding);
    driver.key(KeyCode::Escape, Key::Escape);
    driver.drag(driver.pixel([-25.0, 12.0]), &[driver.pixel([25.0, -12.0])]);
    driver.drag(driver.pile("A card").pixel, &[driver.pixel([-15.0, 10.0])]);
    assert!(is_near(driver.pile("53 cards").at, [15.0, 10.0]));
    driver.key(KeyCode::KeyG, Key::Dead(None));
    assert_eq!(driver.pile("54 cards").details, ["Face down"]);

    driver
        .app
        .world_mut()
        .resource_mut::<Settings>()
        .keys
        .bind(Action::Flip, "R");
    driver.key_over(driver.pile("54 cards").pixel, KeyCode::KeyR);
    assert!(driver.last_line().starts_with("Red flipped"));
}

#[test]
fn a_finger_taps_to_lift_and_holds_for_a_menu() {
    let (mut driver, _data) = empty_table();
    driver.add("Playing cards", [0.0; 2]);
    let touch = |driver: &mut Driver, at: Pixel, phase| {
        driver.send(|window| TouchInput {
            phase,
            position: at.into(),
            window,
            force: None,
            id: 1,
        })
    };
    let tap = |driver: &mut Driver, at: Pixel| {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            touch(driver, at, phase);
            driver.app.update();
        }
        driver.settle();
    };
    let (deck, beside) = (driver.pile("54 cards").pixel, driver.pixel([15.0, 0.0]));
    tap(&mut driver, deck);
    let flip = driver.report().controls["Flip"];
    tap(&mut driver, flip);
    tap(&mut driver, beside);
    assert!(
        is_near(driver.report().piles[1].at, [15.0, 0.0])
            && driver.report().piles[1].details.is_empty()
    );
    touch(&mut driver, deck, TouchPhase::Started);
    driver.until("a menu", |report| report.controls.contains_key("Shuffle"));
}

#[test]
fn a_quick_hand_throws_only_on_a_lively_table() {
    let (mut driver, _data) = empty_table();
    driver.add("Cube", [-30.0, 0.0]);
    for is_lively in [false, true] {
        driver.act(Op::Lively(is_lively));
        driver.point(driver.pile("Cube").pixel);
        driver.button(MouseButton::Left, ButtonState::Pressed);
        for step in 1..=6u8 {
            driver.point(driver.pixel([-30.0 + 1.5 * f32::from(step), 0.0]));
            driver.app.update();
        }
        driver.button(MouseButton::Left, ButtonState::Released);
        driver.settle();
        let [east, _] = driver.pile("Cube").at;
        assert!(
            if is_lively {
                east > -16.0
            } else {
                (east + 21.0).abs() < 0.5
            },
            "{east}"
        );
        driver.press("Undo");
        assert_eq!(driver.pile("Cube").at, [-30.0, 0.0]);
    }
}

#[test]
fn a_zone_is_placed_widened_and_hides_what_is_in_it() {
    let (mut driver, _data) = empty_table();
    driver.add("Counter", [13.0, 0.0]);
    driver.click(driver.pixel([15.0, 0.3]));
    assert_eq!(driver.last_line(), "Red set Counter to 1.");
    driver.choose(driver.pile("Counter").pixel, "Edit");
    driver.press("Size: more");
    driver.press("Green");
    driver.press("Done");
    let top = driver.free().view.piles[0].top.clone();
    assert_eq!(
        (top.scale, top.tint),
        (1.25, Some(baize_pieces::Colour::Green.rgb()))
    );

    driver.press("Guides");
    driver.press("Hidden zone");
    driver.click(driver.pixel([0.0; 2]));
    driver.press("Seat 2");
    assert_eq!(driver.report().piles.len(), 1);
    driver.press("Seat 1");
    driver.press("Show what I hold");
    driver.click(driver.pixel([0.0; 2]));
    driver.press("Width: more");
    driver.press("Width: more");
    driver.press("Seat 2");
    assert!(driver.report().piles.is_empty());
}
