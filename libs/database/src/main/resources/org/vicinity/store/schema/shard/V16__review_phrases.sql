-- What at least two of a place's reviewers say, for search. A projection of its published reviews.
CREATE TABLE review_phrases (
    business_id   text COLLATE "C" PRIMARY KEY REFERENCES business,
    phrases       text[] NOT NULL DEFAULT '{}',
    read_version  bigint NOT NULL DEFAULT 0, -- the business's version when the reviews were read
    digest        text NOT NULL DEFAULT '',  -- of those reviews' ids and content versions, for reconciling
    stale_version bigint,                    -- the reviews must be read at this version or later; null once they have been
    priority      smallint NOT NULL,         -- while it is stale: 0 for a changed review, 1 for a new one, 2 for a backfill
    due_at        timestamptz NOT NULL DEFAULT now()
);

INSERT INTO review_phrases (business_id, stale_version, priority)
SELECT business_id, 0, 2 FROM business_stats WHERE stars_1 + stars_2 + stars_3 + stars_4 + stars_5 >= 2;

CREATE INDEX ON review_phrases (priority, due_at) WHERE stale_version IS NOT NULL;
