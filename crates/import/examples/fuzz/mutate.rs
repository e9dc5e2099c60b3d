//! Changes that keep most of a file's structure, and some that keep none.

use baize_rules::Chance;
use serde_json::{Value, json};

#[rustfmt::skip]
pub const NUMBERS: [&str; 26] = [
    "0", "1", "2", "3", "5", "7", "-1", "0.5", "1e-30", "0.004", "90", "180", "99", "100", "127",
    "128", "255", "256", "-129", "300", "32767", "65535", "9999999", "-9999999", "4294967296", "3e38",
];
#[rustfmt::skip]
pub const WORDS: [&str; 20] = [
    "", " ", "NaN", "inf", "\"", ",", ";", "\t", "\n", "\r", "\0", "é", "😀", "\u{feff}", "\u{ffff}",
    "</text>&", "[b]{x}", "../..", "-", "/",
];

pub fn below(chance: &mut Chance, count: usize) -> usize {
    chance.below(count.max(1) as u32) as usize
}

pub fn pick<T: Clone>(chance: &mut Chance, all: &[T]) -> T {
    all[below(chance, all.len())].clone()
}

pub fn one_in(chance: &mut Chance, count: usize) -> bool {
    below(chance, count) == 0
}

pub fn bytes(chance: &mut Chance, bytes: &mut Vec<u8>) {
    for _ in 0..=below(chance, 3) {
        let from = below(chance, bytes.len());
        let to = (from + 1 + below(chance, 8)).min(bytes.len());
        match below(chance, 8) {
            0 => bytes.truncate(from),
            1 => _ = bytes.drain(from..to),
            2 => _ = bytes.splice(from..from, pick(chance, &WORDS).bytes()),
            3 => bytes[from..to].fill(pick(chance, &[0, 0x7f, 0xff])),
            _ => bytes[from..to.min(from + 1)].fill(chance.bits() as u8),
        }
    }
}

fn paths(value: &Value, path: String, all: &mut Vec<String>) {
    match value {
        Value::Array(list) => (0..)
            .zip(list)
            .for_each(|(index, own)| paths(own, format!("{path}/{index}"), all)),
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, own)| paths(own, format!("{path}/{key}"), all)),
        _ => {}
    }
    all.push(path);
}

/// Changes a few values anywhere in it. `words` are some that mean something to its reader.
pub fn json(chance: &mut Chance, root: &mut Value, words: &[&str]) {
    let mut all = Vec::new();
    paths(root, String::new(), &mut all);
    for _ in 0..=below(chance, 2 + all.len() / 12) {
        let other = root
            .pointer(&pick(chance, &all))
            .cloned()
            .unwrap_or_default();
        let Some(value) = root.pointer_mut(&pick(chance, &all[..all.len().max(2) - 1])) else {
            continue;
        };
        match (value, below(chance, 10)) {
            (value, 0) => {
                *value = pick(
                    chance,
                    &[Value::Null, json!([]), json!({}), json!(true), other],
                )
            }
            (Value::Array(list), 1..4) => list.truncate(below(chance, list.len())),
            (Value::Array(list), _) if !list.is_empty() => {
                let again = pick(chance, list);
                list.extend(vec![again; pick(chance, &[1, 1, 2, 9])]);
            }
            (Value::Object(fields), 1..4) => fields.retain(|_, _| !one_in(chance, 3)),
            (Value::Object(fields), 4..7) => {
                fields.extend(other.as_object().cloned().unwrap_or_default())
            }
            (Value::Object(fields), _) => {
                let other = if one_in(chance, 2) {
                    json!([other])
                } else {
                    other
                };
                fields.insert(pick(chance, words).into(), other);
            }
            (Value::String(text), 1..4) => {
                *text += &pick(chance, &WORDS).repeat(pick(chance, &[1, 1, 500]))
            }
            (Value::String(text), _) => *text = pick(chance, words).into(),
            (value, _) => *value = pick(chance, &NUMBERS).parse().unwrap(),
        }
    }
}

/// Changes a few of the lines of a text, or of the cells or words that `separators` part.
pub fn text(chance: &mut Chance, text: &str, separators: &[char]) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for _ in 0..=below(chance, 2) {
        let (index, other) = (below(chance, lines.len()), pick(chance, &lines));
        let cut = |line: &str| Vec::from_iter(line.split_inclusive(separators).map(String::from));
        let (mut cells, others) = (cut(&lines[index]), cut(&other));
        match below(chance, 14) {
            0 => lines[index].clear(),
            1 => lines.insert(index, other),
            2 => lines.truncate(index + 1),
            _ if cells.is_empty() || others.is_empty() => {}
            way => {
                let place = below(chance, cells.len());
                let own = cells[place].trim_end_matches(separators);
                let new = match way {
                    3..7 => pick(chance, &NUMBERS).into(),
                    7 => format!("{own}{}", pick(chance, &WORDS)),
                    8 => [own; 2].join(pick(chance, &["", " "])),
                    9 => own.replacen(char::is_numeric, pick(chance, &NUMBERS), 1),
                    _ => others[place.min(others.len() - 1)]
                        .trim_end_matches(separators)
                        .into(),
                };
                cells[place] = new + &cells[place][own.len()..];
                lines[index] = cells.concat();
            }
        }
    }
    lines.join("\n")
}
