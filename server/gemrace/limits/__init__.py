"""How much a client may ask for, and in what order work is done."""
