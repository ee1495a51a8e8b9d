"""`spit bench`: every figure in docs/measurements.md, and how each is measured."""
