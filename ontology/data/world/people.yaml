# The people of every life: how the person refers to each, and the one chat that says who they are.
sister:
  relation: my sister
  says: My only sister is called {sister}, and we talk most weeks.
  chat: "staying close to family | Our phone calls have shrunk to swapping logistics. How do grown-up siblings get back to real conversation? | What is a good question to open with that isn't just how are you?"
brother:
  relation: my brother
  says: I have one brother, {brother}, and he has always been like this.
  chat: "buying for someone who wants nothing | Every birthday I am told not to bother with a present. What do you give a man who insists he has everything? | Would an outing together feel like a cop-out?"
friend:
  relation: my oldest friend
  says: "{friend} is my oldest friend; we met on the first day of school."
  chat: "writing to an old friend | I'd like to put in a card what this friendship has meant, without gushing. How should a note like that begin? | Is it better to pick one memory or mention several?"
workmate:
  relation: my workmate
  says: The one workmate I really count as a friend is {workmate}.
  chat: "lending money to a friend | I covered a few lunches and have never been paid back. How do I raise a small debt without souring things? | Or is it wiser to let it go and just stop offering?"
neighbour:
  relation: my neighbour
  says: The only neighbour I know well is {neighbour}, who takes in all my parcels.
  chat: "thanking someone for small favours | I seem to be on the receiving end of every good turn lately. What's a thank-you that won't embarrass a practical sort of man? | How else could I return the favour over time?"
cousin:
  relation: my cousin
  says: My cousin {cousin} is the only one of that side of the family I keep up with.
  chat: "answering very long voice messages | I get ten-minute voice notes and then put off replying for a week. How can I keep up without dreading it? | Is it rude to answer a voice note by text?"
child:
  relation: my niece
  says: "{child}, {relation}, is eight and questions everything."
  chat: "explaining things to a child | I was asked why the sky is blue and made a mess of it. How would you put it to a primary-school child? | Is there a kitchen experiment that shows it?"
partner:
  relation: my partner
  says: My partner, {partner}, is a night owl and I am anything but.
  chat: "living with different body clocks | We keep waking each other up at opposite ends of the day. What helps couples who sleep at different hours? | How do we still get some unhurried time together?"
