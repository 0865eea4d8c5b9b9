//! A cached value that is computed from other values, in slices of work.

use crate::work::SlicedWork;

/// A value that is recomputed only when its key changes. A new key cancels the work for the old
/// one.
pub struct Derived<K, T>(Option<(K, SlicedWork<T>)>);

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Derived<K, T> {
    pub fn require<F: Future<Output = T> + 'static>(&mut self, key: K, start: impl FnOnce() -> F) {
        self.0.take_if(|(known, _)| *known != key);
        self.0.get_or_insert_with(|| (key, SlicedWork::new(start())));
    }

    /// Sets a value that is already known, so that it need not be computed.
    pub fn supply(&mut self, key: K, value: T) {
        self.0 = Some((key, SlicedWork::Ready(value)));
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
        self.0.iter_mut().for_each(|(_, sliced)| sliced.advance());
        was_pending
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_computed_again_only_for_a_new_key() {
        let mut derived = Derived::default();
        let values = [("a", 1), ("a", 2), ("b", 3)].map(|(key, value)| {
            derived.require(key, || async move { value });
            while crate::work::slice(|| derived.work()) {}
            derived.get().copied()
        });
        assert_eq!(values, [Some(1), Some(1), Some(3)]);
    }
}
