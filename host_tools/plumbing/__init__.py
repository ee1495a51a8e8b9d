"""What every tool needs: errors, files, text, the terminal, the cache, the cores and npm."""
