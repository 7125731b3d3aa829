"""Options, records and progress, and the file that keeps them."""
