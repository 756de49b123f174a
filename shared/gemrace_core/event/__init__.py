"""Parties and tournaments: a second kind of log, which seats its players in ordinary rooms."""
