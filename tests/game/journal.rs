//! The players' own words, the oracle, the recap, and the story that they make.

use crate::party::party;
use crate::table::{MISS, STRONG, WEAK, site, table};

/// The heading under which these words stand.
fn heading_of<'a>(story: &'a str, words: &str) -> &'a str {
    let before = &story[..story.find(words).unwrap_or_else(|| panic!("no {words:?} in\n{story}"))];
    before.lines().rfind(|line| line.starts_with('#')).unwrap()
}

#[test]
fn a_story_stands_above_its_roll_and_outlasts_a_question_and_a_reroll() {
    let [ash, ..] = party();
    let asked = ash.say(&format!("/move face danger story:I jump the gap. dice:{MISS}")).asked();
    let text = ash.press(&asked, "+wits").text;
    assert!(text.find("I jump the gap.").unwrap() < text.find("against").unwrap(), "{text}");
    ash.ok(&format!("/reroll which:all dice:{STRONG}")).says("I jump the gap.");
    let story = ash.markdown();
    assert_eq!(story.matches("I jump the gap.").count(), 1);
    assert!(story.contains("Ash came through *(Face Danger, strong hit)*") && !story.contains("miss"), "{story}");
}

#[test]
fn a_post_is_kept_whole_and_only_by_its_author() {
    let ash = site("epic", 0);
    let post = format!("First line.\n\n{}The end.", "toll ".repeat(795));
    ash.keep_post("Birch", &post).refused("not your post");
    ash.keep_post("Ash", " \n").refused("the text is empty");
    ash.keep_post("Ash", &post).accepted();
    assert!(ash.markdown().contains(&post));
    assert_eq!(ash.with_game(&ash.export()).whole().journal, ash.whole().journal);
    let page = ash.ok("/journal");
    assert!(page.offers("Read on") && page.lines() < 32);
}

#[test]
fn the_oracle_is_recorded_where_there_is_a_game_and_is_no_undo_step() {
    let nowhere = table();
    nowhere.ok("/ask-oracle likely question:Anyone?");
    assert!(nowhere.saved().serial.is_none());

    let ash = site("dangerous", 0);
    let rolled = ash.delve(STRONG);
    ash.ok("/ask-oracle likely question:Is the water rising? dice:80");
    ash.ok("/oracle aspect+focus");
    let kept = ash.whole().journal.len();
    assert!(ash.press(&ash.ok("/oracle aspect+focus private:true"), "Roll again").reply.private);
    assert_eq!(ash.whole().journal.len(), kept);
    ash.press(&rolled, "Undo");
    assert_eq!(ash.ticks(), 0);
    let story = ash.markdown();
    assert!(story.contains("Is the water rising? **Yes.**") && story.contains("Aspect + Focus: **"), "{story}");
}

#[test]
fn forget_me_erases_every_word_even_of_someone_who_only_asked() {
    let ash = site("dangerous", 0);
    let birch = ash.by("Birch");
    ash.ok(&format!("/delve wits stat:2 story:secret one dice:{STRONG}"));
    ash.keep_post("Ash", "secret two").accepted();
    ash.fill(&ash.open(&ash.ok("/site show"), "Write a note"), &["secret three"]).accepted();
    birch.ok("/ask-oracle even question:secret four");
    assert_eq!(ash.export().matches("secret").count(), 4);
    for player in [&ash, &birch] {
        player.press(&player.ok("/forget me"), "Yes");
    }
    let export = ash.export();
    assert!(!export.contains("secret") && !export.contains("Birch"), "{export}");
}

#[test]
fn the_recap_says_what_changed_who_changed_it_and_what_waits() {
    let [ash, birch, cedar] = party();
    ash.ok("/track create vow rank:formidable name:The bell");
    ash.ok("/journal").lacks("Since you last acted").says("The bell · formidable · 0/40 ticks");
    birch.ok("/adjust supply amount:-2");
    cedar.ok("/track mark");
    birch.ok(&format!("/aid-ally edge ally:Ash dice:{WEAK}"));
    cedar.ok(&format!("/aid-ally edge ally:Ash dice:{STRONG}"));
    let recap = ash.ok("/journal").says("Supply 5 → 3 (Birch)").says("The bell: 0 → 4 ticks (Cedar)");
    let recap = recap.says("Momentum 2 → 3 (Birch)").says("To choose: Aid Your Ally");
    assert!(recap.reply.private && recap.lines() < 32, "{}", recap.text);
    assert!(ash.press(&recap, "What waits for you").offers("Take +2 momentum"));
}

