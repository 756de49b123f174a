"""Measurements of real servers. Run each with `python -m` from the root of a checkout."""
