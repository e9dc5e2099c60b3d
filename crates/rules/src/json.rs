use crate::Problem;
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};
use std::{fmt, sync::Arc};

/// A view, action or position of any game, as compact text that is cheap to clone.
///
/// Two are equal when their texts are, which holds for equal values of one type.
#[derive(Clone, Serialize)]
pub struct Json(Arc<RawValue>);

impl Json {
    /// # Panics
    /// If the type has no JSON form, as a map with keys that are not text has none.
    pub fn of(value: &impl Serialize) -> Self {
        let raw = to_raw_value(value).expect("the type should have a JSON form");
        Self(raw.into())
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_json::from_str(self.as_str()).map_err(|error| {
            // A place in the compact text is not a place in anything that a person wrote.
            let place = format!(" at line {} column {}", error.line(), error.column());
            Problem::new(format!("{}.", error.to_string().trim_end_matches(&place)))
        })
    }

    pub fn as_str(&self) -> &str {
        self.0.get()
    }

    /// Indented, with whatever is short kept on one line.
    pub(crate) fn readable(&self) -> String {
        let mut out = String::new();
        indent(self.as_str(), 0, &mut out);
        out + "\n"
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        let text = raw.get();
        let mut compact = String::with_capacity(text.len());
        let mut from = 0;
        for mark in marks(text).filter(|mark| mark.byte.is_ascii_whitespace()) {
            compact += &text[from..mark.at];
            from = mark.at + 1;
        }
        compact += &text[from..];
        let raw = RawValue::from_string(compact).map_err(serde::de::Error::custom)?;
        Ok(Self(raw.into()))
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Json {}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// How many lists and objects lie inside one another.
pub(crate) fn depth(text: &str) -> usize {
    marks(text).map(|mark| mark.depth).max().unwrap_or(0)
}

/// A byte that is outside every string.
struct Mark {
    at: usize,
    byte: u8,
    /// How many brackets are open after it.
    depth: usize,
}

fn marks(text: &str) -> impl Iterator<Item = Mark> {
    let (mut quoted, mut escaped, mut depth) = (false, false, 0usize);
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' => quoted = !quoted,
            _ if quoted => {}
            _ => {
                match byte {
                    b'[' | b'{' => depth += 1,
                    b']' | b'}' => depth = depth.saturating_sub(1),
                    _ => {}
                }
                return Some(Mark { at, byte, depth });
            }
        }
        None
    })
}

fn indent(value: &str, level: usize, out: &mut String) {
    const SHORT: usize = 100;
    if value.len() <= SHORT || !value.starts_with(['[', '{']) {
        *out += value;
        return;
    }
    let last = value.len() - 1;
    let new_line = |level| format!("\n{}", "  ".repeat(level));
    *out += &value[..1];
    *out += &new_line(level + 1);
    let mut from = 1;
    for mark in marks(value).filter(|mark| mark.depth == 1 && b",:".contains(&mark.byte)) {
        indent(&value[from..mark.at], level + 1, out);
        *out += &match mark.byte {
            b':' => ": ".to_owned(),
            _ => format!(",{}", new_line(level + 1)),
        };
        from = mark.at + 1;
    }
    indent(&value[from..last], level + 1, out);
    *out += &new_line(level);
    *out += &value[last..];
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_is_dropped_but_not_inside_strings() {
        let json: Json = serde_json::from_str("{ \"a b\" :\r\n [1, \"\\\" [é\\\\\" ] }").unwrap();
        assert_eq!(json.as_str(), r#"{"a b":[1,"\" [é\\"]}"#);
        assert_eq!(depth(json.as_str()), 2);
    }

    #[test]
    fn only_what_is_long_is_broken_over_lines() {
        let long = "a,b:".repeat(30);
        let json = Json::of(&serde_json::json!({ "long": [long, 1], "short": [1, 2] }));
        let expected =
            format!("{{\n  \"long\": [\n    \"{long}\",\n    1\n  ],\n  \"short\": [1,2]\n}}\n");
        assert_eq!(json.readable(), expected);
    }
}
