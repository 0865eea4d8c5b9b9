//! Turns the bits of a C++ number into a value.

use crate::diagnose::recording::Value;

/// The integer in the lowest `width` bits.
pub fn integer(bits: u128, width: u32, is_signed: bool) -> Value {
    fn exactly(number: impl TryInto<i64> + ToString + Copy) -> Value {
        let too_large = |_| Value::Other { shown: number.to_string().into() };
        number.try_into().map_or_else(too_large, Value::Integer)
    }
    let unused = u128::BITS - width;
    if is_signed { exactly(signed(bits, width)) } else { exactly(bits << unused >> unused) }
}

pub fn signed(bits: u128, width: u32) -> i128 {
    let unused = u128::BITS - width;
    (bits << unused) as i128 >> unused
}

/// A `float`, a `double` or a `long double`, by its size in bytes.
pub fn float(bits: u128, size: u32) -> Value {
    let number = match size {
        // By way of its text, `0.1f` stays 0.1.
        4 => f32::from_bits(bits as u32).to_string().parse().expect("it is a float's text"),
        8 => f64::from_bits(bits as u64),
        _ => from_quadruple(bits),
    };
    if number.is_finite() {
        Value::Float(number)
    } else {
        Value::Other { shown: number.to_string().into() }
    }
}

/// The `double` that is nearest to a number of 128 bits.
fn from_quadruple(bits: u128) -> f64 {
    const FRACTION_BITS: u32 = 112;
    const MAX_EXPONENT: i32 = 0x7fff;
    let fraction = (bits % (1 << FRACTION_BITS)) as f64 / (1u128 << FRACTION_BITS) as f64;
    let magnitude = match (bits >> FRACTION_BITS) as i32 & MAX_EXPONENT {
        MAX_EXPONENT if fraction != 0.0 => f64::NAN,
        exponent => (1.0 + fraction) * 2f64.powi(exponent - MAX_EXPONENT / 2),
    };
    if (bits as i128) < 0 { -magnitude } else { magnitude }
}
