//! Finding an entry by name, and the nearest name when there is none.

use alloc::string::String;
use core::fmt;

use super::spelling::{excerpt, key, remoteness};
use super::{Entry, all};

/// The entry with this name or alias. Case, spaces and punctuation don't matter.
///
/// # Errors
/// [`UnknownPattern`] if there is none. It suggests the nearest name.
///
/// ```
/// use lifelike::zoo;
///
/// assert_eq!(zoo::find("koks_galaxy")?.name(), "Kok's galaxy");
/// assert_eq!(zoo::find("fishhook")?.name(), "Eater 1");
/// # Ok::<(), zoo::UnknownPattern>(())
/// ```
pub fn find(name: &str) -> Result<&'static Entry, UnknownPattern> {
    let wanted: String = key(name).collect();
    all()
        .find(|entry| entry.names().any(|known| key(known).eq(wanted.chars())))
        .ok_or_else(|| UnknownPattern {
            name: excerpt(name),
            suggestion: nearest(&wanted),
        })
}

fn nearest(typed: &str) -> Option<&'static str> {
    all()
        .flat_map(|entry| {
            entry
                .names()
                .filter_map(|known| Some((remoteness(typed, known)?, entry.name())))
        })
        .min_by_key(|&(remoteness, _)| remoteness)
        .map(|(_, name)| name)
}

/// The zoo has no pattern of that name.
///
/// ```
/// let error = lifelike::zoo::find("glidr").unwrap_err();
/// assert_eq!(error.to_string(), r#"no pattern named "glidr" in the zoo; did you mean "Glider"?"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no pattern named {name:?} in the zoo{}", Hint(*.suggestion))]
pub struct UnknownPattern {
    name: String,
    suggestion: Option<&'static str>,
}

impl UnknownPattern {
    /// The name that was asked for, cut short if it is very long.
    ///
    /// ```
    /// assert_eq!(lifelike::zoo::find("Glidr").unwrap_err().name(), "Glidr");
    /// ```
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the entry that was most likely meant, or `None` if nothing comes close.
    ///
    /// ```
    /// use lifelike::zoo;
    ///
    /// assert_eq!(zoo::find("pulser").unwrap_err().suggestion(), Some("Pulsar"));
    /// assert_eq!(zoo::find("qqqq").unwrap_err().suggestion(), None);
    /// ```
    pub fn suggestion(&self) -> Option<&'static str> {
        self.suggestion
    }
}

struct Hint(Option<&'static str>);

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(name) => write!(f, "; did you mean \"{name}\"?"),
            None => Ok(()),
        }
    }
}
