//! Interactions as Discord's clients would send them.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{APPLICATION, Discord, SERVER, Sent, snowflake, snowflake_at, user};

const STAMP: &str = "2026-01-01T00:00:00Z";

/// One player in one channel.
#[derive(Clone)]
pub struct Channel {
    discord: Discord,
    pub id: String,
    pub server: String,
    pub player: Value,
    /// `None` is a DM.
    pub permissions: Option<u64>,
    /// Its channel type, and the id of what it is under.
    under: Option<(u8, String)>,
    /// Changes each interaction before it is sent.
    reshape: fn(&mut Value),
    /// How old each interaction is when it is sent. From three seconds on, it has expired.
    age: Duration,
}

/// An interaction, and what the bot sends because of it.
pub struct Exchange {
    pub event: Value,
    discord: Discord,
    answers: mpsc::UnboundedReceiver<Sent>,
}

impl Channel {
    pub(super) fn new(discord: Discord) -> Self {
        Self {
            discord,
            id: snowflake(),
            server: SERVER.to_owned(),
            player: user("800000000000000001", "Ash"),
            permissions: Some(0),
            under: None,
            reshape: |_| {},
            age: Duration::ZERO,
        }
    }

    pub fn reshaped(&self, reshape: fn(&mut Value)) -> Self {
        Self { reshape, ..self.clone() }
    }

    pub fn delayed(&self, age: Duration) -> Self {
        Self { age, ..self.clone() }
    }

    /// A new channel of this type, whose parent is this one.
    pub fn child(&self, kind: u8) -> Self {
        Self { id: snowflake(), under: Some((kind, self.id.clone())), ..self.clone() }
    }

    pub fn by(&self, number: u64, name: &str) -> Self {
        Self { player: user(&(800_000_000_000_000_001 + number).to_string(), name), ..self.clone() }
    }

    pub fn send(&self, kind: u8, data: Value) -> Exchange {
        self.send_from(None, kind, data)
    }

