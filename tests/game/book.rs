//! The book, and the story that it shares with the Markdown export.

use serde_json::Value;

use crate::party::party;
use crate::record::played;
use crate::table::*;

fn book(seat: &Seat) -> String {
    String::from_utf8(seat.file("/export html")).unwrap()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in\n{text}")).1;
    }
}

#[test]
fn a_book_has_its_title_contents_cast_truths_chapters_maps_and_lore() {
    let [ash, ..] = party();
    ash.ok("/settings title:The Drowned Bell failure:true").says("The Drowned Bell").says("Failure");
    ash.ok("/lore add truth name:Iron text:It remembers.");
    ash.ok("/lore add person name:Setara text:Keeps the ford.");
    ash.ok(&format!("/delve wits story:I wade in, torch *high*, and see ||the gore||. dice:{STRONG}"));
    ash.ok(&format!("/move undertake a journey name:North rank:epic dice:{STRONG}"));
    ash.ok(&format!("/move sojourn bond:Thornhall dice:{WEAK}"));
    let file = ash.ok("/export html").reply.file.unwrap();
    assert_eq!(file.name, "the-drowned-bell.html");
    assert_in_order(
        &String::from_utf8(file.bytes).unwrap(),
        &[
            "<h1>The Drowned Bell</h1>",
            r##"<a href="#part-3"><span>1</span> Grey Howe</a>"##,
            "<h2>The cast</h2>",
            "It remembers.",
            r#"<section id="part-3">"#,
            r#"torch <em>high</em>, and see <label class="spoiler">"#,
            "<span>the gore</span></label>",
            "<aside>Ash led the way",
            "<svg",
            "<h2>A journey: North</h2>",
            "<h2>A sojourn: Thornhall</h2>",
            "Keeps the ford.",
        ],
    );
    ash.ok("/settings title:none");
    assert!(book(&ash).contains("<h1>A journal of delves</h1>"));
    ash.ok("/undo");
    assert!(ash.with_game(&ash.export()).markdown().contains("\n# The Drowned Bell\n"));
}

fn tell(seat: &Seat, words: &str) {
    let stat = if seat.game().character(seat.person.id).is_some() { "" } else { " stat:2" };
    let rolled = seat.ok(&format!("/move gather information dice:{STRONG}{stat}"));
    seat.fill(&seat.open(&rolled, "Tell it"), &[words]).accepted();
}

#[test]
fn a_roll_stands_beside_what_was_told_of_it() {
    let ash = site("epic", 0);
    tell(&ash, "Tracks.\nSmall ones.\n\nA child's.");
    let wanted = ["Tracks.<br>Small ones.</p><p", "s.</p></div><aside>Ash learned something clear"];
    assert_in_order(&book(&ash), &wanted);
}

/// Appends `hostile` to every text that a player or a pack can write.
fn poison(json: &mut Value, hostile: &str) {
    const TEXTS: &str = "title name objective feature area nature text note story post question table result \
                         opportunity denizen oracle about bonded bond_names denizens description gear";
    fn append(json: &mut Value, hostile: &str) {
        match json {
            Value::String(text) => text.push_str(hostile),
            Value::Array(items) => items.iter_mut().for_each(|item| append(item, hostile)),
            Value::Object(map) => map.values_mut().for_each(|item| append(item, hostile)),
            _ => {}
        }
    }
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| poison(item, hostile)),
        Value::Object(map) => {
            for (key, value) in map.iter_mut().filter(|(key, _)| *key != "choices") {
                let is_text = TEXTS.split(' ').any(|text| text == key);
                if is_text { append(value, hostile) } else { poison(value, hostile) }
            }
        }
        _ => {}
    }
}