#[test]
fn headings_follow_the_play() {
    let [ash, ..] = party();
    ash.ok("/feature text:A low door");
    ash.ok(&format!("/delve wits story:Through the door. dice:{STRONG}"));
    ash.ok("/feature text:A stair");
    ash.ok("/note On the stair.");
    ash.ok(&format!("/move enter the fray approach:heart name:Troll rank:troublesome dice:{STRONG}"));
    for _ in 0..3 {
        ash.ok(&format!("/move strike approach:iron dice:{STRONG}"));
    }
    ash.ok("/move end the fight dice:1 2");
    ash.ok(&format!("/move sojourn bond:Thornhall story:A bed at last. dice:{WEAK}"));
    ash.ok("/note The ale is thin.");
    ash.ok(&format!("/move undertake a journey name:North rank:epic story:Snow. dice:{STRONG}"));
    ash.ok(&format!("/delve wits story:Down again. dice:{STRONG}"));

    let story = ash.markdown();
    let wanted = [
        ("Through the door.", "### 1. A low door"),
        ("On the stair.", "### 2. A stair"),
        ("Ash had the better of the fighting *(3 strong hits)*. Ash finished it", "#### A fight: Troll"),
        ("A bed at last.", "## A sojourn: Thornhall"),
        ("The ale is thin.", "## A sojourn: Thornhall"),
        ("Snow.", "## A journey: North"),
    ];
    for (words, heading) in wanted {
        assert_eq!(heading_of(&story, words), heading);
    }
    assert!(story.find("## Back in Grey Howe").unwrap() < story.find("Down again.").unwrap());
    let alt_text = ash.ok("/map").reply.file.unwrap().alt_text.unwrap();
    assert!(alt_text.contains("A stair, with a fight, with a note"), "{alt_text}");
}

#[test]
fn a_vow_says_how_it_ended_and_what_it_paid() {
    let [ash, ..] = party();
    for name in ["Kept", "Broken"] {
        ash.ok(&format!("/track create vow rank:dangerous name:{name}"));
    }
    ash.ok("/track mark Kept times:5");
    ash.ok("/track roll Kept dice:1 2");
    ash.ok(&format!("/move forsake your vow dice:{WEAK}"));
    ash.ok("/move pay the price dice:99 60 69");
    let story = ash.markdown();
    assert!(story.contains("The vow **Kept** was fulfilled. Ash earned 2 experience."), "{story}");
    assert!(story.contains("The vow **Broken** was forsaken.") && !story.contains(".;"), "{story}");
}

#[test]
fn a_lone_character_is_no_party() {
    let ash = table();
    ash.ok("/character create name:Kira edge:3 heart:2 iron:2 shadow:1 wits:1");
    ash.enter("epic", 0);
    let story = ash.markdown();
    assert!(story.contains("Kira came to **Grey Howe**") && !story.contains("party"), "{story}");
    ash.ok("/journal").says("Kira came to").lacks("party");
    ash.by("Birch").ok("/note I am here too.");
    assert!(ash.markdown().contains("The party came to **Grey Howe**"));
}

#[test]
fn what_follows_a_fight_is_not_filed_under_it() {
    let ash = site("epic", 0);
    ash.ok("/track create fight rank:troublesome name:Wolf");
    ash.ok("/track end");
    ash.ok(&format!("/move make-camp dice:{STRONG}"));
    let story = ash.markdown();
    let places = ["# A fight: Wolf", "the end of the fight", "# After the fight", "made camp"]
        .map(|words| story.find(words).unwrap());
    assert!(places.is_sorted(), "{story}");
}

#[test]
fn a_mention_or_an_emoji_in_a_post_is_spelt_out_in_the_story() {
    let ash = site("epic", 0);
    ash.by("Birch").ok("/leader");
    ash.keep_post("Ash", "Halt, <@800000000000000002> and <@5>! <a:axe:123> 1 < 2 <b>").accepted();
    assert!(ash.markdown().contains(r"Halt, Birch and Someone! :axe: 1 \< 2 \<b\>"), "{}", ash.markdown());
}
