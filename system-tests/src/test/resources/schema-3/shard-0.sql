-- The first shard as the release with schema 3 left it, with no place yet.
INSERT INTO owned_bucket SELECT generate_series(0, 1023, 2);