#[test]
fn hostile_text_in_every_field_stays_text() {
    let ash = played();
    for line in [
        "/settings title:Title",
        "/lore add truth name:Iron text:It remembers.",
        "/lore add person name:Setara text:Keeps the ford.",
        "/bond add name:Setara",
        "/character edit description:Tall gear:Rope",
        "/ask-oracle likely question:Is it?",
        "/oracle aspect+focus",
        "/move pay the price dice:60",
        "/track create fight rank:epic name:Troll",
        "/move undertake a journey name:North rank:epic story:Snow. dice:6 1 2",
        "/move sojourn bond:Thornhall dice:4 3 9",
    ] {
        ash.ok(line);
    }
    ash.keep_post("Ash", "A post.").accepted();
    tell(&ash, "Told.");
    let marks = |page: &str| -> Vec<String> {
        // The map wraps longer text over more lines.
        let tags = page.split('<').skip(1).map(|tag| tag.split([' ', '>']).next().unwrap().to_owned());
        tags.filter(|tag| !tag.ends_with("text")).collect()
    };
    let plain = book(&ash);
    for hostile in
        [r#"</title></svg><script>a</script>"#, r#"" onload="a' <img src=//a>"#, "[a](//b) &lt; <!-- `a` ]]>"]
    {
        let mut export: Value = serde_json::from_str(&ash.export()).unwrap();
        poison(&mut export, hostile);
        let page = book(&ash.clone().clipping().with_game(&export.to_string()));
        assert_eq!(marks(&page), marks(&plain), "{page}");
        assert!(page.split('<').all(|tag| !tag.split('>').next().unwrap().contains("onload=\"")), "{page}");
        let escaped = hostile.chars().map(|c| if "<>&\"'".contains(c) { format!("&#{};", c as u32) } else { c.into() });
        assert!(page.matches(&escaped.collect::<String>()).count() > 50, "{page}");
    }
    assert!(!plain.contains("<script") && !plain.contains("src=") && !plain.contains("url("));
}

#[test]
fn a_spoiler_is_left_off_the_map() {
    let ash = site("epic", 0);
    ash.ok("/note It is ||Setara||.");
    let page = book(&ash);
    assert!(page.contains("“It is ….”</text>") && page.matches("Setara").count() == 1, "{page}");
}

#[test]
fn things_have_their_latest_names_and_corrections_are_left_out() {
    let ash = table();
    let create = |name: &str| ash.ok(&format!("/character create name:{name} edge:3 heart:2 iron:2 shadow:1 wits:1"));
    create("Kria");
    ash.enter("epic", 0);
    ash.delve(STRONG);
    ash.ok("/track create vow rank:epic name:The bel");
    ash.ok("/track edit name:The bell ticks:9");
    ash.ok("/track end");
    ash.ok("/track create vow rank:epic name:The bel");
    ash.ok("/character edit name:Kira");
    ash.ok("/site edit name:Setara Howe rank:dangerous objective:Silence it");
    ash.ok("/locate-objective dice:1 1");
    let story = ash.markdown();
    let wanted = ["## Setara Howe", "Kira came to **Setara Howe** (Ancient Barrow, dangerous)", "vow: **The bell**"];
    assert_in_order(&story, &wanted);
    assert_in_order(&story, &["vow: **The bel**"]);
    for text in [story, book(&ash)] {
        assert!(["Kria", "Grey Howe", "milestone", "now called"].iter().all(|old| !text.contains(old)), "{text}");
    }
}

#[test]
fn a_found_objective_is_never_an_empty_callout() {
    for (edit, told) in [("objective:Silence it", "found\n> Silence it."), ("ticks:40", "**Ash found the objective.**")]
    {
        let ash = site("epic", 40);
        ash.ok(&format!("/site edit {edit}"));
        ash.ok("/locate-objective dice:1 2");
        assert_in_order(&ash.markdown(), &[told]);
    }
}

#[test]
fn a_run_of_routine_rolls_is_one_sentence_and_nothing_is_said_twice_running() {
    let ash = site("epic", 0);
    for area in ["Gate", "Hall", "Well"] {
        ash.ok(&format!("/feature {area}"));
        ash.delve(&format!("{STRONG} 50 21"));
    }
    ash.ok("/track create vow rank:epic name:The bell");
    (0..3).for_each(|_| _ = ash.ok("/track mark"));
    for dice in [STRONG, WEAK, STRONG] {
        ash.ok(&format!("/move gather information stat:2 dice:{dice}"));
    }
    (0..2).for_each(|_| _ = ash.ok("/move pay the price dice:60"));
    let story = ash.markdown();
    assert_in_order(
        &story,
        &[
            "### 3. Well\n\n> Ash came here by way of “Gate” and “Hall” *(3 strong hits)*.\n\n> [!tip]",
            "One milestone followed another on the vow **The bell**.",
            "came off well *(Gather Information: 2 strong hits, a weak hit)*.",
        ],
    );
    assert_eq!(story.matches("The price for Ash").count(), 1, "{story}");
}

#[test]
fn a_fight_is_told_in_order() {
    let [ash, birch, _] = party();
    ash.ok("/track create fight rank:epic name:Troll");
    ash.ok(&format!("/suffer harm amount:2 dice:{WEAK}"));
    ash.ok(&format!("/move strike approach:iron dice:{STRONG}"));
    birch.ok(&format!("/aid-ally iron ally:Ash dice:{STRONG}"));
    assert_in_order(&ash.markdown(), &["left Ash with 3 health", "Ash struck hard", "Birch was a great help to Ash"]);
}

#[test]
fn a_repeated_feature_is_named_without_its_prompt() {
    let ash = site("epic", 0);
    (0..7).for_each(|_| _ = ash.ok("/feature dice:21"));
    let ahead = ash.game().site.unwrap().ahead;
    ash.delve(&format!("{STRONG} 50 60"));
    assert_in_order(&ash.markdown(), &[&format!("### 1. {}\n", ahead.short.unwrap())]);
    assert!(!book(&ash).contains(&*ahead.feature));
}

#[test]
fn a_long_book_comes_in_volumes_that_fit_and_lose_nothing() {
    let ash = Seat { file_limit: 40_000, ..site("epic", 0) };
    for number in 0..20 {
        ash.keep_post("Ash", &format!("{}Post {number}.", "toll ".repeat(700))).accepted();
    }
    let (mut volume, mut all) = (ash.ok("/export html").says("volume 1 of 4"), String::new());
    loop {
        let bytes = &volume.reply.file.as_ref().unwrap().bytes;
        assert!(bytes.len() <= ash.file_limit && bytes.ends_with(b"</html>"));
        all += std::str::from_utf8(bytes).unwrap();
        if !volume.offers("Next volume") {
            break;
        }
        volume = ash.press(&volume, "Next volume");
    }
    assert!((0..20).all(|number| all.matches(&format!("Post {number}.")).count() == 1));
    assert_eq!(all.matches("<h2>Grey Howe</h2><p>continued</p>").count(), 3);
    Seat { file_limit: 100, ..ash }.refused("/export html", "too large");
}
