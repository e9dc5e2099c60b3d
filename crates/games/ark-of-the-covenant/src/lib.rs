//! The Ark of the Covenant: rules, bot, layout and art.

pub mod tiles;
