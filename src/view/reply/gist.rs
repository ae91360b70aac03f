//! What each outcome and each stat means in the story, in a line. The move's full text is a press away.

use crate::rules::{Approach, ByOutcome, Move, Outcome};

/// Empty where the result speaks for itself.
pub fn outcome(made: Move, outcome: Outcome) -> &'static str {
    let [strong, weak, miss] = match made {
        Move::FaceDanger => ["You come through.", "You come through, but it costs you.", "It goes wrong."],
        Move::SecureAnAdvantage => {
            ["You have the upper hand.", "An edge, but a brief one.", "It fails, or turns on you."]
        }
        Move::AidYourAlly => ["Your help tells.", "It helps a little.", "Your help goes wrong."],
        Move::GatherInformation => [
            "You learn something clear, and know what to do next.",
            "What you learn muddies things, or brings a new danger.",
            "You turn up a threat, or a truth that you did not want.",
        ],
        Move::Heal => ["The care does its work.", "It works, but takes time or stores.", "The care does no good."],
        Move::Resupply => ["The land provides.", "There is something to be had, slowly.", "You find nothing."],
        Move::MakeCamp => ["A good rest.", "A short, uneasy rest.", "There is no rest here."],
        Move::UndertakeAJourney => {
            ["You reach a waypoint.", "You reach a waypoint, with lighter packs.", "Something stops you on the way."]
        }
        Move::ReachYourDestination => [
            "You arrive, and things look well.",
            "You arrive, to an unforeseen trouble.",
            "This is not where you meant to be.",
        ],
        Move::EnterTheFray => {
            ["You are ready, and move first.", "You are only half ready.", "You are caught flat-footed."]
        }
        Move::Strike => ["A telling blow.", "You land it, and are left open.", "Your attack fails."],
        Move::Clash => ["You get the better of it.", "You give a blow and take one.", "You are outfought."],
        Move::EndTheFight => ["Your foe is beaten.", "Your foe is beaten, but not for nothing.", "The fight is lost."],
        Move::Battle => ["You carry the day.", "You win, at a price.", "You are defeated, and your aim is lost."],
        Move::EndureHarm => ["You take it standing.", "It hurts, and you go on.", "It knocks the wind from you."],
        Move::EndureStress => ["Your nerve holds.", "It weighs on you, and you go on.", "It gets to you."],
        Move::CompanionEndureHarm => {
            ["Your companion rallies.", "Your companion is battered.", "Your companion is badly hurt."]
        }
        Move::FaceDeath => ["Death sends you back.", "Death will have you, or have a service of you.", "You die."],
        Move::FaceDesolation => {
            ["You hold on to yourself.", "You break, or see a horror that you must prevent.", "You are lost."]
        }
        Move::SwearAnIronVow => [
            "You know where to begin.",
            "You are resolved, but have only questions.",
            "Something stands in the way before you can begin.",
        ],
        Move::FulfillYourVow => {
            ["It is done.", "It is done, but there is more to it than you knew.", "It has all come undone."]
        }
        Move::Compel => ["They do as you ask.", "They will, for something in return.", "They refuse, or ask too much."],
        Move::Sojourn => ["You are made welcome.", "They spare what they can.", "There is no help for you here."],
        Move::SojournFocus => [
            "It does you a world of good.",
            "It does you a little more good.",
            "It goes badly, and the good is undone.",
        ],
        Move::Own => ["It works.", "It works, though not cleanly.", "It fails."],
        Move::DrawTheCircle => {
            ["The duel is on your terms.", "The duel is on.", "You begin the duel at a disadvantage."]
        }
        Move::ForgeABond => ["The bond is made.", "They ask something more of you first.", "They turn you away."],
        Move::TestYourBond => {
            ["The bond is the stronger for it.", "You must prove your loyalty.", "The bond is broken."]
        }
        Move::WriteYourEpilogue => {
            ["It turns out as you hoped.", "Life takes a turn that you did not expect.", "It turns out as you feared."]
        }
        Move::CheckYourGear => ["You have just the thing.", "You have it, but stores run low.", "You do not have it."],
        Move::LocateYourObjective => {
            ["You find it, and are well placed.", "You find it, with a complication.", "It is not where you thought."]
        }
        Move::EscapeTheDepths => ["You get clear.", "There is a way out, at a price.", "Something bars the way."],
        Move::LearnFromYourFailures => ["You change your ways.", "You learn from it.", "You learn the wrong lesson."],
        _ => return "",
    };
    ByOutcome { strong, weak, miss }.get(outcome)
}

/// How a stat is brought to bear on a move.
pub fn manner(made: Move, approach: Approach) -> Option<&'static str> {
    Some(match (made, approach) {
        (Move::ActionRoll | Move::DelveTheDepths, _) => return None,
        (Move::Strike | Move::Clash | Move::Battle, Approach::Edge) => "from a distance",
        (Move::Strike | Move::Clash | Move::Battle, Approach::Iron) => "hand to hand",
        (Move::EnterTheFray, Approach::Heart) => "you face them openly",
        (Move::EnterTheFray, Approach::Shadow) => "you take them unawares",
        (Move::EnterTheFray, Approach::Wits) => "they spring on you",
        (Move::Compel, Approach::Heart) => "you persuade or bargain",
        (Move::Compel, Approach::Iron) => "you threaten",
        (Move::Compel, Approach::Shadow) => "you lie",
        (Move::Heal, Approach::Wits) => "on another, or if it is the lower",
        (Move::Heal, Approach::Iron) => "on yourself, if it is the lower",
        (_, Approach::Edge) => "quickly or deftly",
        (_, Approach::Heart) => "with courage or charm",
        (_, Approach::Iron) => "by force or endurance",
        (_, Approach::Shadow) => "by stealth or deceit",
        (_, Approach::Wits) => "by insight or skill",
        _ => return None,
    })
}
