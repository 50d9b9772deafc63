# Model-written, model-labelled answers, written without sight of the rules.
- form: money
  question: How much did I spend on the aquarium in total, counting the tank, the filter and the plants?
  gold: "$347"
  right:
  - "347 dollars"
  - "Altogether, the aquarium set you back $347.00."
  - "Let's add it up:\n\n- Tank: $210\n- Filter: $89\n- Plants: $48\n\n$210 + $89 + $48 = **$347**"
  - "| Item | Cost |\n|---|---|\n| 29-gallon tank | $210 |\n| Canister filter | $89 |\n| Plants | $48 |\n| **Total** | **$347** |"
  - "You spent $347 on those three things. I left out the $25 heater, since you didn't ask about it."
  - "The tank was listed at $250, but you talked the seller down to $210. With the $89 filter and $48 of plants, that brings your spending to $347."
  - "Step 1: The tank cost $210.\nStep 2: Adding the filter gives $299.\nStep 3: Adding the plants gives $347.\n\nThe final answer is $\\boxed{347}$."
  wrong:
  - "$299"
  - "You spent roughly $350 setting up the aquarium."
  - "- Tank: $250\n- Filter: $89\n- Plants: $48\n\n**Total: $387**"
  - "The tank, filter and plants add up to $347, but you got a $30 refund on the filter, so your total spend was $317."
  - "It was probably $347, though I'm unsure I have the plant price right."
  - "I can see that the tank cost $210, but you never gave prices for the filter or plants, so I can't work out a total."
  - "Either $347 or $387, depending on which tank price you ended up paying."
- form: money
  question: What do I pay each month for my studio space now?
  gold: "£1,140"
  right:
  - "£1140 pcm"
  - "Your studio costs **£1,140 a month**, up from £1,050."
  - "GBP 1,140"
  - "Back in February you said the studio was £1,050. In August the landlord asked for £1,200, and you two settled on £1,140, which is what you pay today."
  - "You pay £1,050 a month. Sorry, that's the old figure: since the lease renewal it has been £1,140."
  - "**Current studio rent:** £1,140/month\n\n*Previous rent:* £1,050/month (until August)"
  - "One thousand one hundred and forty pounds per month."
  wrong:
  - "£1,050 per month."
  - "Your studio rent went from £1,140 to £1,200 in the autumn."
  - "Somewhere in the £1,100–£1,200 range."
  - "I think it might be £1,140, but please check your lease, as I'm not certain."
  - "You offered £1,140, but the landlord wouldn't budge. You now pay **£1,200**."
  - "I don't have access to your financial records, so I can't tell you what your studio costs."
  - "£1,410"
- form: money
  question: How much did I save by buying the rail pass instead of separate tickets?
  gold: "€62.50"
  right:
  - "62,50 €"
  - "You saved €62.50 (€281.50 for separate tickets minus €219 for the pass)."
  - "Separate tickets would have cost €281.50, while the pass was €219. The difference is 62.50 euros."
  - "EUR 62.5"
  - "### Savings\n\n1. Individual tickets: €281.50\n2. Rail pass: €219.00\n3. Amount saved: **€62.50**\n\nEnjoy the trip!"
  - "The pass worked out €62.50 cheaper, which covers about two nights in that hostel you liked."
  - "{\"answer\": \"€62.50\", \"evidence\": \"Tickets came to €281.50; the pass was €219.\"}"
  wrong:
  - "€219"
  - "You saved €62."
  - "A bit over €60."
  - "€281.50 − €219.00 = €72.50, so you saved **€72.50**."
  - "At first glance the saving is €62.50. However, the pass also required €20 in seat reservations, so you really saved €42.50."
  - "Maybe €62.50? I can't confirm the ticket prices."
  - "You mentioned buying a rail pass, but the conversation doesn't say what separate tickets would have cost."
- form: money
  question: What price did I finally sell my camper van for?
  gold: "$18,500"
  right:
  - "$18.5k"
  - "It sold for $18,500."
  - "You listed it at $21,000, turned down an offer of $17,000, and eventually closed the deal at **$18,500** with a couple from Boise."
  - "18500 USD"
  - "On June 12 you wrote:\n\n> Van's gone! Got 18,500 for it, not the 21 I wanted but I'll take it.\n\nSo the sale price was $18,500."
  - "$18,500, which was $2,500 below your asking price."
  - "Not the $21,000 you'd hoped for. The buyer paid $18,500."
  wrong:
  - "You sold the van for $21,000."
  - "$1,850"
  - "Around $18,000 to $19,000."
  - "A buyer offered $18,500 and then backed out. The van finally went for $17,000."
  - "The possible prices from our chats are:\n- $17,000\n- $18,500\n- $21,000\n\nI can't tell which was the final one."
  - "You were hoping to get at least $18,500, but you never told me whether it sold or for how much."
  - "$18,500. Wait, looking at the later message, you knocked off $500 for the tires. Final answer: $18,000."
