"""The mathematics of the course, in NumPy. Most functions here are the reference answer to an exercise."""
