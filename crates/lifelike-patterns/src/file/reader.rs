//! `Reader`: the options of reading, and the way from bytes to a format's own reader.

use lifelike_cells::Snapshot;
use lifelike_rule::Rule;

use crate::detect::{self, Kind};
use crate::error::{ParseError, ParseErrorKind};
use crate::limits::Limits;
use crate::listing::Listing;
use crate::simple::life;
use crate::text::{GZIP_SIGN, Text};
use crate::{apgcode, board, macrocell, rle};

/// Reads pattern files of any format, under a rule or within limits of the caller's choice.
///
/// ```
/// # use lifelike_patterns::file::Reader;
/// // The file names no rule, and Life has no state `B`.
/// let ship = Reader::new().with_rule("/2/3".parse()?).parse("x = 2, y = 2\nBA$BA!")?;
/// assert_eq!(ship.max_state(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    pub(crate) limits: Limits,
    pub(crate) rule: Option<Rule>,
}

impl Reader {
    /// Takes each file's own rule, within the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads within other limits.
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Puts every pattern under this rule, on the file's own grid.
    ///
    /// Unlike [`Snapshot::set_rule`] afterwards, it counts while the cells are read: they may be in
    /// any of its states, and the file's own rule need not be one that is understood.
    pub fn with_rule(mut self, rule: Rule) -> Self {
        self.rule = Some(rule);
        self
    }

    /// The limits that it reads within.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Reads text.
    ///
    /// # Errors
    ///
    /// As for [`parse`](super::parse).
    pub fn parse(&self, text: &str) -> Result<Snapshot, ParseError> {
        self.check_size(text.len() as u64)?;
        self.parse_text(Text::new(text))
    }

    /// Reads bytes.
    ///
    /// # Errors
    ///
    /// As for [`from_bytes`](super::from_bytes).
    pub fn parse_bytes(&self, bytes: &[u8]) -> Result<Snapshot, ParseError> {
        self.with_text(bytes, |file| self.parse_text(file))
    }

    /// Inflates and decodes `bytes` for `read`.
    pub(super) fn with_text<T>(
        &self,
        bytes: &[u8],
        read: impl FnOnce(Text<'_>) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        self.check_size(bytes.len() as u64)?;
        let inflated = (bytes.starts_with(&GZIP_SIGN)).then(|| inflate(bytes, self.limits));
        let inflated = inflated.transpose();
        let inflated = inflated.map_err(|kind| ParseError::new(kind, None))?;
        // A byte order mark chooses UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(inflated.as_deref().unwrap_or(bytes));
        read(Text::new(&text))
    }

    pub(super) fn check_size(&self, bytes: u64) -> Result<(), ParseError> {
        let limit = self.limits.input_bytes;
        if bytes > limit {
            let kind = ParseErrorKind::FileTooLarge { limit };
            return Err(ParseError::new(kind, None));
        }
        Ok(())
    }

    fn parse_text(&self, file: Text<'_>) -> Result<Snapshot, ParseError> {
        let mut snapshot = self.list(file)?.into_snapshot(self)?;
        if let Some(rule) = &self.rule {
            snapshot.set_rule(rule.clone());
        }
        Ok(snapshot)
    }

    pub(super) fn list(&self, file: Text<'_>) -> Result<Listing, ParseError> {
        match detect::detect(file)? {
            (Kind::Rle | Kind::RleWithoutHeader, _) => rle::read(file, self),
            (Kind::Macrocell, _) => macrocell::read(file, self),
            (Kind::Board, _) => board::read(file, self),
            (version @ (Kind::Life105 | Kind::Life106 | Kind::Xlife), _) => {
                life::read(file, version, self)
            }
            (Kind::Apgcode, _) => apgcode::read(file, self.limits).map(Listing::from),
            (other, sign) => Err(sign.error(other.instead_of("a pattern that can be read"))),
        }
    }
}

#[cfg(feature = "gzip")]
use super::gzip::inflate;

#[cfg(not(feature = "gzip"))]
fn inflate(_: &[u8], _: Limits) -> Result<alloc::vec::Vec<u8>, ParseErrorKind> {
    Err(ParseErrorKind::NeedsGzipFeature)
}
