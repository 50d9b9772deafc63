# A first run on a laptop: no key, no crawl, no GPU. It shows the pipeline; publishable prose needs a strong model.
lengths: [8k, 16k, 32k]

# To use your own photos, one subfolder per entity:
# crawl:
#   folder: photos

writer:
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  # To write with any OpenAI-compatible endpoint, name its model above, and:
  # base_url: http://localhost:8000/v1
  # api_key_env: MY_API_KEY

plan:
  questions: 16
  exchanges: 2

tokens:
  image_tokens: 256

dialogue:
  user_words: [8, 60]
  assistant_words: [35, 95]
