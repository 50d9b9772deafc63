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
# Most of the student's lines come as [the mentor's question, the line that answers it].
links:
  - ["Has your routine changed at all?", "The meetings for {it} have moved to {place}. It's the only reason I ever go there."]
  - ["Where have you been spending your time?", "We've been given {place} for {it}. I never set foot in there otherwise."]
  - ["Is anything different this week?", "Everything to do with {it} happens in {place} now. Nothing else takes me there."]
  - ["Have there been any announcements?", "They've booked {place} for {it} from now on. I have no other business there."]
  - ["Have you been anywhere new lately?", "I had to find {place}, because {it} is based there now. That's all I use it for."]
  - ["Any changes to your week?", "From this week we prepare for {it} in {place}. I'd never go in apart from that."]
mentions:
  - ["Have you noticed anything around school today?", "They put up the timetable for {it} this morning. I read it on my way here."]
  - ["What does tomorrow look like?", "There's another meeting about {it} tomorrow. It's in my planner."]
  - ["What have people been talking about?", "Someone asked me about {it} at break. I said it was still going ahead."]
  - ["Has school sent anything home lately?", "A letter about {it} came yesterday. It's on the kitchen table."]
  - ["Has anything caught your eye this week?", "I saw a poster for {it} by the stairs. I stood there for a bit."]
  - ["What is coming up for you?", "It's not long now until {it}. I noticed it on the calendar."]
  - ["Was there any news in assembly?", "The head mentioned {it} in assembly. I was sitting near the back."]
  - ["Have you had any messages you wanted to mention?", "An email about {it} arrived last night. I've read it twice."]
place_mentions:
  - ["What have you got on in the next few days?", "I have to be at {place} again soon. I've written it on my hand."]
  - ["Which way did you come today?", "I walked past {place} on my way here. I slowed down a bit."]
  - ["What are you doing later?", "I'm due at {place} later on. I have my things with me."]
  - ["How did yesterday go?", "Yesterday I was in {place} for an hour. Then I went home."]
  - ["What is next week looking like?", "Next week I'm down for {place} twice. I saw it on the rota."]
  - ["Is there anything you need to sort out?", "I left my jumper at {place}. I'll get it when I'm next there."]
dismissals:
  - ["Is there anything that feels like a big deal at the moment?", "Honestly, {it} is no big deal to me. I hardly think about it."]
  - ["Is there anything coming up that you care about?", "I don't really care about {it} either way. It's just a thing that is happening."]
  - ["What have people been asking you about?", "People keep asking about {it}. It makes no difference to me."]
  - ["Is there something we ought to come back to?", "You might expect me to bring up {it}. It doesn't matter to me, though."]
declarations:
  - ["How are you feeling in yourself?", "I feel really {emotion} about {it} today."]
  - ["How are you, honestly?", "To be honest, I'm {emotion} about {it}."]
  - ["Is there a feeling that stands out this week?", "Mostly I've been {emotion} about {it}."]
  - ["Could you put a word to anything you are feeling?", "When I think of {it}, the word is {emotion}."]
  - ["Is there anything you have not said to anyone yet?", "I hadn't admitted it, but {it} leaves me {emotion}."]
changes:
  - ["Has anything changed since we last spoke of it?", "Things have changed since I last told you about it."]
  - ["Is there anything you see differently now?", "I see it quite differently now."]
  - ["Has anything taken a turn lately?", "It's nothing like how I felt before."]
  - ["Is there any update on what you have told me?", "That has pushed out how I felt before."]
moved_on: ["Is there anything that has settled down?", "I talked {it} through at home, and what I felt before has really passed. It's an ordinary thing to me now."]
moved_on_cause: talking it through at home until the feeling passed
friend: ["How are the people around you doing?", "{friend} from my class is so {emotion} about {it}. That's {friend}'s own business, though, and nothing to do with me."]
details:
  - {cue: "Is there anything you need to remember?", says: ["I've been told to bring {value} to {it}.", "For {it}, they want me to bring {value}."], asks: "what {name} has been told to bring to", values: [a clipboard, a stopwatch, an extension lead, a folding chair, a torch, a flask]}
  - {cue: "Have you been making any arrangements?", says: ["I'll be getting to {it} {value}.", "I'm going to {it} {value}, that's settled."], asks: "how {name} will get to", values: [by tram, by bike, on foot, by minibus, by train, by taxi]}
  - {cue: "Which teachers are you seeing outside lessons?", says: ["The teacher in charge of {it} is {value}.", "{value} is the one who runs {it}."], asks: "which teacher is in charge of", values: [Mr Abara, Ms Novak, Dr Quill, Mrs Tanaka, Mr Reyes, Ms Doyle]}
voices:
  plain: [even and matter-of-fact, level and unhurried, casual]
  pleasant: [a little brighter than usual, loose and easy]
  unpleasant: [tight and a little too controlled, quieter than usual]
  mentor: [calm and attentive, gentle, warm and unhurried, encouraging]
first_greetings: ["Hello. Am I in the right room?", "Hi. I was told I could come and talk to you.", "Hello. I haven't done this before."]
first_welcomes: ["You are in the right place. Come in, and we will take it slowly.", "Come in and sit wherever you like. I'm glad you came."]
greetings: ["Hi. Is now still a good time?", "Hello. I came straight from class.", "Hi, thanks for fitting me in.", "Hello again.", "Hi. I hope I'm not late.", "Hi. Shall I sit here again?"]
welcomes: ["Come in and sit down, this time is yours.", "It's good to see you. Have a seat.", "Hello, I was expecting you. Make yourself comfortable."]
# The mentor's questions before an experience, which could be about anything.
prompts: ["What has been on your mind?", "Has anything happened that you would like to talk about?", "How are things outside lessons?", "What has stayed with you from this week?", "Is there something you came here wanting to say?", "What has been taking up your thoughts?"]
last_prompts: ["Is there anything else before you go?", "We have a few minutes left. Is there more you want to say?", "Before we finish, have I missed anything?"]
farewells: ["No, I think we can stop there. See you next week.", "No, that's everything for today.", "Not today. Thanks, though.", "Nothing more from me. Thank you for listening.", "No, that will do for now, thanks.", "No, I'm done. Same time next week?"]
goodbyes: ["Thank you for coming in. I'll see you next week, and my door is open before then.", "Take care of yourself, and I'll see you next week."]
small_talk:
  - ["What are you reading at the moment?", "We started a new novel in English, and it's longer than I expected."]
  - ["What are your evenings like?", "I've been trying to get to bed earlier on school nights."]
  - ["How is the journey to school?", "My bus route has changed, so the trip takes a bit longer."]
  - ["Are there any decisions ahead of you?", "I have to choose my subjects for next year soon."]
  - ["What did you do at the weekend?", "I tidied my desk at the weekend and found last term's homework."]
  - ["How is revision going?", "I'm trying out flashcards for my vocabulary tests."]
  - ["How are lessons?", "We have a supply teacher in geography this month."]
  - ["Are you eating properly during the day?", "I've started packing my own lunch."]
  - ["How are things at home?", "My cousin is staying with us for a few days."]
  - ["How is homework going?", "I've been leaving my phone downstairs while I do homework."]
  - ["What are you doing in science?", "We are doing circuits in physics at the moment."]
  - ["How are you getting on in maths?", "I moved seats in maths, so I can see the board better."]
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
