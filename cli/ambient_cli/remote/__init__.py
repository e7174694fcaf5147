"""The commands that use a deployment, or a running demo, as one household. They speak MCP."""
