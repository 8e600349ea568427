"""The bundled data sets, and reading a learner's own table."""
