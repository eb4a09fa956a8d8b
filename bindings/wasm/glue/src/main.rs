//! `wasm-bindgen --target web`, built here because it must be of exactly the version that the
//! module was compiled with. One lock file sees to that.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: fivefold-glue MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("fivefold")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(folder)
}
