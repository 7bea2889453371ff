"""Hosting and driving the page, for the tests, the benchmarks and the screenshots."""
