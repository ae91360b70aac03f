-- "DELV": tells this database from another program's.
PRAGMA application_id = 0x44454C56;

-- The live state of each channel's game, as a JSON document.
CREATE TABLE games (
    id        INTEGER PRIMARY KEY, -- the channel
    server    INTEGER,
    format    INTEGER NOT NULL,    -- of every document that belongs to this game
    serial    INTEGER NOT NULL,    -- the last id given out; undo never lowers it
    played_at INTEGER NOT NULL,
    state     TEXT NOT NULL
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
