# What the three domains have in common.
names: [Ines, Kofi, Marta, Devraj, Noor, Callum, Yuki, Tobias, Renata, Emeka, Sofia, Anders, Leila, Mateo, Bronwyn, Hamid,
        Oksana, Felix, Thandi, Ravi]
relations: [cousin, neighbour, former colleague, old school friend, flatmate, gym partner, mentor, walking companion]
temperaments: [methodical and cautious, impatient but persistent, curious and easily sidetracked, practical and frugal,
               ambitious and a little anxious, easy-going and sociable]
phases: [getting started, weighing the options, the main stretch of work, sorting out problems, finishing off]
# The assistant's question, then the user's possible replies. None says anything that a question asks about.
check_ins:
  - ["Shall I go into more detail on that?", "Yes, go deeper.", "No, that's enough."]
  - ["Is that clear so far?", "Yes, I follow.", "Mostly clear."]
  - ["Does that fit what you had in mind?", "Yes, quite closely.", "Not quite."]
  - ["Does that sound doable?", "I think so.", "It's a stretch."]
  - ["Would you like to stay with this point?", "A little longer.", "No, moving on."]
  - ["Is that the sort of answer you were after?", "Exactly that.", "Nearly."]
# One of these follows every number that can change, so that none marks a value as the newer one.
for_now: [currently, right now, as things stand, at present, at the moment]
# The ways to put each kind of question. `plain` wraps one that a measure, an instruction or a preference brings.
wordings:
  plain:
    - "{question}"
    - "Quick question. {question}"
    - "One more thing. {question}"
    - "I need your help again. {question}"
    - "I'm picking the project up again. {question}"
    - "Back to the project. {question}"
  contradiction:
    - "I'm ticking off my list and have lost track. Have I {done} for {part}?"
    - "My notes are a mess. Have I {done} for {part} at any point?"
    - "I don't want to do it twice. Have I {done} for {part} yet?"
    - "Someone asked whether I have {done} for {part}. What should I tell them?"
    - "I'm writing a progress update. Going by our chats, have I {done} for {part} or not?"
    - "Before I plan next week, remind me: have I {done} for {part}?"
  ordering:
    - "I have to explain why {project} is late. In what order did these setbacks come: {events}?"
    - "I'm writing a timeline of {project}. Put these problems in order for me: {events}."
    - "The delays to {project} have blurred together. From first to last, how did these go: {events}?"
    - "I want to tell the story of {project} properly, and several things held it up: {events}. Which came first, and which next?"
    - "For my write-up of {project}, list these hold-ups with the earliest first: {events}."
    - "I'm reviewing what went wrong with {project}. What was the sequence of these snags: {events}?"
  adviser:
    - "What is the name of the person who is advising me on {part}?"
    - "Who did I say is advising me on {part}? I just need the name."
    - "Name my adviser for {part}."
  photo:
    - "What is on the cover of my folder for {part}?"
    - "What did I choose for the cover of my folder for {part}?"
    - "My folder for {part} has something on its cover. What is it?"
  total:
    - "I'm logging my time on {project}. How many hours did I spend in total on {work} {parts}?"
    - "My time sheet for {project} is missing a line. Add up the hours that {work} {parts} took me."
    - "I suspect I overdid some of {project}. Taken together, how many hours went into {work} {parts}?"
  difference:
    - "For {project}, how many more hours did I spend on {more} than on {less}?"
    - "In {project}, by how many hours did {more} exceed {less}?"
    - "What is the gap in hours between {more} and {less} in {project}?"
  summary:
    - "Could you summarise how things went for me with {part}, from start to finish?"
    - "Give me a recap of my experience with {part}."
    - "What is the whole story of {part}, as I told it to you?"
    - "I am writing up {part}. How did my work on it develop?"
    - "Looking back over our chats, what happened with {part}?"
    - "Sum up the ups and downs I had with {part}."
  days:
    - "How many days passed between the day I {first} {part} and the day I {second} it?"
    - "I want to allow enough time in future. I {first} {part}, and later {second} it: how many days apart were the two?"
    - "How many days after I {first} {part} was it that I {second} it?"
    - "Count the days from when I {first} {part} to when I {second} it."
    - "By the time I {second} {part}, how many days had gone by since I {first} it?"
    - "It felt like an age. How many days was it from when I {first} {part} to when I {second} it?"
