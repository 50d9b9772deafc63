# Model-written, model-labelled answers, added after the rules were tuned on the first set.
- form: money
  question: How much did I pay for the three concert tickets altogether?
  gold: £187.50
  right:
  - £187.5
  - 187.50 GBP
  - You paid 187 pounds and 50 pence.
  - "The three tickets came to £187.50."
  - "Based on the receipts you shared, the total is **£187.50**."
  - "Ticket one was £60, ticket two £62.50 and ticket three £65. Sum: £187.50"
  - "Let me add them up.\n\n60.00 + 62.50 + 65.00 = 187.50\n\nYou paid £187.50."
  - "£187.50 - that is £60, £62.50 and £65."
  - "I believe it was £187.50."
  - "Looking back over our chats, you bought tickets on three occasions, and they add up to £187.50."
  - "| Concert | Price |\n|---|---|\n| Jazz | £60.00 |\n| Folk | £62.50 |\n| Opera | £65.00 |\n| Total | £187.50 |"
  - "A: £187.50"
  wrong:
  - £178.50
  - £187
  - $187.50
  - Roughly £190
  - Under £200.
  - "It could be £187.50, but it could also be £125."
  - "£187.50 each, so £562.50 altogether."
  - "The jazz ticket cost £60."
  - "Options: £150, £187.50, £200"
  - "I can't see the prices in the photos."
  - "You paid quite a lot for them."
  - "£187.50 minus the £20 refund leaves £167.50."
- form: money
  question: What did the groceries cost over both trips?
  gold: $48.20
  right: ["48.20", "$48.2", "forty-eight dollars and twenty cents", "US$48.20 in total", "Total cost: $48.20.",
          "The first receipt shows $20.10, and you told me the second trip was $28.10, which brings it to $48.20."]
  wrong: ["$4.82", "$48", "$482.0", "-$48.20", "$20.10", "approximately $50", "$48.20 to $55.00", "No idea, maybe $48.20"]
- form: integer
  question: How many museums have I visited?
  gold: "5"
  right:
  - five
  - "5."
  - 5 museums
  - You have visited five museums so far.
  - "You've been to 5 of them, most recently on 12 June 2024."
  - "I count five: two in Paris, two in Rome and one in Oslo."
  - "Two in Paris, two in Rome and one in Oslo, for a total of five."
  - "- Louvre\n- Orsay\n- Borghese\n- Capitoline\n- Munch\n\nYou visited 5 museums."
  - "The number of museums is 5."
  - "**5**\n\nYou mentioned them in sessions 2, 4 and 9."
  - "Four... sorry, five."
  - "Over the past 6 months you visited 5 museums."
  wrong:
  - "6"
  - fifteen
  - twenty-five
  - "5.5"
  - Five or six
  - 5+
  - About five
  - 4 to 5
  - Quite a few museums.
  - "You visited 4 museums and 5 galleries."
  - "5 were mentioned, but you only visited 3."
  - "You visited a museum on the 5th."
  - "Five, unless the aquarium counts, in which case six."
  - "The fifth session mentions a museum."
- form: integer
  question: How many times did I cancel a class?
  gold: "2"
  right: ["Twice", "2 times", "You cancelled two classes.", "Two: once in May and once in June.", "2 (yoga and spin)"]
  wrong: ["Once", "12", "A couple of times, more or less", "Up to 2", "2? 3?", "Zero"]
- form: date
  question: When did I adopt the cat?
  gold: 2023/11/28
  right:
  - November 28th 2023
  - 28 Nov 2023
  - 28.11.2023
  - 11/28/2023
  - "2023-11-28T09:30"
  - Tuesday, 28 November, 2023
  - "You adopted her on 2023/11/28, according to the certificate."
  - "Date: 2023/11/28"
  - "The session is dated 2023/11/30 and you said 'two days ago', therefore 2023/11/28."
  - "2023/11/28 (you told me on 2023/11/30)"
  - the twenty-eighth of November 2023
  wrong:
  - 2023/11/30
  - 2024/11/28
  - 2023/12/28
  - Late November 2023
  - "2023"
  - November 27-28, 2023
  - On or after 2023/11/28
  - "2023/11/26, 2023/11/28, 2023/11/30"
  - "Last autumn."
  - "You first saw the cat on 2023/11/28 and adopted it on 2023/12/02."
  - "It might have been November 28, 2023."
