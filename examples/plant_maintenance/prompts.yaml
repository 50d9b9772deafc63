background: |
  Write the background to one chat between a maintenance worker and an AI assistant, during a shift.

  The worker: {persona}
  The job in hand: {topic}
  The worker will share a photo of: {entities}

  In three to five sentences, say what was noticed on the plant and what the worker must decide.
  Use the third person. Give no numbers, dates or times. Reply with the background alone.
