"""Getting a client into a room."""
