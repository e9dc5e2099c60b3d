//! What is painted or lies on the table, put into the accessibility tree: the question, the legal
//! moves, what the move on show would do, and the log.

use super::{Play, top_bar::headline};
use crate::play::Command;
use baize_pieces::{Gesture, Text};
use bevy_egui::egui::{
    Context, Id,
    accesskit::{Action, Live, Role},
    accesskit_root_id,
};

/// A large shape has thousands of places. The list holds a page of so many, and follows the arrow keys.
const MOST_MOVES: usize = 200;
const MOST_LINES: usize = 100;

pub fn tell(ctx: &Context, play: &mut Play, comment: Option<&Text>) {
    if ctx
        .accesskit_node_builder(accesskit_root_id(), |_| ())
        .is_none()
    {
        return;
    }
    let session = &play.session;
    let latest = session.log.last().map(|told| &told.text);
    for (name, text) in [
        ("latest", latest),
        ("prompt", Some(&headline(session))),
        ("comment", comment),
    ] {
        let words = text.map(|text| session.spell(text)).unwrap_or_default();
        let id = node(ctx, Id::new(("told", name)), Role::Status, words);
        ctx.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
    let lines = session
        .log
        .iter()
        .enumerate()
        .skip(session.log.len().saturating_sub(MOST_LINES));
    let lines = lines.map(|(index, told)| {
        node(
            ctx,
            Id::new(("line", index)),
            Role::ListItem,
            session.spell(&told.text),
        )
    });
    group(ctx, Role::Log, "Log", lines.collect());
    moves(ctx, play);
}

fn moves(ctx: &Context, play: &mut Play) {
    let gestures = (play.session.turn.as_ref()).map_or(Vec::new(), |turn| turn.prompt.gestures());
    let is_browsed = |own: &Gesture| Some(own) == play.choice.browsed.as_ref();
    let first = gestures.iter().position(is_browsed).unwrap_or(0) / MOST_MOVES * MOST_MOVES;
    let mut listed = Vec::new();
    for (index, gesture) in gestures.iter().enumerate().skip(first).take(MOST_MOVES) {
        let Some(Ok(preview)) = play.session.preview(gesture) else {
            continue;
        };
        let id = node(
            ctx,
            Id::new(("move", index)),
            Role::Button,
            play.session.spell(&preview.text),
        );
        ctx.accesskit_node_builder(id, |node| {
            node.add_action(Action::Click);
            node.set_position_in_set(index);
        });
        if ctx.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
            play.commands.write(Command::Make(gesture.clone()));
        }
        listed.push(id);
    }
    let list = group(ctx, Role::List, "Legal moves", listed);
    ctx.accesskit_node_builder(list, |node| node.set_size_of_set(gestures.len()));
}

fn node(ctx: &Context, id: Id, role: Role, label: String) -> Id {
    ctx.accesskit_node_builder(id, |node| {
        node.set_role(role);
        node.set_label(label);
    });
    id
}

/// egui hangs every new node from the root, so the members are taken from there.
fn group(ctx: &Context, role: Role, name: &str, members: Vec<Id>) -> Id {
    let members: Vec<_> = members.iter().map(Id::accesskit_id).collect();
    ctx.accesskit_node_builder(accesskit_root_id(), |root| {
        let others = root.children().iter().filter(|own| !members.contains(own));
        root.set_children(others.copied().collect::<Vec<_>>());
    });
    let id = node(ctx, Id::new(("group", name)), role, name.into());
    ctx.accesskit_node_builder(id, |node| node.set_children(members));
    id
}
