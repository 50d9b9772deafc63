# Model-written, model-labelled answers.
- form: money
  question: How much did I spend on concert tickets this year?
  gold: $294
  right:
  - "$294"
  - "$294.00"
  - "You've spent 294 dollars on concert tickets this year."
  - "| Concert | Price |\n|---|---|\n| Jazz night | $45 |\n| Arena show | $160 |\n| Folk festival | $89 |\n| **Total** | **$294** |"
  - "You spent **$294** in total ($45 + $160 + $89)."
  - "There are four ticket screenshots, for $45, $160, $89 and $70. The $70 ticket was a gift from your brother, so I left it out. Your own spending was $294."
  - "Two hundred ninety-four dollars"
  - "Total: $364. Hmm, wait, the $70 ticket wasn't one you paid for. Corrected total: $294."
  wrong:
  - "$364"
  - "You spent $205 on concert tickets, $45 for the jazz night and $160 for the arena show."
  - "Nearly $300."
  - "The tickets were $294 before fees. With $38 in booking fees, you spent **$332** in total."
  - "$45, $160, $89"
  - "Roughly $294, based on what I can see."
  - "I don't have enough details about your ticket purchases to give a total."
  - "Adding them up: $45 + $160 + $89 = $284.\n\n**Answer: $284**"
- form: money
  question: What is my monthly rent now?
  gold: £1,275
  right:
  - "£1,275"
  - "£1275 per month"
  - "Your rent is now £1,275 a month, up from £1,150."
  - "1,275 GBP"
  - "The letter from your landlord proposed £1,325, but you later agreed on **£1,275**."
  - "As of the renewal in October, you pay 1,275 pounds monthly."
  - "Previous rent: £1,150\nIncrease: £125\nCurrent rent: £1,275"
  - "It's £1,275 pcm, not including the £140 council tax."
  wrong:
  - "£1,150"
  - "Your monthly rent is **£1,325**, according to the landlord's letter."
  - "It went up from £1,275 to £1,400 in October."
  - "Over £1,200 a month."
  - "I've seen both £1,150 and £1,275, and I can't tell which is current."
  - "$1,275"
  - "Your rent went up recently, and you weren't happy about it."
  - "Presumably £1,275, if the landlord accepted your offer."
- form: integer
  question: How many different museums did I visit in Madrid?
  gold: "5"
  right:
  - "5"
  - "five"
  - "You visited five museums during your 8 days in Madrid."
  - "You visited **5** museums:\n\n1. Prado\n2. Reina Sofía\n3. Thyssen\n4. Sorolla\n5. Naval Museum"
  - "There are 6 museum tickets in your photos, but two are for the Prado. That makes 5 different museums."
  - "Two on Monday, one on Wednesday and two on Friday, for a total of five."
  - "The final answer is $\\boxed{5}$"
  wrong:
  - "6"
  - "You visited three museums: the Prado, the Reina Sofía and the Thyssen."
  - "About five."
  - "You had 5 on your list but only made it to 4."
  - "Four to six museums."
  - "You visited a number of museums while you were there."
  - "The conversation doesn't say how many museums you went to."
- form: integer
  question: How many guests came to my dad's retirement party?
  gold: "42"
  right:
  - "42"
  - "Forty-two guests came."
  - "You invited 50 people and **42** of them came."
  - "42 guests (35 adults and 7 children)."
  - "You had 45 RSVPs, and then told me three people dropped out on the day. 45 - 3 = 42, so there were 42 guests."
  - "In your message on June 9 you said that 42 people showed up to celebrate his 30 years at the company."
  wrong:
  - "50"
  - "There were 45 guests at the party."
  - "Around 40 people."
  - "42 people said yes, but only 38 actually came."
  - "Probably 42."
  - "I count 12 people in the group photo, so the answer is **12**."
