//! Joins the sandbox plugin to a room: requests and pictures out, and the others' hands in.

use super::{Heard, Post, Room, Visit, hearing};
use crate::{
    free::{Free, Remote, Side},
    notices::{About, Notices},
    opening::Opening,
    orders::{Obey, Orders},
    platform::Wake,
    saves::Saves,
};
use baize_media::{Bundle, Library};
use baize_online::{Command, ToClient};
use baize_pieces::{Id, Pose, Posture};
use baize_sandbox::{PileId, Sandbox};
use baize_table::{Afloat, Beat, Cue, TableSystems};
use bevy::prelude::*;

/// The pictures of a table that is on its way to a new room.
#[derive(Resource, Default)]
pub struct Luggage(pub Library);

/// What goes with one shared table.
#[derive(Resource)]
pub struct Sharing {
    post: Post,
    /// The receipt and serial of each request that the room has not answered.
    sent: Vec<(u64, u32)>,
}

impl Sharing {
    pub fn unsent_pictures(&self) -> usize {
        self.post.courier.unsent()
    }

    fn hear(&mut self, message: &ToClient, free: &mut Free, room: &Room) {
        match (message, free.remote_mut()) {
            (ToClient::Room(_), Some(remote)) => {
                remote.players = Sandbox::with_spare_seats(&room.players())
            }
            (ToClient::Done { number, refusal }, _) => {
                let answered = self.sent.extract_if(.., |(own, _)| own == number).next();
                if let Some((_, serial)) = answered.filter(|_| refusal.is_some()) {
                    free.withdraw(serial);
                }
            }
            _ => {}
        }
    }
}

pub fn plugin(app: &mut App) {
    let has_table = || {
        resource_exists::<Sharing>
            .and_then(resource_exists::<Free>)
            .and_then(resource_exists::<Room>)
    };
    let is_out_of_room = resource_exists::<Sharing>.and_then(not(resource_exists::<Room>));
    app.init_resource::<Luggage>()
        .add_systems(
            Update,
            (
                (hear.run_if(resource_exists::<Room>))
                    .after(hearing::hear)
                    .before(Obey),
                (show_holds.run_if(has_table()))
                    .after(TableSystems::Decide)
                    .before(TableSystems::Move),
                (|mut commands: Commands| commands.remove_resource::<Sharing>())
                    .run_if(is_out_of_room),
            ),
        )
        .add_systems(Last, send.run_if(has_table()));
}

fn hear(
    mut commands: Commands,
    mut heard: MessageReader<Heard>,
    (sharing, free, room): (Option<ResMut<Sharing>>, Option<ResMut<Free>>, Res<Room>),
    (mut orders, mut notices, mut luggage): (ResMut<Orders>, ResMut<Notices>, ResMut<Luggage>),
    (time, mut cues): (Res<Time<Real>>, MessageWriter<Cue>),
) {
    let messages: Vec<&ToClient> = heard.read().map(|Heard(message)| message).collect();
    let mut updates = messages.iter().filter_map(|message| match message {
        ToClient::Sandbox(update) => Some(update.clone()),
        _ => None,
    });
    if let Some((mut sharing, mut free)) = sharing.zip(free) {
        let question = |free: &Free| Some(free.remote()?.replica.proposal()?.id);
        let asked = question(&free);
        free.keep_up(time.elapsed_secs_f64());
        free.hear(updates.collect());
        (messages.iter()).for_each(|message| sharing.hear(message, &mut free, &room));
        if question(&free).is_some_and(|now| Some(now) != asked) {
            cues.write(Cue::YourTurn);
        }
        return;
    }
    let Some(whole) = updates.next().filter(|_| orders.0.is_empty()) else {
        return;
    };
    let remote = match Remote::new(whole, updates, Sandbox::with_spare_seats(&room.players())) {
        Ok(remote) => remote,
        Err(problem) => return notices.warn(About::Room, problem),
    };
    let (library, Luggage(brought)) = (
        remote.replica.kit().library(),
        std::mem::take(&mut *luggage),
    );
    if matches!(room.visit, Visit::Found(..)) {
        library.absorb(&brought);
    }
    let (post, sent) = (Post::new(library.clone()), Vec::new());
    commands.insert_resource(Sharing { post, sent });
    orders.open(
        Ok(Opening::shared(Side::Remote(remote.into()))),
        &mut notices,
    );
}

/// Comes last, so that what the panels have done is sent in the same frame.
fn send(
    (mut sharing, mut free, room): (ResMut<Sharing>, ResMut<Free>, Res<Room>),
    (mut saves, mut notices, mut beat): (ResMut<Saves>, ResMut<Notices>, ResMut<Beat>),
    wake: Wake,
) {
    let Some(remote) = free.remote_mut() else {
        return;
    };
    let library = remote.replica.kit().library().clone();
    for request in remote.outbox.drain(..) {
        let serial = request.serial;
        let receipt = room.connection().command(Command::Sandbox(request));
        sharing.sent.push((receipt, serial));
    }
    let (post, stock) = (&mut sharing.post, library.count());
    post.courier.want(std::mem::take(&mut remote.wanted));
    post.run(&room, &wake, &mut notices);
    if library.count() != stock {
        beat.keep_awake();
    }
    if let Some(mut save) = remote.copy.take_if(|_| post.courier.has_tried_all()) {
        save.players = room.players();
        saves.ask_to_save(Bundle { save, library }, &wake);
    }
}

/// Lifts what the others hold to where their pointers say that it is.
fn show_holds(free: Res<Free>, room: Res<Room>, mut afloat: ResMut<Afloat>) {
    let mut hanging: Vec<(Id, Pose, Posture)> = Vec::new();
    for hold in free
        .remote()
        .into_iter()
        .flat_map(|remote| remote.replica.holds())
    {
        let piles = hold.piles.iter().filter_map(|&id| free.view.pile(id));
        let Some(first) = piles.clone().next() else {
            continue;
        };
        let pointers = (room.pointers.iter()).filter(|(member, _)| {
            room.view.as_ref().and_then(|view| view.seat_of(**member)) == Some(hold.seat)
        });
        let mut held = pointers.filter_map(|(_, pointer)| pointer.held.as_ref());
        let held = held.find(|held| PileId::of(&held.piece) == Some(first.id));
        hanging.extend(piles.map(|seen| {
            let id = seen.id.piece();
            // A thrown piece is still held, but no longer pointed at.
            let last = || {
                afloat
                    .0
                    .iter()
                    .find(|(own, ..)| *own == id)
                    .map(|(_, pose, _)| *pose)
            };
            let carried = held.map(|held| held.pose.carry(first.pose.measure(seen.pose)));
            let pose = carried.or_else(last).unwrap_or(seen.pose);
            (id, pose, seen.top.posture)
        }));
    }
    afloat.set_if_neq(Afloat(hanging));
}
