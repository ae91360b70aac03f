//! Packs from a server's uploads, from the operator's folder, and from an install.

use delvebot::commands::Lookup;
use delvebot::content::install::{PackageSource, install};
use delvebot::content::official::{self, InstallStatus, Pin};
use delvebot::content::{self, Use};
use delvebot::rules::ability::check;
use tempfile::TempDir;

use crate::input::as_people_save;
use crate::table::*;

pub const DROWNED: &str = include_str!("../packs/drowned.toml");
pub const EMBERS: &str = include_str!("../packs/embers.json");

#[test]
fn a_pack_is_seen_in_its_own_server_only() {
    let ash = table();
    ash.upload("homebrew add", "x.toml", DROWNED).says("1 theme, 1 domain, 2 tables");
    let neighbour = ash.elsewhere(11, Some(1));
    let offered = &neighbour.suggest(Lookup::Theme, "drwned")[0];
    neighbour.ok(&format!("/discover-site rank:epic theme:{} domain:salt", offered.label)).says("Drowned Salt Works");
    neighbour.ok("/feature dice:13 1").says("something under it: an oar");
    ash.elsewhere(12, Some(2)).refused("/discover-site rank:epic theme:Drowned", "No such theme");
    assert!(ash.elsewhere(13, None).suggest(Lookup::Oracle, "flotsam").is_empty());
}

#[test]
fn a_site_whose_card_was_removed_stays_playable_and_says_so() {
    let ash = table();
    ash.upload("homebrew add", "x.toml", DROWNED).accepted();
    ash.ok("/discover-site rank:epic theme:drowned domain:salt");
    ash.ok("/homebrew remove name:drowned");
    let seen = ash.delve(&format!("{MISS} 30")).says("The theme Drowned has been removed");
    assert!(seen.field("Danger").is_some_and(|danger| danger.len() > 10));
    ash.delve(STRONG).says("1/40 ticks").lacks("Ahead: ?");
    ash.upload("homebrew add", "x.toml", DROWNED).accepted();
    ash.ok("/site show").lacks("has been removed");
}

#[test]
fn a_pack_replaces_its_namesake_and_takes_no_others_entries() {
    let ash = table();
    ash.upload("homebrew add", "x.toml", DROWNED).accepted();
    ash.upload("homebrew add", "y.toml", DROWNED).says("replaced");
    ash.upload("homebrew add", "z.toml", DROWNED.replacen("Drowned", "Other", 1)).refused("\"Drowned\" has it already");
}

#[test]
fn files_as_people_save_them_load_like_clean_ones() {
    let toml = DROWNED.replace("name =", "\n\nNAME\u{a0}=").replace("[[theme]]", "[Theme]");
    let shouted = [format!("```toml\n{toml}```\n"), EMBERS.replace("\"rows\"", "\"Rows\"").replace("100 }", "100.0 }")];
    for (clean, shouted) in [DROWNED, EMBERS].into_iter().zip(shouted) {
        let read = |bytes: &[u8]| format!("{:?}", content::homebrew::read("a.txt", bytes, Use::Any).unwrap().0);
        for bytes in as_people_save(&shouted) {
            assert_eq!(read(&bytes), read(clean.as_bytes()));
        }
    }
}

#[test]
fn a_fault_is_named_by_its_place_and_cause() {
    let chain: String = (0..12).map(|n| format!("[[table]]\nname = \"t{n}\"\nrows = [\"{{t{}}}\"]\n", n + 1)).collect();
    let faults = [
        (
            DROWNED.replace("    \"Silt, smooth and unwalked\",\n", ""),
            "Theme \"Drowned\", features: The list has 4 rows and needs 5",
        ),
        (DROWNED.replace("61-95", "62-95"), "Table \"Flotsam\", row 2: There is a gap before this row: no row has 61"),
        (DROWNED.replace("61-95", "60-95"), "row 2: This row overlaps the row before it at 60"),
        (DROWNED.replace("96-100", "96-99"), "no row has 100"),
        (DROWNED.replace("61-95: ", ""), "Row 2 needs a range"),
        (DROWNED.replace("{Flotsam}", "{Jetsam}"), "It rolls on “jetsam”"),
        (DROWNED.replace("an oar", "{Flotsam}"), "circular"),
        (format!("{chain}[[table]]\nname = \"t12\"\nrows = [\"end\"]"), "nested more than 8 deep"),
    ];
    for (text, why) in faults {
        table().upload("homebrew add", "mine.txt", text).accepted().says(why);
    }
    let cases = [
        (DROWNED.replace("dangers = [\"The", "danger = [\"The"), "unknown field `danger`"),
        (DROWNED.replace("summary = \"Pans", "summary = Pans"), "Line 31"),
        ("[[table]]\nname = \"x\"\nrows = [\"{roll twice}\"]".to_owned(), "never ends"),
        (format!("table = {}", "[".repeat(10_000)), "Line 1"),
        ("{\"a\":".repeat(100_000), "nested too deeply"),
        (EMBERS.replace("0.2.0", "0.0.10"), "version 0.0.10"),
        (EMBERS.replace("\"min\": 8", "\"min\": \"eight\""), "colour.rows[1].roll.min"),
        (EMBERS[..900].to_owned(), "cut off"),
        ("{}".to_owned(), "not Datasworn"),
        (String::new(), "empty"),
        (" ".repeat((8 << 20) + 1), "8 MiB"),
    ];
    let ash = table();
    for (text, why) in cases {
        ash.upload("homebrew add", "mine.txt", text).refused(why).says("mine.txt");
    }
    ash.ok("/homebrew list").says("has none");
}

