//! Format 1 to format 2, as JSON. A value of the wrong shape is left as it is, for its reader to refuse.
//!
//! Both shapes are spelled out here, so that a later change to the rules cannot change what an old record means.

use serde_json::{Value, json};

use crate::rules::party::player::Person;
use crate::values::{Id, fold, slug};

pub fn game(mut game: Value) -> Value {
    convert(&mut game, "/site", site);
    convert_each(&mut game, "/players", player);
    convert_each(&mut game, "/tracks", track);
    game
}

pub fn site(mut site: Value) -> Value {
    keep_only(&mut site, "/progress", &["rank", "ticks"]);
    keep_only(&mut site, "/ahead", &["feature", "roll"]);
    for card in ["/theme/first", "/theme/second", "/domain/first", "/domain/second"] {
        keep_only(&mut site, card, &["key", "name"]);
    }
    site
}

pub fn entry(mut entry: Value) -> Value {
    keep_only(&mut entry, "/by", &["id", "name"]);
    convert_each(&mut entry, "/deeds", deed);
    entry
}

/// Sites and entries by their ids.
pub fn rows(mut rows: Value) -> Value {
    convert_each(&mut rows, "/sites", site);
    convert_each(&mut rows, "/journal", entry);
    rows
}

/// A step's embed, as a list of one event that holds its words.
pub fn result(embed: Value) -> Value {
    if !embed.is_object() {
        return embed;
    }
    let mut paragraphs = vec![text(&embed, "/description").to_owned()];
    for field in items(&embed, "/fields") {
        paragraphs.push(format!("**{}**\n{}", text(field, "/name"), text(field, "/value")));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let title = text(&embed, "/title");
    let destroys = matches!(title, "Game imported" | "Site deleted");
    json!([{ "worded": { "title": title, "text": paragraphs.join("\n\n"), "destroys": destroys } }])
}

/// A step's roll and dice, as the record of an action. Format 1 kept no time with a step, so `at` is 0.
pub fn record(replay: Value, actor: &Person, step: Id) -> Value {
    let (Some(Value::Object(roll)), Some(dice)) = (replay.get("roll"), replay.get("dice")) else { return replay };
    let mut request = roll.clone();
    request.remove("called_for");
    if let Some(Value::String(track)) = request.remove("track")
        && let Some(id) = track.strip_prefix('#').and_then(|id| id.parse::<i64>().ok())
    {
        request.insert("track".to_owned(), id.into());
    }
    if let Some(ally) = request.get_mut("ally").filter(|ally| ally.is_object()) {
        *ally = json!({ "named": ally.take() });
    }
    json!({ "actor": actor, "at": 0, "action": { "roll": request }, "ids": [step], "dice": { "used": dice } })
}

fn player(mut player: Value) -> Value {
    convert(&mut player, "/initiative", |initiative| match initiative {
        Value::Bool(true) => "held".into(),
        Value::Bool(false) => "lost".into(),
        other => other,
    });
    let mut id = 0;
    convert_each(&mut player, "/character/assets", |old| {
        id += 1;
        asset(old, id)
    });
    convert_each(&mut player, "/choices", choice);
    player
}

fn asset(mut asset: Value, id: u32) -> Value {
    set(&mut asset, "", "id", id);
    // Awakening's simulacrum has health, and is no companion.
    if fold(text(&asset, "/meter/name")).contains("health") && text(&asset, "/key") != "ritual/awakening" {
        set(&mut asset, "/meter", "is_health", true);
    }
    asset
}

fn track(mut track: Value) -> Value {
    keep_only(&mut track, "/progress", &["rank", "ticks"]);
    if text(&track, "/kind") == "fight" && text(&track, "/name").starts_with("Denizen") {
        set(&mut track, "", "unnamed", true);
    }
    track
}

fn choice(mut choice: Value) -> Value {
    keep_only(&mut choice, "/question/transition/card", &["key", "name"]);
    convert(&mut choice, "/question/burn", |burn| roll(&burn).unwrap_or(burn));
    choice
}

/// The roll that waits on a burn. Whether its die was cancelled now follows from its momentum.
fn roll(burn: &Value) -> Option<Value> {
    let throw = burn.get("throw")?;
    let (mut score, mut modifiers) = (throw.get("score")?.clone(), Vec::new());
    if let Some(action) = score.get("action") {
        let adds = action.get("adds")?.as_i64()?;
        if adds != 0 {
            modifiers.push(json!({ "source": "adds", "add": adds }));
        }
        modifiers.extend(action.get("bonuses")?.as_array()?.iter().map(modifier));
    }
    keep_only(&mut score, "/action", &["die", "approach", "stat", "passed_up", "rarity"]);
    Some(json!({
        "move": burn.get("move")?,
        "score": score,
        "modifiers": modifiers,
        "challenge": throw.get("challenge")?,
        "typed": throw.get("typed")?,
        "momentum": burn.get("momentum")?,
        "scope": burn.get("scope")?,
    }))
}

fn modifier(bonus: &Value) -> Value {
    let momentum = json!([{ "gain": ["momentum", 1] }]);
    let (hit, miss) = match bonus.as_str() {
        Some("opportunity") => (momentum, json!([])),
        Some("tide") => (momentum, json!([{ "prompt": { "move": "pay_the_price" } }])),
        _ => (json!([]), json!([])),
    };
    json!({ "source": { "bonus": bonus }, "add": 1, "then": { "strong": hit, "weak": hit, "miss": miss } })
}

fn deed(mut deed: Value) -> Value {
    for person in ["/led", "/aided", "/debility/who"] {
        keep_only(&mut deed, person, &["id", "name"]);
    }
    convert(&mut deed, "/danger", |danger| match danger {
        Value::String(text) => json!({ "denizen": text.to_lowercase().contains("denizen"), "text": text }),
        other => other,
    });
    // A move's name was its key in title case, whichever text was installed.
    if let Some(Value::Object(made)) = deed.get_mut("move")
        && let Some(key) = made.get("name").and_then(Value::as_str).map(slug)
    {
        made.remove("name");
        made.insert("move".to_owned(), key.into());
    }
    deed
}

/// Replaces what `pointer` points at, if anything.
fn convert(value: &mut Value, pointer: &str, conversion: impl FnOnce(Value) -> Value) {
    if let Some(part) = value.pointer_mut(pointer) {
        *part = conversion(part.take());
    }
}

/// Replaces each member of a list or a map.
fn convert_each(value: &mut Value, pointer: &str, mut conversion: impl FnMut(Value) -> Value) {
    let members: Vec<&mut Value> = match value.pointer_mut(pointer) {
        Some(Value::Array(list)) => list.iter_mut().collect(),
        Some(Value::Object(map)) => map.values_mut().collect(),
        _ => return,
    };
    for member in members {
        *member = conversion(member.take());
    }
}

/// Drops the other fields of an object. Format 1 passed over unknown ones in places where format 2 refuses them.
fn keep_only(value: &mut Value, pointer: &str, known: &[&str]) {
    if let Some(Value::Object(fields)) = value.pointer_mut(pointer) {
        fields.retain(|name, _| known.contains(&name.as_str()));
    }
}

fn set(value: &mut Value, pointer: &str, name: &str, to: impl Into<Value>) {
    if let Some(Value::Object(fields)) = value.pointer_mut(pointer) {
        fields.insert(name.to_owned(), to.into());
    }
}

fn text<'a>(value: &'a Value, pointer: &str) -> &'a str {
    value.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
}

