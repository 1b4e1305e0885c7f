//! `dame pdn`: checking and tidying files of games.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use dame_rules::Rules;
use dame_rules::pdn::{self, Collection, Entry, MOST_BYTES, Variant};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Replay every game of a file, name each fault, and count the games and main-line plies
    Check(Source),
    /// Write a file again as clean PDN 3.0, to standard output
    Format(Source),
}

#[derive(clap::Args)]
pub struct Source {
    /// A PDN file in any common encoding, or - for standard input
    file: PathBuf,
    /// Read every game by these rules [default: its GameType, or else the variant that replays]
    #[arg(long, value_name = "ID")]
    variant: Option<Rules>,
}

pub fn run(command: Command) -> Result<()> {
    let (Command::Check(source) | Command::Format(source)) = &command;
    let games = source
        .read()
        .with_context(|| source.file.display().to_string())?;
    warn(&games);
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match command {
        Command::Check(_) => report(games.entries(), &mut out),
        Command::Format(_) => format(&games, &mut out),
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => {}
    }
    let mut faults = faults(games.entries());
    match (faults.next(), faults.count()) {
        (None, _) => Ok(()),
        (Some(only), 0) => bail!(only),
        (Some(first), more) => bail!("{first} (and {more} more, which `dame pdn check` lists)"),
    }
}

impl Source {
    fn read(&self) -> Result<Collection> {
        let input: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(&self.file)?),
        };
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse the file.
        input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let text = pdn::decode(&bytes)?;
        drop(bytes);
        Ok(Collection::read(
            text,
            self.variant.map_or(Variant::Detect, Variant::All),
            |_| (),
        )?)
    }
}

/// Says what had to be guessed.
fn warn(games: &Collection) {
    if let [first, _, ..] = games.candidates() {
        let ids: Vec<&str> = games.candidates().iter().map(|rules| rules.id).collect();
        eprintln!(
            "note: a tie between {}; using {} (choose with --variant)",
            ids.join(", "),
            first.id
        );
    }
    for (index, entry) in games.entries().iter().enumerate() {
        if let Some(doubt) = &entry.doubt {
            eprintln!("note: {}, {doubt}; using the first", name(index, entry));
        }
    }
}

fn name(index: usize, entry: &Entry) -> String {
    match (entry.white.as_str(), entry.black.as_str()) {
        ("", "") => format!("game {}", index + 1),
        (white, black) => format!("game {} ({white:.40} - {black:.40})", index + 1),
    }
}

fn faults(entries: &[Entry]) -> impl Iterator<Item = String> {
    let describe = |(index, entry): (usize, &Entry)| {
        let fault = entry.fault.as_ref()?;
        Some(format!("{}, {fault}", name(index, entry)))
    };
    entries.iter().enumerate().filter_map(describe)
}

fn report(entries: &[Entry], out: &mut impl Write) -> io::Result<()> {
    faults(entries).try_for_each(|fault| writeln!(out, "{fault}"))?;
    let mut ids = Vec::new();
    for entry in entries {
        if !ids.contains(&entry.rules.id) {
            ids.push(entry.rules.id);
        }
    }
    for id in &ids {
        writeln!(
            out,
            "{id}: {}",
            totals(entries.iter().filter(|entry| entry.rules.id == *id))
        )?;
    }
    if ids.len() > 1 {
        writeln!(out, "mixed: {}", totals(entries.iter()))?;
    }
    Ok(())
}

fn totals<'a>(entries: impl Iterator<Item = &'a Entry>) -> String {
    let (mut games, mut plies, mut errors) = (0, 0, 0);
    for entry in entries {
        games += 1;
        plies += entry.plies;
        errors += usize::from(entry.fault.is_some());
    }
    format!("{games} games, {plies} plies, {errors} errors")
}

fn format(games: &Collection, out: &mut impl Write) -> io::Result<()> {
    (0..games.entries().len()).try_for_each(|index| {
        let gap = if index == 0 { "" } else { "\n" };
        write!(out, "{gap}{}", pdn::write(&games.record(index)))
    })
}
