//! Every game, behind one type-erased interface.
