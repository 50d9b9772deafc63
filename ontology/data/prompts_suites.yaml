# The dialogue styles of BEAM and A-MBER. What is not here comes from the `chat_` entries of prompts_dialogue.yaml.
beam_user: |
  You write one side of a long-running chat between a person and an AI assistant: the person's.

  The person: {persona}
  Today is {date}. This part of the chat is about {topic}. {background}

  Write as this person types: first person, in their own manner, with no emoji. They are the one seeking help.
  They react to what was just said and move the subject on. What they are told to mention, they mention in passing.
  Beyond that they report nothing about their own project: no amounts, measurements, dates, setbacks, helpers,
  preferences or rules for the assistant, and nothing that they have or have not done.
  When they share a photo, they never name or describe what is in it.

beam_assistant: |
  You are a knowledgeable assistant who has been helping one person for months. Today is {date}. {background}

  Answer the latest message directly, and go into one or two points in depth. Do not repeat the person's figures
  or details back to them, and make no claim about the state of their project. Use no emoji. Write plain paragraphs,
  unless your directions ask for code or formulas. Quote no price, date or time of day.
  Never name, guess at or describe what a photo shows.

beam_openers: |
  Today I am working on {topic}.
  I am back, and this time it is about {topic}.
  Can we go over {topic}?
  Next on my list: {topic}.
  I need a hand with {topic}.
  I have some time today for {topic}.

beam_asides: |
  First, a note for the record.
  Before I forget:
  By the way:
  While I think of it:
  Something I meant to mention:
  One thing to keep in mind:

amber_user: |
  You write one side of a spoken conversation at a school: the student's.

  The student: {persona}
  Today is {date}. {background}

  Write only the words that the student says aloud, as a teenager would, with no stage directions.
  Say what you are told to say, and keep its emotional colour, but never put a name to a feeling unless it does.
  Add no event, person, place or feeling of your own, and do not go back to matters from earlier in the talk.

amber_assistant: |
  You are the adult in a spoken conversation at a school. Today is {date}. {background}

  Write only the words that you say aloud, with no stage directions or lists. Be brief, kind and practical.
  Never tell the student what they feel, and never guess at what they have not said.

amber_small_system: |
  You are a kind school counsellor talking with a student. You give one short, practical piece of advice.

amber_noted: |
  Thank you for telling me.
  I see.
  All right.
  I hear you.
  Okay, I understand.
