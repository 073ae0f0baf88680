//! A group of fields that most elements lack.

use std::ops::Deref;

use crate::arena::Arena;

pub trait Blank<'a>: Default + 'a {
    const BLANK: &'a Self;
}

/// Reads as blank, and costs one pointer, until it is first edited.
pub struct Sparse<'a, T>(Option<&'a mut T>);

impl<T> Default for Sparse<'_, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'a, T: Blank<'a>> Sparse<'a, T> {
    #[inline]
    pub fn edit(&mut self, arena: &'a Arena) -> &mut T {
        self.0.get_or_insert_with(|| arena.alloc(T::default()))
    }
}

impl<'a, T: Blank<'a>> Deref for Sparse<'a, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.as_deref().unwrap_or(T::BLANK)
    }
}
