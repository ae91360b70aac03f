-- Whether the player has ever played in the game's channel. Unlike `acted`, an import does not reset it.
ALTER TABLE seats ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET played = 1 WHERE acted OR (player, game) IN (
    SELECT actor, game FROM steps
    UNION
    SELECT CAST(entry ->> '$.by.id' AS INTEGER), games.id FROM games JOIN journal USING (book) WHERE json_valid(entry)
);

-- A player who is mentioned as <@id> in any text gets a row in `seats`, so that erasing them finds the game.
WITH RECURSIVE
    books (id, game) AS (SELECT book, id FROM games UNION SELECT id, game FROM loose_books),
    texts (game, text) AS (
        SELECT id, state FROM games
        UNION ALL SELECT game, entry FROM books JOIN journal ON book = books.id
        UNION ALL SELECT game, state FROM books JOIN sites ON book = books.id
        UNION ALL SELECT game, concat(replay, rows_before, result, game_before) FROM steps
        UNION ALL SELECT game, concat(rows_after, game_after) FROM redos
    ),
    mentions (game, rest) AS (
        SELECT game, substr(text, instr(text, '<@') + 2) FROM texts WHERE instr(text, '<@')
        UNION ALL SELECT game, substr(rest, instr(rest, '<@') + 2) FROM mentions WHERE instr(rest, '<@')
    )
INSERT OR IGNORE INTO seats (player, game)
SELECT CAST(ltrim(rest, '!') AS INTEGER) AS player, game FROM mentions WHERE player > 0;

-- The list of whom a waiting file names left mentions out. Without a list, it is erased with any player.
UPDATE staged SET people = NULL;

-- The entries in which a vow ends, for `/track list`. The query in store/journal.rs repeats this condition.
CREATE INDEX journal_ended_vows ON journal (book, id)
    WHERE instr(entry, '"track_ended":') AND instr(entry, '"kind":"vow"');

-- The people, places, groups, things and truths of a game's world.
CREATE TABLE lore (
    book   INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    format INTEGER NOT NULL,
    entry  TEXT NOT NULL,
    PRIMARY KEY (book, id)
) STRICT, WITHOUT ROWID;
