//! Prints as JSON the searches for DAYS daily boards and their answers, for the page's tests to compare with its own.

fn main() -> anyhow::Result<()> {
    let days = std::env::args().nth(1).unwrap_or_default().parse()?;
    Ok(serde_json::to_writer(std::io::stdout(), &popfall::devtools::searches(days))?)
}
