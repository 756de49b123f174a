"""Copying all that a store keeps to a file, and from that file into a store of either kind."""
