//! The bench signature pins what the search does. A change that should not alter play must leave
//! it alone; one that should, updates it here and gives it in its commit.

use std::process::Command;

const SIGNATURE_AT_DEPTH_8: &str = "dbb04fbe";

#[test]
fn every_kernel_gives_the_pinned_signature() {
    let mut tried = 0;
    for kernels in ["avx512", "avx2", "neon", "portable"] {
        let mut bench = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        let output =
            bench.args(["bench", "--depth", "8", "--json", "--kernels", kernels]).output().unwrap();
        if String::from_utf8_lossy(&output.stderr).contains("this processor has") {
            continue;
        }
        let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(result["signature"], SIGNATURE_AT_DEPTH_8, "{kernels}");
        tried += 1;
    }
    assert!(tried > 0);
}
