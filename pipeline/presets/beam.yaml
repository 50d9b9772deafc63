# BEAM at a small size, with a small local model: one conversation in each domain, and all ten abilities in each.
# It shows the pipeline; publishable prose needs a strong model.
suite: beam
# BEAM's own sizes are [100000, 500000, 1000000, 10000000]. For those, name an endpoint under `writer`, and take
# the values given in comments below.
lengths: [5000]

crawl:
  sources: []
  # To put photos in the conversations, one subfolder per entity, in place of the line above:
  # folder: photos

writer:
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  # base_url: http://localhost:8000/v1
  # api_key_env: MY_API_KEY

plan:
  beam:
    conversations: 3
    questions_per_ability: 1  # 2
    exchanges: 4  # 6
    exchange_tokens: 80  # 400

dialogue:
  user_words: [8, 60]  # [80, 160]
  assistant_words: [25, 70]  # [250, 350]
  pool: 1.05

assemble:
  min_fill: 0.85  # 0.95

tokens:
  image_tokens: 256
