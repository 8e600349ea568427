"""The lessons' sources. The tools beside them turn each into four notebooks."""
