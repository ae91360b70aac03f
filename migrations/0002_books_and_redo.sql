-- Each record says which format its documents are in. They are brought up to date when they are read.
ALTER TABLE sites ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE journal ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE steps ADD COLUMN format INTEGER NOT NULL DEFAULT 1;

-- A book is a journal with the sites set aside. A game points at one, so that a small write can swap it for another.
ALTER TABLE sites RENAME COLUMN game TO book;
ALTER TABLE journal RENAME COLUMN game TO book;
ALTER TABLE games ADD COLUMN book INTEGER NOT NULL DEFAULT 0;
ALTER TABLE steps ADD COLUMN book_before INTEGER; -- only where the step swapped books

-- The head: the depth and origin of the newest step that stands. Deeper steps have been undone.
ALTER TABLE games ADD COLUMN depth INTEGER;
ALTER TABLE games ADD COLUMN origin INTEGER;

UPDATE games SET book = id, (depth, origin) = (
    SELECT steps.depth, steps.origin FROM steps WHERE game = games.id ORDER BY steps.depth DESC, steps.id DESC LIMIT 1
);

-- Books to be deleted once no game, step or redo points at them.
CREATE TABLE loose_books (
    id         INTEGER PRIMARY KEY,
    game       INTEGER NOT NULL,
    held_until INTEGER NOT NULL -- while an import is still writing it
) STRICT;

-- What each undo replaced, until the game's next action.
CREATE TABLE redos (
    game       INTEGER NOT NULL,
    depth      INTEGER NOT NULL,
    format     INTEGER NOT NULL,
    book       INTEGER NOT NULL,
    rows_after TEXT NOT NULL,
    game_after TEXT NOT NULL,
    UNIQUE (game, depth)
) STRICT;

-- A typed command that waits for its player to say more. Each player has one to a game.
CREATE TABLE held (
    game    INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    id      INTEGER NOT NULL,
    format  INTEGER NOT NULL,
    command TEXT NOT NULL,
    PRIMARY KEY (game, player)
) STRICT;

-- Whether a thread plays its channel's game. One with no row has not been asked or told yet.
CREATE TABLE threads (
    id      INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    server  INTEGER,
    joined  INTEGER NOT NULL
) STRICT;

CREATE INDEX threads_by_channel ON threads (channel);
