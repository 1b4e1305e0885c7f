//! What a visitor downloads, and the limits on it.

use std::io::Write;

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::site::files::{Files, named};

const FIRST_MOVE_LIMIT: usize = 330_000;
const SITE_LIMIT: usize = 4_000_000;
const NETWORK_LIMIT: usize = 150_000;
const NETWORKS: &str = "/nets/";
const PAGES: &str = ".html";
const CATALOGUES: &str = "/locales/first/";

/// With one static page and the first part of one catalogue, all that the board needs to take a move. A browser test holds that it needs no more.
const PAGE: [&str; 5] = [
    "style.css",
    "boot.js",
    "dame.js",
    "extras.js",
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

fn budgets(site: &Files) -> Result<[Budget; 3]> {
    let size = |bytes: &[u8]| Ok(gzip(bytes)?.len());
    let page = PAGE.iter().map(|name| size(named(site, name)?));
    let largest = |folder| {
        let inside = site.iter().filter(|(path, _)| path.contains(folder));
        let sizes: Result<Vec<_>> = inside.map(|(_, bytes)| size(bytes)).collect();
        let largest = sizes?.into_iter().max();
        largest.with_context(|| format!("the site has nothing in {folder}"))
    };
    Ok([
        Budget {
            name: "before the first move",
            gzipped: page.sum::<Result<usize>>()? + largest(PAGES)? + largest(CATALOGUES)?,
            limit: FIRST_MOVE_LIMIT,
        },
        Budget {
            name: "the whole site",
            gzipped: site.values().map(|bytes| size(bytes)).sum::<Result<_>>()?,
            limit: SITE_LIMIT,
        },
        Budget {
            name: "the largest network",
            gzipped: largest(NETWORKS)?,
            limit: NETWORK_LIMIT,
        },
    ])
}

/// Prints the sizes, and fails if one is over its limit.
pub fn check(site: &Files) -> Result<()> {
    println!("Gzipped sizes:");
    for (path, bytes) in site {
        let is_page = [PAGES, CATALOGUES].iter().any(|part| path.contains(part))
            || PAGE.iter().any(|name| path.ends_with(name));
        if is_page || path.ends_with(".wasm") {
            println!("{:>6} KB  {path}", kilobytes(gzip(bytes)?.len()));
        }
    }
    let budgets = budgets(site)?;
    for budget in &budgets {
        let (size, limit) = (kilobytes(budget.gzipped), kilobytes(budget.limit));
        println!("{size:>6} KB  {} (limit {limit} KB)", budget.name);
    }
    match budgets.iter().find(|budget| budget.gzipped > budget.limit) {
        Some(over) => bail!(
            "{}: {} bytes gzipped, over the limit of {}",
            over.name,
            over.gzipped,
            over.limit
        ),
        None => Ok(()),
    }
}

fn kilobytes(bytes: usize) -> usize {
    bytes.div_ceil(1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_with(path: &str, length: usize) -> Files {
        let mut site: Files = PAGE.map(|name| (name.into(), Vec::new())).into();
        site.insert("app/nets/small.bin".into(), Vec::new());
        site.insert("app/locales/first/de.txt".into(), Vec::new());
        site.insert("index.html".into(), Vec::new());
        let mut noise = vec![0; length];
        fastrand::Rng::with_seed(1).fill(&mut noise);
        site.insert(path.into(), noise);
        site
    }

    #[test]
    fn each_limit_counts_its_own_files() {
        assert!(check(&site_with("puzzles.tsv", FIRST_MOVE_LIMIT)).is_ok());
        let fault = |site| check(&site).unwrap_err().to_string();
        assert!(fault(site_with("dame_bg.wasm", FIRST_MOVE_LIMIT)).starts_with("before the first"));
        assert!(
            fault(site_with("app/locales/first/ru.txt", FIRST_MOVE_LIMIT))
                .starts_with("before the")
        );
        assert!(fault(site_with("ru.html", FIRST_MOVE_LIMIT)).starts_with("before the"));
        assert!(fault(site_with("puzzles.tsv", SITE_LIMIT)).starts_with("the whole site"));
        assert!(fault(site_with("app/nets/big.bin", NETWORK_LIMIT)).starts_with("the largest"));
    }
}
