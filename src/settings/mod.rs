//! Settings, from the environment or from `.env` in the working folder.

pub mod env_file;

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, bail};
use reqwest::Url;

use crate::content::Use;

#[derive(Debug)]
pub struct Settings {
    pub token: Option<Token>,
    pub database: PathBuf,
    pub data_dir: PathBuf,
    pub guild: Option<u64>,
    pub proxy: Option<Url>,
    pub purpose: Use,
    pub log: Option<String>,
}

/// The bot's Discord token. It has no `Display`, and its `Debug` hides the value, so it cannot be logged by mistake.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}

impl Settings {
    /// A variable in the environment overrides the same one in `.env`. Parent folders are never searched.
    pub fn load() -> anyhow::Result<Self> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => env_file::parse(&bytes).context(".env")?,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Default::default(),
            Err(error) => return Err(error).context(".env cannot be read"),
        };
        let given = |value: String| Some(value.trim().to_owned()).filter(|value| !value.is_empty());
        Self::from(|name| std::env::var(name).ok().and_then(given).or_else(|| file.get(name).cloned().and_then(given)))
    }

    /// Reads each setting with `get`. No error quotes a value, because the token may have been pasted on the wrong line.
    pub fn from(get: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        let data_dir = match get("DELVEBOT_DATA_DIR") {
            Some(folder) => PathBuf::from(folder),
            None => directories::ProjectDirs::from("", "", "delvebot")
                .map(|folders| folders.data_dir().to_owned())
                .context("this user has no home folder; set DELVEBOT_DATA_DIR to a folder for the bot's data")?,
        };
        let database =
            get("DATABASE_URL").map_or_else(|| Ok(data_dir.join("delvebot.db")), |url| database_path(&url))?;
        let guild = get("DISCORD_GUILD_ID").map(|id| {
            id.parse()
                .ok()
                .filter(|&id| id > 0)
                .context("DISCORD_GUILD_ID must be a server's id, which is a long number")
        });
        let proxy = get("DISCORD_API_PROXY").map(|url| {
            let url = Url::parse(&url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            url.context("DISCORD_API_PROXY must be a URL that begins with http:// or https://")
        });
        let purpose = match get("DELVEBOT_NONCOMMERCIAL").unwrap_or_default().to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Use::Noncommercial,
            "false" | "no" | "off" | "0" | "" => Use::Any,
            _ => bail!("DELVEBOT_NONCOMMERCIAL must be true or false"),
        };
        let token =
            get("DISCORD_TOKEN").map(|token| Token(token.strip_prefix("Bot ").unwrap_or(&token).trim().to_owned()));
        let (guild, proxy) = (guild.transpose()?, proxy.transpose()?);
        Ok(Self { token, database, data_dir, guild, proxy, purpose, log: get("RUST_LOG") })
    }
}

fn database_path(url: &str) -> anyhow::Result<PathBuf> {
    let Some(path) = url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:")) else {
        bail!("DATABASE_URL must be sqlite:PATH, such as sqlite:delvebot.db");
    };
    // `?mode=rwc` is ignored. People add it because other sqlx programs need it.
    match path.split_once("?mode=").map_or(path, |(path, _)| path) {
        "" | ":memory:" => bail!("DATABASE_URL must name a file, or no game would outlast the bot"),
        path => Ok(path.into()),
    }
}