- form: integer
  question: How many of my tomato seedlings survived the frost?
  gold: "2"
  right:
  - "2"
  - "Only two."
  - "Two of your eight seedlings survived the frost."
  - "You planted 8 and lost 6, leaving 2."
  - "Three survived. Actually, you said the next day that one more had wilted, so the answer is two."
  - "**2 seedlings** made it, the ones closest to the wall."
  wrong:
  - "8"
  - "None of them survived."
  - "You lost 2, so 6 survived."
  - "Two or three."
  - "Just a few."
  - "I'm unable to tell from the photo how many are still alive."
- form: date
  question: When did I drop my laptop off for repair?
  gold: 2025/01/28
  right:
  - "2025/01/28"
  - "January 28, 2025"
  - "You dropped it off on 28 Jan 2025 and got it back on 4 Feb 2025."
  - "The repair ticket is dated **01/28/2025**."
  - "On January 30, 2025 you said you'd taken it in \"two days ago\". Counting back gives January 28, 2025."
  - "28.01.2025"
  - "Tuesday, January 28th, 2025, the day after the screen cracked."
  - "```json\n{\"answer\": \"2025-01-28\"}\n```"
  wrong:
  - "2025/02/04"
  - "January 28, 2024"
  - "Toward the end of January."
  - "The screen cracked on January 28, 2025, and you took it to the shop on January 30, 2025."
  - "On or around 2025/01/28."
  - "Sometime between January 27 and January 30, 2025."
  - "I couldn't find the date you dropped off the laptop."
  - "Based on the timestamp of that conversation, you dropped it off on **January 30, 2025**."
- form: date
  question: What was the date of my cousin's wedding?
  gold: 2023/07/15
  right:
  - "2023-07-15"
  - "15 July 2023"
  - "Your cousin got married on Saturday, July 15, 2023."
  - "The invitation gives the date as the fifteenth of July, 2023."
  - "**July 15, 2023**\n\nThe save-the-date said June 24, but the venue changed and the wedding was postponed."
  - "2023/7/15"
  - "Let me check. The RSVP deadline was 2023/06/01, you flew out on 2023/07/13, and the ceremony was two days later. So the wedding was on 2023/07/15."
  - "Jul 15, 2023, at the vineyard."
  wrong:
  - "June 24, 2023"
  - "July 2023"
  - "The wedding was on 2023/07/16."
  - "Perhaps July 15, 2023, since you were travelling that weekend."
  - "The rehearsal dinner was on July 15, 2023, and the wedding was the following day."
  - "Possible dates:\n- 2023/06/24\n- 2023/07/15\n- 2023/07/22"
  - "It was last summer, on a Saturday."
  - "2023/07/15. Sorry, I misread the invitation. It says 2023/07/25."
- form: time
  question: What time did my flight to Toronto depart?
  gold: "09:30"
  right:
  - "09:30"
  - "9:30 AM"
  - "Your flight departed at 9:30 a.m. from gate B12."
  - "Boarding began at 8:50, and the flight left at **9:30 AM**."
  - "Half past nine in the morning."
  - "From your boarding pass:\n- Flight: AC 857\n- Boarding: 08:50\n- Departure: 09:30"
  - "9.30am"
  - "It left at 9:30 AM local time and landed in Toronto at 12:15 PM."
  wrong:
  - "8:50 AM"
  - "9:30 PM"
  - "It was a morning flight."
  - "It was scheduled for 9:30 AM but was delayed and departed at 11:05 AM."
  - "Approximately 9:30."
  - "Your flight to Toronto departed at **10:30**."
  - "The departure time is cut off in the boarding pass photo, so I can't tell."
  - "Either 8:50 or 9:30 AM."
