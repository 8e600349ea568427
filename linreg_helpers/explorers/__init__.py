"""Live explorers and still figures: the mechanism, and one module per lesson."""
