use serde::{Deserialize, Serialize};

/// Stands for a key of any length where there is little room, as in a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint([u8; 8]);

impl Fingerprint {
    /// The start of its SHA-256, which is the same in every version.
    pub fn of(key: &str) -> Self {
        use sha2::Digest;
        Self(sha2::Sha256::digest(key).first_chunk().copied().unwrap_or_default())
    }
}
