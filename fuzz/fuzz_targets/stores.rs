#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| fivefold::fuzz::stores(input));
