//! Every layout can be put on a table.

use super::{Moment, Verdict, history::through_json, require};
use crate::{Tabletop, Viewer};
use baize_pieces::{Id, Key, Layout, Prompt};
use std::collections::BTreeSet;

/// The keys that have been made already.
#[derive(Default)]
pub(super) struct Pictures {
    models: BTreeSet<Key>,
    drawn: BTreeSet<Key>,
}

impl Pictures {
    fn draw(&mut self, game: &impl Tabletop, key: &Key) -> Verdict {
        require!(
            Art,
            !self.drawn.insert(key.clone()) || game.draw(key).is_some(),
            "there is no picture {key}"
        );
        Ok(())
    }
}

pub(super) fn check<G: Tabletop>(now: &Moment<G>, pictures: &mut Pictures) -> Verdict {
    let &Moment { game, state, .. } = now;
    let idle = G::Intent::default();
    for viewer in now.viewers() {
        let view = game.view(state, viewer);
        let layout = game.layout(&view, &idle);
        well_formed(now, &layout, pictures)?;
        if layout.seats.iter().any(|panel| panel.secret.is_some()) {
            well_formed(now, &revealed(layout.clone()), pictures)?;
        }
        let mut panels = crate::Seat::all(now.players).zip(&layout.seats);
        require!(
            Layout,
            panels.all(|(seat, panel)| panel.secret.is_none() || viewer == Viewer::Seat(seat)),
            "{viewer:?} is given another seat's secret"
        );
        // Guesses have the same view, so they have the same table if it depends on nothing else.
        let sent = through_json(&view)?;
        let same_prompt = match viewer {
            Viewer::Seat(seat) if game.active(state).contains(seat) => {
                game.prompt(&view, seat, &idle) == game.prompt(&sent, seat, &idle)
            }
            _ => true,
        };
        require!(
            Layout,
            same_prompt && layout == game.layout(&sent, &idle),
            "one view of {viewer:?} gives two layouts or prompts"
        );
    }
    unpacks(now, pictures)?;
    let Some((seat, action)) = now.next else {
        let topics = game.reference().into_iter();
        let mut keys = (topics.filter_map(|topic| topic.picture)).chain(["box".into()]);
        return keys.try_for_each(|key| pictures.draw(game, &key));
    };
    let mut steps = Vec::new();
    game.apply(&mut state.clone(), *seat, action, &mut |state, _| {
        steps.push(game.view(state, Viewer::Seat(*seat)));
    });
    (steps.iter()).try_for_each(|view| well_formed(now, &game.layout(view, &idle), pictures))
}

fn revealed(mut layout: Layout) -> Layout {
    for seat in crate::Seat::all(layout.seats.len() as u8) {
        if let Some(secret) = layout.seats[seat.index()].secret.take() {
            layout.reveal(seat, secret);
        }
    }
    layout
}

/// What a prompt can count on being shown, even on a shared screen.
pub(super) fn shown_with(prompt: &Prompt, layout: Layout) -> Layout {
    if prompt.is_private {
        revealed(layout)
    } else {
        layout
    }
}

fn unpacks<G: Tabletop>(
    &Moment { game, state, .. }: &Moment<G>,
    pictures: &mut Pictures,
) -> Verdict {
    let unpacked = game.unpack(state);
    let lying = unpacked.piles.iter().flat_map(|pile| &pile.items);
    let mut items: Vec<_> = lying.chain(unpacked.hands.iter().flatten()).collect();
    require!(Layout, !items.is_empty(), "the box is empty");
    while let Some(item) = items.pop() {
        let model = &item.model;
        require!(
            Art,
            !pictures.models.insert(model.clone()) || game.model(model).is_some(),
            "there is no model {model}"
        );
        for key in item.face.iter().chain(&item.back) {
            pictures.draw(game, key)?;
        }
        items.extend(&item.inside);
    }
    Ok(())
}

pub(super) fn well_formed<G: Tabletop>(
    &Moment { game, players, .. }: &Moment<G>,
    layout: &Layout,
    pictures: &mut Pictures,
) -> Verdict {
    let mut pieces: BTreeSet<&Id> = BTreeSet::new();
    for piece in &layout.pieces {
        let (id, model) = (&piece.id, &piece.model);
        require!(
            Layout,
            piece.on.iter().all(|on| pieces.contains(on)),
            "the piece {id} stands on {:?}, which does not come before it",
            piece.on
        );
        require!(Layout, pieces.insert(id), "two pieces are called {id}");
        require!(
            Art,
            !pictures.models.insert(model.clone()) || game.model(model).is_some(),
            "there is no model {model}"
        );
        for key in piece.face.iter().chain(&piece.back).chain(&piece.enlarged) {
            pictures.draw(game, key)?;
        }
    }
    let mut places = BTreeSet::new();
    let spots = layout.spots.iter().map(|spot| &spot.id);
    for id in spots.chain(layout.grids.iter().map(|grid| &grid.id)) {
        require!(Layout, places.insert(id), "two places are called {id}");
    }
    let patches = layout.regions.iter().flat_map(|region| &region.patches);
    let bases = (layout.spots.iter().map(|spot| &spot.on))
        .chain(layout.grids.iter().map(|grid| &grid.on))
        .chain(patches.map(|patch| &patch.on));
    for on in bases.flatten() {
        require!(
            Layout,
            pieces.contains(on),
            "a spot, grid or region is on {on}, which is not there"
        );
    }
    require!(
        Layout,
        layout.seats.len() == usize::from(players),
        "there are {} seat panels",
        layout.seats.len()
    );
    let orders = layout.seats.iter().flat_map(|panel| &panel.order);
    let gauges = layout.gauges.iter().map(|gauge| &gauge.picture);
    (orders.map(|(key, _)| key).chain(gauges)).try_for_each(|key| pictures.draw(game, key))?;
    let panels = layout.seats.iter();
    let stocks = panels.flat_map(|panel| panel.stock.iter().chain(&panel.figures));
    let shown = layout.galleries.iter().flat_map(|gallery| &gallery.items);
    (stocks
        .chain(shown)
        .chain(&layout.tallies)
        .chain(&layout.counts))
    .try_for_each(|tally| pictures.draw(game, &tally.picture))
}
