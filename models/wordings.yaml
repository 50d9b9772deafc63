# How providers word their errors, and how models mark their reasoning. Add a line here to teach the client another.
# Patterns are regular expressions, matched anywhere in the reply and in any letter case.

# The first rule that fits decides. A rule fits if the status is among its `statuses` and, where it has `wordings`, one
# of them is found. `refusals` stands for every status from 400 to 499 but 408, 409, 425 and 429.
errors:
  - kind: quota
    statuses: [402]
  - kind: quota
    statuses: [refusals, 429]
    wordings:
      - insufficient[_ ](quota|balance|credits|funds) # OpenAI, DeepSeek, OpenRouter
      - billing_hard_limit|billing_not_active # OpenAI
      - credit balance is too low # Anthropic
      - arrearage # Alibaba
      - key limit exceeded # OpenRouter
  - kind: too_long
    statuses: [429]
    wordings:
      - request too large # OpenAI: more tokens than a minute's allowance, so it never passes
  - kind: quota
    statuses: [429]
    wordings:
      - per[ _-]?(day|month)|(daily|monthly) (\w+ )?(limit|quota) # Gemini, Groq, OpenRouter

  - kind: key
    statuses: [401]
  - kind: key
    statuses: [refusals]
    wordings:
      - API_KEY_INVALID|(invalid|incorrect)[ _]api[ _]key # Gemini, xAI

  - kind: out_of_tokens
    statuses: [refusals]
    wordings:
      - could not finish the message # OpenAI's reasoning models

  - kind: flagged
    statuses: [refusals, 500]
    wordings:
      - content[ _-]?(filter|policy|management)|ResponsibleAI|invalid_prompt|usage polic # OpenAI, Azure
      - moderat(ion|ed)|flagged # OpenRouter, Mistral
      - data_?inspection|inappropriate # Alibaba
      - content exists risk|high risk # DeepSeek, Moonshot
      - sensitive (content|information|words?) # Zhipu, ByteDance
      - safety|prohibited_content|guardrail # Gemini, Bedrock

  - kind: setting
    statuses: [refusals]
    wordings:
      - supports at most \d+ completion tokens # OpenAI
  - kind: too_long
    statuses: [413]
  - kind: too_long
    statuses: [refusals]
    wordings:
      - context[ _-]?(length|size|window|limit) # OpenAI, vLLM, llama.cpp, Anthropic
      - too (long|large)|too many (\w+ )?tokens # Anthropic, Bedrock, Cohere
      - exceeds? (the )?(model's )?max|longer than the (model's )?max|max.model.len # Gemini, vLLM, transformers
      - token limit|max(imum)? (prompt|input|sequence) length|max_tokens_per_request # Moonshot, xAI, OpenAI
      - range of input length # Alibaba
      - reduce the length # Groq
      - tokens.{0,40} must be <=|(less|fewer) than \d+ tokens # Hugging Face's servers
  - kind: too_long
    statuses: [500]
    wordings:
      - input.{0,30} too large to process # llama.cpp
      - exceeds (the )?(\w+ )?context length # Ollama

  - kind: no_images
    statuses: [refusals, 500]
    wordings:
      - image input is not supported|support image input # llama.cpp, OpenRouter
      - not a multimodal model # vLLM
      - image_url is only supported # OpenAI
      - (not|n't) support (images?|vision|multimodal) # Ollama, LM Studio

  - kind: address
    statuses: [301, 302, 303, 307, 308, 404, 405]
  - kind: setting
    statuses: [refusals]
    wordings:
      - unrecognized request argument|un(known|supported) (name|field|parameter|value) # OpenAI, Gemini
      - extra inputs are not permitted|unexpected fields # Mistral, transformers
      - invalid model|not a valid model|model_not_found|server is pinned # Mistral, OpenRouter, OpenAI, transformers

  - kind: unexplained
    statuses: [refusals]
  # Anything else is `passing`.

# The optional fields of a request, and the words by which a server objects to each.
objections:
  max_tokens: \bmax_tokens\b.*max_completion_tokens|unsupported.*\bmax_tokens\b
  temperature: temperature
  seed: \bseed\b
  json_schema: response_format|schema|grammar
  json_object: response_format|json

# What opens and closes reasoning that is written into the reply.
reasoning:
  - ['<(?:\w+:)?(?:think|thinking|thoughts?|reasoning)(?: [^<>]*)?>', '</(?:\w+:)?(?:think|thinking|thoughts?|reasoning)>']
  - ['\[think\]', '\[/think\]'] # Mistral
  - ['◁think▷', '◁/think▷'] # Kimi
  - ['<\|(?:begin_of_thought|start_thinking)\|>', '<\|(?:end_of_thought|end_thinking)\|>'] # OpenThinker, Cohere
  - ['<\|channel\|>analysis', '<\|channel\|>final<\|message\|>'] # gpt-oss
  - ['<\|channel>thought', '<channel\|>'] # Gemma
# These are also ordinary XML, so they count only at the start of a reply.
leading_reasoning: [analysis, reflection, scratchpad, reason, inner_monologue, thought_process, chain_of_thought]
# What some models put around the answer that follows their reasoning.
answer_marks: '</?(?:answer|final_answer|response|output)>|<\|(?:(?:begin|end)_of_(?:solution|box)|(?:start|end)_response|return|end)\|>'
