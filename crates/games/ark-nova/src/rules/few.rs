//! A short list that is copied without allocating.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Few<T, const N: usize>([Option<T>; N]);

impl<T: Copy, const N: usize> Few<T, N> {
    pub fn iter(&self) -> impl Iterator<Item = T> + Clone + use<T, N> {
        self.0.into_iter().map_while(|item| item)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flatten()
    }

    pub fn get(&self, index: usize) -> Option<T> {
        *self.0.get(index)?
    }

    pub fn len(&self) -> usize {
        self.0.iter().take_while(|item| item.is_some()).count()
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    pub fn is_full(&self) -> bool {
        self.0[N - 1].is_some()
    }

    /// The rules keep every list short enough, so a full one is left as it is.
    pub fn push(&mut self, item: T) {
        if let Some(free) = self.0.iter_mut().find(|place| place.is_none()) {
            *free = Some(item);
        }
    }
}

impl<T: Copy + PartialEq, const N: usize> Few<T, N> {
    pub fn contains(&self, item: T) -> bool {
        self.0.contains(&Some(item))
    }

    /// Takes out the first that is equal, and says whether there was one.
    pub fn remove(&mut self, item: T) -> bool {
        let found = self.0.iter().position(|place| *place == Some(item));
        if let Some(at) = found {
            self.0[at] = None;
            self.0[at..].rotate_left(1);
        }
        found.is_some()
    }
}

impl<T: Copy, const N: usize> Default for Few<T, N> {
    fn default() -> Self {
        Self([None; N])
    }
}

impl<T: Copy, const N: usize> FromIterator<T> for Few<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter().fuse();
        Self(std::array::from_fn(|_| items.next()))
    }
}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for Few<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<T: Copy + Serialize, const N: usize> Serialize for Few<T, N> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

impl<'de, T: Copy + Deserialize<'de>, const N: usize> Deserialize<'de> for Few<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let items = Vec::<T>::deserialize(from)?;
        if items.len() > N {
            return Err(D::Error::custom(format!("this list has room for only {N}")));
        }
        Ok(items.into_iter().collect())
    }
}