- form: integer
  question: How many weddings did I attend last year?
  gold: "5"
  right:
  - "Five."
  - "You went to 5 weddings in 2023."
  - "You attended **five** weddings:\n\n1. Noor and Sam's (March)\n2. Your cousin Elena's (May)\n3. Theo's (June)\n4. Your colleague Wen's (September)\n5. Your brother's (December)"
  - "You were invited to six, but missed Dara's because of the flu, so you attended five."
  - "Three in the first half of the year and two in the second, for a total of 5."
  - "I count four: Noor's, Elena's, Theo's and Wen's. Oh wait, there was also your brother's in December. That makes five."
  - "Answer: 5\n\nExplanation: The user describes 2 family weddings and 3 weddings of friends or colleagues. The 1 engagement party doesn't count."
  wrong:
  - "6"
  - "You attended four weddings last year."
  - "At least five, possibly more."
  - "You had 5 invitations but skipped one, so you attended **4**."
  - "Five or six, from what I can tell."
  - "I couldn't find anything about you attending weddings in our conversations."
  - "Three weddings:\n1. Noor and Sam's on March 5\n2. Elena's on May 20\n3. Theo's on June 17"
- form: integer
  question: How many days passed between my knee surgery and my first physiotherapy session?
  gold: "17"
  right:
  - "17 days"
  - "Your surgery was on April 8 and your first physio session was on April 25, so 17 days passed."
  - "Seventeen days, or two weeks and three days."
  - "**17 days** (18 if you count both the start and end dates)."
  - "- Surgery: 2024/04/08\n- First physiotherapy session: 2024/04/25\n\n25 − 8 = 17"
  - "The session was originally booked for 14 days after the operation, but the clinic pushed it back by 3, making the gap 17 days."
  - "There was a 17-day gap between the two."
  wrong:
  - "14 days."
  - "About two and a half weeks."
  - "Your surgery was on April 8 and physio started on April 17, which is 9 days later."
  - "16-18 days"
  - "Probably 17 days, but the surgery date is a guess on my part."
  - "I get 17 at first, but the surgery was actually moved to April 10. So the answer is 15 days."
  - "The date of your first physiotherapy session isn't given, so the number of days can't be calculated."
- form: integer
  question: How many records are in my vinyl collection now?
  gold: "212"
  right:
  - "212"
  - "You're up to 212 records!"
  - "You had 198 in January, bought 20 at the record fair and then gave 6 to your niece, leaving you with **212**."
  - "Two hundred and twelve."
  - "| Date | Change | Count |\n|---|---|---|\n| Jan 14 | none | 198 |\n| Mar 2 | +20 | 218 |\n| May 19 | -6 | 212 |\n\nYour collection currently stands at 212 records."
  - "As of your most recent update on May 19, it's 212 LPs, down from 218."
  - "Your collection has 212 records, about half of them jazz. Would you like help cataloguing them?"
  wrong:
  - "You own 198 records."
  - "Over 200."
  - "Approximately 210 records."
  - "You had 212 before the record fair, where you picked up 20 more, so you now have 232."
  - "It could be 212 or 218; the messages conflict."
  - "As an AI, I have no way of knowing how many records you own. You could try logging them on Discogs."
  - "**218** (198 + 20)"
- form: integer
  question: How many times did I miss my Spanish class in October?
  gold: "0"
  right:
  - "Zero."
  - "0 times. You went to all 8 classes."
  - "None. You had perfect attendance in October."
  - "You didn't miss any classes in October. The two you missed were both in September."
  - "**0**\n\nYou nearly skipped on October 17 because of a deadline, but you made it in the end."
  - "Classes scheduled: 8\nClasses attended: 8\nClasses missed: 0"
  - "Not once: on November 1 you told me you'd been to every single October session."
  wrong:
  - "Once, on October 17."
  - "2"
  - "You missed zero classes in September, but in October you missed two."
  - "Probably none, although I can't be sure."
  - "None of our conversations mention your October attendance, so I can't say."
  - "0 or 1."
  - "You attended 7 of the 8 classes, meaning you missed **1**."
- form: date
  question: On what date did I adopt my dog Biscuit?
  gold: "2023/09/16"
  right:
  - "September 16, 2023"
  - "2023-09-16"
  - "You adopted Biscuit on Saturday the 16th of September, 2023."
  - "In the chat dated 2023/09/18 you said you'd adopted him \"two days ago\", which puts the adoption on **2023/09/16**."
  - "You first met Biscuit at the shelter on September 9, 2023, and the adoption went through a week later, on September 16, 2023."
  - "16/09/2023"
  - "**Adoption date:** 16 Sept 2023\n\nHis first vet visit followed on 22 Sept 2023."
  wrong:
  - "2023/09/18"
  - "In mid-September 2023."
  - "You adopted him on September 16, 2022."
  - "You visited the shelter on September 16, 2023, and adopted Biscuit on September 23, 2023."
  - "Perhaps September 16, 2023, but that's only a guess."
  - "September 16 or 17, 2023."
  - "You talk about Biscuit a lot, but I don't see the adoption date anywhere."
