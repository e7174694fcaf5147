"""A stand-in for Alexa. It knows the skill only by its interaction model and its responses."""
