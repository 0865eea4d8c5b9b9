//! Links: `#PUZZLE?input=TEXT&case=1&step=6&rules=ID,ID`, with every parameter optional.
//! Links that have been sent must open for ever, so nothing here may change its meaning.

use std::fmt::Display;
use std::ops::RangeInclusive;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::fingerprint::Fingerprint;
use crate::input::check_size_of;
use crate::runners::languages::{LANGUAGES, Language};
use crate::scene::{Camera, point};
use crate::words::{joined, quoted};
use crate::work::{finish, spend};

/// `z=1.DATA` is the text in zlib's format, then in URL-safe base64.
const COMPRESSED_VERSION: &str = "1";
/// Up to this length a parameter stays readable rather than compressed.
const LONGEST_PLAIN: usize = 1_000;
/// A longer text gets no link, and is not even compressed.
const LONGEST_TEXT: usize = 300_000;
/// Browsers cope with addresses up to about this length.
const LONGEST_ADDRESS: usize = 60_000;
/// Chats turn `*` and `_` into formatting, so those are escaped too.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// Commas are not escaped, since a picture's settings may be long lists of numbers.
const ESCAPED_IN_SETTINGS: &AsciiSet = &ESCAPED.remove(b',');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub puzzle: String,
    pub input: Option<String>,
    /// What a program printed for that input: its answers, and perhaps `@` lines.
    pub output: Option<String>,
    /// From 0 here, and from 1 in the link.
    pub case: usize,
    pub step: Option<usize>,
    pub rules: String,
    /// The readings to compare the run with; empty for the default ones.
    pub versus: Option<String>,
    /// A method's id; none for the default one.
    pub method: Option<String>,
    /// A chapter of the lesson, counted like a case.
    pub lesson: Option<usize>,
    /// A part of that chapter, counted like a case.
    pub part: usize,
    pub repeat: Option<RangeInclusive<usize>>,
    /// The listing's language; none for the outline.
    pub code: Option<Language>,
    pub play: bool,
    pub embed: bool,
    /// Whether My program is open.
    pub program: bool,
    pub predict: bool,
    /// Whether Predict's question about the next step is open.
    pub question: bool,
    pub follow: bool,
    pub zoom: Option<Camera>,
    /// Steps per second.
    pub speed: Option<usize>,
    /// The fingerprint of an input that is too long for a link, and is stored in this browser.
    pub kept: Option<Fingerprint>,
    /// The other parameters. A puzzle's picture reads its own, and trackers add theirs.
    pub settings: Vec<(String, String)>,
}

