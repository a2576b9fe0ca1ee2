//! What people and readers wrote about a snapshot.

use alloc::string::String;

use crate::{Snapshot, Warning};

impl Snapshot {
    /// The pattern's name, if it has one.
    ///
    /// Like the author and the comments, it is the file's own text and may hold control characters.
    /// `{:?}` prints it safely.
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// assert_eq!(Snapshot::default().name(), None);
    /// ```
    pub fn name(&self) -> Option<&str> {
        (!self.name.is_empty()).then_some(&self.name)
    }

    /// Sets the name. An empty one removes it.
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// let mut snapshot = Snapshot::default().with_name("Glider");
    /// snapshot.set_name("");
    /// assert_eq!(snapshot.name(), None);
    /// ```
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.name = name.into();
    }

    /// The snapshot after [`set_name`](Self::set_name).
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// assert_eq!(Snapshot::default().with_name("Vacuum").name(), Some("Vacuum"));
    /// ```
    #[must_use]
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.set_name(name);
        self
    }

    /// Who found the pattern or made the file, if that is known.
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// assert_eq!(Snapshot::default().author(), None);
    /// ```
    pub fn author(&self) -> Option<&str> {
        (!self.author.is_empty()).then_some(&self.author)
    }

    /// Sets the author. An empty one removes it.
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// let mut snapshot = Snapshot::default();
    /// snapshot.set_author("Richard K. Guy");
    /// assert_eq!(snapshot.author(), Some("Richard K. Guy"));
    /// ```
    pub fn set_author(&mut self, author: impl Into<String>) {
        self.author = author.into();
    }

    /// The snapshot after [`set_author`](Self::set_author).
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// let snapshot = Snapshot::default().with_author("John Conway");
    /// assert_eq!(snapshot.author(), Some("John Conway"));
    /// ```
    #[must_use]
    pub fn with_author(mut self, author: impl Into<String>) -> Self {
        self.set_author(author);
        self
    }

    /// The comments in order, one for each line of a file.
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// assert!(Snapshot::default().comments().is_empty());
    /// ```
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// Replaces the comments.
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// let mut snapshot = Snapshot::default();
    /// snapshot.set_comments(["Period 4.", "Moves diagonally."]);
    /// assert_eq!(snapshot.comments().len(), 2);
    /// ```
    pub fn set_comments(&mut self, comments: impl IntoIterator<Item = impl Into<String>>) {
        self.comments = comments.into_iter().map(Into::into).collect();
    }

    /// The snapshot after [`set_comments`](Self::set_comments).
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// let snapshot = Snapshot::default().with_comments(["Nothing happens."]);
    /// assert_eq!(snapshot.comments(), ["Nothing happens."]);
    /// ```
    #[must_use]
    pub fn with_comments(mut self, comments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.set_comments(comments);
        self
    }

    /// What the reader found odd about the file but let pass, and any cells that a change of rule
    /// dropped.
    ///
    /// ```
    /// # use lifelike_cells::Snapshot;
    /// assert!(Snapshot::default().warnings().is_empty());
    /// ```
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
