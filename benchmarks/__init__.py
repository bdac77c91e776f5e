"""Every figure in the docs: `python -m benchmarks`. The method is in docs/benchmarks.md."""
