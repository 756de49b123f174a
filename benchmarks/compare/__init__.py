"""gemrace beside its peers, and beside itself at ten times the size."""
