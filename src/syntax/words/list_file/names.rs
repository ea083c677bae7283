//! What a column's heading says of it. That only settles what the column's cells leave open.

use super::cells::{begins_in_capitals, label, word_count};
use super::entry::Role;

/// For each role, the most telling names come first. A plural in `s` needs no entry.
const NAMES: [(Role, &str); 4] = [
    (
        Role::Word,
        "word headword spelling lemma term entry wort wörter lernwörter mot palabra parola parole \
         woord woorden palavra answer phrase vocabulary vocab begriff vokabel vokabeln vocabulario \
         vocabulaire término terme respuesta réponse antwort lösung ord słowo front",
    ),
    (
        Role::Clue,
        "meaning definition description gloss translation clue hint question back definición pista \
         significado traducción pregunta définition indice sens signification traduction bedeutung \
         hinweis erklärung übersetzung frage definizione significato indizio traduzione betekenis \
         omschrijving vertaling definição dica tradução \
         english inglés anglais englisch inglese engels inglês spanish español french français \
         german deutsch italian italiano dutch nederlands portuguese português latin",
    ),
    (
        Role::Group,
        "theme topic week list group unit lesson category set chapter puzzle deck tema semana lista \
         grupo unidad lección categoría thème semaine liste groupe unité leçon catégorie thema woche \
         gruppe lektion kapitel kategorie settimana gruppo categoria lijst groep",
    ),
    (
        Role::Unused,
        "count frequency freq rank kind type pos speech gender id score point level length sentence \
         example note tag page no nr number wortart artikel beispiel seite ejemplo exemple",
    ),
];

/// The role, and the name's rank among those for it.
pub fn role_of(heading: &str) -> Option<(Role, usize)> {
    if word_count(heading) > 3 {
        return None;
    }
    let heading = unit_of(heading).to_lowercase();
    let mut words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let (last, first) = (words.next_back(), words.next());
    // English names the thing last, and the Romance languages first.
    let found = [last, first].into_iter().flatten().find_map(|word| {
        let is_named = |name| word == name || word.strip_suffix('s') == Some(name);
        NAMES.iter().find_map(|(role, names)| Some((*role, names.split(' ').position(is_named)?)))
    });
    found.map(|(role, rank)| (role, if first.is_some() { 100 + rank } else { rank }))
}

/// The `Week` of `Week No.`, which makes the cell `3` into `Week 3`.
pub fn unit_of(heading: &str) -> &str {
    const NUMBER: [&str; 9] = ["no", "nr", "n°", "nº", "num", "number", "nummer", "número", "#"];
    let is_number = |word: &str| NUMBER.contains(&word.to_lowercase().trim_end_matches('.'));
    heading.rsplit_once(' ').filter(|(_, last)| is_number(last)).map_or(heading, |(unit, _)| unit)
}

/// `Spelling words` or `Week 3`.
pub fn is_name_of_list(line: &str) -> bool {
    const WORDS: [&str; 9] =
        ["words", "list", "week", "spelling", "spellings", "vocabulary", "unit", "lesson", "grade"];
    let is_title_word = |word: &str| WORDS.iter().any(|own| own.eq_ignore_ascii_case(word));
    let is_entry = begins_in_capitals(line) && line.contains(char::is_lowercase);
    let is_numbered =
        label(line).is_some_and(|(stem, _)| matches!(role_of(stem), Some((Role::Group, _))));
    line.starts_with(char::is_uppercase)
        && line.contains(' ')
        && !is_entry
        && (is_numbered || line.split(' ').any(is_title_word))
}
