use baize_pieces::Key;

/// Something printed in a game's box, which a preview shows and an owner's scan may replace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    /// What a scan of it is called. It is the same in every set-up.
    pub name: String,
    /// `None` if only another set-up has it, like the underside of a board.
    pub face: Option<Key>,
    /// Its other pictures. One that ends in `/` or `#` stands for every key that begins so.
    also: Vec<String>,
}

impl Component {
    /// Named after its key, as `tile/T01` is `tile-T01`.
    pub fn of(face: impl Into<Key>) -> Self {
        let face = face.into();
        Self::named(face.as_str().replace('/', "-"), Some(face))
    }

    pub fn named(name: impl Into<String>, face: Option<Key>) -> Self {
        Self {
            name: name.into(),
            face,
            also: Vec::new(),
        }
    }

    pub fn also(mut self, key: impl ToString) -> Self {
        self.also.push(key.to_string());
        self
    }

    pub fn is_shown_by(&self, key: &Key) -> bool {
        let is_other = |other: &String| match other.ends_with(['/', '#']) {
            true => key.as_str().starts_with(other),
            false => key.as_str() == other,
        };
        self.face.as_ref() == Some(key) || self.also.iter().any(is_other)
    }
}
