//! The slips in the pinned official text. They are mended in any copy of it too.

use crate::content::Pack;

pub fn mend(pack: &mut Pack) {
    if let Some(card) = pack.domains.get_mut("icereach") {
        for row in card.features.iter_mut().filter(|row| row.first == 85 && row.text.ends_with(" or")) {
            row.text.push_str(" outpost");
        }
        card.tables = card.as_tables();
    }
    for (key, meter) in [("face_a_setback", "momentum"), ("forsake_your_vow", "spirit")] {
        let own = pack.stand_ins.moves.get(key).map_or(key, String::as_str);
        if let Some(text) = pack.moves.get_mut(own) {
            text.text = text.text.replace(&format!(" _{meter}"), &format!(" -{meter}"));
        }
    }
}
