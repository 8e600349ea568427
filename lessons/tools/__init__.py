"""What builds the notebooks and keeps the message catalogue complete."""
