//! The retail dice sets. Their faces were listed by players, in BoardGameGeek thread 300883.

#[derive(Debug, PartialEq, Eq)]
pub struct DiceSet {
    pub name: &'static str,
    /// A field a die. A capital begins a face, and `.` is a blocked one.
    dice: &'static str,
}

pub const SETS: [DiceSet; 7] = [
    DiceSet {
        name: "classic-1983",
        dice: "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW \
               DKNOTU EEFHIY EGKLUY EGINTV EHINPS ELPSTU GILRUW",
    },
    DiceSet {
        name: "new-1992",
        dice: "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY \
               EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ",
    },
    DiceSet {
        name: "big-original",
        dice: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ \
               CCENST CEIILT CEIPST DDHNOT DHHLOR DHHLOR DHLNOR EIIITT CEILPT \
               EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    },
    DiceSet {
        name: "big-challenge",
        dice: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ \
               CCENST CEIILT CEIPST DDHNOT DHHLOR IKLMQuU DHLNOR EIIITT CEILPT \
               EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU",
    },
    DiceSet {
        name: "big-deluxe",
        dice: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ \
               CCNSTW CEIILT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT CEILPT \
               EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU",
    },
    DiceSet {
        name: "big-2012",
        dice: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BBJKXZ \
               CCENST EIILST CEIPST DDHNOT DHHLOR DHHNOW DHLNOR EIIITT EILPST \
               EMOTTT ENSSSU QuInThErHeAn GORRVW IPRSYY NOOTUW OOOTTU",
    },
    DiceSet {
        name: "super-big",
        dice: "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN \
               AEILMN AEINOU AFIRSY QuInThErHeAn BBJKXZ CCENST CDDLNN CEIITT CEIPST \
               CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO... \
               EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU",
    },
];

impl DiceSet {
    pub fn named(name: &str) -> Option<&'static Self> {
        SETS.iter().find(|set| set.name.eq_ignore_ascii_case(name))
    }

    /// The set that is sold with a board of this size.
    pub fn for_size(rows: usize, columns: usize) -> Option<&'static Self> {
        Self::named(match (rows, columns) {
            (4, 4) => "new-1992",
            (5, 5) => "big-original",
            (6, 6) => "super-big",
            _ => return None,
        })
    }

    pub fn count(&self) -> usize {
        self.dice.split(' ').count()
    }

    /// Each die's six faces.
    pub fn dice(&self) -> impl Iterator<Item = Vec<&'static str>> {
        self.dice.split(' ').map(|die| {
            let starts = die.match_indices(|c: char| !c.is_lowercase()).map(|(at, _)| at);
            let bounds: Vec<usize> = starts.chain([die.len()]).collect();
            bounds.windows(2).map(|face| &die[face[0]..face[1]]).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_fills_a_square_with_six_sided_dice() {
        assert_eq!(SETS.each_ref().map(DiceSet::count), [16, 16, 25, 25, 25, 25, 36]);
        assert!(SETS.iter().flat_map(DiceSet::dice).all(|faces| faces.len() == 6));
        assert!(SETS[6].dice().any(|faces| faces == ["Qu", "In", "Th", "Er", "He", "An"]));
    }
}
