# The memlens preset on a GPU cluster. The build starts the model server itself, so only crawl.contact is left to set.
preset: memlens

crawl:
  contact: "" # Your e-mail or web address, which sites see in the User-Agent. Or set HAYWRIGHT_CONTACT.

# One replica on each GPU of 48 GB or more. For smaller cards, raise serve_gpus.
writer:
  model: Qwen/Qwen3-VL-32B-Instruct-FP8
  serve: vllm
  serve_gpus: 1
  serve_context: 16384
  base_url: null

run:
  gpus: 1
