"""A load generator, cheap enough to share a machine with the server that it measures."""
