//! Numbers in British words.

const SMALL: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const THOUSANDS: [&str; 6] =
    ["thousand", "million", "billion", "trillion", "quadrillion", "quintillion"];

pub fn spelled(number: i64) -> String {
    let words = unsigned(number.unsigned_abs());
    if number < 0 { format!("minus {words}") } else { words }
}

fn unsigned(number: u64) -> String {
    let (unit, name) = match number {
        0..20 => return SMALL[number as usize].to_owned(),
        20..100 if number.is_multiple_of(10) => return TENS[number as usize / 10 - 2].to_owned(),
        20..100 => return format!("{}-{}", unsigned(number / 10 * 10), unsigned(number % 10)),
        100..1000 => (100, "hundred"),
        _ => {
            let power = number.ilog(1000);
            (1000_u64.pow(power), THOUSANDS[power as usize - 1])
        }
    };
    let head = format!("{} {name}", unsigned(number / unit));
    match number % unit {
        0 => head,
        rest @ 1..100 => format!("{head} and {}", unsigned(rest)),
        rest => format!("{head} {}", unsigned(rest)),
    }
}
