use std::convert::Infallible;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{APPLICATION, Discord, Sent, TOKEN, snowflake};

#[derive(Clone, Debug)]
pub enum Mishap {
    Answer(u16, Value),
    Hang,
}

pub async fn serve(discord: Discord, listener: TcpListener) {
    while let Ok((stream, _)) = listener.accept().await {
        let discord = discord.clone();
        let service = hyper::service::service_fn(move |request| answer(discord.clone(), request));
        tokio::spawn(hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

async fn answer(discord: Discord, request: Request<Incoming>) -> Result<Response<Full<Bytes>>, Infallible> {
    let (head, body) = request.into_parts();
    let bytes = body.collect().await.map(|body| body.to_bytes()).unwrap_or_default();
    let respond = |status: u16, body: Vec<u8>| Ok(Response::builder().status(status).body(Full::from(body)).unwrap());
    let download = discord.state().downloads.get(head.uri.path()).cloned();
    if let Some(file) = download {
        return respond(200, file);
    }
    let (body, file) = payload(&bytes);
    let sent = Sent { id: snowflake(), method: head.method.to_string(), body, file };
    let authorised = head.headers.get("authorization").is_some_and(|header| *header == format!("Bot {TOKEN}"));
    match route(&discord, head.uri.path().trim_start_matches("/api/v10"), sent, authorised) {
        Mishap::Answer(204, _) => respond(204, Vec::new()),
        Mishap::Answer(status, body) => respond(status, body.to_string().into()),
        Mishap::Hang => std::future::pending().await,
    }
}

fn route(discord: &Discord, path: &str, sent: Sent, authorised: bool) -> Mishap {
    let mut state = discord.state();
    let ok = |body| Mishap::Answer(200, body);
    match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        _ if state.broken.contains(&path) => Mishap::Answer(503, json!({})),
        ["interactions" | "webhooks", _, token, ..] => state.mishaps.pop_front().unwrap_or_else(|| {
            state.answers.get(token).map(|answers| answers.send(sent));
            Mishap::Answer(204, Value::Null)
        }),
        ["gateway"] => ok(json!({ "url": discord.gateway_url })),
        ["gateway", "bot"] | ["oauth2" | "applications", ..] if !authorised => {
            Mishap::Answer(401, json!({ "code": 0, "message": "401: Unauthorized" }))
        }
        ["gateway", "bot"] => {
            let limit = json!({ "total": 1000, "remaining": 999, "reset_after": 1, "max_concurrency": 1 });
            ok(json!({ "url": discord.gateway_url, "shards": 1, "session_start_limit": limit }))
        }
        ["oauth2", "applications", "@me"] => ok(json!({
            "id": APPLICATION, "name": "delvebot", "description": "", "bot_public": false, "bot_require_code_grant": false, "verify_key": "",
        })),
        ["applications", APPLICATION, .., "commands"] => {
            let stored = |command: &Value| {
                json!({
                    "id": snowflake(), "type": 1, "application_id": APPLICATION, "version": "1",
                    "name": command["name"], "description": command["description"],
                })
            };
            let listed = sent.body.as_array().unwrap().iter().map(stored).collect();
            state.commands.insert(path.to_owned(), sent.body);
            ok(listed)
        }
        ["applications", APPLICATION, "emojis"] if sent.method == "GET" => ok(json!({ "items": state.emoji })),
        ["applications", APPLICATION, "emojis"] if state.refuses_emoji => {
            Mishap::Answer(400, json!({ "code": 30008, "message": "Maximum number of emojis reached" }))
        }
        ["applications", APPLICATION, "emojis"] => {
            let emoji = json!({ "id": snowflake(), "name": sent.body["name"], "image": sent.body["image"] });
            state.emoji.push(emoji.clone());
            ok(emoji)
        }
        _ => Mishap::Answer(404, json!({ "code": 0, "message": "404: Not Found" })),
    }
}

/// The JSON of a body, and the file beside it if it is multipart.
fn payload(bytes: &[u8]) -> (Value, Option<Vec<u8>>) {
    let find = |within: &[u8], what: &[u8]| within.windows(what.len()).position(|window| window == what);
    let Some(end) = find(bytes, b"\r\n").filter(|_| bytes.starts_with(b"--")) else {
        return (serde_json::from_slice(bytes).unwrap_or_default(), None);
    };
    let boundary = [b"\r\n", &bytes[..end]].concat();
    let part = |name: &str| {
        let rest = &bytes[find(bytes, format!("name=\"{name}\"").as_bytes())?..];
        let rest = &rest[find(rest, b"\r\n\r\n")? + 4..];
        Some(rest[..find(rest, &boundary)?].to_vec())
    };
    (serde_json::from_slice(&part("payload_json").unwrap()).unwrap(), part("files[0]"))
}
