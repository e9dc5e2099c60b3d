//! Why an action is good, in facts that can be checked on the table.

use super::judge::Judge;
use super::weights::TUNED;
use crate::components::Kind;
use crate::rules::sets::TileSet;
use crate::rules::state::{State, Trail};
use crate::rules::turn::unobserved;
use crate::table::Scene;
use crate::words::{self, phrases};
use crate::{Action, ArkOfTheCovenant, Site};
use baize_bots::Beam;
use baize_pieces::{Seat, SeatSet, Text, text};

pub fn reason(game: &ArkOfTheCovenant, state: &State, seat: Seat, action: &Action) -> Text {
    if let Err(fault) = game.judge(state, seat, action) {
        return words::refusal(&fault).text;
    }
    let scene = Scene::new(game, state);
    let mut after = state.clone();
    game.play(&mut after, action, &mut unobserved);
    match *action {
        Action::Lay { .. } => why_lay(scene, Scene::new(game, &after)),
        Action::Follower(site) => text!["A follower claims ", claim(scene, site, false), "."],
        Action::Prophet(site) => text!["The prophet claims ", claim(scene, site, true), "."],
        Action::MoveArk(_) => text!["Moving the Ark ", ark_pay(scene, &after), "."],
        Action::EnterArk(_) => why_enter(Scene::new(game, &after)),
        Action::Pass => match state.holding(seat).followers {
            0 => "With no follower in supply, this simply ends the turn.".into(),
            kept => format!(
                "This keeps {} in supply for later tiles.",
                phrases::count(kept, "follower")
            )
            .into(),
        },
    }
}

/// The first that is true of: it scores, it joins, it makes room for a piece, it builds.
fn why_lay(before: Scene, laid: Scene) -> Text {
    let Scene { game, state, map } = laid;
    let (seat, tile) = (state.seat, map.newest());
    let mut scored = state.clone();
    game.play(&mut scored, &Action::Pass, &mut unobserved);
    let points = scored.holding(seat).score.total() - state.holding(seat).score.total();
    if let Some(what) = laid.completed().filter(|_| points > 0) {
        return text![
            format!("It completes {what}, and "),
            seat,
            format!(" scores {points}.")
        ];
    }

    let features = (0..game.face(map, tile).segments.len() as u8)
        .map(|segment| &map[map.feature_of(tile, segment)]);
    let mut held = features
        .clone()
        .filter(|feature| feature.crowd.leaders().contains(seat));
    let was_shared = |first| {
        before
            .map
            .feature_under(first)
            .is_some_and(|id| before.map[id].crowd.present().len() > 1)
    };
    let joined = held.clone().find(|feature| {
        feature.crowd.present().len() > 1 && !feature.first_piece.is_some_and(was_shared)
    });
    if let Some(feature) = joined {
        let others = feature
            .crowd
            .present()
            .iter()
            .filter(|&other| other != seat);
        let verb = if feature.crowd.leaders() == SeatSet::only(seat) {
            " outnumbers "
        } else {
            " joins "
        };
        let place = format!(
            " {} {}.",
            phrases::preposition(feature.kind),
            phrases::feature(feature)
        );
        return text!["With this, ", seat, verb, Text::list(others), place];
    }

    let beam = Beam {
        game,
        judge: &Judge::new(game, state, *TUNED),
        width: usize::MAX,
    };
    let next = beam
        .best_turns(state, seat, 1)
        .pop()
        .map(|mut line| line.actions.swap_remove(0));
    match next {
        Some(Action::Follower(site)) => {
            return text![
                "A follower could then claim ",
                claim(laid, site, false),
                "."
            ];
        }
        Some(Action::Prophet(site)) => {
            return text![
                "The prophet could then claim ",
                claim(laid, site, true),
                "."
            ];
        }
        _ => {}
    }
    let grown = held.clone().find(|feature| feature.kind != Kind::Field);
    if let Some(feature) = grown.or_else(|| held.find(|feature| game.worth(feature, false) > 0)) {
        return text![
            "It adds to ",
            seat,
            format!(
                "'s {}, which now has {}.",
                feature.kind.name(),
                phrases::contents(feature)
            )
        ];
    }
    let mut temples = map
        .cross(tile)
        .filter(|&temple| map.temples().contains(temple));
    if temples.any(|temple| map.crowd_on_cross(temple).leaders().contains(seat)) {
        return text![
            "It builds up the cross of a temple where ",
            seat,
            " has or shares the lead."
        ];
    }
    if let Some(path @ Action::MoveArk(_)) = next {
        let mut moved = state.clone();
        game.play(&mut moved, &path, &mut unobserved);
        return text!["Moving the Ark then ", ark_pay(laid, &moved), "."];
    }
    match features
        .into_iter()
        .find(|feature| !feature.crowd.is_empty())
    {
        Some(feature) => text![
            format!("It goes beside a {} held by ", feature.kind.name()),
            Text::list(feature.crowd.leaders().iter()),
            ", and costs no piece."
        ],
        None => "It adds to nobody's road, city or field.".into(),
    }
}

/// "a city of 3 tiles, which scores 6 at once".
fn claim(Scene { game, map, .. }: Scene, site: Site, prophet: bool) -> String {
    let tile = map.newest();
    let segment = game.face(map, tile).segment_at(site).unwrap_or(0);
    let feature = &map[map.feature_of(tile, segment)];
    let (what, complete) = (
        phrases::feature(feature),
        game.worth(feature, true) * (1 + i32::from(prophet)),
    );
    if feature.is_complete() {
        return format!("{what}, which scores {complete} at once");
    }
    let claim = match feature.kind {
        Kind::Field if complete == 0 => what,
        Kind::Field => format!("{what}, worth {complete} at the end"),
        _ => format!("{what}, worth {complete} or more once completed"),
    };
    if map.cross(tile).any(|temple| map.temples().contains(temple)) {
        return format!("{claim}, and counts towards a temple");
    }
    claim
}

/// "earns Red 2 and Blue 1".
fn ark_pay(Scene { game, state, .. }: Scene, after: &State) -> Text {
    let earned = |seat| after.holding(seat).score.ark - state.holding(seat).score.ark;
    let mut paid: Vec<Seat> = game.seats().filter(|&seat| earned(seat) > 0).collect();
    paid.sort_by_key(|&seat| seat != state.seat);
    if paid.is_empty() {
        return "this way pays nobody".into();
    }
    text![
        "earns ",
        Text::list(
            paid.into_iter()
                .map(|seat| text![seat, format!(" {}", earned(seat))])
        )
    ]
}

fn why_enter(Scene { state, map, .. }: Scene) -> Text {
    let mut within_reach = TileSet::default();
    if let Some(ark) = state.ark {
        Trail::new(state.seat, ark).each_longer(map, &mut |trail| within_reach.insert(trail.end()));
    }
    let figures = (within_reach & map.occupied())
        .iter()
        .filter_map(|tile| map[tile].figure);
    let (own, others): (Vec<_>, Vec<_>) = figures.partition(|figure| figure.seat == state.seat);
    text![
        format!("From there the Ark is within reach of {} of ", own.len()),
        state.seat,
        format!("'s pieces and {} of anybody else's.", others.len())
    ]
}
