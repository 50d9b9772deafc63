# A first run on a laptop: no key, no crawl, no GPU. It shows the pipeline; publishable prose needs a strong model.
lengths: [8k, 16k, 32k]

crawl:
  sample_photos: clear
  # To use your own photos, one subfolder per entity:
  # folder: photos

score: {queries: true, rivals: true}
screen: {relevance: auto, faint_marks: true}

writer:
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  # To write with any OpenAI-compatible endpoint, name its model above, and:
  # base_url: http://localhost:8000/v1
  # api_key_env: MY_API_KEY

plan:
  questions: 18
  mix:
    entity: 2
    previnfo: 3
    arithmetic: 1
    counting: 1
    entity_resolution: 1
    duration_comparison: 1
    order_ranking: 1
    temporal_info_extraction: 4
    knowledge_update: 1
    answer_refusal: 3
  spare_share: 0
  rivals: 1
  exchanges: 2

tokens:
  image_tokens: 256

dialogue:
  user_words: [8, 60]
  assistant_words: [35, 95]
  pool: 1.15

assemble:
  text_per_image: 400

# A strong writer gets full-length turns, unless you set their words or a length too short for them.
for_strong_writer:
  from_length: 32768
  lengths: [32k]
  dialogue: {user_words: [80, 160], assistant_words: [250, 350]}
