"""Tools for a checkout: the test runner, trainer, benchmarks and screenshots. Not installed."""
