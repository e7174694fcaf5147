"""`ambient setup` and `ambient doctor`. docs/deploy.md is their guide."""
