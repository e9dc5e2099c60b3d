//! The list of what can be taken out.

use crate::keys::{key, note_face};
use crate::palette::{CHIPS, CLOTHS, CRIMSON, HANDFUL, IVORY, WALNUT, die_tint};
use crate::{Die, dice::SIDES, models::SQUARE, pack::Card};
use baize_pieces::{
    BagOrder, Guide, GuideForm, Item, Key, Kind, Lattice, Pile, Pose, Posture, Rgb,
};

/// One thing, or one set of things, to take out.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub group: &'static str,
    /// Other words that a search finds it by.
    pub keywords: &'static str,
    pub picture: Key,
    /// Posed about the origin, each after what it lies on.
    pub piles: Vec<Pile>,
}

const SQUARES: Lattice = Lattice {
    hex: false,
    pitch: SQUARE,
    cells: [8, 8],
    captures: false,
};

/// A name, keywords and piles.
type Row = (String, &'static str, Vec<Pile>);

/// Everything in the chest, in the order in which it is shown.
pub fn entries() -> Vec<Entry> {
    let groups = [
        ("Dice", dice()),
        ("Cards and tiles", cards_and_tiles()),
        ("Figures", figures()),
        ("Tokens", tokens()),
        ("Sets", sets()),
        ("Bags", bags()),
        ("Tools", tools()),
    ];
    let entry = |group, (name, keywords, piles): Row| {
        let picture = key(&format!("icon/{}", name.to_lowercase().replace(' ', "-")));
        Entry {
            name,
            group,
            keywords,
            picture,
            piles,
        }
    };
    groups
        .into_iter()
        .flat_map(|(group, rows)| rows.into_iter().map(move |row| entry(group, row)))
        .collect()
}

/// The entries that have every word, in any case, in their name, group or keywords.
pub fn search(words: &str) -> Vec<Entry> {
    let words = words.to_lowercase();
    let mut found = entries();
    found.retain(|entry| {
        let text = format!("{} {} {}", entry.name, entry.group, entry.keywords).to_lowercase();
        words.split_whitespace().all(|word| text.contains(word))
    });
    found
}

fn item(name: &str, family: &str, model: &str) -> Item {
    Item {
        name: name.into(),
        family: family.into(),
        model: key(model),
        ..Item::default()
    }
}

fn printed(item: Item, kind: Kind, face: &str, back: &str) -> Item {
    Item {
        kind,
        face: Some(key(face)),
        back: Some(key(back)),
        ..item
    }
}

fn tinted(item: Item, tint: Rgb) -> Item {
    Item {
        tint: Some(tint),
        ..item
    }
}

fn face_down(item: Item) -> Item {
    Item {
        posture: Posture::FaceDown,
        ..item
    }
}

fn alone(item: Item, keywords: &'static str) -> Row {
    stack(&item.name.clone(), keywords, vec![item])
}

fn stack(name: &str, keywords: &'static str, items: Vec<Item>) -> Row {
    (
        name.into(),
        keywords,
        vec![Pile {
            items,
            ..Pile::default()
        }],
    )
}

fn die(sides: u8, shows: u8, tint: Rgb) -> Item {
    let (name, atlas) = (format!("d{sides}"), format!("die/{sides}"));
    let spin = Die::with(sides)
        .expect("the chest has such a die")
        .resting(shows);
    let die = printed(
        item(&name, "die", &name),
        Kind::Die { sides, shows },
        &atlas,
        &atlas,
    );
    Item {
        posture: Posture::Tumbled(spin),
        ..tinted(die, tint)
    }
}

fn dice() -> Vec<Row> {
    const KEYWORDS: &str = "die roll random polyhedral";
    let handful = |name: &str, count: u8| {
        let piles = (0..count).zip(HANDFUL).map(|(index, tint)| {
            let x = 3.0 * (f32::from(index) - f32::from(count - 1) / 2.0);
            Pile::of(die(6, 6 - index, tint), Pose::at([x, 0.0]))
        });
        (name.into(), "die roll random d6 pips", piles.collect())
    };
    let singles = SIDES.map(|sides| alone(die(sides, sides, die_tint(sides)), KEYWORDS));
    singles
        .into_iter()
        .chain([handful("Two dice", 2), handful("Five dice", 5)])
        .collect()
}

fn cards_and_tiles() -> Vec<Row> {
    let card = |card: Card| {
        let face = format!("card/{}", card.slug());
        face_down(printed(
            item(&card.name(), "card", "card"),
            Kind::Card,
            &face,
            "back/card",
        ))
    };
    let domino = |high: u8, low: u8| {
        let (name, face) = (
            format!("Domino {high}-{low}"),
            format!("domino/{high}-{low}"),
        );
        face_down(printed(
            item(&name, "domino", "domino"),
            Kind::Card,
            &face,
            "back/domino",
        ))
    };
    let dominoes = (0..=6).flat_map(|high| (0..=high).map(move |low| domino(high, low)));
    vec![
        stack(
            "Playing cards",
            "deck pack poker bridge rummy joker 52",
            Card::all().map(card).collect(),
        ),
        stack("Dominoes", "double six bones", dominoes.collect()),
    ]
}

fn figures() -> Vec<Row> {
    vec![
        alone(
            item("Meeple", "meeple", "meeple"),
            "wooden worker follower person",
        ),
        alone(item("Pawn", "pawn", "pawn"), "wooden marker player piece"),
        alone(item("Cube", "cube", "cube"), "wooden resource block"),
    ]
}

fn tokens() -> Vec<Row> {
    let coin = printed(
        item("Coin", "coin", "coin"),
        Kind::Coin,
        "coin/heads",
        "coin/tails",
    );
    let chips = CHIPS.map(|(value, _)| {
        let face = format!("chip/{value}");
        let chip = printed(
            item(&format!("Chip of {value}"), "chip", "chip"),
            Kind::Card,
            &face,
            &face,
        );
        stack(
            &format!("Chips of {value}"),
            "poker money bet",
            vec![chip; 20],
        )
    });
    let singles = [
        alone(item("Disc", "disc", "disc"), "wooden marker disk"),
        alone(coin, "flip toss heads tails money"),
    ];
    singles.into_iter().chain(chips).collect()
}

fn board(captures: bool) -> Pile {
    let grid = GuideForm::Grid(Lattice {
        captures,
        ..SQUARES
    });
    let board = Item {
        guides: vec![Guide::new([0.0; 2], grid, &["chessman", "draught"])],
        ..printed(
            item("Chessboard", "board", "board"),
            Kind::Plain,
            "board",
            "back/board",
        )
    };
    Pile {
        locked: true,
        ..Pile::of(board, Pose::default())
    }
}

fn sets() -> Vec<Row> {
    const BACK_RANK: [&str; 8] = [
        "rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook",
    ];
    let man = |(side, tint): (&str, Rgb), kind: &str, family: &str, square: [u16; 2]| {
        let man = item(&format!("{side} {kind}"), family, &format!("man/{kind}"));
        Pile::of(tinted(man, tint), Pose::at(SQUARES.centre(square)))
    };
    let (white, black, red) = (("White", IVORY), ("Black", WALNUT), ("Red", CRIMSON));
    let (mut chess, mut draughts) = (vec![board(true)], vec![board(false)]);
    for rank in 0..8 {
        let (player, draughts_player) = if rank < 4 {
            (white, white)
        } else {
            (black, red)
        };
        for (file, officer) in (0..).zip(BACK_RANK) {
            match rank {
                0 | 7 => chess.push(man(player, officer, "chessman", [file, rank])),
                1 | 6 => chess.push(man(player, "pawn", "chessman", [file, rank])),
                _ => {}
            }
            if !(3..5).contains(&rank) && (file + rank) % 2 == 0 {
                draughts.push(man(draughts_player, "draught", "draught", [file, rank]));
            }
        }
    }
    vec![
        (
            "Chess set".into(),
            "board king queen rook bishop knight",
            chess,
        ),
        ("Draughts set".into(), "board checkers", draughts),
        (
            "Chessboard".into(),
            "checkerboard squares grid",
            vec![board(true)],
        ),
    ]
}

fn bags() -> Vec<Row> {
    let bags = [
        ("Bag", BagOrder::Random, "pouch container random draw"),
        (
            "Ordered bag",
            BagOrder::NewestFirst,
            "pouch container stack",
        ),
        (
            "Endless bag",
            BagOrder::Endless,
            "pouch container infinite supply copies",
        ),
    ];
    let bag = |((name, order, keywords), cloth)| {
        alone(
            Item {
                kind: Kind::Bag(order),
                ..tinted(item(name, "bag", "bag"), cloth)
            },
            keywords,
        )
    };
    bags.into_iter().zip(CLOTHS).map(bag).collect()
}

fn tools() -> Vec<Row> {
    const INVITATION: &str = "Right-click to write here";
    let counter = printed(
        item("Counter", "counter", "plaque"),
        Kind::Counter(0),
        "counter",
        "back/plaque",
    );
    let timer = printed(
        item("Timer", "timer", "plaque"),
        Kind::Timer(60),
        "timer",
        "back/plaque",
    );
    let note = Item {
        kind: Kind::Note(INVITATION.into()),
        face: Some(note_face(INVITATION)),
        back: Some(note_face("")),
        ..item("Note", "note", "note")
    };
    let ruler = printed(
        item("Ruler", "ruler", "ruler"),
        Kind::Plain,
        "ruler",
        "back/ruler",
    );
    vec![
        alone(counter, "score points tally number life"),
        alone(timer, "clock countdown stopwatch seconds"),
        alone(note, "sticky text write paper label"),
        alone(ruler, "measure distance centimetres inches"),
    ]
}