impl Link {
    /// Parses the valid parameters, and returns a problem for each invalid one.
    pub fn parse(fragment: &str) -> (Self, Vec<String>) {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (puzzle, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let mut link = Self { puzzle: puzzle.to_owned(), ..Self::default() };
        let parameters =
            query.split('&').map(|parameter| parameter.split_once('=').unwrap_or((parameter, "")));
        let problems =
            parameters.filter_map(|(name, value)| link.read(name, value).err()).collect();
        (link, problems)
    }

    fn read(&mut self, name: &str, encoded: &str) -> Result<(), String> {
        let value = decode(encoded)
            .ok_or_else(|| format!("{} is not properly percent-encoded", quoted(name)))?;
        let invalid = || format!("{} is no valid {name}", quoted(&value));
        let number = |text: &str| text.parse::<usize>().map_err(|_| invalid());
        let index = || number(&value)?.checked_sub(1).ok_or_else(invalid);
        match name {
            "input" => self.input = Some(value),
            "z" => self.input = Some(decompress("input", &value)?),
            "output" => self.output = Some(value),
            "zo" => self.output = Some(decompress("output", &value)?),
            "case" => self.case = index()?,
            "step" => self.step = Some(number(&value)?),
            "rules" => self.rules = value,
            "versus" => self.versus = Some(value),
            "method" => self.method = Some(value),
            "lesson" => self.lesson = Some(index()?),
            "part" => self.part = index()?,
            "loop" => {
                let (first, last) = value.split_once('-').ok_or_else(invalid)?;
                self.repeat = Some(
                    Some(number(first)?..=number(last)?)
                        .filter(|steps| !steps.is_empty())
                        .ok_or_else(invalid)?,
                );
            }
            "code" if value == "outline" => self.code = None,
            "code" => {
                let named = Language::with_id(&value).filter(|named| LANGUAGES.contains(named));
                self.code = Some(named.ok_or_else(invalid)?);
            }
            "play" => self.play = value == "1",
            "embed" => self.embed = value == "1",
            "program" => self.program = value == "1",
            "predict" => self.predict = value == "1",
            "question" => self.question = value == "1",
            "zoom" => self.zoom = Some(read_camera(&value).ok_or_else(invalid)?),
            "follow" => self.follow = value == "1",
            "speed" => self.speed = value.parse().ok(),
            "kept" => self.kept = value.parse().ok(),
            "" => {}
            _ => self.settings.push((name.to_owned(), value)),
        }
        Ok(())
    }

    /// The link as a URL fragment. The input is passed as a ready [`input_parameter`], which can be
    /// slow to compute. An output that is too long for an address is left out.
    pub fn fragment(&self, input_parameter: Option<&str>) -> String {
        let flag = |name: &str, is_on: bool| is_on.then(|| format!("{name}=1"));
        let parameters = [
            input_parameter.map(str::to_owned),
            Some(match self.lesson {
                Some(chapter) => format!("lesson={}", chapter + 1),
                None => format!("case={}", self.case + 1),
            }),
            (self.part > 0).then(|| format!("part={}", self.part + 1)),
            self.step.map(|step| format!("step={step}")),
            (!self.rules.is_empty()).then(|| format!("rules={}", self.rules)),
            self.versus.as_ref().map(|versus| format!("versus={versus}")),
            self.method.as_ref().map(|method| format!("method={method}")),
            self.repeat.as_ref().map(|steps| format!("loop={}-{}", steps.start(), steps.end())),
            self.code.map(|language| format!("code={}", language.id())),
            flag("play", self.play),
            flag("embed", self.embed),
            flag("program", self.program),
            flag("predict", self.predict),
            flag("question", self.question),
            flag("follow", self.follow),
            self.zoom.map(|camera| format!("zoom={}", write_camera(camera))),
            self.speed.map(|speed| format!("speed={speed}")),
            self.kept.map(|kept| format!("kept={kept}")),
            self.output.as_ref().and_then(|output| finish(output_parameter(output))),
        ];
        let settings = self.settings.iter().map(|(name, value)| {
            format!("{name}={}", utf8_percent_encode(value, ESCAPED_IN_SETTINGS))
        });
        let settings = settings.filter(|setting| setting.len() <= LONGEST_ADDRESS);
        format!(
            "#{}?{}",
            self.puzzle,
            joined(parameters.into_iter().flatten().chain(settings), "&")
        )
    }
}

/// `SCALE,X,Y`: the pixels per cell, and the point in the middle of the stage.
fn write_camera(Camera { scale, centre }: Camera) -> String {
    joined([scale, centre.x, centre.y].map(|number| number as f32), ",")
}

fn read_camera(text: &str) -> Option<Camera> {
    let [scale, x, y] = text.split(',').map(read_decimal).collect::<Option<Vec<_>>>()?[..] else {
        return None;
    };
    (scale > 0.0).then_some(Camera { scale, centre: point(x, y) })
}

/// A number such as `-40.5` or `2e3`. The parser of `f64` would add its large tables to the page.
fn read_decimal(text: &str) -> Option<f64> {
    let (text, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let places = (fraction.len() as i32).checked_sub(exponent.parse().ok()?)?;
    let mut digits = whole.chars().chain(fraction.chars()).map(|c| c.to_digit(10).map(f64::from));
    let first = digits.next()??;
    let scaled = digits.try_fold(first, |number, digit| Some(10.0 * number + digit?))?;
    Some(sign * scaled / 10_f64.powi(places)).filter(|number| number.is_finite())
}

/// `input=…` for a short text, `z=…` for a long one, and `None` for one that no address can hold.
pub async fn input_parameter(text: &str) -> Option<String> {
    parameter(["input", "z"], text).await
}

/// Like `input_parameter`, with `output=…` and `zo=…`.
pub async fn output_parameter(text: &str) -> Option<String> {
    parameter(["output", "zo"], text).await
}

async fn parameter([plain_name, packed_name]: [&str; 2], text: &str) -> Option<String> {
    const BLOCK: usize = 2_048;
    const EFFORT_PER_BYTE: usize = 300;
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let plain = (text.len() <= LONGEST_PLAIN).then(|| format!("{plain_name}={}", encode(text)));
    if let Some(plain) = plain.filter(|plain| plain.len() <= LONGEST_PLAIN) {
        return Some(plain);
    }
    let mut compressor = Box::<CompressorOxide>::default();
    let mut packed = Vec::new();
    let blocks = text.as_bytes().chunks(BLOCK).map(|block| (block, TDEFLFlush::None));
    for (block, flush) in blocks.chain([(&[][..], TDEFLFlush::Finish)]) {
        compress_to_output(&mut compressor, block, flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
        spend(block.len() * EFFORT_PER_BYTE).await;
    }
    let parameter =
        format!("{packed_name}={COMPRESSED_VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
    (parameter.len() <= LONGEST_ADDRESS).then_some(parameter)
}

pub(crate) fn encode(text: &str) -> impl Display {
    utf8_percent_encode(text, ESCAPED)
}

pub(crate) fn decode(encoded: &str) -> Option<String> {
    // `percent_decode_str` accepts a broken escape, but here it means that the link was truncated.
    let is_escape = |rest: &str| {
        rest.get(..2).is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
    };
    let decoded = percent_decode_str(&encoded.replace('+', " ")).decode_utf8().ok()?.into_owned();
    encoded.split('%').skip(1).all(is_escape).then_some(decoded)
}

fn decompress(what: &str, value: &str) -> Result<String, String> {
    let damaged = &*format!("its compressed {what} is cut short or altered");
    let (version, data) = value.split_once('.').ok_or(damaged)?;
    if version != COMPRESSED_VERSION {
        return Err(format!(
            "its {what} has the format {}, which this release does not know",
            quoted(version)
        ));
    }
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged)?;
    let each_block = |take: &mut dyn FnMut(&[u8]) -> Result<(), String>| {
        let mut state = InflateState::new_boxed(DataFormat::Zlib);
        let mut rest = &packed[..];
        let mut block = vec![0; 1 << 16];
        loop {
            let progress = inflate(&mut state, rest, &mut block, MZFlush::None);
            take(&block[..progress.bytes_written])?;
            rest = &rest[progress.bytes_consumed..];
            if progress.status.map_err(|_| damaged)? == MZStatus::StreamEnd {
                return Ok::<_, String>(());
            }
        }
    };
    // The first pass only counts, so a short link cannot make the page allocate much.
    let mut length = 0;
    each_block(&mut |block| {
        length += block.len();
        check_size_of(&format!("the {what}"), length as u64).map_err(|error| error.cause)
    })?;
    let mut bytes = Vec::with_capacity(length);
    each_block(&mut |block| {
        bytes.extend_from_slice(block);
        Ok(())
    })?;
    Ok(String::from_utf8(bytes).map_err(|_| damaged)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_is_read_as_the_standard_library_reads_it() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let text = ((rng.f32() - 0.5) * 10_f32.powi(rng.i32(-6..9))).to_string();
            assert_eq!(read_decimal(&text), text.parse().ok(), "{text}");
        }
        assert_eq!(["+2", "25e-1", "1.5E1"].map(read_decimal), [2.0, 2.5, 15.0].map(Some));
        for text in ["", "-", "1e", ".", "--1", "1.2.3", "1.-2", "inf", "NaN", &"9".repeat(400)] {
            assert_eq!(read_decimal(text), None, "{text}");
        }
    }
}
