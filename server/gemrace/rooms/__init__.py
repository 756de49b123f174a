"""Running the logs of rooms, and telling those who are in them."""
