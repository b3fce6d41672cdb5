ludostep_benchmark(network USES benchmark_support net)
