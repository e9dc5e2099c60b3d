mod bots;
mod play;
mod room;
mod saves;
mod signals;
mod undo;
