"""What only a CircuitPython board does: starting its parts, waiting between turns, and recovering."""
