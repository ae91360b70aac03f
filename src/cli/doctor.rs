//! `delvebot doctor`: checks all that a start needs, and changes nothing.

use std::io::{Write, stdout};

use anyhow::{Context, ensure};

use crate::content::official::Standing;
use crate::rules::ability::check;
use crate::settings::Settings;
use crate::{content, discord, store};

pub(super) async fn run(settings: &Settings) -> anyhow::Result<()> {
    let token = async { discord::Access::new(settings)?.check().await };
    let database = async { Ok(store::examine(&settings.database).await?) };
    let checks = [("token", token.await), ("database", database.await), ("content", text(settings))];
    for (name, check) in &checks {
        match check {
            Ok(found) => writeln!(stdout(), "ok    {name}: {found}")?,
            Err(error) => writeln!(stdout(), "FAIL  {name}: {error:#}")?,
        }
    }
    let failed = checks.iter().filter(|(_, check)| check.is_err()).count();
    ensure!(failed == 0, "{failed} of {} checks failed", checks.len());
    Ok(())
}

fn text(settings: &Settings) -> anyhow::Result<String> {
    let loaded = content::load(&settings.data_dir, settings.purpose, check::pack)?;
    ensure!(!matches!(loaded.official, Standing::Damaged(_)), "{}", loaded.official);
    for (path, read) in &loaded.homebrew {
        read.clone().with_context(|| format!("{} is not loaded", path.display()))?;
    }
    Ok(format!("{}; {}", loaded.pack.summary(), loaded.official))
}
