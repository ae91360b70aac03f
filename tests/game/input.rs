//! What players and operators type, well or badly.

use delvebot::commands::Call;
use delvebot::settings::env_file::{self, EnvError};
use delvebot::terminal::line;

use crate::table::*;

#[test]
fn typed_dice_take_any_separator_and_zeros() {
    site("epic", 0).delve("4,0;3/00 60 21 7").says("Typed: 4, 10, 3, 100, 60, 21").says("Not used: 7");
}

#[test]
fn an_impossible_die_refuses_the_whole_command() {
    let ash = site("epic", 0);
    for (dice, why) in [
        ("7 1 2", "d6"),
        ("0 1 2", "d6"),
        ("6 11 2", "d10"),
        ("six", "six"),
        ("6 1 2 101", "d100"),
        ("1 8 9 60 999", "999"),
        ("-1", "-1"),
    ] {
        ash.refused(&format!("/delve approach:wits stat:2 dice:{dice}"), why);
    }
    ash.refused("/delve approach:wits stat:2 momentum:9 dice:1 5 6 200", "200");
}

#[test]
fn a_wrong_option_is_named_with_its_limit() {
    let ash = site("epic", 0);
    ash.refused(&format!("/site edit name:{}", "é".repeat(81)), "81 characters, and the limit is 80");
    ash.refused("/site edit ticks:41", "0 to 40");
    ash.refused("/site edit", "at least one option");
    ash.refused("/site edit theme:zzzz", "No such theme");
    ash.refused("/discover-site", "rank is needed");
    ash.refused("/delve approach:wits stst:2", "no option “stst”");
    ash.refused("/delve approach:wits lead:1", "no option “lead”");
    ash.refused("/choose id:1", "no command");
    table().refused("/delve approach:wits stat:2", "No site is active");
}

#[test]
fn a_card_is_found_by_key_name_or_near_miss() {
    for typed in ["frozen_cavern", "Frozen Cavern", "frozen", "FROZN cavern"] {
        table().ok(&format!("/discover-site rank:epic theme:wild domain:{typed}")).says("Wild Frozen Cavern");
    }
    table().ok("/discover-site rank:epic theme:wild domain:cavern").says("Wild Cavern");
}

#[test]
fn a_players_text_stays_text() {
    let ash = site("epic", 0);
    for name in ["**x** _y_ ~~z~~ `c` ||s||", "[a](https://b.example) <@1> \\", "# 1. > &amp; '); DROP TABLE games;--"]
    {
        let seen = ash.command("site edit", &[("name", name)]).accepted().says(name);
        assert!(seen.reply.pings.is_empty() && !seen.reply.embeds[1].description.contains(" <@"));
    }
    let seen = ash.command("feature", &[("text", "@everyone\n\u{1b}[31m\u{202e}x")]);
    seen.lacks("@everyone").says("everyone [31mx");
}

#[test]
fn an_unknown_button_gets_the_current_controls_in_private() {
    let ash = site("epic", 0);
    for id in ["", "1", "3|AAAA", "2|delve", "2|", "1|delve|approach=edge"] {
        let seen = ash.press_id(id).refused("not known here");
        assert!(seen.reply.private && seen.offers("Observation"), "{id}: {}", seen.text);
    }
}

#[test]
fn command_lines_read_as_people_type_them() {
    let wanted = Call::new("site edit").with("name", "Alva's Rest").with("ticks", 9);
    for typed in [
        r#"/site edit name:"Alva's Rest" ticks:9"#,
        "/site edit name:'Alva's Rest' ticks:9",
        "SITE Edit Name: Alva's Rest  ticks: 9",
        "/site edit Alva's Rest ticks:9",
    ] {
        assert_eq!(line::parse(typed).unwrap(), wanted, "{typed}");
    }
    assert_eq!(
        line::parse("/feature a sign: keep out").unwrap(),
        Call::new("feature").with("text", "a sign: keep out")
    );
    assert!(line::parse("/feature text:\"open").unwrap_err().contains("not closed"));
}

pub fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{windows}");
    vec![text.into(), marked.clone().into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]
}

#[test]
fn bytes_that_are_not_text_are_refused_by_line() {
    use delvebot::text_file::decode;
    let cases: [(&[u8], usize); 4] =
        [(b"A\0=\x001\0", 1), (b"a\r\ncaf\xe9", 2), (b"a\rb\r\0", 3), (b"\xff\xfea\0\n\0b", 2)];
    for (bytes, line) in cases {
        assert!(decode(bytes).unwrap_err().cause.contains(&format!("(line {line})")));
    }
    assert_eq!(decode("a\u{fffd}".as_bytes()).unwrap(), "a\u{fffd}");
}

#[test]
fn an_env_file_reads_the_same_however_it_was_saved() {
    let text = "# note\n\n export A = \"Bot a.b\" # why\nB=sqlite:C:\\new\\My Games\\$x.db\nC='it is'\nD=Ash's # own\nE=\nf=C:\\data\\\n";
    for bytes in as_people_save(text) {
        let read = env_file::parse(&bytes).unwrap();
        let values = ["A", "B", "C", "D", "E", "F"].map(|name| read[name].trim());
        assert_eq!(values, ["Bot a.b", "sqlite:C:\\new\\My Games\\$x.db", "it is", "Ash's", "", "C:\\data\\"]);
    }
}

#[test]
fn a_broken_env_file_is_named_by_line_and_not_shown() {
    for broken in ["secret", "TOKEN=\"secret", "MY TOKEN=secret", "=secret"] {
        let error = env_file::parse(format!("A=1\n\n{broken}\n").as_bytes()).unwrap_err();
        assert_eq!(error, EnvError::Line(3));
        assert!(!error.to_string().contains("secret"));
    }
}
