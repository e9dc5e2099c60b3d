mod bots;
mod guide;
mod play;
mod room;
mod saves;
mod signals;
mod undo;
