"""What players see. Each screen remembers what it last drew, and draws only what has changed."""
