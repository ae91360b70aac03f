//! What serenity costs by itself: every command gets the same embed, with no rules and no storage.

use serde_json::json;
use serenity::all::{ClientBuilder, Context, Event, GatewayIntents, HttpBuilder, RawEventHandler, async_trait};

struct Nothing;

#[async_trait]
impl RawEventHandler for Nothing {
    async fn raw_event(&self, context: Context, event: Event) {
        match event {
            Event::Ready(event) => {
                context.http.set_application_id(event.ready.application.id);
                context
                    .http
                    .create_global_commands(&json!([{ "name": "delve", "description": "Nothing" }]))
                    .await
                    .unwrap();
            }
            Event::InteractionCreate(event) => {
                let (asked, answer) = (
                    event.interaction,
                    json!({ "type": 4, "data": { "embeds": [{ "description": "depths ".repeat(100) }] } }),
                );
                context.http.create_interaction_response(asked.id(), asked.token(), &answer, Vec::new()).await.unwrap();
            }
            _ => {}
        }
    }
}

/// On a thread of its own, so that it has the kind of runtime that delvebot has.
pub fn run() {
    let serve = async {
        let [token, proxy] = ["DISCORD_TOKEN", "DISCORD_API_PROXY"].map(|name| std::env::var(name).unwrap());
        let http = HttpBuilder::new(token).proxy(proxy).ratelimiter_disabled(true).build();
        let mut client =
            ClientBuilder::new_with_http(http, GatewayIntents::empty()).raw_event_handler(Nothing).await.unwrap();
        assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1"), "the floor only ever runs on loopback");
        client.start().await.unwrap();
    };
    std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(serve)).join().unwrap();
}
