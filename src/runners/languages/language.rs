//! The languages that a program can be in. C counts as C++, since one compiler takes both.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    Cpp,
    Python,
    Java,
    JavaScript,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Cpp, Self::Python, Self::Java, Self::JavaScript];

    /// The language of a file, by its name's ending in either letter case.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, ending) = name.rsplit_once('.')?;
        Self::ALL.into_iter().find(|language| {
            language.endings().iter().any(|known| known.eq_ignore_ascii_case(ending))
        })
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    /// The language's name in messages to a worker and in stored data.
    pub fn id(self) -> &'static str {
        match self {
            Self::Cpp => "cpp",
            Self::Python => "python",
            Self::Java => "java",
            Self::JavaScript => "javascript",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub fn ending(self) -> &'static str {
        self.endings()[0]
    }

    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["cpp", "cc", "cxx", "c++", "c"],
            Self::Python => &["py"],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "cjs", "mjs"],
        }
    }
}

/// The languages that run in the page.
pub const LANGUAGES: [Language; 2] = [Language::Python, Language::Cpp];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_known_by_its_last_ending() {
        let names = ["a.b.CPP", "a.C", "a.c++", "my.py", "A.java", "a.mjs", "a.py.txt", "py", ""];
        let ids = names.map(|name| Language::of_file(name).map_or("", Language::id));
        assert_eq!(ids, ["cpp", "cpp", "cpp", "python", "java", "javascript", "", "", ""]);
    }
}
