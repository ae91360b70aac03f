use std::collections::BTreeMap;

use super::Site;
use crate::values::Id;

/// The sites set aside, as far as an action has loaded them, and what it has changed among them.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    sites: BTreeMap<Id, Site>,
    before: BTreeMap<Id, Option<Site>>,
}

impl Shelf {
    pub fn new(sites: Vec<Site>) -> Self {
        Self { sites: sites.into_iter().map(|site| (site.id, site)).collect(), before: BTreeMap::new() }
    }

    pub fn sites(&self) -> impl Iterator<Item = &Site> {
        self.sites.values()
    }

    pub fn put(&mut self, site: Site) {
        let id = site.id;
        let replaced = self.sites.insert(id, site);
        self.before.entry(id).or_insert(replaced);
    }

    pub fn take(&mut self, id: Id) -> Option<Site> {
        let site = self.sites.remove(&id)?;
        self.before.entry(id).or_insert_with(|| Some(site.clone()));
        Some(site)
    }

    /// Each place that changed, with what it held before and what it holds now.
    pub fn changes(&self) -> impl Iterator<Item = (Id, Option<&Site>, Option<&Site>)> {
        self.before.iter().map(|(id, before)| (*id, before.as_ref(), self.sites.get(id)))
    }
}
