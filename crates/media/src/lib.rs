//! Players' own pictures and models, and the zip that carries them with a save.
