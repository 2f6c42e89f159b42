-- Each batch of locations that changed anything. The index remembers the last one that it holds, and the token tells it
-- whether a restore has since replaced that batch with another of the same number.
CREATE TABLE location_batch (
    revision bigint PRIMARY KEY,
    token    text NOT NULL
);

-- The towns, neighbourhoods, streets, postcodes and landmarks of imported maps.
CREATE TABLE location (
    id       text COLLATE "C" PRIMARY KEY,
    revision bigint NOT NULL, -- the batch that last changed it
    kind     text NOT NULL,
    extent   box NOT NULL,
    entry    jsonb NOT NULL
);
CREATE INDEX ON location (revision);
CREATE INDEX ON location USING gist (extent) WHERE kind = 'TOWN';
