# BEAM at a small size, with a small local model: one conversation in each domain, and all ten abilities in each.
# It shows the pipeline; publishable prose needs a strong model.
suite: beam
# BEAM's own sizes are [100000, 500000, 1000000, 10000000]. For those, name an endpoint under `writer`.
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
    questions_per_ability: 1  # BEAM has 2
    exchanges: 4
    exchange_tokens: 80

dialogue:
  user_words: [8, 60]
  assistant_words: [25, 70]
  pool: 1.05

assemble:
  min_fill: 0.85

tokens:
  image_tokens: 256

# At BEAM's own sizes, a strong writer gets full-length turns unless you set these yourself.
for_strong_writer:
  from_length: 100000
  plan:
    beam: {exchanges: 6, exchange_tokens: 400}
  dialogue: {user_words: [80, 160], assistant_words: [250, 350]}
  assemble: {min_fill: 0.95}
