//! Enlarged cards: a larger picture, and every sign beside its meaning.

use super::{When, homes, parted, picture, points, steps, stock, theme};
use crate::art::lettering::{title, wrap};
use crate::art::palette::*;
use crate::art::rebus;
use crate::art::shapes::rounded;
use crate::art::sign::{Sign, row};
use crate::components::{
    Animal, Card, Components, Condition, Effect, Face, GoalCard, Icons, Project, Resource, Sponsor,
};
use crate::words::phrases::{self, amount, capital, continued, join};
use crate::words::{effects, help};
use baize_art::Face::Text;
use baize_pieces::{Rgb, Svg};

const SIZE: [f32; 2] = [300.0, 420.0];

/// Some signs, and what they mean.
pub struct Entry {
    signs: Vec<Sign>,
    words: String,
    ground: Rgb,
}

impl Entry {
    pub fn new(signs: Vec<Sign>, words: impl Into<String>) -> Self {
        let words = words.into();
        Self {
            signs,
            words,
            ground: PAPER,
        }
    }

    pub fn on(self, colour: Rgb) -> Self {
        Self {
            ground: paler(colour, 0.8),
            ..self
        }
    }
}

/// The picture takes what room the words leave, and the words shrink only if that is too little.
pub fn page(colour: Rgb, name: &str, subject: &str, mut entries: Vec<Entry>) -> Svg {
    entries.retain(|entry| !entry.words.is_empty());
    let lines = |entry: &Entry, size: f32| wrap(&entry.words, Text, 220.0 / size);
    let height = |entry: &Entry, size: f32| {
        (lines(entry, size).len() as f32 * size * 1.16 + 5.0)
            .max(size * if entry.signs.len() > 3 { 2.9 } else { 1.9 })
    };
    let whole = |size: f32| entries.iter().map(|entry| height(entry, size)).sum::<f32>();
    let sizes = [(14.0, 180.0), (13.0, 205.0), (12.0, 225.0), (11.0, 250.0)];
    let size = sizes
        .into_iter()
        .find(|&(size, room)| whole(size) <= room)
        .map_or(10.0, |own| own.0);
    let tall = (368.0 - whole(size)).clamp(60.0, 213.0);
    let spare = (368.0 - tall - whole(size)) / entries.len().max(1) as f32;

    let mut canvas = stock(SIZE, colour);
    title(
        &mut canvas,
        name,
        [150.0, 20.0],
        24.0,
        280.0,
        if colour == ANIMAL { INK } else { WHITE },
    );
    // A low picture is made narrower, since cropping it further would cut off heads.
    let wide = (tall * 1.4).min(284.0);
    canvas.fill(
        &rounded([8.0, 38.0], [284.0, tall], 11.0),
        darker(colour, 0.3),
    );
    picture(
        &mut canvas,
        subject,
        [150.0 - wide / 2.0, 38.0],
        [wide, tall],
    );
    let mut top = 44.0 + tall;
    for entry in &entries {
        let (lines, height) = (lines(entry, size), height(entry, size) + spare);
        let middle = top + height / 2.0;
        canvas.fill(
            &rounded([8.0, top], [284.0, height - 1.0], 4.0),
            entry.ground,
        );
        let rows = entry.signs.len().div_ceil(3).max(1);
        let pitch = ((height - 3.0) / rows as f32).min(26.0);
        for (index, signs) in entry
            .signs
            .chunks(entry.signs.len().div_ceil(rows).max(1))
            .enumerate()
        {
            let y = middle - 0.5 + pitch * (index as f32 - (rows - 1) as f32 / 2.0);
            row(&mut canvas, signs, [37.0, y], pitch / 2.0 - 0.3, 54.0);
        }
        for (index, line) in lines.iter().enumerate() {
            let y = middle + (index as f32 - (lines.len() - 1) as f32 / 2.0) * size * 1.16;
            canvas.text_from(line, [68.0, y - 1.0], size, Text, INK);
        }
        top += height;
    }
    canvas.finish()
}

pub fn full(components: &Components, card: Card) -> Option<Svg> {
    let number = card.number().to_string();
    let (colour, subject, mut entries) = match components.face(card)? {
        Face::Animal(own) => (ANIMAL, &own.name, animal(components, own)),
        Face::Sponsor(own) => (SPONSOR, &number, sponsor(components, own)),
        Face::Project(own) => (PROJECT, &number, project(own)),
    };
    if components.has_wave(card) {
        entries.push(Entry::new(vec![rebus::wave()], help::WAVE).on(WATER));
    }
    Some(page(colour, components.name(card), subject, entries))
}

fn listed(opening: &str, items: impl Iterator<Item = String>) -> String {
    match join(items, "and") {
        items if items.is_empty() => items,
        items => format!("{opening} {items}."),
    }
}

