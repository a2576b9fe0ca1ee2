//! A name that the zoo doesn't know.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::Category;
use super::spelling::excerpt;

/// The zoo has no pattern, or no [`Category`], of that name.
///
/// ```
/// # use lifelike_patterns::zoo::{self, Category};
/// let error = zoo::find("glidr").unwrap_err();
/// assert_eq!(error.to_string(), r#"no pattern named "glidr" in the zoo; did you mean "Glider"?"#);
///
/// let error = "fish".parse::<Category>().unwrap_err();
/// assert!(error.to_string().contains("still life, oscillator, spaceship"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ZooError {
    name: String,
    sought: Sought,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sought {
    Pattern { nearest: Option<&'static str> },
    Category,
}

impl ZooError {
    pub(super) fn no_pattern(name: &str, nearest: Option<&'static str>) -> Self {
        let (name, sought) = (excerpt(name), Sought::Pattern { nearest });
        Self { name, sought }
    }

    pub(super) fn no_category(name: &str) -> Self {
        let (name, sought) = (excerpt(name), Sought::Category);
        Self { name, sought }
    }

    /// The name that was asked for, cut short if it is very long.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the entry that was most likely meant, or `None` if nothing comes close.
    pub fn suggestion(&self) -> Option<&'static str> {
        match self.sought {
            Sought::Pattern { nearest } => nearest,
            Sought::Category => None,
        }
    }
}

impl fmt::Display for ZooError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match self.sought {
            Sought::Pattern { nearest } => {
                write!(f, "no pattern named {name:?} in the zoo")?;
                nearest.map_or(Ok(()), |nearest| write!(f, "; did you mean \"{nearest}\"?"))
            }
            Sought::Category => {
                let choices = Vec::from_iter(Category::all().map(Category::name)).join(", ");
                write!(f, "no category named {name:?}; expected one of: {choices}")
            }
        }
    }
}
