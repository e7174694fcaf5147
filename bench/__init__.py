"""Benchmarks. docs/measurements.md gives their figures."""
