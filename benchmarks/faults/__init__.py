"""The fault run: matches are played while nodes, links and Redis fail, then checked."""
