-- A null array reads as empty, since rows of listing_history and of backups may lack these columns.
ALTER TABLE business
    ADD COLUMN absent_attributes text[], -- known not to be offered; an attribute in neither array is unknown
    ADD COLUMN brand             text,
    ADD COLUMN other_names       text[],
    ADD COLUMN description       text;
