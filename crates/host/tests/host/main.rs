mod bots;
mod guide;
mod looking_back;
mod play;
mod room;
mod saves;
mod signals;
mod undo;
