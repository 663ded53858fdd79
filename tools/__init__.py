"""What makes `sounds/`, and the benchmarks. Run each as `python -m tools.NAME`."""
