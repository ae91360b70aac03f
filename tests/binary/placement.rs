//! One live set of controls: what a press does to the message that it was on.

use serde_json::json;

use crate::loopback::{Bot, Channel, Exchange, Mishap, Sent, snowflake, until};

/// A strong hit whose opportunity offers a reward, by a player whose rolls need no form.
pub async fn opportunity(channel: &Channel) -> Sent {
    let sheet = json!({ "name": "Kira", "edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1 });
    channel.command("character create", sheet).await;
    channel.enter("epic").await;
    channel.command("delve", json!({ "approach": "wits", "dice": "6 1 2 50 30" })).await
}

/// A miss, and the stat picker that its Face Danger brings up.
async fn question(channel: &Channel) -> (Sent, Exchange, Sent) {
    opportunity(channel).await;
    let miss = channel.command("delve", json!({ "approach": "wits", "dice": "1 9 10 60" })).await;
    let mut asking = channel.begin_press(&miss, "Face Danger");
    let picker = asking.result().await;
    assert!(picker.is_private());
    (miss, asking, picker)
}

fn first_label(message: &Sent) -> &str {
    message.controls().next().unwrap()["label"].as_str().unwrap()
}

fn is_tidied(message: &Sent) -> bool {
    message.message()["components"] == json!([]) && message.message().get("attachments").is_none()
}

#[tokio::test]
async fn a_roll_leaves_only_the_story_behind() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let old = opportunity(&channel).await;
    let mut press = channel.begin_press(&old, "Observation");
    let (tidied, result, cleared) = (press.next().await, press.next().await, press.next().await);
    assert!(tidied.body["type"] == 7 && is_tidied(&tidied), "{}", tidied.body);
    assert_eq!(tidied.message()["embeds"], json!([old.message()["embeds"][0]]));
    assert!(tidied.message()["content"].as_str().unwrap().contains("/site show"));
    assert!(result.method == "POST" && !result.is_private() && result.controls().count() > 0);
    assert!(cleared.method == "PATCH" && cleared.body["content"] == "" && cleared.body.get("embeds").is_none());
}

#[tokio::test]
async fn a_reward_is_told_in_its_message() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let old = opportunity(&channel).await;
    let edited = channel.begin_press(&old, "Take +1 momentum").next().await;
    assert!(edited.body["type"] == 7 && edited.has("Strong hit") && edited.has("Opportunity"), "{}", edited.body);
    assert!(edited.control("Take +1 momentum").is_none() && edited.control("Observation").is_some());
}

#[tokio::test]
async fn two_picks_made_together_both_show_on_their_message() {
    let bot = Bot::started().await;
    let (ash, sheet) = (bot.discord.channel(), json!({ "edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1 }));
    let birch = ash.by(1, "Birch");
    for (player, name) in [(&ash, "Kira"), (&birch, "Oswin")] {
        let mut sheet = sheet.clone();
        sheet["name"] = name.into();
        player.command("character create", sheet).await;
    }
    let sojourn = ash.command("move", json!({ "move": "Sojourn", "dice": "6 1 2" })).await;
    let (mut first, mut second) = (ash.begin_press(&sojourn, "Plan"), birch.begin_press(&sojourn, "Plan"));
    let mut edits = [first.result().await, second.result().await];
    edits.sort_by_key(|edit| edit.id.parse::<u64>().unwrap());
    assert!(edits[1].has("**Kira** · Plan") && edits[1].has("**Oswin** · Plan"), "{}", edits[1].body);
}

#[tokio::test]
async fn a_pick_that_leaves_its_message_alone_sends_the_same_controls_again() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let old = opportunity(&channel).await;
    let menu = old.controls().find(|control| control["type"] == 3).unwrap();
    let mut forms = 0;
    for entry in menu["options"].as_array().unwrap() {
        // Each pick is on a message of its own, which no earlier pick has edited.
        let old = Sent { id: snowflake(), ..old.clone() };
        let pick = json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [entry["value"]] });
        let mut answer = channel.send_from(Some(&old), 3, pick).next().await;
        if answer.body["type"] == 9 {
            forms += 1;
            answer = channel.begin_submit(Some(&old), &answer, "1").next().await;
        }
        assert_eq!(answer.body["type"], 7, "{entry}");
        if answer.message().get("content").is_none() {
            assert_eq!(answer.message()["components"], old.message()["components"], "{entry}");
        }
    }
    assert!(forms > 0, "{menu}");
}

#[tokio::test]
async fn a_refused_edit_is_posted_instead() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let old = opportunity(&channel).await;
    for label in ["Take +1 momentum", "Observation"] {
        bot.discord.state().mishaps.push_back(Mishap::Answer(400, json!({ "code": 50035 })));
        let posted = channel.begin_press(&old, label).next().await;
        assert!(posted.body["type"] == 4 && !posted.is_private(), "{}", posted.body);
    }
}

#[tokio::test]
async fn a_lost_result_leaves_the_way_on() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let old = opportunity(&channel).await;
    bot.discord.state().mishaps.extend([Mishap::Answer(204, json!(null)), Mishap::Answer(404, json!({}))]);
    let mut press = channel.begin_press(&old, "Observation");
    until("the loss to be logged", || bot.log().contains("was not delivered")).await;
    // The roll has counted, so its button is stale, and a stale press takes nothing away.
    let stale = channel.begin_press(&old, "Observation").next().await;
    assert!(stale.body["type"] == 4 && stale.is_private());
    assert!(press.arrived().is_none() && !bot.log().contains("secret"));
}

#[tokio::test]
async fn the_answer_to_a_private_question_is_public_and_tidies_both_messages() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let (miss, mut asking, picker) = question(&channel).await;
    let mut answering = channel.begin_press(&picker, first_label(&picker));
    let (stripped, result) = (answering.next().await, answering.next().await);
    assert!(is_tidied(&stripped) && result.has("Face Danger") && !result.is_private());
    let tidied = asking.next().await;
    assert!(tidied.method == "PATCH" && is_tidied(&tidied));
    assert_eq!(tidied.body["embeds"], json!([miss.message()["embeds"][0]]));
}

#[tokio::test]
async fn a_message_that_was_pressed_meanwhile_is_not_tidied_again() {
    let bot = Bot::started().await;
    let channel = bot.discord.channel();
    let (miss, mut asking, picker) = question(&channel).await;
    let birch = channel.by(1, "Birch");
    let sheet = json!({ "name": "Oswin", "edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1 });
    birch.command("character create", sheet).await;
    birch.command("leader", json!({})).await;
    assert!(!birch.press(&miss, "Observation").await.is_private());

    let mut answering = channel.begin_press(&picker, first_label(&picker));
    let (_, result, cleared) = (answering.next().await, answering.next().await, answering.next().await);
    assert!(result.has("Face Danger") && cleared.method == "PATCH" && asking.arrived().is_none());
}
