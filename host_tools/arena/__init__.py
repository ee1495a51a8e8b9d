"""Matches with no screen, for `spit sim`, the benchmark and the soak."""
