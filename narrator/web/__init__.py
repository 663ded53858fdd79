"""The table page: a second front end on the same host as the keyboard."""
