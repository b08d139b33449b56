"""Grade a class: many submissions, on every core, into a RESULTS folder."""
