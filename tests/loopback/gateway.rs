use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::{APPLICATION, Discord, TOKEN, user};

#[derive(Debug)]
pub enum Frame {
    Json(Value),
    Close(Option<u16>),
    MuteClose,
}

pub async fn serve(discord: Discord, listener: TcpListener) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(converse(discord.clone(), stream));
    }
}

async fn converse(discord: Discord, stream: TcpStream) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let address = format!("ws://{}", stream.local_addr().ok()?);
    let hangs = discord.state().hangs;
    if hangs > 0 {
        discord.state().hangs -= 1;
        return std::future::pending().await;
    }
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
    let heartbeat = {
        let mut state = discord.state();
        if state.drops > 0 {
            state.drops -= 1;
            return None;
        }
        state.heartbeat.map_or(41250, |interval| interval.as_millis())
    };
    let (outbox, mut frames) = mpsc::unbounded_channel();
    outbox.send(Frame::Json(json!({ "op": 10, "d": { "heartbeat_interval": heartbeat } }))).ok()?;
    loop {
        tokio::select! {
            frame = frames.recv() => match frame? {
                Frame::Json(json) => socket.send(Message::Text(json.to_string())).await.ok()?,
                Frame::Close(code) => return socket.close(Some(CloseFrame { code: code?.into(), reason: "".into() })).await.ok(),
                Frame::MuteClose => socket.close(None).await.ok()?,
            },
            message = socket.next() => {
                let message: Value = serde_json::from_slice(&message?.ok()?.into_data()).ok()?;
                if let Some(op @ (2 | 6)) = message["op"].as_u64() {
                    discord.state().greetings.push((op, address.clone()));
                }
                hear(&discord, &message, &outbox).ok()?;
            }
        }
    }
}

fn hear(
    discord: &Discord,
    message: &Value,
    outbox: &mpsc::UnboundedSender<Frame>,
) -> Result<(), mpsc::error::SendError<Frame>> {
    match message["op"].as_u64() {
        Some(1) => return outbox.send(Frame::Json(json!({ "op": 11 }))),
        Some(2 | 6) if message["d"]["token"].as_str().is_some_and(|token| token.ends_with(TOKEN)) => {}
        Some(2 | 6) => return outbox.send(Frame::Close(Some(4004))),
        _ => return Ok(()),
    }
    discord.state().socket = Some(outbox.clone());
    let backlog = std::mem::take(&mut discord.state().backlog);
    if message["op"] == 6 {
        backlog.into_iter().try_for_each(|event| outbox.send(Frame::Json(event)))?;
        discord.dispatch("RESUMED", json!({}));
    } else {
        discord.state().identifies.push(message["d"].clone());
        let servers = discord.state().servers.clone();
        let ready = json!({
            "v": 10, "user": user(APPLICATION, "delvebot"), "guilds": servers, "session_id": "one", "shard": [0, 1],
            "resume_gateway_url": discord.resume_url, "application": { "id": APPLICATION, "flags": 0 },
        });
        discord.dispatch("READY", ready);
    }
    discord.state().connections += 1;
    Ok(())
}
