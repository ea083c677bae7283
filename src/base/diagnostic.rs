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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    UnformableWord,
    UnformableClaim,
    UnknownClaim,
    ShortWord,
    DuplicateWord,
    ExcludedWord,
    DeadTile,
    InvalidWord,
    StrayText,
    CountMismatch,
    EmptyDictionary,
    RaggedBoard,
    InvalidTile,
    EmptyBoard,
    AmbiguousBoard,
    UnknownSection,
    UnknownSetting,
    InvalidSetting,
    UnreadableInclude,
    LimitExceeded,
    SearchIncomplete,
    MoreDiagnostics,
    SkippedEntries,
    StemsOnly,
    OtherLanguage,
    ReshapedBoard,
    RepeatedWord,
    NoCover,
    NotSpanning,
    SeveralCovers,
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
    pub const ALL: [Self; 30] = [
        Self::UnformableWord,
        Self::UnformableClaim,
        Self::UnknownClaim,
        Self::ShortWord,
        Self::DuplicateWord,
        Self::ExcludedWord,
        Self::DeadTile,
        Self::InvalidWord,
        Self::StrayText,
        Self::CountMismatch,
        Self::EmptyDictionary,
        Self::RaggedBoard,
        Self::InvalidTile,
        Self::EmptyBoard,
        Self::AmbiguousBoard,
        Self::UnknownSection,
        Self::UnknownSetting,
        Self::InvalidSetting,
        Self::UnreadableInclude,
        Self::LimitExceeded,
        Self::SearchIncomplete,
        Self::MoreDiagnostics,
        Self::SkippedEntries,
        Self::StemsOnly,
        Self::OtherLanguage,
        Self::ReshapedBoard,
        Self::RepeatedWord,
        Self::NoCover,
        Self::NotSpanning,
        Self::SeveralCovers,
    ];

    pub fn name(self) -> &'static str {
        self.details().0
    }

    /// The usual level. A claim that is too short is an error, unlike a listed word.
    pub fn severity(self) -> Severity {
        self.details().1
    }

    fn details(self) -> (&'static str, Severity) {
        use Severity::{Error, Hint, Information, Warning};
        match self {
            Self::UnformableWord => ("unformable-word", Warning),
            Self::UnformableClaim => ("unformable-claim", Error),
            Self::UnknownClaim => ("unknown-claim", Error),
            Self::ShortWord => ("short-word", Warning),
            Self::DuplicateWord => ("duplicate-word", Hint),
            Self::ExcludedWord => ("excluded-word", Information),
            Self::DeadTile => ("dead-tile", Hint),
            Self::InvalidWord => ("invalid-word", Warning),
            Self::StrayText => ("stray-text", Warning),
            Self::CountMismatch => ("count-mismatch", Warning),
            Self::EmptyDictionary => ("empty-dictionary", Warning),
            Self::RaggedBoard => ("ragged-board", Error),
            Self::InvalidTile => ("invalid-tile", Error),
            Self::EmptyBoard => ("empty-board", Error),
            Self::AmbiguousBoard => ("ambiguous-board", Error),
            Self::UnknownSection => ("unknown-section", Error),
            Self::UnknownSetting => ("unknown-setting", Error),
            Self::InvalidSetting => ("invalid-setting", Error),
            Self::UnreadableInclude => ("unreadable-include", Error),
            Self::LimitExceeded => ("limit-exceeded", Error),
            Self::SearchIncomplete => ("search-incomplete", Error),
            Self::MoreDiagnostics => ("more-diagnostics", Information),
            Self::SkippedEntries => ("skipped-entries", Information),
            Self::StemsOnly => ("stems-only", Information),
            Self::OtherLanguage => ("other-language", Information),
            Self::ReshapedBoard => ("reshaped-board", Information),
            Self::RepeatedWord => ("repeated-word", Warning),
            Self::NoCover => ("no-cover", Error),
            Self::NotSpanning => ("not-spanning", Error),
            Self::SeveralCovers => ("several-covers", Warning),
        }
    }
}
