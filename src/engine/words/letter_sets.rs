//! The usual sets of letters that `fold` reads as others.

use unicode_normalization::UnicodeNormalization;

pub const NAMES: [&str; 3] = ["german", "hebrew", "kana"];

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
