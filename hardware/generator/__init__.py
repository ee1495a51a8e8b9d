"""Makes the rest of `hardware/`, the circuit board and the case of `duelxl`, from its board file."""
