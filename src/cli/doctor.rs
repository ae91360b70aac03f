//! `delvebot doctor`: checks the settings, Discord, the database and the content, and changes nothing.

use std::io::{Write, stdout};

use anyhow::{Context, ensure};

use crate::content::official::InstallStatus;
use crate::discord::{self, Finding};
use crate::rules::ability::check;
use crate::settings::Settings;
use crate::{content, store};

pub(super) async fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut findings = match discord::RestClient::new(settings) {
        Ok(rest) => discord::diagnose(&rest).await,
        Err(error) => vec![("token", finding(Err(error)))],
    };
    findings.push(("database", finding(store::examine(&settings.database).await.map_err(Into::into))));
    findings.extend(old_files(settings).map(|file| ("old file", file)));
    findings.push(("content", finding(text(settings))));
    for (name, finding) in &findings {
        match finding {
            Finding::Good(found) => writeln!(stdout(), "ok    {name}: {found}")?,
            Finding::Pending(step) => writeln!(stdout(), "todo  {name}: {step}")?,
            Finding::Bad(fault) => writeln!(stdout(), "FAIL  {name}: {fault}")?,
        }
    }
    let failed = findings.iter().filter(|(_, finding)| matches!(finding, Finding::Bad(_))).count();
    ensure!(failed == 0, "{failed} of {} checks failed", findings.len());
    Ok(())
}

fn finding(check: anyhow::Result<String>) -> Finding {
    check.map_or_else(|error| Finding::Bad(format!("{error:#}")), Finding::Good)
}

/// Files that earlier versions wrote, which hold players' names and words.
fn old_files(settings: &Settings) -> impl Iterator<Item = Finding> {
    let terminal_history = Some(settings.data_dir.join("history")).filter(|file| file.is_file());
    store::upgrade_copies(&settings.database).into_iter().chain(terminal_history).map(|file| {
        Finding::Pending(format!(
            "delete {}: an earlier version wrote it, and /forget does not reach it",
            file.display()
        ))
    })
}

fn text(settings: &Settings) -> anyhow::Result<String> {
    let loaded = content::load(&settings.data_dir, settings.purpose, check::pack)?;
    ensure!(!matches!(loaded.official, InstallStatus::Damaged(_)), "{}", loaded.official);
    for (path, read) in &loaded.homebrew {
        read.clone().with_context(|| format!("{} is not loaded", path.display()))?;
    }
    Ok(format!("{}; {}", loaded.pack.summary(), loaded.official))
}
