//! The sites that the party has left.

use std::collections::BTreeMap;

use super::state::Site;
use crate::values::Id;

/// The sites set aside, as far as an action has loaded them, and what it has replaced among them.
#[derive(Clone, Debug, Default)]
pub struct SetAside {
    sites: BTreeMap<Id, Site>,
    replaced: BTreeMap<Id, Option<Site>>,
}

impl SetAside {
    pub fn new(sites: impl IntoIterator<Item = Site>) -> Self {
        Self { sites: sites.into_iter().map(|site| (site.id, site)).collect(), replaced: BTreeMap::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Site> {
        self.sites.values()
    }

    pub fn get(&self, id: Id) -> Option<&Site> {
        self.sites.get(&id)
    }

    pub fn put(&mut self, site: Site) {
        let id = site.id;
        let replaced = self.sites.insert(id, site);
        self.replaced.entry(id).or_insert(replaced);
    }

    pub fn take(&mut self, id: Id) -> Option<Site> {
        let site = self.sites.remove(&id)?;
        self.replaced.entry(id).or_insert_with(|| Some(site.clone()));
        Some(site)
    }

    /// Each place that has changed, with what it held before.
    pub fn replaced(&self) -> &BTreeMap<Id, Option<Site>> {
        &self.replaced
    }

    /// Puts back what an earlier action replaced.
    pub fn restore(&mut self, replaced: &BTreeMap<Id, Option<Site>>) {
        for (&id, site) in replaced {
            match site {
                Some(site) => self.sites.insert(id, site.clone()),
                None => self.sites.remove(&id),
            };
        }
    }
}
