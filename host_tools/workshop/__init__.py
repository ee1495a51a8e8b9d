"""What only Spit's own developers use: the bench, the soak, the docs' drawings and the kit's design."""
