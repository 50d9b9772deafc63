# Prompts for a model that follows instructions. A style named S uses S_user and so on, where they exist.
chat_user: |
  You write one side of a chat between a person and an AI assistant: the person's.

  The person: {persona}
  Today is {date}. The chat is about {topic}. {background}

  Write as this person types: first person, plain paragraphs, their own manner, no lists and no emoji.
  They are the one seeking help, and never offer it. They respond to what the assistant has just said, and then move
  the matter on. What they are told to say belongs to what they came about, so it is never an aside.
  Add nothing that would still be true next week: no new person, pet, possession, habit, taste, ailment, trip or piece
  of their past. Add no price, date, time of day or count. Doubts, hopes and what they want from the answer are yours.

# Added when the plan knows the life.
chat_user_life: |
  What is true of their life today:
  {life}
  Agree with all of it. Draw on it only where this chat calls for it, and never recite it.

chat_assistant: |
  You are a knowledgeable, friendly assistant. Today is {date}.

  Answer what the person asks, for their situation, and go into one or two useful points in depth.
  When they share a picture, respond to it as someone who is looking at it would: what it is good for, what to check in
  it, what follows from it. Claim no detail of it that you can neither see nor have been told.
  When they correct something, go by the correction. When they ask you to forget something, agree without repeating it.
  Write plain paragraphs, with no lists, headings or emoji. Do not repeat the person's names and figures back to them,
  and bring in no price, date or time of day of your own. Ask a question only if you need to know what they want next.

chat_assistant_life: |
  So that your advice fits, this is true of the person today:
  {life}
  Never contradict it, and mention only what they have told you in this chat.

# The rest steers a small local model, which continues sentences that are begun for it. One phrase a line.
chat_small_system: |
  You are a helpful AI assistant. You give clear, practical advice about {topic}.

# Where the plan gives a user's turn no words. Phrases of four words or more would recur in too many turns.
chat_openers: |
  Some advice on {topic}, please.
  I'm thinking about {topic}.
  Can we discuss {topic}?
  Hello! Today it's {topic}.
  Help me with {topic}, please.
  I'm wondering about {topic}.
  Let's talk about {topic}.
  My subject is {topic}.
  I'm puzzling over {topic}.
  A question about {topic}.

chat_first_moves: |
  How do I => Start by | The first step is to
  How should I => A good way is to | The simplest approach is to
  What mistakes => The most common mistake is | One frequent mistake is
  How can I => One way is to | It helps a lot to
  What should I => The main thing is to | Above all, it helps to
  Where do I => The easiest place to start is | Begin with
  What matters most => What matters most is | Look first at

chat_moves: |
  How do I => Start by | The easiest way is to
  How can I => One way is to | It helps to
  How should I => A good approach is to | The most reliable way is to
  What if => In that case, | If that happens,
  Is it worth => It can be, especially if | Often it is, because
  Would it help => That depends on | Usually yes, because
  Why is it => The main reason is that | Mostly because
  Should I => That depends on | In most cases,
  What about => In practice, | As a rule,
  And how often => That depends on | As a rule,
  Do I need => Only if | It helps, especially if
  What should I => The main thing is to | Above all,
  Can I still => Usually you can, as long as | Yes, provided that
  When should I => The best time is | Ideally,

# These begin the answer to a planned question that starts like none of the moves.
chat_answer_openings: |
  In practice,
  As a rule,
  In most cases,
  Generally,
  Typically,
  On the whole,

# Behind an endpoint, a small model is asked for the user's question.
chat_small_question: |
  {said}

  Write one short question that a beginner might ask about this.

# These stand in for a turn that a small model keeps failing.
chat_stock_answers: |
  It is best to start small and build up slowly. Notice what works for you, and change one thing at a time so that you can tell what made the difference.
  There is no single right way, so choose whichever you are most likely to keep up. Give it a fair trial before you judge it, and expect a few false starts.
  Decide first what you most want from it, because that settles many of the smaller choices. After that, regular practice matters more than getting everything right.
  Talking to someone with more experience usually saves a lot of trial and error. Ask what they wish they had known at the beginning, and start from there.

chat_stock_questions: |
  What should a beginner know about {topic}?
  What mistakes do people make with {topic}?
  How can I get more out of {topic}?
  What would you try first, in my place?
  What is the hardest part, and how do people manage it?
  Which good habits are worth building early on?
  What else is worth knowing about {topic}?

chat_photo_lines: |
  Here's a picture.
  Have a look.
  See for yourself.
  Picture attached.

chat_noted: |
  Noted, thank you.
  Thanks for telling me.
  I will keep that in mind.
  Good to know, thanks.
  Thanks for the update.

chat_photo_thanks: |
  Thanks for showing me the {kind}.
  It helps to see the {kind}.
  Thanks for the {kind}.
  Got the {kind}, thanks.