fn items<'a>(value: &'a Value, pointer: &str) -> &'a [Value] {
    value.pointer(pointer).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::*;
    use crate::rules::action::Action;
    use crate::rules::choice::question::Question;
    use crate::rules::event::Event;
    use crate::rules::game::Game;
    use crate::rules::journal::{JournalEntry, JournalEvent};
    use crate::rules::moves::name::Move;
    use crate::rules::referee::Record;
    use crate::rules::roll::modifier::Bonus;
    use crate::rules::roll::modifier::{Modifier, ModifierSource};
    use crate::rules::roll::request::Ally;
    use crate::rules::track::state::Initiative;
    use crate::values::{Name, PlayerId, title_case};

    fn read<T: DeserializeOwned>(value: Value) -> T {
        serde_json::from_value(value).unwrap()
    }

    fn exported_game() -> Value {
        serde_json::from_str::<Value>(include_str!("../../../tests/fixtures/format-1.json")).unwrap()["game"].take()
    }

    fn ash() -> Person {
        Person { id: PlayerId(426_952_831), name: Name::clipped("Ash") }
    }

    fn deeds(deeds: Value) -> Vec<JournalEvent> {
        read::<JournalEntry>(entry(json!({ "id": 1, "at": 0, "by": null, "deeds": deeds }))).deeds
    }

    #[test]
    fn a_game_gains_its_flags_and_asset_ids() {
        let mut old = exported_game();
        old["tracks"]["192256671"]["name"] = "Denizens must go".into();
        old["tracks"]["192256695"]["name"] = "Denizen 2".into();
        old["site"]["progress"]["remark"] = "passed over".into();
        old["players"]["1125549665"]["initiative"] = false.into();
        let assets = old["players"]["426952831"]["character"]["assets"].as_array_mut().unwrap();
        let meter = json!({ "name": "light", "value": 1, "max": 6 });
        assets.push(json!({ "name": "Lamp", "marked": [true, false, false], "meter": meter }));

        let game: Game = read(game(old));
        assert_eq!(game.initiative(ash().id), Some(Initiative::Held));
        assert_eq!(game.initiative(PlayerId(1_125_549_665)), Some(Initiative::Lost));
        assert_eq!(game.tracks.values().map(|track| track.is_unnamed_foe()).collect::<Vec<_>>(), [false, true]);
        let assets = game.character(ash().id).unwrap().assets.iter();
        let assets: Vec<_> = assets.map(|asset| (asset.id.get(), asset.meter.as_ref().unwrap().is_health)).collect();
        assert_eq!(assets, [(1, true), (2, false)]);
    }

    #[test]
    fn an_open_burn_keeps_its_score_and_what_follows_from_its_bonuses() {
        let score = json!({
            "die": 1, "cancelled": false, "approach": "edge", "stat": 3, "adds": -2,
            "bonuses": ["opportunity", "tide", { "aid": "7" }], "passed_up": false, "rarity": false,
        });
        let throw = json!({ "score": { "action": score }, "challenge": [5, 7], "typed": true });
        let burn = json!({ "move": "face_danger", "throw": throw, "momentum": 8, "scope": { "approach": "edge" } });
        let question = choice(json!({ "question": { "burn": burn } }))["question"].take();

        let Question::Burn(roll) = read(question) else { unreachable!() };
        let mut modifiers = vec![Modifier::plain(ModifierSource::Adds, -2)];
        modifiers.extend([Bonus::Opportunity, Bonus::Tide, Bonus::Aid(PlayerId(7))].map(Modifier::from));
        assert_eq!((roll.total(), roll.momentum.unwrap().get(), roll.modifiers), (5, 8, modifiers));
    }

    #[test]
    fn the_journal_finds_every_move_by_its_name() {
        for made in Move::all().chain([Move::ActionRoll]) {
            let old = json!([{ "move": { "name": title_case(made.key()), "outcome": null, "burned": false } }]);
            assert_eq!(deeds(old), [JournalEvent::Move { move_id: made, outcome: None, burned: false, about: None }]);
        }
    }

    #[test]
    fn a_danger_that_spoke_of_a_denizen_is_flagged() {
        let dangers = deeds(json!([{ "danger": "Denizens hunt you." }, { "danger": "The roof falls." }]));
        assert!(matches!(
            dangers[..],
            [JournalEvent::Danger { denizen: true, .. }, JournalEvent::Danger { denizen: false, .. }]
        ));
    }

    #[test]
    fn an_embed_keeps_its_words() {
        let fields = json!([{ "name": "Danger", "value": "A pit.", "inline": false }]);
        let events: Vec<Event> = read(result(json!({ "title": "Miss", "description": "No luck.", "fields": fields })));
        let text = "No luck.\n\n**Danger**\nA pit.".into();
        assert_eq!(events, [Event::Worded { title: "Miss".into(), text, destroys: false }]);
        let events: Vec<Event> = read(result(json!({ "title": "Site deleted" })));
        assert!(events[0].destroys());
    }

    #[test]
    fn a_roll_becomes_an_action_with_ids_for_names() {
        for (track, id) in [("#7", Some(Id::from(7))), ("Wolf", None)] {
            let roll = json!({ "move": "heal", "adds": 1, "ally": ash(), "track": track, "called_for": true });
            let replay = json!({ "roll": roll, "dice": [{ "value": 4, "typed": true }] });
            let record: Record = read(record(replay, &ash(), Id::from(9)));
            let Action::Roll(request) = record.action else { unreachable!() };
            assert_eq!((request.track, request.ally, request.adds.get()), (id, Some(Ally::Named(ash())), 1));
            assert_eq!((record.ids, record.dice.used[0].value), (vec![Id::from(9)], 4));
        }
    }

    #[test]
    fn the_wrong_shape_is_left_as_it_is() {
        let burn = json!({ "players": { "1": { "choices": { "2": { "question": { "burn": { "throw": 3 } } } } } } });
        let members = json!({ "players": [1], "tracks": "none", "deeds": [{ "move": 1 }, { "danger": 2 }] });
        for wrong in [json!(null), json!(3), json!("text"), json!([[]]), burn, members] {
            for conversion in [game, site, entry, rows] {
                assert_eq!(conversion(wrong.clone()), wrong);
            }
            assert_eq!(record(wrong.clone(), &ash(), Id::default()), wrong);
        }
    }
}
