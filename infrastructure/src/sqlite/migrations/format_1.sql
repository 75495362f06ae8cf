-- The log. Commits are indexed by a sequential key, since an index on a random id scatters every flush.
CREATE TABLE matches (
    key     INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    settled INTEGER NOT NULL DEFAULT FALSE
) STRICT;
CREATE INDEX matches_unsettled ON matches (key) WHERE NOT settled;

CREATE TABLE commits (
    position  INTEGER PRIMARY KEY,
    match_key INTEGER NOT NULL,
    version   INTEGER NOT NULL,
    body      TEXT NOT NULL,
    UNIQUE (match_key, version)
) STRICT;

CREATE TABLE ledger (
    number   INTEGER PRIMARY KEY,
    match_id TEXT NOT NULL UNIQUE
) STRICT;

-- What is personal.
CREATE TABLE players (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,    -- empty once deleted
    program       INTEGER NOT NULL,
    standing      TEXT NOT NULL,    -- active, banned or deleted
    login         TEXT,
    password_hash TEXT,
    unsettled     INTEGER NOT NULL, -- banned or deleted, and perhaps still seated somewhere
    created_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX players_by_login ON players (login) WHERE login IS NOT NULL;
CREATE INDEX players_unsettled ON players (standing) WHERE unsettled;

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL,
    kind       TEXT NOT NULL, -- login or named
    name       TEXT,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE local_names (
    match_id   TEXT PRIMARY KEY,
    creator_id TEXT NOT NULL,
    names      TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX local_names_by_creator ON local_names (creator_id);

CREATE TABLE idempotency_keys (
    player_id  TEXT NOT NULL,
    key        TEXT NOT NULL,
    request    TEXT NOT NULL,
    created    TEXT NOT NULL,
    claimed_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, key)
) STRICT, WITHOUT ROWID;

-- Where quick matches and rematches meet. A row is dropped after a day.
CREATE TABLE rendezvous (
    name     TEXT PRIMARY KEY,
    match_id TEXT NOT NULL,
    asked_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A heartbeat shows that the store still takes writes.
CREATE TABLE nodes (
    id       INTEGER PRIMARY KEY,
    beat_at  INTEGER NOT NULL,
    troubles INTEGER NOT NULL
) STRICT;

-- From the command line to a running server.
CREATE TABLE signals (
    number INTEGER PRIMARY KEY,
    body   TEXT NOT NULL
) STRICT;

-- An erased message keeps its number, with no player and no text. `draft` tells a message sent again.
CREATE TABLE chat (
    match_id  TEXT NOT NULL,
    number    INTEGER NOT NULL,
    draft     TEXT NOT NULL,
    player_id TEXT,
    text      TEXT,
    sent_at   INTEGER NOT NULL,
    UNIQUE (match_id, number),
    UNIQUE (match_id, draft)
) STRICT;
CREATE INDEX chat_by_player ON chat (player_id);

CREATE TABLE chat_off (
    match_id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE mutes (
    player_id TEXT NOT NULL,
    muted_id  TEXT NOT NULL,
    PRIMARY KEY (player_id, muted_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX mutes_by_muted ON mutes (muted_id);

-- Imported questions. A bank with no owner is the operator's.
CREATE TABLE banks (
    id          TEXT NOT NULL UNIQUE,
    owner_id    TEXT,
    imported_at INTEGER NOT NULL,
    body        TEXT NOT NULL,
    questions   TEXT NOT NULL
) STRICT;
CREATE INDEX banks_by_owner ON banks (owner_id, imported_at, id);

-- Read models.
CREATE TABLE summaries (
    id         TEXT NOT NULL UNIQUE,
    version    INTEGER NOT NULL,
    status     TEXT NOT NULL,
    game       TEXT NOT NULL,
    is_public  INTEGER NOT NULL,
    creator_id TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    body       TEXT NOT NULL
) STRICT;
CREATE INDEX summaries_public ON summaries (created_at, id) WHERE is_public;
CREATE INDEX summaries_public_by_status ON summaries (status, created_at, id) WHERE is_public;

CREATE TABLE summary_players (
    match_id   TEXT NOT NULL,
    player_id  TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    is_over    INTEGER NOT NULL,
    -- The time comes first so that new rows share a page.
    PRIMARY KEY (created_at, match_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX summary_players_all ON summary_players (player_id, created_at, match_id);
CREATE INDEX summary_players_unfinished ON summary_players (player_id, created_at, match_id, is_over) WHERE NOT is_over;

CREATE TABLE records (
    player_id TEXT NOT NULL,
    game      TEXT NOT NULL,
    body      TEXT NOT NULL,
    UNIQUE (player_id, game)
) STRICT;

CREATE TABLE standings (
    leaderboard TEXT NOT NULL,
    merit       INTEGER NOT NULL,
    reached_at  INTEGER NOT NULL,
    player_id   TEXT NOT NULL,
    PRIMARY KEY (leaderboard, merit DESC, reached_at, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE bests (
    setup     TEXT NOT NULL,
    player_id TEXT NOT NULL,
    score     INTEGER NOT NULL,
    PRIMARY KEY (setup, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_highest ON bests (setup, score);

CREATE TABLE checkpoints (
    name     TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    tables   TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO checkpoints VALUES ('records', 0, 0, '{}');
