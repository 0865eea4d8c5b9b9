//! The order in which a case is shrunk: the largest cut first, then ever smaller ones.

use std::ops::Range;

/// `largest`, its half, its quarter and so on, down to 1.
pub fn sizes(largest: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(largest), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// For each of the `sizes`, the consecutive pieces of `0..length` of that size, from 0.
pub fn pieces(length: u32, largest: u32) -> impl Iterator<Item = Range<u32>> {
    sizes(largest)
        .flat_map(move |size| (0..length / size).map(move |at| at * size..(at + 1) * size))
}

#[cfg(test)]
mod tests {
    #[test]
    fn pieces_get_finer() {
        assert!(super::pieces(5, 4).eq([0..4, 0..2, 2..4, 0..1, 1..2, 2..3, 3..4, 4..5]));
    }
}
