"""English."""

TAG = "en-US"
