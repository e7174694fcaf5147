"""The fault sweep: the main call on local AWS, once for each fault at each point of a clean run."""