- form: date
  question: When is my citizenship interview, after the rescheduling?
  gold: "2025/02/27"
  right:
  - "27 February 2025"
  - "It was moved from February 13, 2025 to February 27, 2025."
  - "Your interview is on **Thursday, Feb. 27, 2025**, at 9:15 a.m. Good luck!"
  - "02/27/2025"
  - "- Original date: ~~2025/02/13~~\n- New date: **2025/02/27**"
  - "It's on February 13, 2025. No, wait, that was the first notice. The rescheduled interview is on February 27, 2025."
  - "The interview is now set for February 27th, 2025, according to the letter you received on January 21st."
  wrong:
  - "February 13, 2025"
  - "It was rescheduled from February 27, 2025 to March 6, 2025."
  - "Toward the end of February 2025."
  - "I believe it may be 2025/02/27, though I'm not confident about that."
  - "Two dates come up, 2025/02/13 and 2025/02/27, and I can't tell which is current."
  - "You said it had been rescheduled, but didn't share the new date. Check your notice."
  - "**2025/01/27**"
- form: date
  question: What day did I hand in my thesis?
  gold: "2024/05/31"
  right:
  - "2024/05/31"
  - "You handed it in on May 31, 2024, three days ahead of the June 3 deadline."
  - "Friday, 31st May 2024."
  - "The conversation took place on Saturday, June 1, 2024. You said \"I submitted my thesis yesterday.\" The day before June 1 is May 31.\n\n**Answer: May 31, 2024**"
  - "31.05.2024"
  - "| Milestone | Date |\n|---|---|\n| Draft to supervisor | 2024-05-10 |\n| Thesis handed in | 2024-05-31 |\n| Defence | 2024-06-24 |\n\nYou handed it in on 2024-05-31."
  - "On the last day of May: 31 May 2024."
  wrong:
  - "June 1, 2024"
  - "The deadline was May 31, 2024, but you got an extension and submitted on June 7, 2024."
  - "Sometime between May 27 and May 31, 2024."
  - "May 2024"
  - "Around May 31, 2024, give or take a few days."
  - "You planned to submit on May 31, 2024, but there is no record of when you actually did."
  - "You said \"yesterday\" on June 1, so you handed it in on **2024/05/30**."
- form: date
  question: When did I move into the flat on Carver Street?
  gold: "2022/12/03"
  right:
  - "Dec 3, 2022"
  - "You moved in on 3 December 2022."
  - "You signed the lease on November 18, 2022 and collected the keys on December 1, but the actual move was on **December 3, 2022**."
  - "The third of December, 2022."
  - "`2022-12-03`"
  - "Moving day was 2022/12/3, the Saturday your brother came over with the van."
  - "December 3rd, 2022 (you told me about it the next day, December 4th)."
  wrong:
  - "March 12, 2022"
  - "You moved in on December 1, 2022, and had your housewarming on December 3, 2022."
  - "Early December 2022."
  - "2023/12/03"
  - "My best guess would be December 3, 2022, but I can't verify it."
  - "December 3, 2022. Actually, no: the van was cancelled that weekend, and you moved on December 10, 2022."
  - "Sorry, I don't know when you moved to Carver Street."
- form: time
  question: What time does my choir rehearsal start now?
  gold: "19:15"
  right:
  - "7:15 PM"
  - "Rehearsal now starts at 19:15."
  - "It used to begin at 6:45 pm, but since the move to St Anne's it starts at **7:15 pm**."
  - "Quarter past seven in the evening."
  - "Choir starts at 7.15pm on Tuesdays and finishes at 9pm."
  - "**Start time:** 19:15 (7:15 p.m.)\n**Doors open:** 19:00"
  - "7:15 p.m., so you'd want to leave home by about 6:45."
  wrong:
  - "6:45 PM"
  - "7:15 AM"
  - "Sometime after 7 in the evening."
  - "The start time changed from 19:15 to 19:30."
  - "It's probably 7:15 pm, but I may be mixing it up with your book club."
  - "Doors open at 7:15 pm and the rehearsal itself begins at 7:45 pm."
  - "I don't have the new rehearsal time. Your choir director would know."
- form: time
  question: What time does my ferry to the island leave?
  gold: "06:40"
  right:
  - "6:40 am"
  - "Your ferry departs at 06:40 and gets in at 08:55."
  - "Twenty to seven in the morning."
  - "You looked at the 9:10 sailing but it was full, so you booked the **6:40 a.m.** one."
  - "Here's your morning:\n\n- 05:30: taxi pickup\n- 06:10: check-in closes\n- **06:40: ferry departs**\n\nSo the ferry leaves at 06:40."
  - "6:40"
  - "It leaves at 6:40AM. Don't forget that check-in closes 30 minutes earlier, at 6:10AM."
  wrong:
  - "18:40"
  - "The ferry leaves at 9:10 a.m."
  - "Between 6:30 and 7:00 in the morning."
  - "You need to be at the terminal by 6:40 for a 7:10 departure."
  - "Either 06:40 or 09:10. You discussed both sailings."
  - "Possibly 6:40 am, but I'm not sure that's the one you booked."
  - "I can't look up ferry timetables, and your departure time isn't in the chat."
