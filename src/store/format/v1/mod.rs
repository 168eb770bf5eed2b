//! Version 1 of each kind of file. Frozen: no field or case here may be added, removed, moved or retyped.
//!
//! Only the conversions follow the live types. The parts that know the modes are type parameters, so that a version
//! for a new mode can bring its own and keep the rest.

pub mod progress;
pub mod replay;
pub mod rules;
pub mod scores;