#[test]
fn nested_rolls_are_bounded_and_a_row_cannot_ping() {
    let level =
        |n: usize| format!("[[table]]\nname = \"t{n}\"\nrows = [\"{}\"]\n", format!("{{t{}}} ", n + 1).repeat(50));
    let ash = table();
    let leaf = "[[table]]\nname = \"t7\"\nrows = [\"@everyone <@1>\"]";
    ash.upload("homebrew add", "bomb.toml", (0..7).map(level).collect::<String>() + leaf).accepted();
    let seen = ash.ok("/oracle table:homebrew/t0").lacks("@everyone");
    assert!(seen.reply.pings.is_empty() && seen.text.matches("everyone").count() <= 40);
}

#[test]
fn each_entrys_own_licence_decides_whether_it_is_loaded() {
    let counts = |purpose| {
        content::homebrew::parse("a.json", EMBERS, purpose)
            .map(|pack| (pack.tables.len(), pack.foes.len(), pack.withheld))
            .unwrap()
    };
    assert_eq!((counts(Use::Any), counts(Use::Noncommercial)), ((2, 0, 2), (2, 1, 0)));
}

#[test]
fn one_bad_file_in_the_operators_folder_stops_no_other() {
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("homebrew")).unwrap();
    for (name, text) in [
        ("homebrew/a.toml", "oops"),
        ("homebrew/b.TOML", DROWNED),
        ("c.json", EMBERS),
        ("d.csv", "elk"),
        ("e.yaml", "a: 1"),
        ("homebrew/f.png", "\0"),
        ("delvebot.db", ""),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let loaded = content::load(folder.path(), Use::Any, check::pack).unwrap();
    assert_eq!(
        loaded.homebrew.iter().map(|(_, read)| read.is_ok()).collect::<Vec<_>>(),
        [true, true, false, false, true, false]
    );
    assert_eq!(loaded.pack.themes.len(), 9);
}

#[tokio::test]
async fn an_install_changes_nothing_until_every_hash_is_right() {
    use sha2::Digest;
    let (from, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let hash = format!("{:x}", sha2::Sha256::digest(EMBERS));
    let pins = ["one.json", "two.json"].map(|file| Pin { package: "@test/pack", version: "1", file, sha256: &hash });
    let (origin, mut progress) = (PackageSource::Folder(from.path().to_owned()), Vec::new());
    let standing = || official::read(data.path(), &pins, Use::Any).map(|pack| pack.tables.len());

    std::fs::write(from.path().join("one.json"), EMBERS).unwrap();
    std::fs::write(from.path().join("two.json"), &EMBERS[1..]).unwrap();
    assert!(
        install(data.path(), &pins, &origin, &mut progress)
            .await
            .unwrap_err()
            .to_string()
            .contains("two.json has the wrong SHA-256")
    );
    assert_eq!(standing(), Err(InstallStatus::Absent));

    std::fs::write(from.path().join("two.json"), EMBERS).unwrap();
    install(data.path(), &pins, &origin, &mut progress).await.unwrap();
    assert_eq!(standing(), Ok(2));

    std::fs::write(data.path().join("official/two.json"), &EMBERS[..100]).unwrap();
    assert!(matches!(standing(), Err(InstallStatus::Damaged(why)) if why.contains("two.json")));
}

#[test]
fn the_docs_example_is_a_working_pack() {
    let page = crate::docs::page("docs/content.md");
    assert_eq!(page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap(), DROWNED);
}

#[test]
fn keys_say_what_a_pack_in_another_language_cannot_say_in_english_words() {
    let text = "[[table]]\nname = 'Peligros'\nrows = ['Un morador', 'Un pozo']\ndenizen_rows = [1]\n\
        [[asset]]\nkey = 'dog'\nname = 'Perro'\nkind = 'companion'\nmeter = { name = 'salud', max = 4, health = true }\n\
        [[asset.ability]]\nwhen = 'ladra'";
    let pack = content::homebrew::parse("a.toml", text, Use::Any).unwrap();
    let denizens: Vec<bool> = pack.tables["homebrew/a/peligros"].rows.iter().map(|row| row.denizen).collect();
    assert_eq!(denizens, [true, false]);
    assert!(pack.assets["homebrew/companion_dog"].meter.as_ref().unwrap().is_health);
    table().upload("homebrew add", "a.toml", text.replace("[1]", "[3]")).says("there is no such row");
}