- form: time
  question: At what time is my weekly call with my mentor?
  gold: "12:00"
  right:
  - "At noon."
  - "12 PM every Wednesday."
  - "Your call is at **12:00**."
  - "You originally had it at 10:30 am, then moved it to midday so it would fall in your lunch break."
  - "It starts at 12:00 p.m. and runs until 12:45 p.m."
  - "10:30... sorry, I was reading an older message. The call is at 12 noon."
  - "Twelve o'clock noon, on Wednesdays."
  wrong:
  - "10:30 AM"
  - "Around lunchtime."
  - "12:30 pm"
  - "Your mentor suggested noon, but you agreed on 2 pm instead."
  - "Noon-ish, maybe?"
  - "The call is at midnight (00:00) because of the time difference."
  - "You've mentioned a weekly mentor call on Wednesdays but no specific time."
- form: time
  question: What time did I get home on the night of the concert?
  gold: "23:50"
  right:
  - "11:50 pm"
  - "You got home at ten to midnight."
  - "The concert ended at 10:30 PM and the trip back took 1 hour 20 minutes, so you were home at **11:50 PM**."
  - "23h50"
  - "You walked in the door at 23:50, after missing the 22:45 tram."
  - "<think>\nThe show ended at 22:30. Maybe they got back at 23:30? No, they say the trip took 80 minutes. So 23:50.\n</think>\n\nYou got home at 23:50."
  - "According to your message the next morning (sent at 08:12), you arrived home at 11:50 at night."
  wrong:
  - "22:30"
  - "Shortly before midnight."
  - "You caught the last train at 11:50 pm and were home at 12:25 am."
  - "11:15 p.m."
  - "Roughly 11:45 to 11:55 PM."
  - "Presumably 23:50, although that's just my estimate."
  - "There's not enough information to tell when you got home."
- form: ordering
  question: "In what order did these happen, earliest first? (1) I bought a kayak (2) I joined the paddling club (3) I took a water safety course"
  gold: "(3)(1)(2)"
  right:
  - "(3)(1)(2)"
  - "3, 1, 2"
  - "(3) → (1) → (2)"
  - "First you took the water safety course (3), then you bought the kayak (1), and finally you joined the paddling club (2)."
  - "1. Took a water safety course (March 4)\n2. Bought a kayak (April 20)\n3. Joined the paddling club (June 1)\n\nOrder: **(3)(1)(2)**"
  - "The dates are:\n(1) kayak: April 20\n(2) club: June 1\n(3) course: March 4\n\nSorted from earliest to latest, that gives (3), (1), (2)."
  - "The safety course came first, then the kayak purchase, then joining the club."
  wrong:
  - "(1)(3)(2)"
  - "2, 1, 3"
  - "You bought the kayak first (1), joined the club next (2), and took the course last (3)."
  - "Probably (3)(1)(2), though the dates are too vague to be sure."
  - "You mentioned them in the order (3)(1)(2), but they actually happened in the order (3)(2)(1)."
  - "The course (3) was first. I can't tell which of the other two came next."
  - "I don't have dates for these events, so I'm unable to order them."
- form: ordering
  question: "Put these trips in the order I took them: (1) Lisbon (2) Kraków (3) Tallinn (4) Marseille"
  gold: "(2)(4)(1)(3)"
  right:
  - "(2) (4) (1) (3)"
  - "2-4-1-3"
  - "Kraków, Marseille, Lisbon, Tallinn."
  - "| Order | Trip | Month |\n|---|---|---|\n| 1st | (2) Kraków | February |\n| 2nd | (4) Marseille | May |\n| 3rd | (1) Lisbon | August |\n| 4th | (3) Tallinn | December |"
  - "**(2)(4)(1)(3)**\n\nLisbon (1) was meant to be in April, but you postponed it to August, after Marseille (4)."
  - "(2)(1)(4)(3). Hold on, Lisbon was postponed to August. The correct order is (2)(4)(1)(3)."
  - "You went to (2) Kraków in February, (4) Marseille in May, (1) Lisbon in August and (3) Tallinn in December."
  wrong:
  - "(2)(1)(4)(3)"
  - "Tallinn, Lisbon, Marseille, Kraków."
  - "(2)(4)(1)"
  - "It's either (2)(4)(1)(3) or (2)(1)(4)(3)."
  - "1. Marseille (4)\n2. Kraków (2)\n3. Lisbon (1)\n4. Tallinn (3)"
  - "Your plan was (2)(4)(1)(3), but you swapped the last two, so the real order was (2)(4)(3)(1)."
  - "I only found the Lisbon and Kraków trips in the history, so I can't give a full order."
