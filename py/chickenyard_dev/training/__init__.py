"""Training the networks of the `hard` Chicken Foot bot: `python3 build.py train`."""
