//! The usual sets of letters that `fold` reads as others, and those that a language keeps apart.

use unicode_normalization::UnicodeNormalization;

pub const NAMES: [&str; 3] = ["german", "hebrew", "kana"];

/// The letters with a mark that a language counts as letters of their own.
pub const OWN_LETTERS: [(&str, &str); 15] = [
    ("es", "ñ"),
    ("de", "äöü"),
    ("sv", "åäö"),
    ("fi", "åäö"),
    ("da", "å"),
    ("nb", "å"),
    ("nn", "å"),
    ("no", "å"),
    ("pl", "ąćęńóśźż"),
    ("cs", "čřšž"),
    ("hu", "öőüű"),
    ("ro", "ăâîșț"),
    ("tr", "çğİöşü"),
    ("ru", "й"),
    ("uk", "їй"),
];

pub fn own_letters(language: &str) -> &'static str {
    OWN_LETTERS.iter().find(|(code, _)| *code == language).map_or("", |(_, letters)| letters)
}

pub fn named(name: &str) -> Option<Vec<(char, String)>> {
    let each = |from: &str, to: &str| from.chars().zip(to.chars().map(String::from)).collect();
    Some(match &name.to_ascii_lowercase()[..] {
        "german" => {
            [('ä', "ae"), ('ö', "oe"), ('ü', "ue")].map(|(from, to)| (from, to.to_owned())).into()
        }
        "hebrew" => each("ךםןףץ", "כמנפצ"),
        "kana" => {
            let mut pairs: Vec<(char, String)> = each(
                "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ",
                "あいうえおつやゆよわかけアイウエオツヤユヨワカケ",
            );
            // A voiced kana decomposes into the plain one and its mark.
            let voiced = ('ぁ'..='ヺ').filter_map(|kana| {
                let plain = std::iter::once(kana).nfd().next()?;
                (plain != kana).then(|| (kana, plain.to_string()))
            });
            pairs.extend(voiced);
            pairs
        }
        _ => return None,
    })
}
