"""A RESULTS folder: facts about submissions, staff decisions, and the marks they add up to."""