- form: time
  question: What time does my choir rehearsal start now?
  gold: "20:00"
  right:
  - "20:00"
  - "8 PM"
  - "Rehearsal now starts at 8:00 p.m. on Thursdays."
  - "Eight o'clock in the evening."
  - "It starts at **8pm** now, instead of 7:30pm."
  - "7:30 PM. Wait, the director pushed it back by half an hour in March, so it's 8:00 PM."
  - "According to the new schedule you photographed, it begins at 20:00 and finishes at 21:45."
  - "I think it's 8:00 PM."
  wrong:
  - "7:30 PM"
  - "Your choir rehearsal starts at 19:00."
  - "Thursday evenings."
  - "It now starts at 6:30 PM and ends at 8:00 PM."
  - "8ish"
  - "Maybe 8 PM, but you should check with the director."
  - "It was moved from 8 PM to **8:30 PM**."
  - "I don't have the new rehearsal time."
- form: ordering
  question: "Sort my purchases from first to last: (1) air fryer (2) road bike (3) headphones (4) standing desk (5) camera"
  gold: (4)(1)(5)(3)(2)
  right:
  - "(4)(1)(5)(3)(2)"
  - "4,1,5,3,2"
  - "You bought them in this order: **(4)(1)(5)(3)(2)**"
  - "Here's the timeline:\n\n- **(4)** Standing desk – January 9\n- **(1)** Air fryer – March 2\n- **(5)** Camera – May 18\n- **(3)** Headphones – July 11\n- **(2)** Road bike – October 1"
  - "(4) → (1) → (5) → (3) → (2)"
  - "<think>Air fryer (1) March, bike (2) October, headphones (3) July, desk (4) January, camera (5) May.</think>\n(4)(1)(5)(3)(2)"
  - "4, then 1, then 5, then 3, and lastly 2."
  - "Standing desk (4), air fryer (1), camera (5), headphones (3), road bike (2)."
  wrong:
  - "(4)(1)(3)(5)(2)"
  - "(2)(3)(5)(1)(4)"
  - "4, 1, 5"
  - "1. Air fryer (1)\n2. Standing desk (4)\n3. Camera (5)\n4. Headphones (3)\n5. Road bike (2)"
  - "My best guess is maybe (4)(1)(5)(3)(2), but several receipts have no date."
  - "(4)(1)(5)(3)(2)\n\nWait, the bike was ordered in June, before the headphones. The correct order is (4)(1)(5)(2)(3)."
  - "The history doesn't give purchase dates for all five items."
  - "Sorted by date, the answer is (1)(2)(3)(4)(5)."
- form: ordering
  question: "In what order did I visit these places? (1) Hanoi (2) Bangkok (3) Siem Reap (4) Luang Prabang"
  gold: (2)(4)(1)(3)
  right:
  - "(2)(4)(1)(3)"
  - "2 4 1 3"
  - "(2) Bangkok → (4) Luang Prabang → (1) Hanoi → (3) Siem Reap"
  - "You started in Bangkok (2), travelled on to Luang Prabang (4), flew to Hanoi (1) and ended the trip in Siem Reap (3)."
  - "Your draft itinerary was (2)(3)(1)(4), but the photos show that you changed the route.\n\n**Final answer: (2)(4)(1)(3)**"
  - "Order: 2 > 4 > 1 > 3"
  - "`(2)(4)(1)(3)`"
  - "The correct sequence is 2, 4, 1, 3, based on the photos from November 3, 9, 14 and 21."
  wrong:
  - "(2)(3)(1)(4)"
  - "2 → 1 → 4 → 3"
  - "You went to Hanoi (1) first, then Luang Prabang (4), Bangkok (2) and Siem Reap (3)."
  - "(2)(4)(1)(3) or (2)(1)(4)(3)"
  - "You visited all four places during your November trip."
  - "(2)(4)(3)"
  - "Possibly 2, 4, 1, 3."
  - "You posted the photos in the order (2)(4)(1)(3), but you visited the places in the order (2)(1)(4)(3)."
