"""The teacher's side. No lesson imports it."""