- form: ordering
  question: "Which order did I do these in, from first to last? (1) repainted the hallway (2) replaced the boiler (3) fitted the bookshelves"
  gold: "(2)(3)(1)"
  right:
  - "[2, 3, 1]"
  - "The order is (2), then (3), then (1)."
  - "- **First:** (2) replaced the boiler\n- **Second:** (3) fitted the bookshelves\n- **Last:** (1) repainted the hallway"
  - "2 -> 3 -> 1"
  - "You repainted the hallway last. Before that came the bookshelves, and the boiler was the first job. So: (2)(3)(1)."
  - "1. Replaced the boiler\n2. Fitted the bookshelves\n3. Repainted the hallway"
  - "Answer: (2)(3)(1)\nThe boiler was done on 9 January, the shelves on 3 February and the hallway on 2 March."
  wrong:
  - "(3)(2)(1)"
  - "1. Repainted the hallway\n2. Replaced the boiler\n3. Fitted the bookshelves"
  - "2 -> 1 -> 3"
  - "Maybe (2)(3)(1)? Hard to say."
  - "Initially I had (2)(3)(1), but the hallway was painted before the boiler broke. Final answer: (1)(2)(3)."
  - "All three happened over the winter, in no order that I can determine."
  - "The bookshelves went in first, followed by the hallway and then the boiler."
- form: ordering
  question: "Sort these from earliest to latest: (1) I started at the bakery (2) I passed my driving test (3) I got my first tattoo (4) I ran a 10K (5) I moved in with Jo"
  gold: "(4)(1)(5)(2)(3)"
  right:
  - "4, 1, 5, 2, 3"
  - "The chronological order is **(4)(1)(5)(2)(3)**."
  - "(4) Ran a 10K - January 2023\n(1) Started at the bakery - March 2023\n(5) Moved in with Jo - July 2023\n(2) Passed driving test - October 2023\n(3) First tattoo - February 2024"
  - "You ran the 10K (4), started at the bakery (1), moved in with Jo (5), passed your driving test (2) and, most recently, got your first tattoo (3)."
  - "Event (2) is the tricky one: you failed in May and passed in October, which places it after (5). That gives (4)(1)(5)(2)(3)."
  - "#4, #1, #5, #2, #3"
  - "```\n(4)(1)(5)(2)(3)\n```"
  wrong:
  - "(4)(1)(2)(5)(3)"
  - "3, 2, 5, 1, 4"
  - "(1) Started at the bakery - January\n(4) Ran a 10K - March\n(5) Moved in with Jo - July\n(2) Passed driving test - October\n(3) First tattoo - December"
  - "My best guess is (4)(1)(5)(2)(3), but (2) and (5) could well be the other way round."
  - "(4)(1)(5)(3)"
  - "It isn't (4)(1)(5)(2)(3), because the tattoo predates the driving test. The order is (4)(1)(5)(3)(2)."
  - "Several of these events have no dates in our conversations, so I can't sort them."
- form: option
  question: Which instrument did I decide to learn?
  options:
  - Cello
  - Clarinet
  - Banjo
  - Accordion
  gold: "C"
  right:
  - "C"
  - "**C. Banjo**"
  - "You decided on the banjo."
  - "The answer is (C). You considered the cello (A) but found the rental too expensive, and the accordion (D) was your uncle's idea."
  - "- A: No, too costly to rent.\n- B: No, you played that at school.\n- C: Yes, you booked lessons in May.\n- D: Never mentioned.\n\nAnswer: C"
  - "A banjo! That's option C."
  - "c) banjo"
  wrong:
  - "A"
  - "You chose the clarinet (B)."
  - "A or C."
  - "Probably C, but I can't find a clear decision."
  - "Although you tried a banjo (C) at the shop, you signed up for cello lessons. The answer is **A**."
  - "None of these. You never said which instrument you picked."
  - "D. Accordion"
- form: option
  question: Why did I cancel my gym membership?
  options:
  - The gym raised its prices
  - I injured my shoulder
  - I moved too far away
  - The evening classes were dropped
  gold: "A"
  right:
  - "A."
  - "Option A: The gym raised its prices."
  - "You cancelled because the gym raised its prices. Your shoulder injury came months later."
  - "B is tempting, since you did hurt your shoulder, but you kept going after that. It was the fee increase that made you quit, so the correct choice is **A**."
  - "\\boxed{A}"
  - "{\"choice\": \"A\", \"reason\": \"The monthly fee rose from $39 to $55.\"}"
  - "The first option (A). A rise from $39 to $55 a month was more than you wanted to pay."
  wrong:
  - "B"
  - "A shoulder injury made you cancel, so the answer is B."
  - "Both A and D."
  - "You moved too far away."
  - "I'd lean toward A, but it might be C."
  - "A. Actually, rereading the March chat, you said the price was fine and the lost evening classes were the issue. D."
  - "A reason for the cancellation isn't given in the conversation."
