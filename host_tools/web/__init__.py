"""The game as a web page: `page` has its JavaScript, and `inside` the Python that runs there."""
