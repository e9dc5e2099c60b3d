//! The whole app without its renderer, played through window events.

mod afterwards;
mod components;
mod deals;
mod dense;
mod driver;
mod figures;
mod files;
mod guides;
mod keyboard;
mod meters;
mod moves;
mod online;
mod plans;
mod sandbox;
mod settings;
mod shapes;
mod table_alone;
mod tts;
mod whole_game;
