-- "DELV": tells this database from another program's.
PRAGMA application_id = 0x44454C56;

-- The live state of each channel's game, as a JSON document.
CREATE TABLE games (
    id        INTEGER PRIMARY KEY, -- the channel
    server    INTEGER,
    parent    INTEGER,             -- a thread's channel
    gone_at   INTEGER,             -- when the channel was deleted
    format    INTEGER NOT NULL,    -- of every document that belongs to this game
    serial    INTEGER NOT NULL,    -- the last id given out; undo never lowers it
    played_at INTEGER NOT NULL,
    state     TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL;

-- The servers that the bot has been a member of.
CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,
    gone_at INTEGER -- when the bot was found to have been removed
) STRICT;

-- Who has had a seat in which game: for bringing a character, and for erasing a player everywhere.
CREATE TABLE seats (
    player INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- Sites that are set aside. The active one is in the game's state.
CREATE TABLE sites (
    game  INTEGER NOT NULL,
    id    INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, id)
) STRICT, WITHOUT ROWID;

-- An entry has the id of the step that wrote it.
CREATE TABLE journal (
    game  INTEGER NOT NULL,
    id    INTEGER NOT NULL,
    site  INTEGER,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, id)
) STRICT, WITHOUT ROWID;

-- A file that waits for its player to confirm the import.
CREATE TABLE staged (
    game      INTEGER PRIMARY KEY,
    id        INTEGER NOT NULL,
    player    INTEGER NOT NULL,
    staged_at INTEGER NOT NULL,
    file      BLOB NOT NULL
) STRICT;

-- What each action replaced. Steps of one depth are undone together.
CREATE TABLE steps (
    game        INTEGER NOT NULL,
    depth       INTEGER NOT NULL,
    id          INTEGER NOT NULL,
    origin      INTEGER NOT NULL, -- the step whose choice this one settled, or its own id
    actor       INTEGER NOT NULL,
    replay      TEXT,             -- the roll and its dice, if one was made
    rows_before TEXT,
    result      TEXT NOT NULL,    -- the embed that told of it
    game_before TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX steps_in_order ON steps (game, depth, id);

-- Interactions that have changed a game, so that one delivered twice counts once.
CREATE TABLE interactions (id INTEGER PRIMARY KEY) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Uploaded packs, as their text. The scope is a server, or the channel of a DM.
CREATE TABLE homebrew (
    scope INTEGER NOT NULL,
    name  TEXT NOT NULL,
    file  TEXT NOT NULL,
    text  TEXT NOT NULL,
    UNIQUE (scope, name)
) STRICT;
