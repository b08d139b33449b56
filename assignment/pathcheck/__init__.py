"""The checker: submission → watch → trace → judge → result → render. Standard library only."""
