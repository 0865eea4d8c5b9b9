//! The user's stored progress through a lesson.

use crate::framework::PartIndex;
use crate::words::joined;

/// The part that the user opened last, and the parts completed.
///
/// The stored text counts from 1, and has up to four lines:
///
/// ```text
/// at 6          the chapter that was open last
/// done 1 2      the chapters of which every part is done
/// part 2        the part that was open last, unless it is the first
/// parts 6.1     the parts that are done in other chapters, if any
/// ```
#[derive(Default)]
pub struct LessonLog {
    latest: PartIndex,
    done_chapters: Vec<usize>,
    done_parts: Vec<PartIndex>,
}

impl LessonLog {
    pub fn latest(&self) -> PartIndex {
        self.latest
    }

    pub fn is_part_done(&self, index: PartIndex) -> bool {
        self.done_chapters.contains(&index.chapter) || self.done_parts.contains(&index)
    }

    pub fn is_chapter_done(&self, chapter: usize, part_count: usize) -> bool {
        (0..part_count).all(|part| self.is_part_done(PartIndex { chapter, part }))
    }

    pub fn note_opened(&mut self, index: PartIndex) {
        self.latest = index;
    }

    /// `part_count` is the number of parts in the chapter.
    pub fn note_done(&mut self, index: PartIndex, part_count: usize) {
        self.add_part(index);
        if self.is_chapter_done(index.chapter, part_count) {
            self.add_chapter(index.chapter);
        }
    }

    /// Merges in a stored log, which another tab may have written.
    pub fn merge(&mut self, stored: &str) {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        for (name, values) in stored.lines().filter_map(|line| line.split_once(' ')) {
            for value in values.split(' ') {
                let (first, second) = value.split_once('.').unwrap_or((value, ""));
                match (name, index(first), index(second)) {
                    ("at", Some(chapter), _) => self.latest = PartIndex::first_of(chapter),
                    ("done", Some(chapter), _) => self.add_chapter(chapter),
                    ("part", Some(part), _) => self.latest.part = part,
                    ("parts", Some(chapter), Some(part)) => {
                        self.add_part(PartIndex { chapter, part })
                    }
                    _ => {}
                }
            }
        }
    }

    pub fn text(&self) -> String {
        let chapters = self.done_chapters.iter().map(|chapter| chapter + 1);
        let mut text = format!("at {}\ndone {}", self.latest.chapter + 1, joined(chapters, " "));
        if self.latest.part > 0 {
            text += &format!("\npart {}", self.latest.part + 1);
        }
        if !self.done_parts.is_empty() {
            let name = |index: &PartIndex| format!("{}.{}", index.chapter + 1, index.part + 1);
            text += &format!("\nparts {}", joined(self.done_parts.iter().map(name), " "));
        }
        text
    }

    fn add_part(&mut self, index: PartIndex) {
        if !self.is_part_done(index) {
            self.done_parts.push(index);
        }
    }

    fn add_chapter(&mut self, chapter: usize) {
        self.done_parts.retain(|index| index.chapter != chapter);
        if !self.done_chapters.contains(&chapter) {
            self.done_chapters.push(chapter);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(stored: &str) -> LessonLog {
        let mut log = LessonLog::default();
        log.merge(stored);
        log
    }

    #[test]
    fn a_chapter_that_was_done_before_it_had_parts_is_done_in_all_of_them() {
        let log = read("at 6\ndone 1 6");
        assert!(log.is_chapter_done(5, 4) && !log.is_chapter_done(1, 1));
        assert_eq!(log.latest(), PartIndex::first_of(5));
    }

    #[test]
    fn a_chapter_is_done_with_the_last_of_its_parts_in_any_order() {
        let mut log = LessonLog::default();
        log.note_opened(PartIndex { chapter: 5, part: 1 });
        log.note_done(log.latest(), 2);
        assert_eq!(log.text(), "at 6\ndone \npart 2\nparts 6.2");

        let mut log = read(&log.text());
        assert!(!log.is_chapter_done(5, 2));
        log.note_done(PartIndex::first_of(5), 2);
        assert_eq!(log.text(), "at 6\ndone 6\npart 2");
    }
}
