//! A value that follows from others, and may take a while.

use crate::work::Task;

/// It is worked out again only when its key changes, which also cancels the work on the old one.
pub struct Derived<K, T>(Option<(K, Task<T>)>);

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Derived<K, T> {
    pub fn require<F: Future<Output = T> + 'static>(&mut self, key: K, start: impl FnOnce() -> F) {
        self.0.take_if(|(known, _)| *known != key);
        self.0.get_or_insert_with(|| (key, Task::new(start())));
    }

    /// Takes a value that is known already.
    pub fn supply(&mut self, key: K, value: T) {
        self.0 = Some((key, Task::Ready(value)));
    }

    pub fn follows(&self, key: &K) -> bool {
        self.0.as_ref().is_some_and(|(known, _)| known == key)
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn get(&self) -> Option<&T> {
        self.0.as_ref()?.1.result()
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some() && self.get().is_none()
    }

    /// Advances the work, and says whether there was any.
    pub fn work(&mut self) -> bool {
        let was_pending = self.is_pending();
        self.0.iter_mut().for_each(|(_, task)| task.advance());
        was_pending
    }
}
