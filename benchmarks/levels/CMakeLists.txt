ludostep_benchmark(levels USES formats)
