//! Command words: the one spelling in which they are compared, and reading romaji.

use unicode_normalization::UnicodeNormalization;
use wana_kana::ConvertJapanese;
use wana_kana::utils::hiragana_to_katakana::hiragana_to_katakana;

/// Full-width katakana, and lower-case letters of the usual width.
pub fn normalise(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    hiragana_to_katakana(&text.nfkc().flat_map(char::to_lowercase).collect::<String>())
}

/// What a typed word may mean, likeliest first: itself, and then its readings as romaji.
pub fn spellings(typed: &str) -> Vec<String> {
    let word = normalise(typed);
    if !word.is_ascii() || !word.contains(|c: char| c.is_ascii_alphabetic()) {
        return vec![word];
    }
    let hepburn = [("tch", "cch"), ("mb", "nb"), ("mp", "np"), ("mm", "nm")];
    let romaji = hepburn.iter().fold(word.clone(), |text, (from, to)| text.replace(from, to));
    // On a keyboard `nn` is one ン, but in `onna` the second `n` begins the next kana.
    let readings = [romaji.replace("nn", "n'"), romaji];
    let mut spellings = vec![word];
    spellings.extend(readings.map(|romaji| hiragana_to_katakana(&romaji.to_kana())));
    spellings.dedup();
    spellings
}

/// A `verb` or `noun` attribute.
#[derive(Default)]
pub struct WordList {
    /// Normalised.
    pub words: Vec<String>,
    wildcard: bool,
    default: bool,
}

impl WordList {
    pub fn parse(attribute: &str) -> Self {
        let mut list = Self::default();
        for word in normalise(attribute).split(';').map(str::trim) {
            match word {
                "" => list.default = true,
                "*" => list.wildcard = true,
                _ => list.words.push(word.to_owned()),
            }
        }
        list
    }

    pub fn names(&self, word: &str) -> bool {
        self.words.iter().any(|known| known == word)
    }

    /// `None` is a word left out.
    pub fn accepts(&self, word: Option<&str>) -> bool {
        word.map_or(self.default, |word| self.wildcard || self.names(word))
    }
}
