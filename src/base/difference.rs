//! Finds the part in which two versions of a text differ.

/// How many bytes two strings share at their start, and how many at their end. These may overlap.
pub fn common_ends(a: &[u8], b: &[u8]) -> (usize, usize) {
    // Whole blocks first, since comparing slices is far quicker than comparing bytes.
    const BLOCK: usize = 256;
    fn equal<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
        a.zip(b).take_while(|(a, b)| a == b).count()
    }
    let start = BLOCK * equal(a.chunks_exact(BLOCK), b.chunks_exact(BLOCK));
    let end = BLOCK * equal(a.rchunks_exact(BLOCK), b.rchunks_exact(BLOCK));
    let before_end = |bytes: &'_ [u8]| bytes.len() - end;
    (
        start + equal(a[start..].iter(), b[start..].iter()),
        end + equal(a[..before_end(a)].iter().rev(), b[..before_end(b)].iter().rev()),
    )
}
