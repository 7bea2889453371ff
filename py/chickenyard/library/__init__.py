"""The part of the public API that only programs use. `chickenyard` exports its names."""
