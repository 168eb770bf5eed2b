#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| popfall::devtools::fuzzing::formats(bytes));
