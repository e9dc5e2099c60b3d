//! Play with no pointer: by the keyboard alone, and through the accessibility tree.

use super::driver::*;
use crate::{
    app::Screen,
    play::{Choice, Session},
};
use baize_pieces::{Gesture, Input};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    input::keyboard::Key,
    prelude::*,
};
use bevy_egui::{
    EguiOutput,
    egui::accesskit::{self, Action, Node, NodeId, Role, TreeId},
};

impl Driver {
    fn press_enter(&mut self) {
        self.key(KeyCode::Enter, Key::Enter);
    }

    fn press_by_tab(&mut self, control: &str) {
        for _ in 0..80 {
            if self.report().focused.as_deref() == Some(control) {
                return self.press_enter();
            }
            self.key(KeyCode::Tab, Key::Tab);
        }
        panic!("Tab never reaches {control}: {:#?}", self.report());
    }

    fn session(&self) -> &Session {
        self.app.world().resource()
    }

    fn make_by_keys(&mut self, gesture: &Gesture) {
        let (session, turn) = (self.session(), self.session().turn.as_ref().unwrap());
        if let Gesture::Fill {
            field,
            value: wanted,
        } = gesture
        {
            let field = turn.prompt.fields().find(|own| own.id == *field).unwrap();
            let name = session.spell(&field.label);
            let controls = match &field.input {
                Input::Amount { value, .. } if wanted > value => vec![name + ": more"],
                Input::Amount { .. } => vec![name + ": less"],
                Input::Choice { options, .. } => {
                    vec![name, session.spell(&options[*wanted as usize])]
                }
                _ => vec![name],
            };
            return controls
                .iter()
                .for_each(|control| self.press_by_tab(control));
        }
        let gestures = turn.prompt.gestures();
        let place = gestures
            .iter()
            .position(|own| own == gesture)
            .expect("it is listed");
        if self.report().focused.is_some() {
            self.key(KeyCode::Escape, Key::Escape);
        }
        (0..=place).for_each(|_| self.send_key(KeyCode::ArrowRight, Key::ArrowRight));
        (0..2).for_each(|_| self.app.update());
        assert_eq!(
            self.app.world().resource::<Choice>().browsed.as_ref(),
            Some(gesture)
        );
        self.send_key(KeyCode::Enter, Key::Enter);
        (0..2).for_each(|_| self.app.update());
    }

    fn tree(&mut self) -> Vec<(NodeId, Node)> {
        self.settle();
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        output
            .platform_output
            .accesskit_update
            .clone()
            .unwrap()
            .nodes
    }
}

/// From the menu to the score sheet, making the moves that `easy` would.
fn play_by_keys(id: &str) {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), "");
    let about = baize_catalog::find(id).unwrap().about();
    driver.press_by_tab(about.name);
    driver.press_by_tab("New game");
    driver.press_by_tab("Start the game");
    assert_eq!(driver.report().screen, Screen::Table);

    let bots = ",easy".repeat(usize::from(about.min_players) - 1);
    let mut driver = Driver::start(
        data.path(),
        &format!("--game {id} --seats human{bots} --seed 2"),
    );
    for _ in 0..3000 {
        driver.until_world("a question", |world| {
            let session = world.resource::<Session>();
            session.turn.is_some() || session.outcome.is_some()
        });
        if driver.session().outcome.is_some() {
            driver.settle();
            driver.press_by_tab("Leave the table");
            return assert_eq!(driver.report().screen, Screen::Menu);
        }
        let gesture = driver
            .session()
            .gesture_for(&easy_move(driver.session()).unwrap());
        driver.make_by_keys(&gesture.unwrap());
        assert_eq!(driver.report().refusal, None);
    }
    panic!("the game does not end: {:#?}", driver.report());
}

#[test]
fn the_ark_of_the_covenant_is_played_by_keys() {
    play_by_keys("ark-of-the-covenant");
}

#[test]
fn zoo_vadis_is_played_by_keys() {
    play_by_keys("zoo-vadis");
}

#[test]
fn ad_astra_is_played_by_keys() {
    play_by_keys("ad-astra");
}

#[test]
fn world_wonders_is_played_by_keys() {
    play_by_keys("world-wonders");
}

#[test]
fn ark_nova_is_played_by_keys() {
    play_by_keys("ark-nova");
}

fn members(tree: &[(NodeId, Node)], role: Role) -> Vec<(NodeId, &str)> {
    let (_, group) = tree.iter().find(|(_, node)| node.role() == role).unwrap();
    let member = |id: &NodeId| {
        (
            *id,
            tree.iter()
                .find(|own| own.0 == *id)
                .unwrap()
                .1
                .label()
                .unwrap(),
        )
    };
    group.children().iter().map(member).collect()
}

#[test]
fn the_prompt_the_legal_moves_and_the_log_are_in_the_accessibility_tree() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &format!("{GAME} --seats human,human --seed 5"));
    driver
        .app
        .world()
        .resource::<AccessibilityRequested>()
        .set(true);
    driver.until_asked();
    let tree = driver.tree();
    let moves = members(&tree, Role::List);
    assert_eq!(moves.len(), driver.report().ways[0].moves.len());
    assert!(moves.iter().all(|(_, words)| words.len() > 10), "{moves:?}");

    let lines = driver.report().log.len();
    driver
        .app
        .world_mut()
        .write_message(ActionRequest(accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: moves[0].0,
            data: None,
        }));
    driver.app.update();
    let (tree, report) = (driver.tree(), driver.report());
    assert!(report.log.len() > lines, "a click on a move plays it");
    let log = members(&tree, Role::Log).into_iter().map(|(_, line)| line);
    assert_eq!(Vec::from_iter(log), report.log);
    let has = |role, label: &str| {
        tree.iter()
            .any(|(_, own)| own.role() == role && own.label() == Some(label))
    };
    assert!(has(Role::Status, &report.headline) && report.headline.contains("your turn"));
    assert!(
        has(Role::Button, "Look from above"),
        "a button with only an icon has a name"
    );
}
