//! Ark Nova with Marine Worlds: rules, bot, table and art.

pub mod art;
pub mod components;
