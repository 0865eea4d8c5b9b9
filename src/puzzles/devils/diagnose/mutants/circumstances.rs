//! The circumstances to which a mutant's fault can be limited.

use std::cmp::Ordering::{self, Greater, Less};

use crate::puzzles::devils::model::board::{Case, is_dark};

/// Something that is true of some seconds of a case.
#[derive(Clone, Copy)]
pub enum Circumstance {
    Always,
    SecondAtMost(u32),
    SecondModuloFour(u32),
    AmongLastSeconds(u32),
    LongAfterXillsSecond,
    HeadingSideways,
    HeadingDownOrRight,
    HeadingDownOrLeft,
    OnDarkCell,
    OddSize,
    SizeAtMost(u32),
    OnOgresCell,
    InOgresRow,
    InOgresColumn,
    /// How the angel's row and column compare with the ogre's.
    FromOgre(Ordering, Ordering),
    OnZahhaksStart,
    ZahhakMeetsBottomFirst,
    ZahhakHasBounced,
}

pub const CIRCUMSTANCES: &[Circumstance] = {
    use Circumstance::*;
    &[
        Always,
        SecondAtMost(1),
        SecondAtMost(2),
        SecondAtMost(4),
        SecondAtMost(8),
        SecondAtMost(12),
        SecondModuloFour(1),
        SecondModuloFour(3),
        AmongLastSeconds(2),
        AmongLastSeconds(1),
        LongAfterXillsSecond,
        HeadingSideways,
        HeadingDownOrRight,
        HeadingDownOrLeft,
        OnDarkCell,
        OddSize,
        SizeAtMost(10),
        OnOgresCell,
        InOgresRow,
        InOgresColumn,
        FromOgre(Less, Less),
        FromOgre(Less, Greater),
        FromOgre(Greater, Less),
        FromOgre(Greater, Greater),
        OnZahhaksStart,
        ZahhakMeetsBottomFirst,
        ZahhakHasBounced,
    ]
};

impl Circumstance {
    pub fn holds(self, case: Case, second: u32) -> bool {
        let Case { size, ogre, .. } = case;
        let angel = case.angel_at(second);
        let (down, across) = case.heading().delta();
        let [bottom, right] = case.bounces();
        match self {
            Self::Always => true,
            Self::SecondAtMost(limit) => second <= limit,
            Self::SecondModuloFour(remainder) => second % 4 == remainder,
            Self::AmongLastSeconds(count) => second + count > size,
            Self::LongAfterXillsSecond => second > case.xill.row + 2,
            Self::HeadingSideways => down == 0,
            Self::HeadingDownOrRight => down + across > 0,
            Self::HeadingDownOrLeft => down > across,
            Self::OnDarkCell => is_dark(angel),
            Self::OddSize => size % 2 == 1,
            Self::SizeAtMost(limit) => size <= limit,
            Self::OnOgresCell => angel == ogre,
            Self::InOgresRow => angel.row == ogre.row,
            Self::InOgresColumn => angel.column == ogre.column,
            Self::FromOgre(row, column) => {
                angel.row.cmp(&ogre.row) == row && angel.column.cmp(&ogre.column) == column
            }
            Self::OnZahhaksStart => angel == case.zahhak,
            Self::ZahhakMeetsBottomFirst => bottom < right,
            Self::ZahhakHasBounced => bottom.min(right) < second,
        }
    }
}
