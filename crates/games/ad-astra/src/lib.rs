//! Ad Astra: rules, bot, table and art.

#![allow(dead_code, unused_imports)]

pub mod components;
