//! The numbers that are always in sight.

use super::Scene;
use super::captions;
use crate::art::keys;
use crate::components::tracks::{self, SOLO_ROUNDS, TARGET};
use crate::components::*;
use crate::words::phrases::{self, capital, cause, count as several};
use crate::{Phase, Zoo};
use baize_pieces::{Gauge, Seat, SeatPanel, Tally as Count, Text, text};

fn count(picture: &str, count: impl Into<u32>, help: impl Into<Text>) -> Count {
    Count {
        picture: keys::emblem(picture),
        count: count.into(),
        help: help.into(),
    }
}

/// A place on a track, with what it brings and the next reward.
pub fn standing(zoo: &Zoo, track: Resource) -> String {
    let have = zoo.player.amount(track) as u8;
    let next = |rewards: &[(u8, Effect)]| {
        let next = rewards.iter().find(|(at, _)| *at > have);
        next.map_or(String::new(), |&(at, it)| {
            format!("\nAt {at}: {}.", captions::effect(zoo, it))
        })
    };
    let more = match track {
        Resource::Appeal => format!(
            "It pays {} money in each break.",
            tracks::appeal_income(have)
        ),
        Resource::Conservation => {
            let worth = tracks::conservation_value(have);
            format!(
                "It adds {worth} to the score.{}",
                next(&tracks::CONSERVATION_REWARDS)
            )
        }
        _ => {
            let cap = if zoo.reputation_cap() < tracks::MAX_REPUTATION {
                format!(
                    " It stops at {} until Cards is upgraded.",
                    zoo.reputation_cap()
                )
            } else {
                String::new()
            };
            format!(
                "It reaches folder {}.{cap}{}",
                zoo.range(),
                next(&tracks::REPUTATION_REWARDS)
            )
        }
    };
    format!("{} {have}\n{more}", capital(phrases::resource(track)))
}

fn income(zoo: &Zoo) -> String {
    let mut words = format!("Income at the next break: {} money", zoo.money_income());
    for item in zoo.income() {
        let gain = captions::effect(zoo, item.effect);
        words += &format!("\n{}: {gain}", capital(&cause(zoo.parts, item.cause)));
    }
    words
}

impl Scene<'_> {
    pub fn panel(&self, seat: Seat) -> SeatPanel {
        let (zoo, hand) = (self.zoo.of(seat), self.view.held[seat.index()].hand);
        let player = zoo.player;
        let track =
            |track: Resource| count(track.name(), player.amount(track), standing(&zoo, track));
        let workers = format!(
            "{} free, of {} hired",
            several(player.active_workers(), "worker"),
            player.workers
        );
        let cards = format!(
            "{} in hand. The limit in a break is {}.",
            several(hand as u8, "card"),
            player.hand_limit()
        );
        let order = (1..).zip(player.row).map(|(slot, card)| {
            let help = format!("Slot {slot}: {}", captions::action_name(card));
            (keys::action_emblem(card.kind, card.upgraded), help.into())
        });
        let worth = tracks::conservation_value(player.conservation);
        SeatPanel {
            score: self.game.score(self.table, seat),
            score_help: format!(
                "{} appeal, and {worth:+} for {} conservation.",
                player.appeal, player.conservation
            )
            .into(),
            figures: vec![
                count("money", player.money, "Money"),
                count("income", zoo.money_income(), income(&zoo)),
                track(Resource::Appeal),
                track(Resource::Conservation),
                track(Resource::Reputation),
                count(
                    "x",
                    player.x_tokens,
                    "X-tokens: each adds 1 to an action's strength",
                ),
                count("worker", player.active_workers(), workers),
                count("hand", hand as u32, cards),
            ],
            order: order.collect(),
            can_peek: true,
            place: Some(self.area(seat)),
            ..SeatPanel::default()
        }
    }

    pub fn icon_counts(&self) -> Vec<Count> {
        let icons = self.zoo.icons();
        let count = |icon| Count {
            picture: keys::badge(icon),
            count: icons[icon].into(),
            help: text![
                format!("{} icons in ", capital(&phrases::kind(icon))),
                self.seat,
                "’s zoo"
            ],
        };
        Icon::ALL.map(count).into()
    }

    pub fn gauges(&self) -> Vec<Gauge> {
        let gauge = |picture, words: String, (done, whole): (u8, u8), help: &str| Gauge {
            picture: keys::emblem(picture),
            words,
            done: done.into(),
            whole: whole.into(),
            help: help.into(),
        };
        let (table, players) = (self.table, self.table.players.len() as u8);
        if players > 1 {
            let (done, whole) = (table.break_steps, tracks::break_steps(players));
            let words = match (table.last_turns, whole.saturating_sub(done)) {
                _ if table.phase == Phase::Over => "The game is over".into(),
                (Some(_), left) => format!("Last turns; break in {left}"),
                (_, 0) => "The break is here".into(),
                (_, left) => format!("Break in {}", several(left, "step")),
            };
            let help = "Cards, and the money of Sponsors, move the break token. A break brings income and workers home, and hands go down to their limit.";
            return vec![gauge("break", words, (done, whole), help)];
        }
        let ((round, left), all) = (table.solo_round(), SOLO_ROUNDS.iter().sum::<u8>());
        let (played, score) = (table.solo_turns(), self.zoo.player.score());
        let turns = format!("{} left", several(all - played, "turn"));
        let length = SOLO_ROUNDS[usize::from(round) - 1];
        let earlier = table
            .challenge
            .scores
            .iter()
            .map(|&it| i32::from(it) - TARGET);
        let needed = TARGET - score - earlier.sum::<i32>();
        let points = match needed {
            ..=0 => "Target reached".into(),
            _ => format!("{needed} points needed"),
        };
        let progress = ((TARGET - needed).clamp(0, TARGET) as u8, TARGET as u8);
        let mut gauges = vec![
            gauge(
                "end",
                turns,
                (played, all),
                "The game is scored after 27 turns.",
            ),
            gauge(
                "appeal",
                points,
                progress,
                "Final scoring cards and sponsors add to it at the end.",
            ),
        ];
        if usize::from(round) < SOLO_ROUNDS.len() {
            let words = format!("Break in {}", several(left, "turn"));
            gauges.push(gauge(
                "break",
                words,
                (length - left, length),
                "A break follows each round but the last.",
            ));
        }
        gauges
    }

    pub fn verdict(&self) -> Text {
        let players = &self.table.players;
        let best = players.iter().map(|player| player.score()).max();
        let leaders = players.iter().filter(|it| Some(it.score()) == best).count();
        match players.len() {
            _ if self.table.phase != Phase::Over => Text::default(),
            1 => format!("A solo game is won with {} or more.", self.game.target()).into(),
            _ if leaders > 1 => "A tie goes to whoever supported more projects.".into(),
            _ => Text::default(),
        }
    }
}
