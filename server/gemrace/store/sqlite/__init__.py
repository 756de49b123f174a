"""The store for one node: a SQLite file."""
