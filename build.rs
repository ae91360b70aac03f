//! Rebuilds the binary when a migration is added, because migrations are embedded in it.

fn main() {
    println!("cargo:rerun-if-changed=migrations");
}
