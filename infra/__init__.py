"""The AWS stack, and the files that are generated from the flow table."""
