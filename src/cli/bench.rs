use std::io::{self, Write};
use std::process::ExitCode;

use super::common;
use crate::engine::Bench;
use crate::engine::Options;
use crate::eval::Kernels;

#[derive(clap::Args)]
pub(super) struct Args {
    /// How deeply to search each position; the signature depends on it
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=100))]
    depth: u32,
    /// The vector instructions to use: avx512, avx2, neon or portable [default: the fastest here]
    #[arg(long, value_name = "NAME", value_parser = Kernels::named)]
    kernels: Option<Kernels>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let kernels = args.kernels.unwrap_or_else(Kernels::fastest);
    let bar = common::progress_bar(Bench::POSITIONS as u64, "positions");
    let bench = Bench::run(Options { kernels, ..Options::new() }, args.depth, || bar.inc(1))?;
    bar.finish_and_clear();

    let nodes = bench.nodes;
    let signature = format!("{:08x}", bench.signature);
    let speed = (nodes as f64 / bench.elapsed.as_secs_f64()) as u64;
    if args.json {
        common::print_json(&serde_json::json!({
            "kernels": kernels.to_string(),
            "nodes": nodes,
            "nodes_per_second": speed,
            "signature": signature,
        }))?;
    } else {
        let mut out = io::stdout();
        writeln!(out, "kernels    {kernels}\nnodes      {nodes}")?;
        writeln!(out, "nodes/s    {speed}\nsignature  {signature}")?;
    }
    Ok(ExitCode::SUCCESS)
}
