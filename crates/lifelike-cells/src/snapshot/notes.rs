//! What people and readers wrote about a snapshot.

use alloc::string::String;

use crate::{Snapshot, Warning};

impl Snapshot {
    /// The pattern's name, if it has one.
    ///
    /// Like the author and the comments, it is the file's own text and may hold control characters.
    /// `{:?}` prints it safely.
    pub fn name(&self) -> Option<&str> {
        (!self.name.is_empty()).then_some(&self.name)
    }

    /// Sets the name. An empty one removes it.
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.name = name.into();
    }

    /// The snapshot after [`set_name`](Self::set_name).
    #[must_use]
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.set_name(name);
        self
    }

    /// Who found the pattern or made the file, if that is known.
    pub fn author(&self) -> Option<&str> {
        (!self.author.is_empty()).then_some(&self.author)
    }

    /// Sets the author. An empty one removes it.
    pub fn set_author(&mut self, author: impl Into<String>) {
        self.author = author.into();
    }

    /// The snapshot after [`set_author`](Self::set_author).
    #[must_use]
    pub fn with_author(mut self, author: impl Into<String>) -> Self {
        self.set_author(author);
        self
    }

    /// The comments in order, one for each line of a file.
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// Replaces the comments.
    pub fn set_comments(&mut self, comments: impl IntoIterator<Item = impl Into<String>>) {
        self.comments = comments.into_iter().map(Into::into).collect();
    }

    /// The snapshot after [`set_comments`](Self::set_comments).
    #[must_use]
    pub fn with_comments(mut self, comments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.set_comments(comments);
        self
    }

    /// What the reader found odd about the file but let pass, and any cells that a change of rule
    /// dropped.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
