//! Entering, leaving and correcting sites.

use super::denizen::slot_of;
use super::{Area, CardRef, Cards, Event, Limit, Listing, Progress, Rank, Refusal, Site, StoryEvent, Ticks, Turn};
use crate::content::{CardKind, keys};
use crate::dice::D10;
use crate::search;
use crate::values::{Id, Name, Passage, Phrase, fold};

#[derive(Clone, Debug)]
pub enum SiteAction {
    Discover(Rank, SitePlan),
    Return(String),
    ReturnTo(Id),
    Leave,
    Delete(Id),
    Edit {
        plan: SitePlan,
        rank: Option<Rank>,
        ticks: Option<Ticks>,
    },
    Mark(i32),
    /// The area ahead in a player's own words, or rolled again.
    Feature(Option<Phrase>),
}

/// What a player has said of a site. Cards are as they were typed.
#[derive(Clone, Debug, Default)]
pub struct SitePlan {
    pub name: Option<Name>,
    pub objective: Option<Phrase>,
    /// The first, and the second. `none` takes a second away.
    pub themes: [Option<String>; 2],
    pub domains: [Option<String>; 2],
}

impl SiteAction {
    pub(super) fn needs_shelf(&self) -> bool {
        matches!(self, Self::Discover(..) | Self::Return(_) | Self::ReturnTo(_) | Self::Delete(_) | Self::Edit { .. })
    }
}

