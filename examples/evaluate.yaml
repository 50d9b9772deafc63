# What `make evaluate` runs: a small vision-language model on a CPU. It shows the machinery; the scores will be low.
models:
  - model: HuggingFaceTB/SmolVLM-256M-Instruct
    label: SmolVLM
    concurrency: 1
systems:
  - no-context
  - {name: bm25, options: {top_k: 3}, label: bm25}
  - {name: multimodal, options: {top_k: 1, top_pictures: 1}, label: multimodal}
  - evidence
lengths: [8k, 32k]
subset: 5
answer_tokens: 32
overflow: cut
