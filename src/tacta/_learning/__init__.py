"""`VectorEnv`, and what the adapters to learning frameworks share."""
