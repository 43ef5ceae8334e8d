//! Compiles `data/` into the snapshot that `builtin()` reads, so that a mistake in it fails the build.

#[allow(dead_code, unreachable_pub, unused_imports, reason = "the library uses the rest of the module")]
#[path = "src/format/mod.rs"]
mod format;

use std::error::Error;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    match format::catalog::read(Path::new("data"), format::BUILT_IN) {
        Ok(catalog) => {
            let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
            std::fs::write(out.join("catalog.bin"), format::snapshot::encode(&catalog)?)?;
        }
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}
