"""Calls model-written businesses in memory, and scores a brain. See docs/evaluation.md."""