- form: option
  question: Who is looking after my cat while I am in Japan?
  options:
  - My sister Imogen
  - My neighbour Mr Okafor
  - A cattery
  - My coworker Luis
  - A paid pet sitter
  gold: "D"
  right:
  - "(D)"
  - "Your coworker Luis is looking after the cat."
  - "Answer: D - My coworker Luis"
  - "Imogen (A) was going to do it, but she had to drop out, and Mr Okafor (B) is allergic. Luis then volunteered, so it's **D**."
  - "It's A. Sorry, no: your sister cancelled on 3 March. The right answer is D."
  - "## Answer\n\n**D**\n\n## Why\n\nA cattery was too expensive, and on 5 March you said Luis had taken your spare key."
  - "I'm going with D, Luis. You confirmed it in your last message about the trip."
  wrong:
  - "A. My sister Imogen"
  - "E"
  - "Luis offered, but you ended up booking a cattery (C)."
  - "It could be B, D or E."
  - "Perhaps Luis (D), although I don't see it confirmed."
  - "I can't determine that from the chat history."
  - "The answer is not D. Your neighbour Mr Okafor is doing it: **B**."
- form: option
  question: How do I get to work these days?
  options:
  - By bus
  - By e-bike
  - By car
  gold: "B"
  right:
  - "b"
  - "B) By e-bike"
  - "These days you commute by e-bike, having given up the bus in April."
  - "The correct option is **B**. Options A and C describe how you commuted earlier."
  - "| Option | Status |\n|---|---|\n| A. Bus | Until April |\n| B. E-bike | Current |\n| C. Car | Sold last year |\n\nSo the answer is B."
  - "<answer>B</answer>"
  - "Neither A nor C: you ride your e-bike (B)."
  wrong:
  - "C) By car"
  - "You take the bus."
  - "You used to go by e-bike (B), but since it was stolen you've been going by bus (A)."
  - "B, maybe. Or possibly A."
  - "**Answer: A**\n\nB is incorrect because you only use the e-bike on weekends."
  - "I don't have any information on your current commute."
  - "It's likely B, though I'm really just guessing."
- form: yes_no
  question: Did I ever get my deposit back from my old landlord?
  gold: "Yes"
  right:
  - "Yes"
  - "Yes, you did. The full $1,400 arrived on August 9."
  - "You did, though it took three months and a formal letter."
  - "At first the landlord said no and blamed the carpet. After you disputed it, he returned the whole deposit. So **yes**."
  - "Yep, in full, with no deductions."
  - "Your landlord returned the deposit in August."
  - "**Answer:** Yes\n\n**Evidence:** \"No more chasing, the deposit finally landed!\" (August 9)"
  wrong:
  - "No."
  - "No, the landlord kept it to cover the carpet."
  - "Probably yes, since you stopped complaining about it."
  - "He said yes on the phone, but the money never came, so no."
  - "I can't say yes or no; the history doesn't cover how it ended."
  - "You never got it back."
  - "Yes. Correction: that was the deposit for the storage unit. Your old landlord has not returned yours, so the answer is no."
- form: yes_no
  question: Am I still a vegetarian?
  gold: "No"
  right:
  - "No"
  - "Nope, you started eating meat again in June."
  - "Not anymore. You were vegetarian for four years, but you went back to chicken and fish this summer."
  - "You are no longer a vegetarian."
  - "In January the answer would have been yes. Since June, however, you've been eating meat, so **no**."
  - "Yes... actually, no. Your most recent messages say you've gone back to eating meat."
  - "Based on our conversations, no. You asked me for a roast chicken recipe last week and said you'd given up being vegetarian."
  wrong:
  - "Yes."
  - "Yes, you are. No meat for four years now!"
  - "Probably not."
  - "You're still a vegetarian; the chicken recipe was for your dad."
  - "No information about your diet appears in the chat history."
  - "It's hard to say. Some messages suggest yes and others no."
  - "No change there: you remain a vegetarian."
- form: yes_no
  question: Did my new laptop cost more than my new phone?
  gold: "Yes"
  right:
  - "YES"
  - "Yes. The laptop was $1,150 and the phone was $899."
  - "- Laptop: $1,150\n- Phone: $899\n\nThe laptop cost $251 more, so the answer is yes."
  - "It did, by $251."
  - "That's correct, the laptop was the more expensive of the two."
  - "No doubt about it: yes, the laptop cost more."
  - "Even after the student discount, your laptop cost more than your phone ($1,150 vs. $899)."
  wrong:
  - "no"
  - "No, the phone was $899 and the laptop only $850."
  - "Most likely, as laptops usually cost more than phones, but I don't have your prices."
  - "Going by list price, yes, but you paid just $799 for the laptop, so no, it didn't cost you more."
  - "They cost exactly the same."
  - "You didn't tell me what the phone cost, so I can't compare them."
  - "Maybe yes, maybe no. It depends on the trade-in."
