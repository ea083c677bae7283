//! What can be wrong with a document. The codes are part of the public interface.

use super::span::{Edit, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    /// The earlier place that this one repeats.
    pub first: Option<Span>,
    /// The fixes that follow from the text alone. Those that need a search are made on request.
    pub fixes: Vec<Fix>,
    /// Where more typing could cure it, when that follows from the text alone.
    pub cure: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
}

/// Most severe first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Information,
    Hint,
}

macro_rules! codes {
    ($($code:ident $name:literal $severity:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code { $($code,)* }

        const CODES: &[(Code, &str, Severity)] = &[$((Code::$code, $name, Severity::$severity),)*];
    };
}

codes! {
    UnformableWord "unformable-word" Warning,
    UnformableClaim "unformable-claim" Error,
    UnknownClaim "unknown-claim" Error,
    ShortWord "short-word" Warning,
    DuplicateWord "duplicate-word" Hint,
    ExcludedWord "excluded-word" Information,
    DeadTile "dead-tile" Hint,
    InvalidWord "invalid-word" Warning,
    StrayText "stray-text" Warning,
    CountMismatch "count-mismatch" Warning,
    EmptyDictionary "empty-dictionary" Warning,
    RaggedBoard "ragged-board" Error,
    InvalidTile "invalid-tile" Error,
    EmptyBoard "empty-board" Error,
    AmbiguousBoard "ambiguous-board" Error,
    UnknownSection "unknown-section" Error,
    UnknownSetting "unknown-setting" Error,
    InvalidSetting "invalid-setting" Error,
    UnreadableInclude "unreadable-include" Error,
    LimitExceeded "limit-exceeded" Error,
    SearchIncomplete "search-incomplete" Error,
    MoreDiagnostics "more-diagnostics" Information,
    SkippedEntries "skipped-entries" Information,
    StemsOnly "stems-only" Information,
    OtherLanguage "other-language" Information,
    ReshapedBoard "reshaped-board" Information,
    RepeatedWord "repeated-word" Warning,
    NoCover "no-cover" Error,
    NotSpanning "not-spanning" Error,
    SeveralCovers "several-covers" Warning,
    AmbiguousList "ambiguous-list" Warning,
    UnusedLevel "unused-level" Warning,
    UnusedClue "unused-clue" Warning,
    MissingClue "missing-clue" Warning,
    BrokenMessage "broken-message" Error,
    RepeatedDate "repeated-date" Warning,
    DoesNotFit "does-not-fit" Warning,
    DoubtfulSpelling "doubtful-spelling" Information,
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        let severity = code.severity();
        let message = message.into();
        Self { code, severity, span, message, first: None, fixes: Vec::new(), cure: None }
    }

    pub fn curable_in(self, cure: impl Into<Option<Span>>) -> Self {
        Self { cure: cure.into(), ..self }
    }

    pub fn with_fix(mut self, title: impl Into<String>, edit: Edit) -> Self {
        self.fixes.push(Fix::new(title, vec![edit]));
        self
    }
}

impl Fix {
    pub fn new(title: impl Into<String>, edits: Vec<Edit>) -> Self {
        Self { title: title.into(), edits }
    }
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Information => "information",
            Self::Hint => "hint",
        }
    }
}

impl Code {
    pub fn all() -> impl Iterator<Item = Self> {
        CODES.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        CODES[self as usize].1
    }

    /// The usual level. A claim that is too short is an error, unlike a listed word.
    pub fn severity(self) -> Severity {
        CODES[self as usize].2
    }
}
