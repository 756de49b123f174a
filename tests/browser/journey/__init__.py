"""The journey and the daily board, in the page."""
