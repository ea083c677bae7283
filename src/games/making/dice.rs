//! Sets of dice. The faces of the English retail sets were listed by players, in BoardGameGeek thread 300883.

use crate::syntax::{DICE_SETS, read_dice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceSet {
    pub name: String,
    /// Each die's faces, among which `.` is a blocked one.
    dice: Vec<Vec<String>>,
}

/// In the order of their names.
const RETAIL: [&str; DICE_SETS.len()] = [
    "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW \
     DKNOTU EEFHIY EGKLUY EGINTV EHINPS ELPSTU GILRUW",
    "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY \
     EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ",
    "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ \
     CCENST CEIILT CEIPST DDHNOT DHHLOR DHHLOR DHLNOR EIIITT CEILPT \
     EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ \
     CCENST CEIILT CEIPST DDHNOT DHHLOR IKLMQuU DHLNOR EIIITT CEILPT \
     EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ \
     CCNSTW CEIILT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT CEILPT \
     EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU",
    "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BBJKXZ \
     CCENST EIILST CEIPST DDHNOT DHHLOR DHHNOW DHLNOR EIIITT EILPST \
     EMOTTT ENSSSU QuInThErHeAn GORRVW IPRSYY NOOTUW OOOTTU",
    "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN \
     AEILMN AEINOU AFIRSY QuInThErHeAn BBJKXZ CCENST CDDLNN CEIITT CEIPST \
     CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO... \
     EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU",
    "ETUKNO EVGTIN DECAMP IELRUW EHIFSE RECALS ENTDOS OFXRIA \
     NAVEDZ EIOATA GLENYU BMAQJO TLIBRA SPULTE AIMSOR ENHRIS",
];

/// A file of Tanglet's has the dice for a board of 16 tiles, and then those for one of 25.
const TANGLET: (usize, usize) = (16, 25);

impl DiceSet {
    pub fn named(name: &str) -> Option<Self> {
        let at = DICE_SETS.iter().position(|own| own.eq_ignore_ascii_case(name))?;
        Self::read(DICE_SETS[at], &RETAIL[at].replace(' ', "\n")).ok()
    }

    pub fn read(name: &str, text: &str) -> Result<Self, String> {
        Ok(Self { name: name.to_owned(), dice: read_dice(text)? })
    }

    /// The set that is sold with a board of this size.
    pub fn for_size(rows: usize, columns: usize) -> Option<&'static Self> {
        static USUAL: std::sync::LazyLock<[Option<DiceSet>; 3]> = std::sync::LazyLock::new(|| {
            ["new-1992", "big-original", "super-big"].map(DiceSet::named)
        });
        USUAL.get(rows.checked_sub(4).filter(|_| rows == columns)?)?.as_ref()
    }

    /// The side of the square that it is made for, if it is for just one.
    pub fn side(&self) -> Option<usize> {
        (self.dice.len() != TANGLET.0 + TANGLET.1).then(|| self.dice.len().isqrt())
    }

    /// Those to use on a board of so many cells.
    pub fn dice(&self, cells: usize) -> &[Vec<String>] {
        match self.side() {
            Some(_) => &self.dice,
            None if cells <= TANGLET.0 => &self.dice[..TANGLET.0],
            None => &self.dice[TANGLET.0..],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_fills_a_square_with_six_sided_dice() {
        let sets = DICE_SETS.map(|name| DiceSet::named(name).unwrap().dice);
        assert_eq!(sets.each_ref().map(Vec::len), [16, 16, 25, 25, 25, 25, 36, 16]);
        assert!(sets.iter().flatten().all(|faces| faces.len() == 6));
        assert!(sets[6].iter().any(|faces| *faces == ["Qu", "In", "Th", "Er", "He", "An"]));
    }
}
