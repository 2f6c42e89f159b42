CREATE TABLE owned_bucket (
    bucket smallint PRIMARY KEY CHECK (bucket BETWEEN 0 AND 1023)
);

CREATE FUNCTION bucket_of(id text) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN (strpos('0123456789abcdefghjkmnpqrstvwxyz', substr(id, 1, 1)) - 1) * 32
      + strpos('0123456789abcdefghjkmnpqrstvwxyz', substr(id, 2, 1)) - 1;

CREATE FUNCTION require_owned(id text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM owned_bucket WHERE bucket = bucket_of(id)) THEN
        RAISE 'this shard does not own bucket %', bucket_of(id) USING ERRCODE = 'VC001';
    END IF;
END $$;

CREATE TABLE business (
    id             text COLLATE "C" PRIMARY KEY,
    version        bigint NOT NULL,
    status         text NOT NULL,
    name           text NOT NULL,
    lat            double precision NOT NULL,
    lng            double precision NOT NULL,
    categories     text[] NOT NULL,
    street         text,
    locality       text,
    region         text,
    postcode       text,
    country        text,
    opening_hours  text,
    price          smallint,
    phone          text,
    website        text,
    timezone       text NOT NULL,
    holiday_region text,
    source_ids     text[] NOT NULL,
    attribution    text,
    curated        text[] NOT NULL -- the fields that a person has set, which imports leave alone
) WITH (fillfactor = 90);

-- Every write about a business raises its version, so this one trigger guards them all.
CREATE FUNCTION business_is_owned() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_owned(NEW.id);
    RETURN NEW;
END $$;
CREATE TRIGGER is_owned BEFORE INSERT OR UPDATE ON business FOR EACH ROW EXECUTE FUNCTION business_is_owned();

CREATE TABLE listing_history (
    business_id text COLLATE "C" NOT NULL REFERENCES business,
    version     bigint NOT NULL,
    listing     jsonb NOT NULL, -- the business row as that version left it
    changed_by  text,           -- null for an import
    changed_at  timestamptz NOT NULL,
    PRIMARY KEY (business_id, version)
);

CREATE TABLE review (
    id             text COLLATE "C" PRIMARY KEY,
    business_id    text COLLATE "C" NOT NULL REFERENCES business,
    user_id        text COLLATE "C" NOT NULL,
    author_name    text NOT NULL,
    author_version integer NOT NULL, -- the account's name_version that author_name was copied at
    stars          integer NOT NULL CHECK (stars BETWEEN 1 AND 5),
    text           text NOT NULL,
    status         text NOT NULL,
    version        integer NOT NULL,
    generated      boolean NOT NULL,
    created_at     timestamptz NOT NULL,
    updated_at     timestamptz NOT NULL
);
CREATE UNIQUE INDEX one_live_review_each ON review (business_id, user_id) WHERE status <> 'deleted';
CREATE INDEX ON review (business_id, user_id);
CREATE INDEX newest_published ON review (business_id, created_at, id) WHERE status = 'published';

CREATE TABLE review_history (
    review_id  text COLLATE "C" NOT NULL REFERENCES review ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    version    integer NOT NULL,
    stars      integer NOT NULL,
    text       text NOT NULL,
    status     text NOT NULL,
    changed_by text NOT NULL,
    changed_at timestamptz NOT NULL,
    PRIMARY KEY (review_id, version)
);

CREATE TABLE review_locator (
    review_id   text COLLATE "C" PRIMARY KEY,
    business_id text COLLATE "C" NOT NULL
);

-- The tables below are projections of the reviews.

CREATE TABLE business_stats (
    business_id text COLLATE "C" PRIMARY KEY REFERENCES business,
    stars_1     integer NOT NULL,
    stars_2     integer NOT NULL,
    stars_3     integer NOT NULL,
    stars_4     integer NOT NULL,
    stars_5     integer NOT NULL
);

-- What business_stats now counts for each review. No row means nothing.
CREATE TABLE counted_review (
    business_id text COLLATE "C" NOT NULL,
    review_id   text COLLATE "C" NOT NULL,
    stars       integer NOT NULL,
    PRIMARY KEY (business_id, review_id)
);

-- Lives in the user's bucket, and points to reviews on any shard.
CREATE TABLE user_review (
    user_id     text COLLATE "C" NOT NULL,
    review_id   text COLLATE "C" NOT NULL,
    business_id text COLLATE "C" NOT NULL,
    version     integer NOT NULL,
    status      text NOT NULL,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (user_id, review_id)
);
CREATE INDEX ON user_review (user_id, created_at, review_id);

CREATE FUNCTION user_is_owned() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_owned(NEW.user_id);
    RETURN NEW;
END $$;
CREATE TRIGGER is_owned BEFORE INSERT OR UPDATE ON user_review FOR EACH ROW EXECUTE FUNCTION user_is_owned();
