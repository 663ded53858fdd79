"""A room in a browser: what runs in a site's worker. The page lends it a speaker, a clock and storage."""