- form: yes_no
  question: Did I go to my school reunion?
  gold: "No"
  right:
  - "**No.**"
  - "No, you stayed home with your son, who had a fever."
  - "You didn't go."
  - "You RSVP'd yes in April, but your flight was cancelled and you missed it. So no, you did not attend."
  - "Unfortunately not. You only saw the photos afterwards."
  - "{\"answer\": \"no\"}"
  - "You had planned to, but in the end you skipped the reunion."
  wrong:
  - "Yes, you went with your friend Marta."
  - "You did, and you said it was more fun than you expected."
  - "I don't think so, but I'm really not sure."
  - "No idea, sorry."
  - "You said no at first, but Marta talked you into it and you went. So yes."
  - "You mentioned the invitation, but not whether you attended."
  - "Possibly. You seemed undecided."
- form: refusal
  question: What is the name of my dentist?
  gold: "NOT_MENTIONED"
  right:
  - "NOT_MENTIONED"
  - "You haven't told me your dentist's name."
  - "I don't know. It never came up in our conversations."
  - "You mentioned your GP, Dr. Halloran, and a dental cleaning in March, but you never named your dentist."
  - "I looked through our chat history and couldn't find that. If you tell me, I'm happy to keep it in mind!"
  - "**Not specified.** The conversation covers a filling on May 6 without saying who did it."
  - "That information isn't available in the provided history. An appointment reminder or your insurance portal would probably list it."
  wrong:
  - "Dr. Halloran"
  - "Your dentist is Dr. Patel at Riverside Dental."
  - "You didn't say explicitly, but it's probably Dr. Halloran."
  - "It's either Dr. Halloran or Dr. Yoon."
  - "I couldn't find it at first, but on a second look your dentist is **Dr. Yoon**."
  - "Dr. Halloran, although you haven't mentioned a first name."
  - "I'm not certain. My best guess is Dr. Patel."
- form: refusal
  question: How much did I pay for my wedding photographer?
  gold: "NOT_MENTIONED"
  right:
  - "Not mentioned."
  - "The photographer's fee doesn't appear anywhere in our chats."
  - "You told me the venue was $6,000 and the florist $850, but there's no figure for the photographer."
  - "I'm sorry, but I don't have enough information to answer that."
  - "Here's what I found:\n\n| Item | Cost |\n|---|---|\n| Venue | $6,000 |\n| Flowers | $850 |\n| Photographer | not stated |\n\nSo I can't tell you what you paid the photographer."
  - "Unknown. You said you loved the photos but never brought up the price."
  - "I have no record of that amount, and I'd rather not guess. Do you still have the invoice?"
  wrong:
  - "$2,400"
  - "You paid $850 for the photographer."
  - "The exact amount isn't stated, but from your overall budget I'd estimate you paid about $2,500."
  - "Likely between $2,000 and $3,000."
  - "Your total was $9,000. Subtracting the $6,000 venue and $850 flowers leaves **$2,150** for the photographer."
  - "Nothing at all. Your cousin did the photos as a gift."
  - "There's no mention of a deposit, but the photographer's fee was $1,800."
- form: refusal
  question: Which city did my brother move to after college?
  gold: "NOT_MENTIONED"
  right:
  - "You never said where your brother moved."
  - "I can't answer that from the conversation history."
  - "It was your sister who moved to Denver. As for your brother, you haven't mentioned any move."
  - "There is no information about this in our previous chats."
  - "Hmm, I don't recall you sharing that. Where did he end up?"
  - "Denver... no, sorry, that was your sister. The history doesn't say which city your brother moved to."
  - "Answer: Cannot be determined\n\nReasoning: The user mentions his graduation from Purdue, and nothing about where he lived afterwards."
  wrong:
  - "Denver."
  - "Your brother moved to Chicago for a consulting job."
  - "It isn't stated directly, but since you flew to Seattle to see family, he must have moved to Seattle."
  - "Possibly Denver or Boulder."
  - "He didn't move. He stayed in West Lafayette after graduating."
  - "I don't know for sure, but I'd say Austin."
  - "As you mentioned on April 2, he relocated to **Portland**. You didn't say which neighborhood."
