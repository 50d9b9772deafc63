"""Records and their Parquet schemas, the store that keeps them, and other benchmarks' file formats."""
