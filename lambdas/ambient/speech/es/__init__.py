"""Spanish."""

TAG = "es-US"
