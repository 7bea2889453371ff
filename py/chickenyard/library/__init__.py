"""What programs use, and the page does not. `chickenyard` itself exports it."""
