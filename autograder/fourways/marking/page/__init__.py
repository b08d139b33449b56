"""The marking page: a small web app for one person, on their own machine."""
