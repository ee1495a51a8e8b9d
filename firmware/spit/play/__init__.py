"""From presses to moves: races, lock-outs, counts and computer players. Time is passed in, as ms."""
