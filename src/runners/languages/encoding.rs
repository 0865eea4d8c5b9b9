//! Decodes a source file, and refuses the encodings that a judge would refuse.

use super::Language;

/// Python's names for encodings, where the Encoding Standard has another label.
const LABELS: [(&str, &str); 9] = [
    ("latin-1", "latin1"),
    ("cp932", "shift_jis"),
    ("shiftjis", "shift_jis"),
    ("eucjp", "euc-jp"),
    ("cp936", "gbk"),
    ("cp949", "euc-kr"),
    ("cp950", "big5"),
    ("cp874", "windows-874"),
    ("mac-roman", "macintosh"),
];

/// The text of a source file, or a sentence on why it cannot be read.
///
/// `decode` takes a label of the WHATWG Encoding Standard, as `TextDecoder` does. It gives `None`
/// if it does not know the label, or if the bytes are not in that encoding.
pub fn decode_file(
    name: &str,
    bytes: &[u8],
    decode: impl FnOnce(&str, &[u8]) -> Option<String>,
) -> Result<String, String> {
    let language = Language::of_file(name);
    check_encoding(language, bytes)?;
    match declared_encoding(bytes).filter(|_| language == Some(Language::Python)) {
        Some(encoding) => decode(&label_of(&encoding), bytes).ok_or_else(|| {
            format!(
                "The file declares the encoding {encoding}, and cannot be read as that here. \
                 Save it as UTF-8."
            )
        }),
        // A C++ compiler takes any bytes in a comment.
        None => Ok(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned()),
    }
}

/// Refuses a file that a judge's tool would refuse for its encoding alone.
pub(super) fn check_encoding(language: Option<Language>, bytes: &[u8]) -> Result<(), String> {
    if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, ..] | [_, 0, ..]) {
        return Err("The file is saved as UTF-16, which a judge refuses. Save it as UTF-8.".into());
    }
    match str::from_utf8(bytes) {
        Err(error) if language == Some(Language::Python) && declared_encoding(bytes).is_none() => {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Err(format!(
                "Line {line} is not in UTF-8, and the file declares no other encoding, so Python \
                 refuses it. Save it as UTF-8."
            ))
        }
        _ => Ok(()),
    }
}

/// The name after `coding:` or `coding=`, in a comment that opens a Python file (PEP 263).
fn declared_encoding(bytes: &[u8]) -> Option<String> {
    let first_lines = bytes.split(|&byte| byte == b'\n').take(2).map(<[u8]>::trim_ascii);
    let mut comments = first_lines.take_while(|line| line.is_empty() || line.starts_with(b"#"));
    comments.find_map(|comment| {
        let comment = String::from_utf8_lossy(comment);
        let value = comment.split("coding").skip(1).find_map(|it| it.strip_prefix([':', '=']))?;
        let is_in_name = |c: &char| c.is_ascii_alphanumeric() || "-_.".contains(*c);
        Some(value.trim_start().chars().take_while(is_in_name).collect())
    })
}

fn label_of(encoding: &str) -> String {
    let name = encoding.to_ascii_lowercase().replace('_', "-");
    let renamed = LABELS.iter().find(|(python_name, _)| *python_name == name);
    renamed.map_or(name, |(_, label)| (*label).to_owned())
}

#[cfg(all(test, feature = "cli", not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn text_of(name: &str, bytes: &[u8]) -> Result<String, String> {
        decode_file(name, bytes, |label, bytes| {
            let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
            Some(encoding.decode_without_bom_handling_and_without_replacement(bytes)?.into_owned())
        })
    }

    #[test]
    fn python_is_read_in_the_encoding_that_it_declares() {
        let files: [(&[u8], &str); 5] = [
            (b"# coding: cp932\n# \x95\x5c", "# \u{8868}"),
            (b"#!/bin/python\r\n# -*- coding: Latin_1 -*-\r\n# caf\xe9", "# caf\u{e9}"),
            (b"\n# vim: fileencoding=cp1251\n# \xff", "# \u{44f}"),
            (b"#coding=euc_jp\n# \xc9\xbd", "# \u{8868}"),
            (b"\xef\xbb\xbf# caf\xc3\xa9", "# caf\u{e9}"),
        ];
        for (bytes, last_line) in files {
            assert_eq!(text_of("a.py", bytes).unwrap().lines().next_back(), Some(last_line));
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let files: [(&str, &[u8], &str); 5] = [
            ("a.py", b"\xff\xfex\0", "UTF-16"),
            ("a.cpp", b"\0i\0n\0t", "UTF-16"),
            ("a.py", b"x = 1\n# coding: latin-1\n# caf\xe9", "Line 3 is not in UTF-8"),
            ("a.py", b"# coding: utf-8\n# caf\xe9", "declares the encoding utf-8"),
            ("a.py", b"# coding: cp850\n# caf\x82", "declares the encoding cp850"),
        ];
        for (name, bytes, cause) in files {
            assert!(text_of(name, bytes).unwrap_err().contains(cause), "{cause}");
        }
        assert_eq!(text_of("a.cpp", b"// caf\xe9").unwrap(), "// caf\u{fffd}");
    }
}
