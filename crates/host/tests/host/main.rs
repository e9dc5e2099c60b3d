mod bots;
mod play;
mod room;
mod saves;
mod undo;
