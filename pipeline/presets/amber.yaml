# A-MBER at a small size, with a small local model: two students, five sessions each, every task and memory level.
# It shows the pipeline; publishable prose needs a strong model.
suite: amber
# Only a cap: a history is the whole conversation up to its anchor turn.
lengths: [32k]

crawl:
  sources: []

writer:
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  # base_url: http://localhost:8000/v1
  # api_key_env: MY_API_KEY

plan:
  amber:
    conversations: 2
    sessions: 5
    questions: 16
    # The target shares are weights, such as:
    # levels: {0: 11, 1: 5, 2: 25, 3: 59}
    # tasks: {judgment: 48, retrieval: 18, explanation: 26, modality_stress: 8}

dialogue:
  user_words: [8, 60]
  assistant_words: [8, 55]

assemble:
  min_fill: 0
