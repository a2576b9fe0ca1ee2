//! Runs the examples of the manual as doctests.

macro_rules! pages {
    ($($page:ident),+) => {$(
        #[doc = include_str!(concat!("../../../docs/", stringify!($page), ".md"))]
        mod $page {}
    )+};
}

pages!(
    analysis, census, collisions, eras, formats, grid, pictures, rules, universe, zoo
);
