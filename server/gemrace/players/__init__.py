"""Who people are, and what is kept of them."""
