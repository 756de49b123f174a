"""A room as a log: its entries, their fold, and what may be added to them."""
