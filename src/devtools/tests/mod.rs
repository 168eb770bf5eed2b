pub mod fuzz;
mod soak;
