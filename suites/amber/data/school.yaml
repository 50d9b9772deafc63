# A matter is [its name, where it meets]. The place is how a multi-hop anchor points at it.
matters:
  - [the spring concert, the old chapel]
  - [the science fair, the top-floor lab]
  - [the debate final, the council chamber]
  - [the school play, the drama studio]
  - [the robotics contest, the metal workshop]
  - [the chess tournament, the library annexe]
  - [the charity auction, the dining hall]
  - [the poetry evening, the reading room]
  - [the dance showcase, the small gym]
  - [the mock trial, the lecture theatre]
  - [the fashion show, the textiles room]
  - [the maths olympiad, the portable classroom]
  - [the film festival, the media suite]
  - [the cookery contest, the training kitchen]
  - [the swimming gala, the leisure centre]
  - [the talent show, the youth club]
  - [the history pageant, the town museum]
  - [the quiz championship, the common room]
  - [the athletics meet, the sports pavilion]
  - [the open day, the front foyer]
  - [the coding challenge, the computer lab]
  - [the art show, the pottery shed]
  - [the language festival, the west wing]
  - [the enterprise fair, the careers office]
links:
  - "The meetings for {it} have moved to {place}. It is the only reason I ever go there."
  - "We have been given {place} for {it}. I never set foot in there otherwise."
mentions:
  - "They put up the timetable for {it} this morning. I read it on my way here."
  - "There is another meeting about {it} tomorrow. So that is my afternoon."
  - "Someone asked me about {it} at lunch. I said it was still going ahead."
  - "A letter about {it} came home yesterday. It is on the kitchen table."
  - "I saw a poster for {it} by the stairs. I stood there for a bit."
  - "It is not long now until {it}. I noticed it on the calendar."
place_mentions:
  - "I have to be at {place} again tomorrow. So that is my afternoon."
  - "I walked past {place} on my way here. I stood there for a bit."
  - "I am due at {place} straight after this. I have my things with me."
dismissals:
  - "Honestly, {it} is no big deal to me. I hardly think about it."
  - "I do not really care about {it} either way. It is just a thing that is happening."
  - "People keep asking about {it}. It makes no difference to me."
declarations:
  - "I feel really {emotion} about {it} today."
  - "To be honest, I am {emotion} about {it}."
changes: ["Things have changed since I last told you about it.", "I see it quite differently now."]
moved_on: "I talked {it} through at home, and what I felt before has really passed. It is an ordinary thing to me now."
moved_on_cause: talking it through at home until the feeling passed
friend: "My friend {friend} is so {emotion} about {it}. That is {friend}'s own business, though, and nothing to do with me."
details:
  - {says: "I have been told to bring {value} to {it}.", asks: "what {name} has been told to bring to", values: [a clipboard, a stopwatch, an extension lead, a folding chair, a torch, a flask]}
  - {says: "I will be getting to {it} {value}.", asks: "how {name} will get to", values: [by tram, by bike, on foot, by minibus, by train, by taxi]}
  - {says: "The teacher in charge of {it} is {value}.", asks: "which teacher is in charge of", values: [Mr Abara, Ms Novak, Dr Quill, Mrs Tanaka, Mr Reyes, Ms Doyle]}
voices:
  plain: [even and matter-of-fact, level and unhurried, casual]
  pleasant: [a little brighter than usual, loose and easy]
  unpleasant: [tight and a little too controlled, quieter than usual]
  mentor: [calm and attentive, gentle, warm and unhurried, encouraging]
greetings: ["Hi. Is now still a good time?", "Hello. I came straight from class.", "Hi, thanks for fitting me in.", "Hello again. I have a few things to tell you."]
welcomes: ["Of course, come in and sit down. How has your week been?", "Come in, it is good to see you. Where would you like to start?"]
prompts: ["What else has been going on?", "Is there anything else on your mind?", "What else would you like to talk about?", "What other news is there?", "Anything else from this week?"]
follow_ups: ["Where do things stand with it now?", "What is the latest on that?"]
farewells: ["I should get to my next class. See you next week.", "That is everything for today, I think.", "I had better go, or I will miss my bus."]
goodbyes: ["Thank you for coming in. My door is open if you need it before next week.", "Take care of yourself, and I will see you next week."]
small_talk:
  - We started a new novel in English, and it is longer than I expected.
  - I have been trying to get to bed earlier on school nights.
  - My bus route has changed, so the trip takes a bit longer.
  - I have to choose my subjects for next year soon.
  - I tidied my desk at the weekend and found last term's homework.
  - I am trying out flashcards for my vocabulary tests.
  - We have a supply teacher in geography this month.
  - I have started packing my own lunch.
  - My cousin is staying with us for a few days.
  - I have been leaving my phone downstairs while I do homework.
  - We are doing circuits in physics at the moment.
  - I moved seats in maths, so I can see the board better.
students: [Mina, Jonah, Priya, Theo, Zara, Luca, Amara, Finn, Yusuf, Elsie, Kai, Nadia]
mentors: [Ms Alvarez, Mr Whitlock, Dr Osei, Ms Brandt, Mr Nakamura, Mrs Ferreira]
temperaments: [quiet and self-contained, talkative but evasive about feelings, dry and understated, conscientious and eager to please]
# [name, relationship, goal]
stages:
  - [getting acquainted, polite and guarded, the student tries out how much can be said]
  - [opening up, warming, earlier matters come back and some of them change]
  - [relying on shared history, trusting, the student refers to things without explaining them]
# How a small model's reply as the teacher begins.
advice:
  - One thing you could do is
  - It might help to
  - For this week, try to
  - A good next step would be to
  - You may want to
  - My suggestion is to
  - It is usually worth taking a moment to
  - When you get a chance, you could
