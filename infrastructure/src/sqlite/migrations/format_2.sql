-- What had a table of its own becomes documents.
ALTER TABLE local_names RENAME TO old;
CREATE TABLE local_names (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
INSERT INTO local_names SELECT match_id,
    json_object('match_id', match_id, 'creator_id', creator_id, 'names', json(names)) FROM old;
DROP TABLE old;

ALTER TABLE chat_off RENAME TO old;
CREATE TABLE chat_off (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
INSERT INTO chat_off SELECT match_id,
    json_object('match_id', match_id) FROM old;
DROP TABLE old;

ALTER TABLE mutes RENAME TO old;
CREATE TABLE mutes (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
INSERT INTO mutes SELECT player_id || ':' || muted_id,
    json_object('player_id', player_id, 'muted_id', muted_id) FROM old;
DROP TABLE old;

ALTER TABLE idempotency_keys RENAME TO old;
CREATE TABLE idempotency_keys (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
INSERT INTO idempotency_keys SELECT player_id || ':' || key,
    json_object('player_id', player_id, 'key', key, 'request', request, 'created', created, 'claimed_at', claimed_at) FROM old;
DROP TABLE old;

ALTER TABLE rendezvous RENAME TO old;
CREATE TABLE rendezvous (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
INSERT INTO rendezvous SELECT name,
    json_object('name', name, 'match_id', match_id, 'asked_at', asked_at) FROM old;
DROP TABLE old;

-- A bank becomes a head, and its questions in parts of 500.
ALTER TABLE banks RENAME TO old;
CREATE TABLE banks (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
INSERT INTO banks SELECT id, json_set(body, '$.upload', id) FROM old;
CREATE TABLE bank_parts (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
INSERT INTO bank_parts SELECT format('%s:%020d', old.id, question.key / 500),
    json_object('upload', old.id, 'place', question.key / 500, 'owner_id', owner_id, 'written_at', 0,
                'questions', json_group_array(json(question.value) ORDER BY question.key))
    FROM old, json_each(questions) AS question GROUP BY old.id, question.key / 500;
DROP TABLE old;
