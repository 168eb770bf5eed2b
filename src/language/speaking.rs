//! The language in use. Each thread has its own, so that tests can run side by side.

use super::catalog::Catalog;
use super::numbers::Numbers;

pub fn catalog() -> &'static Catalog {
    Catalog::english()
}

pub fn numbers() -> Numbers {
    catalog().numbers()
}
