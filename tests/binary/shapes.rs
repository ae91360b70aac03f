//! Interactions in every shape that Discord may give them, and in some that it may not.

use serde_json::{Value, json};

use crate::loopback::{Bot, Channel, Sent};

fn remove(object: &mut Value, key: &str) {
    object.as_object_mut().unwrap().remove(key);
}

/// serenity's models refuse every interaction of this player.
fn decorate(event: &mut Value) {
    event["member"]["user"]["avatar_decoration_data"] = json!({ "sku_id": null, "asset": "a_short" });
}

async fn name_form(channel: &Channel) -> Sent {
    channel.command("move", json!({ "move": "Swear an Iron Vow", "rank": "epic", "stat": 2, "dice": "6 1 2" })).await
}

fn oracle_being_typed(channel: &Channel) -> Value {
    let mut data = channel.command_data("oracle", &json!({ "table": "the" }));
    data["options"][0]["focused"] = true.into();
    data
}

#[tokio::test]
async fn a_subcommand_needs_no_list_of_options() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    channel.enter("epic").await;
    let bare = channel.reshaped(|event| remove(&mut event["data"]["options"][0], "options"));
    assert_eq!(bare.ticks().await, Some(0));
}

#[tokio::test]
async fn every_kind_of_interaction_is_played_in_every_legal_shape() {
    let bot = Bot::started().await;
    let shapes: [fn(&mut Value); 6] = [
        |_| {},
        decorate,
        |event| event["member"]["user"]["collectibles"] = json!({ "nameplate": { "sku_id": null } }),
        |event| remove(&mut event["member"], "deaf"),
        |event| {
            event["channel"] = json!({ "id": event["channel_id"], "type": 0 });
            remove(event, "channel_id");
        },
        |event| {
            if let Some(rows) = event.pointer_mut("/message/components").and_then(Value::as_array_mut) {
                rows.push(json!({ "type": 1, "components": [{ "type": 99 }] }));
            }
        },
    ];
    for shape in shapes {
        let channel = bot.discord.channel().reshaped(shape);
        channel.enter("epic").await;
        let offer = channel.command("delve", json!({ "approach": "wits", "stat": 2, "dice": "4 3 9 60" })).await;
        let marked = channel.press(&offer, "Mark progress").await;
        assert!(marked.has("Weak hit") && marked.ticks() == Some(1), "{}", marked.body);

        let suggested = channel.send(4, oracle_being_typed(&channel)).next().await;
        assert!(suggested.message()["choices"][0].is_object(), "{}", suggested.body);

        let post = json!({
            "id": "7", "channel_id": channel.id, "author": channel.player, "content": "The door gave way.",
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
        });
        let resolved = json!({ "messages": { "7": post } });
        let data = json!({ "id": "1", "name": "Add to journal", "type": 3, "target_id": "7", "resolved": resolved });
        channel.send(2, data).next().await;
        assert!(channel.export().await.to_string().contains("The door gave way."));

        let channel = bot.discord.channel().reshaped(shape);
        let form = name_form(&channel).await;
        assert!(channel.submit(&form, "Bell").await.has("Strong hit"));
    }
}

#[tokio::test]
async fn a_forms_labelled_input_is_read_or_refused_but_never_taken_for_a_blank() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let form = name_form(&channel).await;
    let input = json!({ "type": 4, "custom_id": form.controls().next().unwrap()["custom_id"], "value": "Bell" });
    let data = json!({ "custom_id": form.message()["custom_id"], "components": [{ "type": 18, "component": input }] });
    assert!(channel.send(5, data.clone()).next().await.has("could not read"));
    assert!(channel.reshaped(decorate).send(5, data).next().await.has("Strong hit"));
}

#[tokio::test]
async fn what_cannot_be_read_is_answered_in_kind_and_logged_without_its_words() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel().reshaped(|event| event["data"]["options"] = "Quillon".into());
    let suggested = channel.send(4, oracle_being_typed(&channel)).next().await;
    assert_eq!(suggested.body, json!({ "type": 8, "data": { "choices": [] } }));
    let refusal = channel.command("note", json!({})).await;
    assert!(refusal.is_private() && refusal.has("reference"));
    let log = bot.log();
    assert!(log.contains("`data.options` has an unknown shape") && !log.contains("Quillon"), "{log}");
}