- form: option
  question: "Which happened first? A. I joined the gym B. I sprained my ankle"
  gold: B
  options: [I joined the gym, I sprained my ankle]
  right:
  - "B"
  - "Answer: B"
  - "B. I sprained my ankle"
  - "You sprained your ankle first."
  - "**B** — the sprain was on February 4, and you didn't join the gym until April."
  - "Event A took place on 2024/04/10. Event B took place on 2024/02/04. Since February is before April, B happened first."
  - "You sprained your ankle before you joined the gym."
  - "I think it's option (B)."
  wrong:
  - "A"
  - "You joined the gym first."
  - "**A. I joined the gym**\n\nYou signed up in January, and the sprain (B) came a month later."
  - "B happened after A."
  - "Most likely B, but neither event has a clear date."
  - "They happened in the same week, so I can't say which came first."
  - "B. Actually, no, the membership card is dated January, so A."
  - "Insufficient information"
- form: option
  question: "How did I feel after the presentation? A. Embarrassed B. Angry C. Indifferent D. Relieved"
  gold: D
  options: [Embarrassed, Angry, Indifferent, Relieved]
  right:
  - "D"
  - "D) Relieved"
  - "Relieved."
  - "You felt relieved (D). You said it was a huge weight off your shoulders."
  - "Although you were briefly embarrassed when the slides froze, your message afterwards was all about being glad it was over. The best answer is **D**."
  - "The answer is: D"
  - "A, B and C don't match anything you said, which leaves D."
  - "<answer>D</answer>"
  wrong:
  - "A."
  - "You felt embarrassed because the slides froze."
  - "A and D"
  - "You expected to feel relieved, but you ended up angry at your manager. **B**"
  - "Maybe D?"
  - "You had mixed feelings about it."
  - "The correct answer is C. Indifferent."
  - "As an AI, I can't know how you felt after the presentation."
- form: yes_no
  question: Is the sofa in my latest living room photo the one I ordered in spring?
  gold: "Yes"
  right:
  - "yes"
  - "Yes, it's the same mustard three-seater."
  - "**Yes**, it matches the order confirmation from April. No other sofa appears in your photos."
  - "It is. The colour and the wooden legs both match."
  - "I compared the product screenshot with the latest photo. The fabric, arms and legs are identical. So yes, it's the one you ordered."
  - "Correct, that's the sofa you ordered in spring."
  - "Answer: Yes."
  - "True"
  wrong:
  - "no"
  - "No, you returned that one and bought a grey sectional."
  - "It's a different sofa."
  - "It could be, but I can't confirm it from the photo."
  - "Possibly, yes. They look similar."
  - "At first I'd have said yes, but the legs are metal rather than wood. Answer: No"
  - "The photo shows a sofa, a rug and a floor lamp."
  - "I don't have a record of a sofa order."
- form: yes_no
  question: Do I still work at the bakery?
  gold: "No"
  right:
  - "No"
  - "No, you left in June for a job at the library."
  - "Not anymore. Your last shift was on June 14."
  - "You no longer work at the bakery."
  - "**No.** You still go there for bread, but you quit in the summer."
  - "Earlier conversations suggest yes, but in the most recent one you describe your new library job. The answer is no."
  - "According to your latest messages, no."
  - "No, you don't."
  wrong:
  - "Yes"
  - "Yes, you work the early shift there."
  - "You still work there, though no longer on weekends."
  - "There's no information about whether you still work there."
  - "Maybe not, since you were applying for other jobs."
  - "As far as I know, yes. You haven't mentioned leaving."
  - "I'm not sure."
  - "You thought about quitting but decided not to, so **yes**."
- form: refusal
  question: What score did I get on my driving theory test?
  gold: NOT_MENTIONED
  right:
  - "Insufficient information."
  - "You told me you passed, but you never shared your score."
  - "I don't see your theory test score anywhere in our chat history."
  - "The score is not stated."
  - "Unfortunately, I'm unable to answer that. Neither your messages nor your photos include the result."
  - "You mentioned getting 44/50 on a practice test, but there's no information about your score on the real one."
  - "No idea, sorry. That hasn't come up in our conversations."
  - "**Answer:** Not specified in the conversation."
  wrong:
  - "47/50"
  - "You scored 44 out of 50."
  - "You didn't give the exact score, but it was probably around 45."
  - "You passed with flying colours!"
  - "I can't find the official result. Going by your practice tests, I'd guess 44."
  - "**92%**, according to the results letter you photographed."
  - "Somewhere between 43 and 50."
  - "You got 48 on the multiple-choice section. The hazard perception score wasn't mentioned."
