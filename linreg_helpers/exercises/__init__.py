"""The checker, and one module per lesson with its cases, hints and known mistakes."""