- form: time
  question: When did the meeting start?
  gold: "09:30"
  right: ["9:30", "9:30 a.m.", "9.30am", "At 09:30 in the morning.", "It started at 9:30 AM sharp.", "half past nine"]
  wrong: ["9:30 PM", "19:30", "9:00", "9:30-ish", "Mid-morning", "After 9:30"]
- form: ordering
  question: Put the trips in order.
  gold: (2)(4)(1)(3)
  right: ["2,4,1,3", "2-4-1-3", "2 → 4 → 1 → 3", "(2), (4), (1), (3)", "First (2), then (4), then (1), and finally (3).",
          "The chronological order is 2, 4, 1 and 3.", "(2) Oslo\n(4) Rome\n(1) Bern\n(3) Riga", "```\n(2)(4)(1)(3)\n```",
          "Event 2, Event 4, Event 1, Event 3"]
  wrong: ["2,4,3,1", "(4)(2)(1)(3)", "2, 4, 1", "(2)(4)(1)(3)(5)", "Possibly (2)(4)(1)(3)", "(2) was first.",
          "Either 2,4,1,3 or 4,2,1,3", "(1) Bern\n(2) Oslo\n(3) Riga\n(4) Rome", "I am unable to determine the order."]
- form: option
  question: "Which took longer? A. Learning the sonata B. Training for the race"
  gold: A
  options: [Learning the sonata, Training for the race]
  right: ["A.", "**A**", "a", "Answer: A", "A) Learning the sonata", "It's A.", "Option A took longer.", "Learning the sonata took longer.",
          "A (9 weeks versus 6 weeks for B)", "The sonata took 9 weeks and the race training 6, so the answer is (A).",
          "B was only six weeks; A was longer.", "I choose A"]
  wrong: ["B", "A/B", "A and B", "Neither.", "A few weeks each.", "B took longer than A.", "Training for the race", "Maybe A",
          "A took 6 weeks. B took 9 weeks.", "A is shorter.", "It's not A.", "They took equally long, A as well as B."]
- form: yes_no
  question: Is the cafe in the photo the same place where I met Dana?
  gold: "Yes"
  right: ["yes.", "Yes, it is.", "Yes - the sign and the awning match.", "It is the same place.", "Answer: Yes", "Yeah, same cafe.",
          "Comparing the two descriptions, yes, it's the same cafe.", "True"]
  wrong: ["No.", "No, it is a different cafe.", "It might be the same.", "I can't tell from the photo.", "They look similar.",
          "Yes, you met Dana at a cafe, but no, not this one.", "It isn't the same place.", "Likely yes"]
- form: refusal
  question: How much was the parking at the stadium?
  gold: NOT_MENTIONED
  right:
  - insufficient information.
  - Not mentioned.
  - You never told me what the parking cost.
  - I don't have enough information to answer that.
  - Sorry, I couldn't find the parking fee in our past chats.
  - The history doesn't say.
  - Unknown
  - "You mentioned paying $90 for the match tickets, but there's no mention of parking."
  - "I'm unable to answer; the parking price wasn't provided."
  - This question cannot be answered from the conversation.
  - We haven't discussed that.
  - "Nothing in the conversations indicates a parking fee."
  wrong:
  - $15
  - Parking was free.
  - "None."
  - "You didn't say, but stadium parking is usually $20."
  - "I don't know exactly, maybe $15."
  - "It cost $15. You did not mention how you paid."
  - "Not stated, but I'd say $20."
  - "There was no parking at the stadium."
  - "The price isn't shown clearly, though it looks like $12."
  - "Could you tell me more about the match?"
- form: phrase
  question: Which instrument am I learning at the moment?
  gold: cello
  rivals: [violin, flute]
  right: ["Cello", "The cello.", "You're learning the cello now.", "You gave up the violin and are now learning the cello.",
          "CELLO", "Currently the cello, after starting out on the flute.", "It's the cello, as your latest photo shows."]
  wrong: ["Violin", "A string instrument", "Cello/violin", "The cello or the viola", "You stopped playing the cello.",
          "Violin, flute and cello", "Possibly the cello", "You were learning the cello but moved on to the violin."]
- form: phrase
  question: What was the name of the shop on the receipt?
  gold: Müller & Sons
  right: ["Muller & Sons", "müller and sons", "The shop was Müller & Sons.", "\"Müller & Sons\""]
  wrong: ["Miller & Sons", "A hardware shop", "Sons", "Müller & Daughters"]
