"""Makes `hardware/`, the circuit board and the case of `duelxl`, from its board file: `make hardware`."""
