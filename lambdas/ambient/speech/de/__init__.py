"""German."""

TAG = "de-DE"
