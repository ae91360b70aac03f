//! The book of a long campaign, and of one ten times as long, while another server rolls.

use std::time::Instant;

use serde_json::{Value, json};

use crate::files;
use crate::isolation::{Trial, expect, outcome, print_header, upload};

const PROSE: &str = "I hold the torch *high* and count the steps aloud, so that the others know that I am there. \
                     At forty the wall gives way to ||something that breathes||, and I stop counting. ";

pub async fn run() {
    print_header();
    for (actions, sites) in [(2000, 15), (20_000, 150)] {
        let trial = Trial::new().await;
        let (channel, export) = (trial.stranger(), trial.bystanders[0].export().await);
        let file = files::packed(&campaign(export, actions, sites));
        expect(&upload(&channel, "import", "a.json.gz", &file).await, "Game imported");
        let book = async {
            let began = Instant::now();
            let mut volume = outcome(channel.begin("export", json!({ "format": "html" }))).await;
            let (first, mut sizes) = (began.elapsed().as_millis(), Vec::new());
            loop {
                sizes.push(format!("{:.1}", volume.file.as_ref().unwrap().len() as f64 / f64::from(1 << 20)));
                if volume.control("Next volume").is_none() {
                    break format!("Volumes of {} MiB, the first in {first} ms", sizes.join(", "));
                }
                volume = outcome(channel.begin_press(&volume, "Next volume")).await;
            }
        };
        trial.during(&format!("The book of {actions} actions in {sites} sites"), book).await;
    }
}

/// Every action has three sentences or so of prose, and every other is a delve into a new area, with a danger.
fn campaign(mut export: Value, actions: usize, sites: usize) -> String {
    let (model, each) = (export["game"]["site"].clone(), actions.div_ceil(sites));
    let site_id = |index: usize| 1_000_000 + index;
    let site = |index| {
        let mut site = model.clone();
        (site["id"], site["name"]) = (site_id(index).into(), format!("Howe {index}").into());
        site
    };
    let entry = |index: usize| {
        let story = json!({ "story": PROSE.repeat(2) });
        let mut entry = json!({
            "id": index + 1,
            "at": 1_790_000_000 + index * 3600,
            "by": { "id": "800000000000000001", "name": "Ash" },
            "site": site_id(index / each),
            "deeds": [story, { "move": { "move": "face_danger", "outcome": "weak", "burned": false } }],
        });
        if index.is_multiple_of(2) {
            entry["area"] = format!("A stair that is slick with lamp oil, number {index}").into();
            entry["deeds"] = json!([
                story,
                { "delved": { "approach": "wits", "outcome": "weak" } },
                { "progress": { "before": 0, "after": 1 } },
                { "danger": { "text": "The floor tilts toward a shaft", "denizen": false } },
            ]);
        }
        entry
    };
    export["sites"] = (0..sites).map(site).collect();
    export["journal"] = (0..actions).map(entry).collect();
    export.to_string()
}