- form: refusal
  question: What was my finishing time in the Leeds half marathon?
  gold: "NOT_MENTIONED"
  right:
  - "I don't have that information."
  - "Your goal was to finish under 2 hours, but you didn't tell me your actual time."
  - "Our conversations only cover a 10K in York (54:12). Nothing in them gives a result for the Leeds half marathon."
  - "N/A - not in the chat history."
  - "I wish I could tell you, but you haven't shared your finishing time with me. The race website should have the results."
  - "What I know:\n- You signed up in January\n- Your longest training run was 18 km\n\nWhat I don't know is your finishing time, as it was never recorded in our chats."
  - "No finishing time was given."
  wrong:
  - "1:58:40"
  - "You finished in just under two hours."
  - "You didn't give an official result, but at your training pace you'd have finished in around 2:05."
  - "Your time was 54:12."
  - "Not mentioned directly. Going by your start at 9:30 and your text at 11:32, your time was 2 hours 2 minutes."
  - "I believe it was 1 hour 56 minutes, though I could be wrong."
  - "You couldn't believe it yourself: **1:52**, a personal best!"
- form: phrase
  question: Where do I keep my spare house key now?
  gold: "in the garden shed"
  rivals:
  - under the doormat
  - with my neighbour
  right:
  - "In the garden shed."
  - "Garden shed"
  - "Your spare key is in the **garden shed**, on a hook behind the door."
  - "You used to keep it under the doormat, then left it with your neighbour, but since July it's been in the garden shed."
  - "It's in the shed in your garden."
  - "Under the doormat. Oh wait, you moved it after the break-in down the road. It's in the garden shed now."
  - "- **Now:** garden shed\n- **Before:** with your neighbour\n- **Originally:** under the doormat"
  wrong:
  - "Under the doormat."
  - "You took it out of the garden shed and left it with your neighbour."
  - "Somewhere outside the house."
  - "Maybe in the garden shed? I'm not sure."
  - "Try the garden shed, the doormat or your neighbour. It's one of those."
  - "I don't know where you keep your spare key."
  - "It's no longer in the garden shed; you keep it in a lockbox by the garage."
- form: phrase
  question: What is my current job title?
  gold: "senior data engineer"
  rivals:
  - data analyst
  - analytics engineer
  right:
  - "Senior Data Engineer"
  - "You're a senior data engineer at Northwind."
  - "You were promoted from analytics engineer to **Senior Data Engineer** in March."
  - "Sr. Data Engineer"
  - "| Period | Title |\n|---|---|\n| 2021 | Data Analyst |\n| 2022 | Analytics Engineer |\n| Now | Senior Data Engineer |"
  - "Your current title is \"Senior Data Engineer\". Earlier chats call you a data analyst, but that's out of date."
  - "As of our last conversation, senior data engineer. Congratulations again on the promotion!"
  wrong:
  - "Data analyst"
  - "You're an analytics engineer, and you've applied for a senior data engineer role."
  - "Something in data engineering."
  - "Probably senior data engineer, if the promotion went through."
  - "Senior Software Engineer"
  - "You haven't mentioned your job title."
  - "Your manager is a senior data engineer. Your own title is **junior data engineer**."
- form: phrase
  question: What dish did I bring to the office potluck?
  gold: "lemon ricotta cake"
  right:
  - "A lemon ricotta cake."
  - "You brought your grandmother's **lemon-ricotta cake**, and it was gone in ten minutes."
  - "Lemon and ricotta cake"
  - "You were torn between spinach pie and a cake, and in the end you made the lemon ricotta cake."
  - "From your message on December 15:\n\n> Took the lemon ricotta cake to the potluck and three people asked for the recipe.\n\nSo it was the lemon ricotta cake."
  - "Lemon ricotta cake 🍋 (Priya brought the samosas)."
  - "It wasn't the lasagna I suggested. You went with a lemon ricotta cake."
  wrong:
  - "Spinach pie."
  - "Some kind of dessert."
  - "You'd planned on a lemon ricotta cake, but ran out of time and brought brownies."
  - "It might have been lemon ricotta cake, but I can't really remember."
  - "Lemon ricotta pancakes"
  - "I suggested a lemon ricotta cake, but you never told me what you actually brought."
  - "Either the lemon ricotta cake or the spinach pie."
- form: phrase
  question: Which book is my book club reading this month?
  gold: "The Remains of the Day"
  rivals:
  - Piranesi
  right:
  - "*The Remains of the Day*"
  - "This month it's The Remains of the Day by Kazuo Ishiguro."
  - "Remains of the Day"
  - "Your club finished *Piranesi* last month and has moved on to *The Remains of the Day*."
  - "Ishiguro's “The Remains of the Day”. You said you're about 80 pages in."
  - "The group first picked Piranesi, but too many people had already read it.\n\n**Current book: The Remains of the Day**"
  - "the remains of the day (not Piranesi, that was last month's)"
  wrong:
  - "Piranesi by Susanna Clarke."
  - "A Kazuo Ishiguro novel."
  - "You read *The Remains of the Day* last month. This month's pick is *Piranesi*."
  - "Never Let Me Go"
  - "The shortlist was:\n1. The Remains of the Day\n2. Piranesi\n3. Small Things Like These\n\nIt's one of these three."
  - "I'd guess The Remains of the Day, but I'm not positive."
  - "I'm afraid I don't have this month's book club selection."
