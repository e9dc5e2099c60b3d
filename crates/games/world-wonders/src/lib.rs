//! World Wonders: rules, bot, table and art.
#![allow(dead_code)]

pub mod components;
