"""From a learner's own table to an honest model: the plumbing of lesson 13."""
