use std::convert::Infallible;
use std::time::{Duration, Instant};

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
    /// Cloudflare's page, with a `Retry-After` of so many seconds.
    Page(u16, u32),
    /// The response is taken, and yet answered with this status.
    Taken(u16),
    /// The first response is taken at once, and answered after this delay. So is a repeat of it, with error 40060.
    Slow(Duration),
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
    let head_of =
        |status: u16| Response::builder().status(status).header("date", httpdate::fmt_http_date(discord.now()));
    let respond = |status: u16, body: Vec<u8>| Ok(head_of(status).body(Full::from(body)).unwrap());
    let download = discord.state().downloads.get(head.uri.path()).cloned();
    if let Some(file) = download {
        return respond(200, file);
    }
    if let Some(agent) = head.headers.get("user-agent") {
        discord.state().user_agents.insert(agent.to_str().unwrap().to_owned());
    }
    let (body, file) = payload(&bytes);
    let sent = Sent { id: snowflake(), method: head.method.to_string(), body, file };
    let authorised = head.headers.get("authorization").is_some_and(|header| *header == format!("Bot {TOKEN}"));
    let path = head.uri.path().trim_start_matches("/api/v10");
    let callback_token = path.strip_suffix("/callback").and_then(|path| path.rsplit('/').next()).unwrap_or_default();
    let slow_repeat = discord.state().answered_slowly.get(callback_token).copied();
    if let Some(delay) = slow_repeat {
        tokio::time::sleep(delay).await;
        return respond(400, json!({ "code": 40060 }).to_string().into());
    }
    match route(&discord, path, sent, authorised) {
        Mishap::Answer(204, _) => respond(204, Vec::new()),
        Mishap::Answer(status, body) => respond(status, body.to_string().into()),
        Mishap::Page(status, wait) => {
            Ok(head_of(status).header("retry-after", wait).body("<html>1015</html>".into()).unwrap())
        }
        Mishap::Taken(status) => respond(status, Vec::new()),
        Mishap::Slow(delay) => {
            tokio::time::sleep(delay).await;
            respond(204, Vec::new())
        }
        Mishap::Hang => std::future::pending().await,
    }
}

fn route(discord: &Discord, path: &str, sent: Sent, authorised: bool) -> Mishap {
    let mut state = discord.state();
    let ok = |body| Mishap::Answer(200, body);
    let parts: Vec<&str> = path.split('/').skip(1).collect();
    if let ["interactions" | "webhooks", _, token, ..] = parts[..] {
        if state.expired.contains(token) {
            return Mishap::Answer(404, json!({ "code": 10062, "message": "Unknown interaction" }));
        }
        let mishap = state.mishaps.pop_front();
        if let Some(Mishap::Slow(delay)) = mishap {
            state.answered_slowly.insert(token.to_owned(), delay);
        }
        if matches!(mishap, None | Some(Mishap::Taken(_) | Mishap::Slow(_))) {
            state.answers.get(token).map(|answers| answers.send(sent));
        }
        return mishap.unwrap_or(Mishap::Answer(204, Value::Null));
    }
    state.asked.push((format!("{} {path}", sent.method), Instant::now()));
    if let Some(due) = state.setbacks.iter().position(|(method, end, _)| *method == sent.method && path.ends_with(end))
    {
        return state.setbacks.remove(due).2;
    }
    match parts[..] {
        _ if state.broken.contains(&path) => Mishap::Answer(503, json!({})),
        ["gateway"] => ok(json!({ "url": discord.gateway_url })),
        ["gateway", "bot"] | ["applications", ..] if !authorised => {
            Mishap::Answer(401, json!({ "code": 0, "message": "401: Unauthorized" }))
        }
        ["gateway", "bot"] => {
            let remaining = 1000 - state.sessions_spent - state.identifies.len();
            let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 1, "max_concurrency": 1 });
            ok(json!({ "url": discord.gateway_url, "shards": 1, "session_start_limit": limit }))
        }
        ["applications", "@me"] => {
            let mut application = json!({ "id": APPLICATION, "name": "delvebot" });
            application.as_object_mut().unwrap().extend(state.application.clone());
            ok(application)
        }
        ["applications", APPLICATION, .., "commands"] => {
            if sent.method == "PUT" {
                state.commands.insert(path.to_owned(), sent.body);
            }
            let mut listed = state.commands.get(path).cloned().unwrap_or(json!([]));
            for (id, command) in (1..).zip(listed.as_array_mut().unwrap()) {
                command["id"] = format!("{id}").into();
                command["application_id"] = APPLICATION.into();
                command["version"] = "1".into();
                command["type"] = command.get("type").cloned().unwrap_or(json!(1));
            }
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
