//! Installs what a command lacks, and names the cure for what it cannot install.

pub mod browsers;
pub mod compiler;

use anyhow::{Result, bail, ensure};

use crate::shell::{self, announce, command, on_path};

/// One way to install a tool: what to tell the user, and the attempt.
type Way<'a> = (&'a str, &'a dyn Fn() -> Result<()>);

/// Tries each way in turn until the tool is present.
fn provide(tool: &str, present: impl Fn() -> bool, ways: &[Way], cure: &str) -> Result<()> {
    if present() {
        return Ok(());
    }
    for (how, install) in ways {
        announce(&format!("Installing {tool} {how}"));
        match install() {
            Ok(()) if present() => return Ok(()),
            Ok(()) => eprintln!("That did not provide it."),
            Err(error) => eprintln!("That did not work: {error:#}"),
        }
    }
    bail!("{tool} is missing and could not be installed. {cure}")
}

/// Adds packages from conda-forge to the cached toolchain.
fn conda_forge(packages: &str) -> Result<()> {
    ensure!(on_path("micromamba"), "micromamba is not installed");
    let prefix = shell::toolchain();
    // micromamba refuses to create an environment in a folder that `cargo install` has used.
    std::fs::create_dir_all(prefix.join("conda-meta"))?;
    let mut history = std::fs::File::options();
    history
        .create(true)
        .append(true)
        .open(prefix.join("conda-meta/history"))?;
    let line = format!("micromamba install -q -y --override-channels -c conda-forge {packages} -p");
    shell::run(command(&line).arg(prefix))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_failed_way_leads_to_the_next_and_a_working_one_ends_the_search() {
        let installed = Cell::new(false);
        let works = || {
            installed.set(true);
            Ok(())
        };
        let ways: [Way; 3] = [
            ("one way", &|| bail!("no network")),
            ("another way", &works),
            ("a third way", &|| panic!("already installed")),
        ];
        assert!(provide("a tool", || installed.get(), &ways, "").is_ok());
    }

    #[test]
    fn a_tool_that_stays_missing_is_named_with_its_cure() {
        let error = provide("trunk", || false, &[("in vain", &|| Ok(()))], "Do this.").unwrap_err();
        let expected = "trunk is missing and could not be installed. Do this.";
        assert_eq!(error.to_string(), expected);
    }
}
