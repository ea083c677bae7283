//! The letters from which the filler of a word search is drawn.

use std::collections::BTreeSet;

use super::request::Request;
use crate::engine::{Symbol, WordList, letters, symbols};

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

/// Each language with the letters that its readers meet often. Of those with one script, the most read comes first.
const ALPHABETS: [(&str, &[&str]); 26] = [
    ("en", &[LATIN]),
    ("es", &[LATIN, "ñ"]),
    ("fr", &[LATIN, "éè"]),
    ("de", &[LATIN, "äöü"]),
    ("it", &["abcdefghilmnopqrstuvz"]),
    ("pt", &[LATIN, "çã"]),
    ("sv", &[LATIN, "åäö"]),
    ("da", &[LATIN, "æøå"]),
    ("nb", &[LATIN, "æøå"]),
    ("fi", &["adeghijklmnoprstuvyäö"]),
    ("pl", &["aąbcćdeęfghijklłmnńoóprsśtuwyzźż"]),
    ("cs", &["aábcčdďeéěfghiíjklmnňoóprřsštťuúůvyýzž"]),
    ("tr", &["abcçdefgğhıijklmnoöprsştuüvyz"]),
    ("ru", &["абвгдеёжзийклмнопрстуфхцчшщъыьэюя"]),
    ("uk", &["абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"]),
    ("bg", &["абвгдежзийклмнопрстуфхцчшщъьюя"]),
    ("sr", &["абвгдђежзијклљмнњопрстћуфхцчџш"]),
    ("el", &["αβγδεζηθικλμνξοπρστυφχψω"]),
    ("he", &["אבגדהוזחטיכלמנסעפצקרשת"]),
    ("ar", &["ابتثجحخدذرزسشصضطظعغفقكلمنهوي"]),
    ("fa", &["ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"]),
    ("hy", &["աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"]),
    ("hi", &["अआइउएकखगघचछजझटठडणतथदधनपफबभमयरलवशसह"]),
    (
        "ja",
        &[
            "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
        ],
    ),
    (
        "ja",
        &[
            "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
        ],
    ),
    (
        "ko",
        &["가고구기나노다도두라로리마모무미바보부비사소수시아어오우이자조주지차치카코타토파포하호"],
    ),
];

/// The language's own if it has some of the words' letters, and else the script that has most of them.
pub fn for_words(request: &Request) -> BTreeSet<Vec<Symbol>> {
    let used: BTreeSet<&[Symbol]> = request.keys().flat_map(symbols::letters).collect();
    let has_latin = used.iter().any(|letter| letter.len() == 1);
    let read = |&(code, parts): &(&str, &[&str])| {
        let keys = parts
            .iter()
            .flat_map(|part| letters(part))
            .filter_map(|letter| WordList::key_of(letter, request.folding).ok());
        let all: BTreeSet<Vec<Symbol>> =
            keys.filter(|(_, length)| *length == 1).map(|(key, _)| key).collect();
        let shared = used.iter().filter(|letter| all.contains(**letter)).count();
        ((shared > 0 && request.language == Some(code), shared), all)
    };
    // One accent in an English list, as in `café`, does not make it French.
    let candidates = ALPHABETS
        .iter()
        .filter(|(code, _)| !has_latin || *code == "en" || request.language == Some(code));
    match candidates.rev().map(read).max_by_key(|(rank, _)| *rank) {
        Some(((_, 1..), alphabet)) => alphabet,
        _ => request.dictionary.alphabet().iter().cloned().collect(),
    }
}
