"""Reference answers of the life expectancy project that need pandas or PyTorch."""
