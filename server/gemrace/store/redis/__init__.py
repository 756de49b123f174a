"""The store for any number of nodes: one Redis."""
