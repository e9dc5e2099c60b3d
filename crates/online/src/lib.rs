//! What a server and its players say to each other, and a player's end of it.
