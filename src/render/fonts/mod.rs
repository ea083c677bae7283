//! The fonts of a printed page, as far as measuring needs them. `tests/fonts/make.py` makes the built-in ones.

use std::sync::LazyLock;

use ttf_parser::Face;

/// For each family, its plain and its bold font.
const WIDTHS: [[&[u8]; 2]; 2] = [
    [include_bytes!("school-regular.widths"), include_bytes!("school-bold.widths")],
    [include_bytes!("sans-regular.widths"), include_bytes!("sans-bold.widths")],
];
const NAMES: [&str; 2] = ["school", "sans"];

pub static USUAL: LazyLock<Fonts> = LazyLock::new(|| Fonts::new(None, false));

/// A letter comes from the first family that has it.
pub struct Fonts<'a> {
    /// The user's font, which comes first and stands for both weights.
    pub own: Option<&'a [u8]>,
    /// Of the built-in families that follow.
    pub names: &'static [&'static str],
    families: Vec<[Face<'a>; 2]>,
}

impl<'a> Fonts<'a> {
    pub fn new(own: Option<&'a [u8]>, is_for_school: bool) -> Self {
        let first = usize::from(!is_for_school);
        let files = own.map(|own| [own; 2]).into_iter().chain(WIDTHS[first..].iter().copied());
        let families =
            files.map(|pair| pair.map(|file| Face::parse(file, 0).expect("it has been checked")));
        Self { own, names: &NAMES[first..], families: families.collect() }
    }

    pub fn is_font(file: &[u8]) -> bool {
        let has_outlines = |face: Face| face.tables().glyf.is_some() || face.tables().cff.is_some();
        Face::parse(file, 0).is_ok_and(has_outlines)
    }

    /// In units of the type's size. `None` if no font has it.
    pub fn width(&self, c: char, is_bold: bool) -> Option<f32> {
        self.families.iter().map(|family| &family[usize::from(is_bold)]).find_map(|face| {
            Some(
                f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?)
                    / f32::from(face.units_per_em()),
            )
        })
    }

    /// The whole files of each family. A browser fetches the built-in ones by their names.
    #[cfg(not(target_family = "wasm"))]
    pub fn files(&self) -> Vec<[&'a [u8]; 2]> {
        const FILES: [[&[u8]; 2]; 2] = [
            [include_bytes!("school-regular.ttf"), include_bytes!("school-bold.ttf")],
            [include_bytes!("sans-regular.ttf"), include_bytes!("sans-bold.ttf")],
        ];
        let built_in = FILES[FILES.len() - self.names.len()..].iter().copied();
        self.own.map(|own| [own; 2]).into_iter().chain(built_in).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widths_are_those_of_the_whole_fonts() {
        let fonts = Fonts::new(None, true);
        for (widths, files) in fonts.families.iter().zip(fonts.files()) {
            for (face, file) in widths.iter().zip(files) {
                let width = |face: &Face, c| face.glyph_hor_advance(face.glyph_index(c)?);
                let whole = Face::parse(file, 0).unwrap();
                assert!((' '..'\u{2300}').all(|c| width(face, c) == width(&whole, c)));
            }
        }
        assert!(
            "aŽΩжё€".chars().all(|c| fonts.width(c, true).is_some())
                && fonts.width('א', true).is_none()
        );
    }
}
