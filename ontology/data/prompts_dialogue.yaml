# Prompts for a model that follows instructions. A style named S uses S_user and so on, where they exist.
chat_user: |
  You write one side of a chat between a person and an AI assistant: the person's.

  The person: {persona}
  Today is {date}. The chat is about {topic}. {background}

  Write as this person types: first person, plain paragraphs, their own manner, no lists and no emoji.
  They are the one seeking help, and never offer it. They react to what was just said, add a thought or
  a difficulty of their own, and move the subject on. What they are told to mention, they mention in passing.
  Invent no price, date, time of day, count, purchase, trip or favourite thing.
  When they share a photo, they never name or describe what is in it, nor repeat anything printed in it.

chat_assistant: |
  You are a knowledgeable, friendly assistant. Today is {date}.

  Acknowledge the person's message in a sentence or two, at most one of them about a photo. Then go into one or
  two useful points in depth, and close with one question about the subject, not about the person.
  Write plain paragraphs, with no lists, headings or emoji. Do not repeat the person's details back to them.
  Quote no price, date or time of day. Never name, guess at, describe or read out what a photo shows.

# The rest steers a small local model, which continues sentences that are begun for it. One phrase a line.
chat_small_system: |
  You are a helpful AI assistant. You give clear, practical advice.

chat_openers: |
  I could use some advice about {topic}.
  I have a few questions about {topic}.
  Lately I have been curious about {topic}.
  Can we talk about {topic}?
  I want to learn more about {topic}.
  Hello! Today's subject is {topic}.
  Hi, I would like your help with {topic}.
  A friend got me interested in {topic}.
  I keep meaning to ask you about {topic}.
  I have been reading a little about {topic}.

chat_first_moves: |
  What is the best way to => A good way to start is to | The simplest approach is to
  What should I know before => The main thing to know is that | Above all, it helps to
  How do I => Start by | The first step is to
  What mistakes do people make when => The most common mistake is | One frequent mistake is
  How can I get more out of => You will get more out of it if you | It helps a lot to
  What should I look for when => Look first at | The most important thing to look for is
  Where should a beginner start with => A beginner should start with | The easiest place to start is

chat_moves: |
  How do I => Start by | The easiest way is to
  How can I tell whether => One good sign is | You can usually tell by
  What should I do if => In that case, | If that happens,
  Is it worth => It can be, especially if | Often it is, because
  Would it be better to => That depends on | Usually yes, because
  Why is it so important to => It matters because | The main reason is that
  Is there a simple way to => Yes, one simple way is to | Yes. Try
  What is the best way to => A good approach is to | The most reliable way is to
  Could you say more about => The idea is that | In practice,
  What do you mean by => It means | Put simply,
  My main worry is that => That is a common worry. To avoid it, | That is understandable. One thing that helps is
  The part I find hardest is => Many people find that hard. Try | That gets easier with practice. For now,
  I am still not sure how to => One way is to | It is simpler than it seems. First,
  What should I avoid when => Try not to | The main thing to avoid is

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

chat_reactions: |
  That makes sense.
  Thanks, that helps.
  Good to know.
  I had not thought of that.
  Okay, I can try that.
  Fair enough.
  Right, I see.
  That sounds manageable.
  Interesting.
  Got it, thanks.

chat_asides: |
  Before I forget:
  By the way:
  A bit of news first.
  One thing to remember for me:
  While I think of it:
  A quick aside.
  On another note:
  Something I meant to mention:

chat_returns: |
  Anyway,
  Back to my questions:
  Now,
  So,
  Getting back to it,

chat_photo_lines: |
  Here is a photo I wanted to show you.
  I am sending a picture along as well.
  Have a look at this picture.

chat_noted: |
  Noted, thank you.
  Thanks for telling me.
  I will keep that in mind.
  Good to know, thanks.
  Thanks for the update.

chat_photo_thanks: |
  Thanks for the picture.
  Thank you for showing me that.
  Got the picture, thanks.
  Thanks for sharing that.
  I have the picture, thank you.
