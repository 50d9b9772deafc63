# A first real benchmark: photos from the web, and dialogues written by a model behind an endpoint.
lengths: [32k, 64k]

crawl:
  contact: "" # Your e-mail or web address, which sites see in the User-Agent. Or set HAYWRIGHT_CONTACT.
  sources: [commons, openverse] # Add bing to search the open web through icrawler.
  licenses: [cc0, public-domain, cc-by, cc-by-sa, unknown] # A published release withholds pixels of unknown licence.
  per_entity: 20

topics:
  entities: 120

clip: {}
score: {queries: true, rivals: true}
screen: {relevance: auto, faint_marks: true}

# Any OpenAI-compatible endpoint: vLLM, llama.cpp, Ollama, OpenAI or Gemini. Name its model and its address.
# For a paid one add api_key_env, input_price and output_price, and set run.max_cost.
writer:
  backend: openai
  model: Qwen/Qwen3-VL-32B-Instruct
  base_url: http://localhost:8000/v1
  sees_images: true

# `writer` stands for that section's settings. Give a role its own keys to use another model.
judge: writer
vision: writer

plan:
  questions: 100
