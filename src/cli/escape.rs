//! Escapes the characters that could steer a terminal. All of the command's output passes here.
//!
//! File names, command names and a program's output are copied into messages and reports. Their
//! control characters are written as in JSON, such as `\u001b`. So JSON output keeps its value.

use std::io::{self, Write};

/// A writer that escapes control and bidirectional characters, except line feeds and tabs.
/// Each write must hold whole characters.
pub(super) struct EscapingWriter<W>(pub W);

impl<W: Write> Write for EscapingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // `fold` has no early exit, so it is vectorised. `steps` can print gigabytes.
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
        if bytes.iter().fold(true, |all_plain, byte| all_plain & is_plain(byte)) {
            self.0.write_all(bytes)?;
        } else {
            self.0.write_all(escape(&String::from_utf8_lossy(bytes)).as_bytes())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if steers_terminal(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn steers_terminal(character: char) -> bool {
    match character {
        '\n' | '\t' => false,
        // Unicode's Bidi_Control property.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            true
        }
        // The line and paragraph separators.
        '\u{2028}' | '\u{2029}' => true,
        _ => character.is_control(),
    }
}
