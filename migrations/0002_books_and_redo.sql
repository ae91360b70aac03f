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

-- The depth up to which five later actions have stood on each, so that not everyone may undo it.
ALTER TABLE games ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
UPDATE games SET settled = max(depth - 5, 0) WHERE depth IS NOT NULL;

-- The channel's name when it was last played in.
ALTER TABLE games ADD COLUMN name TEXT;

-- Whether the player has acted in the game as it is, and was not only named by another player or by an imported file.
ALTER TABLE seats ADD COLUMN acted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seats_by_game ON seats (game);
UPDATE seats SET acted = coalesce((
    SELECT actor = seats.player FROM steps
    WHERE game = seats.game AND (actor = seats.player OR iif(json_valid(result), result ->> 'title', NULL) = 'Game imported')
    ORDER BY depth DESC, id DESC LIMIT 1
), NOT EXISTS (SELECT 1 FROM steps WHERE game = seats.game AND depth = 1)); -- a history cut short may have shown them

-- A JSON list of the players whom the file names, so that it is erased with any of them.
ALTER TABLE staged ADD COLUMN people TEXT;

-- Books to be deleted once no game, step or redo points at them.
CREATE TABLE loose_books (
    id         INTEGER PRIMARY KEY,
    game       INTEGER NOT NULL,
    held_until INTEGER NOT NULL -- while an import is still writing it
) STRICT;

-- An uploaded file is a book of pieces, so that no one write is long. It is let go with the row that points at it.
CREATE TABLE pieces (
    book   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    bytes  BLOB NOT NULL,
    UNIQUE (book, number)
) STRICT;

ALTER TABLE homebrew ADD COLUMN book INTEGER NOT NULL DEFAULT 0;
UPDATE homebrew SET book = random() | (1 << 63);
INSERT INTO pieces SELECT book, 0, CAST(text AS BLOB) FROM homebrew;
ALTER TABLE homebrew DROP COLUMN text;
CREATE TRIGGER pack_let_go AFTER DELETE ON homebrew BEGIN
    INSERT INTO loose_books VALUES (old.book, old.scope, 0);
END;

ALTER TABLE staged ADD COLUMN book INTEGER NOT NULL DEFAULT 0;
UPDATE staged SET book = random() | (1 << 63);
INSERT INTO pieces SELECT book, 0, file FROM staged;
ALTER TABLE staged DROP COLUMN file;
CREATE TRIGGER staged_let_go AFTER DELETE ON staged BEGIN
    INSERT INTO loose_books VALUES (old.book, old.game, 0);
END;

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
    held_at INTEGER NOT NULL,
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
