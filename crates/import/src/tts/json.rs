//! Reads the fields that matter, whatever their types, and stops as soon as a limit is passed.

use super::node::Node;
use baize_rules::Problem;
use baize_sandbox::{DEPTH_LIMIT, PIECE_LIMIT};
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::{collections::BTreeMap, fmt};

/// In characters. Links are the longest text that is used.
const TEXT_LIMIT: usize = 2_000;
/// About the bytes that the tree may take. 20,000 objects of a real file take two thirds of it.
const BUDGET: usize = 72 << 20;
const NODE_COST: usize = 40;
/// A field that is passed over takes time, if no room.
const PASSING_COST: usize = 16;

#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "Name", "Transform", "Nickname", "Description", "ColorDiffuse", "Locked", "Number", "FogColor",
    "posX", "posY", "posZ", "rotX", "rotY", "rotZ", "scaleX", "scaleY", "scaleZ",
    "x", "y", "z", "r", "g", "b", "Position", "Rotation", "Type", "Value", "Tags",
    "CardID", "DeckIDs", "FaceURL", "BackURL", "NumWidth", "NumHeight", "UniqueBack",
    "CustomImage", "ImageURL", "ImageSecondaryURL", "ImageScalar", "WidthScale",
    "CustomTile", "CustomToken", "CustomDice", "Thickness", "Stretch", "StandUp", "RotationValues",
    "CustomMesh", "MeshURL", "DiffuseURL", "TypeIndex", "Bag", "Order", "Counter", "Text",
    "fontSize", "SnapPoints", "AttachedSnapPoints", "Hands", "HandTransforms", "Color",
    "SaveName", "Table", "TableURL", "Grid", "Snapping",
];
const OBJECT_LISTS: &[&str] = &["ObjectStates", "ContainedObjects", "ChildObjects", "States"];
const NUMBERED: &[&str] = &["CustomDeck", "TabStates"];
/// Only whether these hold anything is kept.
#[rustfmt::skip]
const NOTICED: &[&str] = &[
    "LuaScript", "XmlUI", "Note", "Rules", "body", "Decals", "AttachedDecals", "VectorLines",
    "GMNotes",
];

pub(super) fn too_many_pieces() -> Problem {
    Problem::new(
        "The file has more than 20,000 pieces, the most that a table holds; delete some in \
         Tabletop Simulator and save it again.",
    )
}

pub(super) fn read(text: &str) -> Result<Node, Problem> {
    let (mut spent, mut parser) = (Spent::default(), serde_json::Deserializer::from_str(text));
    let reader = Reader {
        spent: &mut spent,
        role: Role::Plain,
        depth: 0,
    };
    let root = reader.deserialize(&mut parser);
    let root = root.and_then(|root| parser.end().map(|()| root));
    root.map_err(|error| {
        spent.refusal.unwrap_or_else(|| {
            Problem::new(format!(
                "The file is not whole JSON ({error}); save it again from Tabletop Simulator."
            ))
        })
    })
}

#[derive(Default)]
struct Spent {
    bytes: usize,
    objects: usize,
    refusal: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Plain,
    Objects,
    Object,
    Numbered,
    Noticed,
}

struct Reader<'a> {
    spent: &'a mut Spent,
    role: Role,
    /// How many objects it is inside.
    depth: usize,
}

