# The MemLens paper's scale and settings: 789 questions, each at four lengths.
lengths: [32k, 64k, 128k, 256k]

crawl:
  contact: "" # Your e-mail or web address, which sites see in the User-Agent. Or set HAYWRIGHT_CONTACT.
  sources: [bing, commons, openverse]
  per_entity: 20

topics:
  entities: 1600

siglip:
  model: google/siglip-so400m-patch14-384
clip: {}

score: {queries: true, rivals: true}

# The paper's own rule is CLIP above 0.30, and SigLIP or the caption. It is unmeasured here, and may reject most right
# pictures. To try it, add min_clip_score: 0.30, min_siglip_score: 0.05 and min_caption_score: 0.35.
screen: {relevance: auto, faint_marks: true, captions: true}

# Any OpenAI-compatible endpoint. The paper has GPT-5.1 as the user and Gemini-3-Pro as the assistant.
# For a paid one add api_key_env, input_price and output_price, and set run.max_cost.
writer:
  backend: openai
  model: Qwen/Qwen3-VL-32B-Instruct
  base_url: http://localhost:8000/v1
  sees_images: true
  concurrency: 64

# `writer` stands for that section's settings. Give a role its own keys to use another model.
assistant: writer
judge: writer
vision: writer

plan:
  questions: 789

vet:
  checks: [question_only, text_judge, photo, evidence_answer, forced_answer, captions]
