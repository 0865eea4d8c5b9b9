//! Detects whether code reads standard input.

use crate::runners::languages::Language;
use crate::runners::languages::tokens::{Token, begins_with, contains, lines};

const CPP_READERS: [&str; 15] = [
    "cin",
    "scanf",
    "scanf_s",
    "fscanf",
    "getchar",
    "getchar_unlocked",
    "getc",
    "getc_unlocked",
    "fgetc",
    "gets",
    "fgets",
    "fread",
    "fread_unlocked",
    "read",
    "mmap",
];

pub(super) fn reads_input(language: Language, code: &[Token<'_>]) -> bool {
    let lines = lines(code).filter(|line| !(language == Language::Python && only_sets_up(line)));
    let words = Vec::from_iter(lines.flatten().map(|token| token.text));
    (0..words.len()).any(|index| {
        let (before, rest) = words.split_at(index);
        match language {
            Language::Cpp => cpp_reads(before, rest),
            Language::Python => python_reads(rest),
            Language::Java => matches!(
                rest,
                ["System", ".", "in", ..] | ["nextInt" | "nextLine" | "nextToken" | "readLine", ..]
            ),
            Language::JavaScript => matches!(rest, ["stdin" | "readFileSync" | "readSync", ..]),
        }
    })
}

fn cpp_reads(before: &[&str], rest: &[&str]) -> bool {
    match (before, rest) {
        (_, ["cin", ".", "tie" | "sync_with_stdio" | "exceptions" | "ignore", ..]) => false,
        // As whole statements, these calls only wait for a key.
        ([.., ";"], ["getchar", "(", ")", ";", ..] | ["cin", ".", "get", "(", ")", ";", ..]) => {
            false
        }
        _ => CPP_READERS.contains(&rest[0]),
    }
}

fn python_reads(words: &[&str]) -> bool {
    matches!(
        words,
        ["input" | "raw_input" | "stdin" | "read" | "readline" | "readlines" | "mmap", ..]
            | ["open" | "fdopen" | "FileIO", "(", "0" | "'/dev/stdin'" | "\"/dev/stdin\"", ..]
    )
}

/// Whether a line of Python only imports a reader or replaces the stream.
fn only_sets_up(line: &[Token<'_>]) -> bool {
    let starts: [&[&str]; 4] =
        [&["import"], &["from"], &["sys", ".", "stdin", "="], &["sys", ".", "stdin", ","]];
    starts.iter().any(|start| begins_with(line, start)) && !contains(line, &[";"])
}
