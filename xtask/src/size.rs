//! What a visitor downloads, and the limits on it.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::site::files::{Files, named};

const FIRST_MOVE_LIMIT: usize = 400_000;
const SITE_LIMIT: usize = 3_000_000;

/// All that the board needs to take a move. A browser test holds that it needs no more.
const PAGE: [&str; 5] = [
    "index.html",
    "style.css",
    "boot.js",
    "dame.js",
    "dame_bg.wasm",
];

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

struct Budget {
    name: &'static str,
    gzipped: usize,
    limit: usize,
}

fn budgets(site: &Files) -> Result<[Budget; 2]> {
    let page = PAGE.iter().map(|name| Ok(gzip(named(site, name)?)?.len()));
    let all = site.values().map(|bytes| Ok(gzip(bytes)?.len()));
    Ok([
        Budget {
            name: "before the first move",
            gzipped: page.sum::<Result<_>>()?,
            limit: FIRST_MOVE_LIMIT,
        },
        Budget {
            name: "the whole site",
            gzipped: all.sum::<Result<_>>()?,
            limit: SITE_LIMIT,
        },
    ])
}

pub fn print(site: &Files) -> Result<()> {
    println!("Gzipped sizes:");
    for (path, bytes) in site.iter().filter(|(path, _)| path.ends_with(".wasm")) {
        println!("{:>6} KB  {path}", kilobytes(gzip(bytes)?.len()));
    }
    for Budget {
        name,
        gzipped,
        limit,
    } in budgets(site)?
    {
        println!(
            "{:>6} KB  {name} (limit {} KB)",
            kilobytes(gzipped),
            kilobytes(limit)
        );
    }
    Ok(())
}

pub fn check(site: &Files) -> Result<()> {
    for Budget {
        name,
        gzipped,
        limit,
    } in budgets(site)?
    {
        ensure!(
            gzipped <= limit,
            "{name}: {gzipped} bytes gzipped, over the limit of {limit}"
        );
    }
    Ok(())
}

fn kilobytes(bytes: usize) -> usize {
    bytes.div_ceil(1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_with(path: &str, length: usize) -> Files {
        let mut site: Files = PAGE.map(|name| (name.into(), Vec::new())).into();
        let mut noise = vec![0; length];
        fastrand::Rng::with_seed(1).fill(&mut noise);
        site.insert(path.into(), noise);
        site
    }

    #[test]
    fn each_limit_counts_its_own_files() {
        assert!(check(&site_with("nets/big.bin", FIRST_MOVE_LIMIT)).is_ok());
        let fault = |site| check(&site).unwrap_err().to_string();
        assert!(fault(site_with("dame_bg.wasm", FIRST_MOVE_LIMIT)).starts_with("before the first"));
        assert!(fault(site_with("nets/big.bin", SITE_LIMIT)).starts_with("the whole site"));
    }
}
