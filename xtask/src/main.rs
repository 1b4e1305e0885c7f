//! `cargo xtask`: sets up, builds, serves and tests Dame.

mod shell;
mod site;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|dir| dir.join("Trunk.toml").exists());
    std::env::set_current_dir(root.context("run this inside Dame's checkout")?)?;
    match arguments {
        ["build", "--debug"] => {
            shell::run(shell::command("cargo").args(["fetch", "--quiet"]))?;
            shell::run(
                shell::command("trunk")
                    .args(["build", "--offline", "--skip-version-check"])
                    .env("DAME_XTASK", std::env::current_exe()?),
            )
        }
        ["assemble"] => site::assemble_staged(),
        _ => bail!("usage: cargo xtask build --debug"),
    }
}
