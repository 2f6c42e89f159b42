CREATE TABLE bucket_map (
    bucket smallint PRIMARY KEY CHECK (bucket BETWEEN 0 AND 1023),
    shard  text NOT NULL
);

CREATE TABLE source_id (
    source_id   text COLLATE "C" PRIMARY KEY,
    business_id text COLLATE "C" NOT NULL
);

-- An operator's account has neither address nor password, so nobody can sign in to it.
CREATE TABLE account (
    id            text COLLATE "C" PRIMARY KEY,
    email         text UNIQUE,
    password_hash text,
    name          text NOT NULL,
    name_version  integer NOT NULL,
    roles         text[] NOT NULL,
    created_at    timestamptz NOT NULL
);

CREATE TABLE session (
    id         text COLLATE "C" PRIMARY KEY,
    account_id text COLLATE "C" NOT NULL REFERENCES account ON DELETE CASCADE,
    salt       text NOT NULL,
    generation integer NOT NULL,
    renewed_at timestamptz NOT NULL
);
CREATE INDEX ON session (account_id);