impl Reader<'_> {
    fn refuse<T, E: de::Error>(&mut self, refusal: Problem) -> Result<T, E> {
        self.spent.refusal = Some(refusal);
        Err(E::custom("past a limit"))
    }

    fn spend<E: de::Error>(&mut self, bytes: usize) -> Result<(), E> {
        self.spent.bytes += bytes;
        if self.spent.bytes <= BUDGET {
            return Ok(());
        }
        self.refuse(Problem::new(
            "The file describes more than a table of 20,000 pieces can hold; delete some pieces \
             or snap points in Tabletop Simulator and save it again.",
        ))
    }

    fn enter_object<E: de::Error>(&mut self) -> Result<(), E> {
        if self.depth > DEPTH_LIMIT {
            return self.refuse(Problem::new(format!(
                "The file has objects inside each other more than {DEPTH_LIMIT} deep; take some \
                 out in Tabletop Simulator and save it again."
            )));
        }
        (self.depth, self.spent.objects) = (self.depth + 1, self.spent.objects + 1);
        // Decks and zones are objects but not pieces. The exact count is made afterwards.
        if self.spent.objects > 2 * PIECE_LIMIT {
            return self.refuse(too_many_pieces());
        }
        Ok(())
    }

    fn inner(&mut self, role: Role) -> Reader<'_> {
        Reader {
            spent: self.spent,
            role,
            depth: self.depth,
        }
    }

    fn entry(&mut self) -> Reader<'_> {
        self.inner(match self.role {
            Role::Objects => Role::Object,
            _ => Role::Plain,
        })
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(mut self, from: D) -> Result<Node, D::Error> {
        self.spend(NODE_COST)?;
        if self.role != Role::Noticed {
            return from.deserialize_any(self);
        }
        let raw: &RawValue = de::Deserialize::deserialize(from)?;
        let inside = raw.get().trim_matches(['"', '[', ']', '{', '}']).trim();
        Ok(Node::Number(f64::from(!matches!(inside, "" | "null"))))
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Nothing)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Number(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Number(value))
    }

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<Node, E> {
        let end = text.char_indices().nth(TEXT_LIMIT);
        let text = &text[..end.map_or(text.len(), |(end, _)| end)];
        self.spend(text.len() + PASSING_COST)?;
        Ok(Node::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut from: A) -> Result<Node, A::Error> {
        let mut list = Vec::new();
        while let Some(node) = from.next_element_seed(self.entry())? {
            list.push(node);
        }
        Ok(Node::List(list.into()))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut from: A) -> Result<Node, A::Error> {
        if matches!(self.role, Role::Objects | Role::Numbered) {
            let mut entries = BTreeMap::new();
            while let Some(number) = from.next_key_seed(Key(|key| key.trim().parse().ok()))? {
                // An entry with a wrong or repeated key is kept, under one that nothing names.
                let spare = u32::MAX - entries.len() as u32;
                let number = number.filter(|number| !entries.contains_key(number));
                self.spend(NODE_COST)?;
                entries.insert(number.unwrap_or(spare), from.next_value_seed(self.entry())?);
            }
            self.spend(8 * NODE_COST)?;
            return Ok(Node::Numbered(entries.into()));
        }
        if self.role == Role::Object {
            self.enter_object()?;
        }
        let mut fields = Vec::new();
        while let Some(known) = from.next_key_seed(Key(known))? {
            if let Some((name, role)) = known {
                fields.push((name, from.next_value_seed(self.inner(role))?));
            } else {
                self.spend(PASSING_COST)?;
                from.next_value::<IgnoredAny>()?;
            }
        }
        Ok(Node::Fields(fields.into()))
    }
}

/// Letter case does not matter, as it does not to Tabletop Simulator.
fn known(key: &str) -> Option<(&'static str, Role)> {
    let roles = [
        (FIELDS, Role::Plain),
        (OBJECT_LISTS, Role::Objects),
        (NUMBERED, Role::Numbered),
        (NOTICED, Role::Noticed),
    ];
    roles.into_iter().find_map(|(names, role)| {
        let name = names.iter().find(|name| name.eq_ignore_ascii_case(key))?;
        Some((*name, role))
    })
}

/// Makes something of a key without copying it.
struct Key<T>(fn(&str) -> T);

impl<'de, T> DeserializeSeed<'de> for Key<T> {
    type Value = T;

    fn deserialize<D: de::Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        from.deserialize_str(self)
    }
}

impl<T> Visitor<'_> for Key<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<T, E> {
        Ok(self.0(key))
    }
}