impl Turn<'_> {
    pub(super) fn site_action(&mut self, action: SiteAction) -> Result<(), Refusal> {
        match action {
            SiteAction::Discover(rank, plan) => self.discover(rank, plan),
            SiteAction::Return(name) => {
                let site = search::named(&name, self.sites(), |site| &site.name).map(|site| site.id);
                self.return_to(site.ok_or(Refusal::Unlisted(Listing::Site, name))?)
            }
            SiteAction::ReturnTo(id) => self.return_to(id),
            SiteAction::Leave => {
                self.game.site()?;
                self.game.site_is_free()?;
                self.set_aside();
                Ok(())
            }
            SiteAction::Delete(id) => self.delete(id),
            SiteAction::Edit { plan, rank, ticks } => self.edit(plan, rank, ticks),
            SiteAction::Mark(times) => self.mark_site(times),
            SiteAction::Feature(None) => self.roll_area(),
            SiteAction::Feature(Some(words)) => self.face(Area { feature: Passage::clipped(&words), roll: None }),
        }
    }

    fn sites(&self) -> impl Iterator<Item = &Site> {
        self.game.site.iter().chain(self.shelf.sites())
    }

    fn site_named(&self, name: &str) -> Option<&Site> {
        let name = fold(name);
        self.sites().find(|site| fold(&site.name) == name)
    }

    fn discover(&mut self, rank: Rank, plan: SitePlan) -> Result<(), Refusal> {
        self.game.site_is_free()?;
        if let Some(known) = plan.name.as_ref().and_then(|name| self.site_named(name)) {
            self.return_to(known.id)?;
            let site = self.game.site_mut()?;
            site.objective = plan.objective.or(site.objective.take());
            return Ok(());
        }
        Limit::Sites.allow(self.sites().count())?;
        let wanted = plan.name.as_deref().map(fold);
        let ready = self.library.all(|pack| &pack.sites).into_iter().find(|(_, site)| Some(fold(&site.name)) == wanted);
        let or_ready = |typed: [Option<String>; 2], keys: Option<&Vec<String>>| match (&typed, keys) {
            ([None, None], Some(keys)) => [keys.first().cloned(), keys.get(1).cloned()],
            _ => typed,
        };
        let theme = self.cards(CardKind::Theme, or_ready(plan.themes, ready.map(|(_, site)| &site.themes)), None)?;
        let domain =
            self.cards(CardKind::Domain, or_ready(plan.domains, ready.map(|(_, site)| &site.domains)), None)?;
        let denizens = ready
            .iter()
            .flat_map(|(_, site)| &site.denizens)
            .map(|(roll, name)| (slot_of(*roll), Name::clipped(name)))
            .collect();
        let name = ready
            .map(|(_, site)| Name::clipped(&site.name))
            .or(plan.name)
            .unwrap_or_else(|| self.roll_name(&domain.first));
        self.set_aside();
        let (id, ahead) = (self.fresh_id(), Area { feature: Passage::clipped(""), roll: None });
        let (objective, progress) = (plan.objective, Progress::new(rank));
        self.game.site =
            Some(Site { id, name, objective, progress, theme, domain, ahead, attempt: id, found: false, denizens });
        self.tell(Event::Discovered);
        self.events.extend(ready.map(|(key, _)| Event::Story(StoryEvent::ReadyMade(key.to_owned()))));
        self.without_typed_dice(Self::roll_area)
    }

    /// Typed dice are for a return; a new site uses none.
    fn without_typed_dice(&mut self, act: fn(&mut Self) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let typed = self.tray.exchange(Vec::new());
        act(self)?;
        self.tray.exchange(typed);
        Ok(())
    }

    /// What was not typed stays as it `was`, or is rolled for a new site.
    fn cards(
        &mut self,
        kind: CardKind,
        [first, second]: [Option<String>; 2],
        was: Option<&Cards>,
    ) -> Result<Cards, Refusal> {
        let second = match second {
            Some(typed) if fold(&typed) == "none" => None,
            Some(typed) => Some(self.card_named(kind, &typed)?),
            None => was.and_then(|cards| cards.second.clone()),
        };
        let first = match (first, was) {
            (Some(typed), _) => self.card_named(kind, &typed)?,
            (None, Some(cards)) => cards.first.clone(),
            (None, None) => super::area::draw(self.library, kind, &mut self.tray.aside(), |key| {
                second.as_ref().is_none_or(|card| *card.key != *key)
            })?,
        };
        Ok(Cards { former: was.and_then(|cards| cards.former.clone()), ..Cards::new(first, second)? })
    }

    fn card_named(&self, kind: CardKind, typed: &str) -> Result<CardRef, Refusal> {
        self.library
            .find_card(kind, typed)
            .map(CardRef::from)
            .ok_or_else(|| Refusal::UnknownCard(kind, typed.to_owned()))
    }

    fn roll_name(&mut self, domain: &CardRef) -> Name {
        let places = self.library.card(CardKind::Domain, &domain.key).and_then(|card| card.places.as_deref());
        let rolled = self.library.roll_in(keys::SITE_NAME, places, &mut self.tray.aside());
        unique(rolled.as_ref().map_or(&domain.name, |name| &name.text), |name| self.site_named(name).is_some())
    }

    fn return_to(&mut self, id: Id) -> Result<(), Refusal> {
        self.game.site_is_free()?;
        let Some(mut site) = self.shelf.take(id) else {
            let active = self.game.site.as_ref().filter(|site| site.id == id);
            return Err(active.map_or(Refusal::Stale, |site| Refusal::AlreadyThere(site.name.clone())));
        };
        self.set_aside();
        let dice: [D10; 2] = [self.tray.die(), self.tray.die()];
        let before = site.progress;
        site.progress = before.eroded(dice[0].min(dice[1]).get());
        self.tell(Event::Returned { dice, before, after: site.progress });
        self.game.site = Some(site);
        self.moved_on = true;
        Ok(())
    }

    pub(super) fn set_aside(&mut self) {
        if let Some(site) = self.vacate() {
            self.tell(Event::SetAside(Box::new(site.clone())));
            self.shelf.put(site);
        }
    }

    fn vacate(&mut self) -> Option<Site> {
        self.withdraw(|_, choice| choice.question.belongs_to_site());
        self.game.opening = false;
        self.game.site.take()
    }

    fn delete(&mut self, id: Id) -> Result<(), Refusal> {
        let is_active = self.game.site.as_ref().is_some_and(|site| site.id == id);
        let site = if is_active { self.vacate() } else { self.shelf.take(id) };
        self.tell(Event::SiteDeleted(site.ok_or(Refusal::Stale)?.name));
        Ok(())
    }

    fn edit(&mut self, plan: SitePlan, rank: Option<Rank>, ticks: Option<Ticks>) -> Result<(), Refusal> {
        let before = self.game.site()?.clone();
        let mut site = before.clone();
        if let Some(other) =
            plan.name.as_ref().and_then(|name| self.site_named(name)).filter(|other| other.id != site.id)
        {
            return Err(Refusal::NameTaken(Listing::Site, other.name.clone()));
        }
        site.name = plan.name.unwrap_or(site.name);
        site.objective = plan.objective.or(site.objective);
        site.progress =
            Progress { rank: rank.unwrap_or(site.progress.rank), ticks: ticks.unwrap_or(site.progress.ticks) };
        site.theme = self.cards(CardKind::Theme, plan.themes, Some(&before.theme))?;
        site.domain = self.cards(CardKind::Domain, plan.domains, Some(&before.domain))?;
        self.game.site = Some(site);
        self.tell(Event::SiteEdited(Box::new(before)));
        Ok(())
    }

    pub(super) fn mark_site(&mut self, times: i32) -> Result<(), Refusal> {
        self.moved_on |= times > 0;
        self.change_site_progress(|progress| progress.marked(times))
    }

    pub(super) fn change_site_progress(&mut self, change: impl FnOnce(Progress) -> Progress) -> Result<(), Refusal> {
        let site = self.game.site_mut()?;
        let (before, after) = (site.progress, change(site.progress));
        site.progress = after;
        self.tell(Event::SiteProgress { before, after });
        Ok(())
    }
}

/// `name`, or else `name 2`, `name 3` and so on.
pub(super) fn unique(name: &str, is_taken: impl Fn(&str) -> bool) -> Name {
    let (name, stem) = (Name::clipped(name), name.chars().take(Name::MAX - 4).collect::<String>());
    let numbered = (2..1000).map(|number| Name::clipped(&format!("{stem} {number}")));
    std::iter::once(name.clone()).chain(numbered).find(|name| !is_taken(name)).unwrap_or(name)
}
