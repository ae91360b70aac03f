//! The real binary, with a folder and a Discord of its own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Discord, TOKEN, until};

pub struct Bot {
    pub discord: Discord,
    pub folder: TempDir,
    /// Later entries win. An empty value is a setting that is not given.
    pub settings: Vec<(&'static str, String)>,
    pub program: Vec<String>,
    child: Option<Child>,
}

impl Bot {
    pub async fn new() -> Self {
        let (discord, folder) = (Discord::start().await, TempDir::new().unwrap());
        let settings = vec![
            ("DISCORD_TOKEN", TOKEN.to_owned()),
            ("DISCORD_API_PROXY", discord.url.clone()),
            ("DELVEBOT_DATA_DIR", folder.path().display().to_string()),
        ];
        Self { discord, folder, settings, program: vec![env!("CARGO_BIN_EXE_delvebot").to_owned()], child: None }
    }

    pub async fn started() -> Self {
        let mut bot = Self::new().await;
        bot.start().await;
        bot
    }

    pub fn set(&mut self, name: &'static str, value: &str) {
        self.settings.push((name, value.to_owned()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Inherits nothing, so that a developer's own token can never be used.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program[0]);
        command
            .args(&self.program[1..])
            .env_clear()
            .envs(self.settings.iter().cloned())
            .current_dir(self.folder.path());
        command
    }

    pub fn spawn(&mut self) {
        let log = std::fs::File::options().create(true).append(true).open(self.path("log")).unwrap();
        self.child =
            Some(self.command().stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    }

    pub async fn start(&mut self) {
        let before = self.discord.state().connections;
        self.discord.state().commands.clear();
        self.spawn();
        until("the bot to connect", || {
            assert!(self.child.as_mut().unwrap().try_wait().unwrap().is_none(), "the bot ended: {}", self.log());
            let state = self.discord.state();
            state.connections > before && state.commands.values().any(|commands| commands[0].is_object())
        })
        .await;
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    /// `None` if a signal ended it.
    pub async fn exit_code(&mut self) -> Option<i32> {
        let child = self.child.as_mut().unwrap();
        until("the bot to end", || child.try_wait().unwrap().is_some()).await;
        self.child.take().unwrap().wait().unwrap().code()
    }

    pub fn signal(&self, signal: &str) {
        assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", self.pid())]).status().unwrap().success());
    }

    pub async fn stop(&mut self, signal: &str) -> Option<i32> {
        self.signal(signal);
        self.exit_code().await
    }

    /// Runs another of the binary's commands. Gives whether it succeeded, and all that it printed.
    pub async fn run(&self, arguments: &[&str], input: &str) -> (bool, String) {
        let mut child = self
            .command()
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A command that fails at once never reads its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = tokio::task::spawn_blocking(|| child.wait_with_output()).await.unwrap().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap_or_default()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
