"""Benchmarks, run by `python3 build.py bench`. None of them is a test."""
