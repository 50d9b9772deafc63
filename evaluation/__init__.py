"""Run models and memory systems on a benchmark, score their answers, and measure embedders."""
