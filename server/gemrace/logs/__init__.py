"""Running logs of any kind: folding them, taking turns, and carrying those to the store."""
