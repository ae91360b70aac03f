//! Each move and its outcome, told in the past.

use crate::rules::{ByOutcome, Move, Outcome};

/// `{}` stands for whoever made it.
pub fn told(made: Move, outcome: Option<Outcome>) -> &'static str {
    let [strong, weak, miss] = match made {
        Move::FaceDanger => ["{} came through", "{} came through, at a cost", "It went badly for {}"],
        Move::SecureAnAdvantage => {
            ["{} gained the upper hand", "{} found a brief advantage", "What {} tried did not come off"]
        }
        Move::AidYourAlly => ["{} was a great help", "{} was some help", "{} tried to help, and failed"],
        Move::GatherInformation => {
            ["{} learned something clear", "What {} learned only muddied things", "{} turned up an unwelcome truth"]
        }
        Move::Heal => [
            "{} tended the wounds well",
            "{} tended the wounds, and it took time",
            "{} could do nothing for the wounds",
        ],
        Move::Resupply => ["{} filled the packs", "{} scraped something together", "{} found nothing to eat"],
        Move::MakeCamp => {
            ["{} made camp, and the rest was good", "{} made an uneasy camp", "{} made camp, and found no rest"]
        }
        Move::UndertakeAJourney => ["{} made good time", "{} pushed on, and the packs grew light", "{} was waylaid"],
        Move::ReachYourDestination => {
            ["The road ended well", "The road ended in new trouble", "The road had led astray"]
        }
        Move::EnterTheFray => ["{} was ready for it", "{} was only half ready", "{} was caught flat-footed"],
        Move::Strike => ["{} struck hard", "{} struck, and was left open", "{} swung and missed"],
        Move::Clash => ["{} got the better of an exchange", "{} gave a blow and took one", "{} was outfought"],
        Move::EndTheFight => {
            ["{} finished it", "{} finished it, but not for nothing", "{} tried to finish it, and lost"]
        }
        Move::Battle => ["{} carried the day", "{} won, at a price", "{} was defeated"],
        Move::EndureHarm => ["{} took a hurt standing", "{} took a hurt, and went on", "{} was knocked reeling"],
        Move::EndureStress => ["{} kept their nerve", "{} bore up under the strain", "The strain told on {}"],
        Move::CompanionEndureHarm => {
            ["{}'s companion was hurt, and rallied", "{}'s companion was battered", "{}'s companion was badly hurt"]
        }
        Move::FaceDeath => ["Death sent {} back", "Death offered {} a bargain", "Death took {}"],
        Move::FaceDesolation => {
            ["{} held on at the brink", "At the brink, {} saw a dreadful thing", "{} went over the brink"]
        }
        Move::SwearAnIronVow => [
            "{} swore on iron, and knew where to begin",
            "{} swore on iron, full of questions",
            "{} swore on iron, and at once the way was barred",
        ],
        Move::FulfillYourVow => {
            ["{} saw it through", "{} saw it through, and found that there was more to it", "It all came undone for {}"]
        }
        Move::Compel => ["{} had their way", "{} had their way, and owed something for it", "{} was refused"],
        Move::Sojourn => ["{} found a warm welcome", "{} found what help there was", "{} found no welcome"],
        Move::SojournFocus => {
            ["The stay did {} a world of good", "The stay did {} some good", "The stay went sour for {}"]
        }
        Move::DrawTheCircle => [
            "{} stepped into the circle, sure of it",
            "{} stepped into the circle",
            "{} stepped into the circle at a disadvantage",
        ],
        Move::ForgeABond => ["{} won their trust", "They wanted more of {} first", "{} was turned away"],
        Move::TestYourBond => {
            ["{}'s bond was the stronger for its test", "{} had to prove their loyalty", "{}'s bond failed its test"]
        }
        Move::WriteYourEpilogue => {
            ["{}'s days ended as they had hoped", "{}'s life took an unlooked-for turn", "{}'s fears came true"]
        }
        Move::CheckYourGear => ["{} had just the thing", "{} dug out what was needed", "{} searched the packs in vain"],
        Move::LocateYourObjective => {
            ["{} went straight to it", "{} found the place, and trouble with it", "It was not where {} had thought"]
        }
        Move::EscapeTheDepths => {
            ["{} found the way out", "{} found a way out, at a price", "{} found the way out barred"]
        }
        Move::LearnFromYourFailures => {
            ["{} resolved to change", "{} learned from it all", "{} learned the wrong lesson"]
        }
        Move::PayThePrice => ["{} paid the price"; 3],
        Move::TurnTheTide => ["{} risked everything to turn the tide"; 3],
        Move::TakeAHiatus => ["{} rested a long while"; 3],
        Move::ReachAMilestone | Move::ForsakeYourVow => [""; 3],
        _ => ["It went well for {}", "It went only half well for {}", "It went badly for {}"],
    };
    ByOutcome { strong, weak, miss }.get(outcome.unwrap_or(Outcome::Strong))
}
