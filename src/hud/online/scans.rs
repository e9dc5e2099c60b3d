//! Takes an owner's scans to the room in which their game is played, and fetches them for the others.

use crate::{
    hud::{Pictures, setup::Draft},
    notices::Notices,
    online::{Post, Room},
    platform::{Home, Wake},
    play::Session,
};
use baize_media::{Library, MediaId};
use baize_online::Code;
use baize_table::{Beat, Table};
use bevy::prelude::*;

#[derive(Default)]
pub struct Scans {
    /// Those of the last local game, which may be continued online.
    brought: Library,
    errand: Option<Carrying>,
}

struct Carrying {
    /// The room, and the look of its game.
    purpose: (Option<Code>, u64),
    library: Library,
    post: Post,
}

pub fn share(
    (session, room, draft, home): (Res<Session>, Option<Res<Room>>, Res<Draft>, Res<Home>),
    (mut table, mut pictures): (ResMut<Table>, ResMut<Pictures>),
    (mut notices, mut beat, wake): (ResMut<Notices>, ResMut<Beat>, Wake),
    mut scans: Local<Scans>,
) {
    let (game, Scans { brought, errand }) = (&session.game, &mut *scans);
    let Some(room) = room else {
        (*brought, *errand) = (game.library().clone(), None);
        return;
    };
    let purpose = (room.code().cloned(), game.look());
    errand.take_if(|old| old.purpose != purpose);
    let Carrying { library, post, .. } = errand.get_or_insert_with(|| {
        let (named, library) = (game.setup().scans.values(), Library::default());
        let ids: Vec<MediaId> = named.filter_map(|id| id.parse().ok()).collect();
        let entry = baize_catalog::find(game.about().id)
            .ok()
            .filter(|_| !ids.is_empty());
        let kept = entry
            .and_then(|entry| home.kept_components(entry).ok())
            .unwrap_or_default();
        for own in [
            &draft.components.corrections.library,
            &kept.library,
            brought,
        ] {
            (ids.iter().filter_map(|&id| own.get(id))).for_each(|medium| library.insert(medium));
        }
        let mut post = Post::new(library.clone());
        post.courier.want(ids);
        Carrying {
            purpose,
            library,
            post,
        }
    });
    post.run(&room, &wake, &mut notices);
    if game.library().count() < library.count() && post.courier.has_tried_all() {
        game.library().absorb(library);
        pictures.forget(|_| true);
        // Every key has the empty word in it.
        table.redraw(vec![String::new()]);
        beat.keep_awake();
    }
}