fn conditions(components: &Components, all: &[Condition]) -> Entry {
    let said = |&condition: &Condition| {
        let is_raised = components.edition.solo && matches!(condition, Condition::AppealAtMost(_));
        phrases::condition(condition, 0) + if is_raised { " above your start" } else { "" }
    };
    let signs = all.iter().copied().map(rebus::condition).collect();
    Entry::new(signs, listed("You need", all.iter().map(said))).on(CONDITION)
}

fn icons(icons: Icons) -> Entry {
    let name = |(icon, count)| match count {
        1 => phrases::kind(icon),
        _ => format!("{count} {}", phrases::kind(icon)),
    };
    Entry::new(
        rebus::icons(icons),
        listed("Icons:", icons.iter().map(name)),
    )
}

fn animal(components: &Components, animal: &Animal) -> Vec<Entry> {
    let (terrain, _) = parted(animal.icons);
    let gains: Vec<_> = points(animal).into_iter().rev().collect();
    let gain = |&(gain, count): &(Resource, u8)| amount(count, gain);
    let mut entries = vec![
        Entry::new(
            vec![
                Sign::value(Resource::Money, animal.cost),
                rebus::class(animal.class()),
            ],
            format!(
                "Costs {}. A {} animal (size {}).",
                animal.cost,
                animal.class().name(),
                animal.size
            ),
        ),
        Entry::new(
            [homes(animal), rebus::icons(terrain)].concat(),
            format!("Takes {}.", phrases::homes(components, animal)),
        ),
        conditions(components, &animal.conditions),
        icons(animal.icons),
        Entry::new(
            gains
                .iter()
                .map(|&(gain, count)| Sign::value(gain, count))
                .collect(),
            listed("Gain", gains.iter().map(gain)),
        ),
    ];
    for &ability in &animal.abilities {
        let words = help::ability(ability);
        entries.push(Entry::new(rebus::effect(ability), words).on(ANIMAL));
    }
    if let Some(reef) = animal.reef {
        let words = format!(
            "Now, and with each later reef dweller: {}",
            continued(&effects::sentence(reef))
        );
        entries.push(
            Entry::new([vec![rebus::reef()], rebus::effect(reef)].concat(), words).on(ANIMAL),
        );
    }
    entries
}

fn sponsor(components: &Components, sponsor: &Sponsor) -> Vec<Entry> {
    let person = if sponsor.person { " A person." } else { "" };
    let mut entries = vec![
        Entry::new(
            vec![Sign::strength(sponsor.level)],
            format!("Takes strength {}.{person}", sponsor.level),
        ),
        conditions(components, &sponsor.conditions),
        icons(sponsor.icons),
    ];

    if let Some(tile) = sponsor.tile {
        let words = help::building(components, tile);
        entries.push(Entry::new(vec![Sign::building(components.shape(tile))], words).on(ANIMAL));
    }

    let end = sponsor
        .end_game
        .map(|(gain, amount)| Effect::Gain(gain, amount));
    for (when, opening, words) in [
        (When::Now, "Now", effects::sentences(&sponsor.on_play)),
        (
            When::Always,
            "From now on",
            effects::lasting(&sponsor.ongoing),
        ),
        (
            When::Income,
            "In each break",
            effects::sentences(&sponsor.income),
        ),
        (When::End, "At the end", effects::sentences(end.as_slice())),
    ] {
        let (glyph, colour) = when.style();
        if !words.is_empty() {
            entries.push(
                Entry::new(
                    vec![Sign::glyph(glyph, colour)],
                    format!("{opening}: {}", continued(&words)),
                )
                .on(colour),
            );
        }
    }
    entries
}

fn project(project: &Project) -> Vec<Entry> {
    let about = help::support(project);
    let mut entries = vec![Entry::new(theme(project.slots[0].need), about)];
    for slot in &project.slots {
        let (need, reward) = (phrases::need(slot.need), effects::sentences(&slot.reward));
        let words = format!("{}: {}", capital(&need), continued(&reward));
        entries.push(Entry::new(rebus::effects(&slot.reward), words).on(PROJECT));
    }
    if !project.founder_bonus.is_empty() {
        let words = format!(
            "For whoever brings it into play: {}",
            continued(&effects::sentences(&project.founder_bonus))
        );
        entries.push(Entry::new(rebus::effects(&project.founder_bonus), words));
    }
    entries
}

pub fn full_goal(goal: &GoalCard) -> Svg {
    let measure = goal.amount.measure();
    let counted = measure
        .map(|of| phrases::measure(of, true))
        .unwrap_or_default();
    let words = format!("At the end of the game, count {counted}.");
    let mut entries = vec![Entry::new(
        measure.map(rebus::measure).unwrap_or_default(),
        words,
    )];
    for (need, points) in steps(goal.amount) {
        let signs = vec![Sign::value(Resource::Conservation, points)];
        entries.push(Entry::new(signs, format!("With {need}: {points} conservation.")).on(PROJECT));
    }
    page(GOAL, &goal.name, &format!("goal-{}", goal.id.0), entries)
}