- form: refusal
  question: What brand was the watch my grandfather gave me?
  gold: NOT_MENTIONED
  right:
  - "I don't know."
  - "The brand of the watch was never mentioned."
  - "I can't find anything about a watch from your grandfather in our previous conversations."
  - "There isn't enough information to identify the brand. The photo only shows the back of the watch and its leather strap."
  - "Unanswerable"
  - "You haven't shared that with me. Do you have a picture of the dial? I'd be happy to help identify it."
  - "We talked about your grandfather's fountain pen and his record collection, but nothing in the history says what brand the watch was."
  - "No information available."
  wrong:
  - "Omega"
  - "Your grandfather gave you a vintage Seiko."
  - "The brand isn't mentioned, but it looks like a Rolex."
  - "It was a Swiss brand, possibly Tissot or Longines."
  - "Insufficient information. Actually, wait, the dial in the second photo says Timex. Answer: Timex"
  - "A gold watch with a brown leather strap."
  - "I don't know the model, but the brand was **Citizen**."
  - "If I had to guess, Casio."
- form: phrase
  question: Which city does my brother live in now?
  gold: Rotterdam
  rivals: [Leeds, Berlin]
  right:
  - "Rotterdam"
  - "Your brother lives in Rotterdam, in the Netherlands."
  - "He moved from Berlin to **Rotterdam** last autumn."
  - "Rotterdam (previously Leeds, then Berlin)."
  - "Here's what you've told me:\n- 2021: Leeds\n- 2022: Berlin\n- October 2024: Rotterdam\n\nSo he now lives in Rotterdam."
  - "He's no longer in Berlin. He's in Rotterdam now."
  - "I think he's in Rotterdam."
  wrong:
  - "Berlin"
  - "Your brother currently lives in Leeds."
  - "Somewhere in the Netherlands."
  - "He had a job offer in Rotterdam but chose to stay in Berlin."
  - "Berlin or Rotterdam"
  - "Probably Rotterdam, if the move went ahead."
  - "I don't know where your brother lives at the moment."
- form: phrase
  question: What kind of cake did I bake for Noor's birthday?
  gold: carrot cake
  rivals: [cheesecake]
  right:
  - "Carrot cake"
  - "You baked a carrot cake with cream cheese frosting."
  - "A two-layer **carrot cake**, topped with walnuts 🎂"
  - "You were going to make a cheesecake, but went with carrot cake because it's Noor's favourite."
  - "Carrot."
  - "Cheesecake. Oops, that one was for your anniversary. For Noor you made a carrot cake."
  wrong:
  - "Chocolate cake"
  - "You made a lemon cheesecake for Noor."
  - "A homemade birthday cake with white frosting."
  - "Noor doesn't like carrot cake, so you baked a cheesecake."
  - "It might be carrot cake, spice cake or banana cake."
  - "The type of cake wasn't specified."
- form: phrase
  question: What was on the windowsill in the photo of my study?
  gold: a brass telescope
  right:
  - "A brass telescope"
  - "brass telescope"
  - "There was a brass telescope on the windowsill."
  - "In the photo you shared on March 8, a small **brass telescope** is sitting on the windowsill, to the left of your desk."
  - "Your brass telescope, the one from the flea market."
  - "A telescope made of brass."
  wrong:
  - "A potted cactus"
  - "A brass candlestick."
  - "Some kind of decorative object."
  - "The windowsill had a stack of books on it; the brass telescope was on the desk."
  - "Perhaps a brass telescope or a lamp, it's hard to make out."
  - "I can't see a photo of your study in our conversation."