    /// `on` is the message whose control was used.
    pub fn send_from(&self, on: Option<&Sent>, kind: u8, data: Value) -> Exchange {
        let id = snowflake_at(self.discord.now() - self.age);
        if self.age >= Duration::from_secs(3) {
            self.discord.state().expired.insert(format!("secret{id}"));
        }
        let mut event = json!({
            "id": id, "token": format!("secret{id}"), "application_id": APPLICATION, "type": kind, "version": 1, "data": data,
            "channel_id": self.id, "locale": "en-GB", "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        if let Some((kind, parent)) = &self.under {
            event["channel"] = json!({ "id": self.id, "type": kind, "parent_id": parent, "name": "night-shift" });
        }
        match self.permissions {
            Some(permissions) => {
                event["guild_id"] = self.server.clone().into();
                event["member"] = json!({
                    "user": self.player, "roles": [], "joined_at": STAMP, "deaf": false, "mute": false, "flags": 0,
                    "permissions": permissions.to_string(),
                });
            }
            None => event["user"] = self.player.clone(),
        }
        if kind == 3 || on.is_some() {
            event["message"] = json!({
                "id": snowflake(), "channel_id": self.id, "author": user(APPLICATION, "delvebot"), "content": "", "timestamp": STAMP,
                "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
                "pinned": false, "type": 20,
            });
        }
        if let Some(on) = on {
            event["message"]["id"] = on.id.clone().into();
            for part in ["embeds", "components", "flags"] {
                if let Some(value) = on.message().get(part) {
                    event["message"][part] = value.clone();
                }
            }
        }
        (self.reshape)(&mut event);
        let (sender, answers) = mpsc::unbounded_channel();
        self.discord.state().answers.insert(format!("secret{id}"), sender);
        self.discord.dispatch("INTERACTION_CREATE", event.clone());
        Exchange { event, discord: self.discord.clone(), answers }
    }

    /// An option is a string, a number, a boolean, a user, or `[name, bytes]` for a file.
    pub fn command_data(&self, path: &str, options: &Value) -> Value {
        let mut resolved = json!({ "users": {}, "attachments": {} });
        let option = |(name, value): (&String, &Value)| {
            let (kind, value) = match value {
                Value::Number(_) => (4, value.clone()),
                Value::Bool(_) => (5, value.clone()),
                Value::Object(user) => {
                    resolved["users"][user["id"].as_str().unwrap()] = value.clone();
                    (6, user["id"].clone())
                }
                Value::Array(file) => {
                    let (id, bytes): (_, Vec<u8>) = (snowflake(), serde_json::from_value(file[1].clone()).unwrap());
                    // A name that cannot resolve: with a proxy set, the bot must fetch from the proxy.
                    let url = format!("https://cdn.invalid/attachments/{id}?ex=1");
                    resolved["attachments"][&id] =
                        json!({ "id": id, "filename": file[0], "size": bytes.len(), "url": url, "proxy_url": url });
                    self.discord.state().downloads.insert(format!("/attachments/{id}"), bytes);
                    (11, id.into())
                }
                _ => (3, value.clone()),
            };
            json!({ "name": name, "type": kind, "value": value })
        };
        let options: Value = options.as_object().unwrap().iter().map(option).collect();
        let (name, options) = match path.split_once(' ') {
            Some((name, subcommand)) => (name, json!([{ "name": subcommand, "type": 1, "options": options }])),
            None => (path, options),
        };
        json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved })
    }

    pub fn begin(&self, path: &str, options: Value) -> Exchange {
        self.send(2, self.command_data(path, &options))
    }

    /// For a file too large to be spelled out in JSON.
    pub fn begin_upload(&self, path: &str, name: &str, bytes: &[u8]) -> Exchange {
        let mut data = self.command_data(path, &json!({ "file": [name, []] }));
        for (id, attachment) in data["resolved"]["attachments"].as_object_mut().unwrap() {
            attachment["size"] = bytes.len().into();
            self.discord.state().downloads.insert(format!("/attachments/{id}"), bytes.to_vec());
        }
        self.send(2, data)
    }

    pub async fn command(&self, path: &str, options: Value) -> Sent {
        self.begin(path, options).next().await
    }

    /// Presses a button, or else picks a menu's entry.
    pub fn begin_press(&self, on: &Sent, label: &str) -> Exchange {
        if let Some(button) = on.control(label) {
            return self.send_from(Some(on), 3, json!({ "custom_id": button["custom_id"], "component_type": 2 }));
        }
        for menu in on.controls() {
            let mut entries = menu["options"].as_array().into_iter().flatten();
            if let Some(entry) = entries.find(|entry| entry["label"].as_str().unwrap().contains(label)) {
                let pick = json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [entry["value"]] });
                return self.send_from(Some(on), 3, pick);
            }
        }
        panic!("no {label:?} on {}", on.body)
    }

    pub async fn press(&self, on: &Sent, label: &str) -> Sent {
        self.begin_press(on, label).result().await
    }

    pub async fn submit(&self, form: &Sent, value: &str) -> Sent {
        self.begin_submit(None, form, value).result().await
    }

    /// `on` is the message whose control opened the form.
    pub fn begin_submit(&self, on: Option<&Sent>, form: &Sent, value: &str) -> Exchange {
        let input = |input: &Value| json!({ "type": 1, "components": [{ "type": 4, "custom_id": input["custom_id"], "value": value }] });
        let inputs: Vec<Value> = form.controls().map(input).collect();
        self.send_from(on, 5, json!({ "custom_id": form.message()["custom_id"], "components": inputs }))
    }

    /// Enters Grey Howe.
    pub async fn enter(&self, rank: &str) -> Sent {
        self.command(
            "discover-site",
            json!({ "rank": rank, "theme": "ancient", "domain": "barrow", "name": "Grey Howe" }),
        )
        .await
    }

    /// A weak hit that marks once and does no more.
    pub fn begin_mark(&self) -> Exchange {
        self.begin("delve", json!({ "approach": "shadow", "stat": 2, "dice": "4 3 9 50 30" }))
    }

    /// The whole game, as `/export` gives it.
    pub async fn export(&self) -> Value {
        let mut export = self.begin("export", json!({ "format": "json" }));
        let deferral = export.next().await;
        assert_eq!(deferral.body["type"], 5, "{}", deferral.body);
        serde_json::from_slice(&export.next().await.file.unwrap()).unwrap()
    }

    pub async fn ticks(&self) -> Option<u32> {
        self.command("site show", json!({})).await.ticks()
    }
}

impl Exchange {
    pub async fn next(&mut self) -> Sent {
        tokio::time::timeout(Duration::from_secs(30), self.answers.recv()).await.expect("an answer").unwrap()
    }

    /// The answer that a player reads, past one that only defers, tidies the pressed message or resets its menu.
    pub async fn result(&mut self) -> Sent {
        let first = self.next().await;
        let tidies = first.body["type"] == 7 && first.message()["content"] != "";
        if tidies || first.body["type"] == 6 || first.body["type"] == 5 { self.next().await } else { first }
    }

    pub fn arrived(&mut self) -> Option<Sent> {
        self.answers.try_recv().ok()
    }

    /// Refuses every response from now on, as Discord does after three seconds without one.
    pub fn expire(&self) {
        self.discord.state().expired.insert(self.event["token"].as_str().unwrap().to_owned());
    }

    pub fn deliver_again(&self) {
        self.discord.dispatch("INTERACTION_CREATE", self.event.clone());
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        self.discord.state().answers.remove(self.event["token"].as_str().unwrap());
    }
}

impl Sent {
    pub fn message(&self) -> &Value {
        self.body.get("data").unwrap_or(&self.body)
    }

    pub fn is_private(&self) -> bool {
        self.message()["flags"].as_u64().is_some_and(|flags| flags & 64 != 0)
    }

    pub fn has(&self, words: &str) -> bool {
        self.message()["embeds"].to_string().contains(words)
    }

    pub fn ticks(&self) -> Option<u32> {
        self.message()["embeds"].to_string().rsplit_once("/40 ticks")?.0.rsplit(' ').next()?.parse().ok()
    }

    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.message()["components"]
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|row| row["components"].as_array().unwrap())
    }

    pub fn control(&self, label: &str) -> Option<&Value> {
        self.controls().find(|control| control["label"].as_str().is_some_and(|text| text.contains(label)))
    }
}
