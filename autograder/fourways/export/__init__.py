"""Hand marks and feedback back to the course platform."""
