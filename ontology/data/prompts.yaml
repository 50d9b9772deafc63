subtopics: |
  We are planning everyday conversations on the topic "{topic}", part of "{group}".
  Give {count} subtopics: narrow, concrete angles that one conversation could take, each unlike the others.
  Write one on each line, in two to eight words, with no numbering. Name no person, brand or place.

background: |
  Write the background to one chat between a person and an AI assistant.

  The person: {persona}
  The chat's topic: {topic}
  The person will share a photo of: {entities}

  In three to five sentences, say what prompted the chat and what the person hopes to get from it.
  Use the third person. Give no numbers, prices, dates or times. Call what is in a photo only what it is called above,
  and do not guess at its looks or where it is.
  Reply with the background alone.

reword_fact: |
  Reword the sentence below as this person would say it in a chat: {persona}
  Keep its meaning, its tense and the first person. Add no detail and drop none.
  These must appear exactly as written: {keep}
  Reply with the new wording alone.

  Sentence: {text}

reword_question: |
  Reword the question below, as someone might ask an assistant that remembers their earlier chats.
  It must ask for exactly the same thing. Add no detail or hint, drop no condition, and do not answer it.
  These must appear exactly as written, in this order: {keep}
  Reply with the new wording alone.

  Question: {text}
