# Model-written, model-labelled answers, written without sight of the rules.
- form: money
  question: How much have I paid the vet for Biscuit altogether?
  gold: "$638.40"
  right:
  - "$638.40"
  - "638.4"
  - "Altogether, you've paid the vet **$638.40** for Biscuit's care."
  - "I found three vet bills in our conversations:\n\n1. **Check-up (Feb 6):** $85.00\n2. **Dental cleaning (Apr 18):** $420.00\n3. **Ear infection (Jul 1):** $133.40\n\n**Total: $638.40**"
  - "Biscuit's vet bills add up to $638.40. The biggest one was the $420 dental cleaning in April."
  - "$85 + $420 = $505. Wait, there's also the $133.40 invoice in the July photo, which brings it to $638.40."
  - "USD 638.40"
  - "| Visit | Cost |\n|---|---|\n| Check-up | $85.00 |\n| Dental | $420.00 |\n| Ear infection | $133.40 |\n| **Total** | **$638.40** |"
  - "Based on the invoices you shared, you paid $638.40 over 3 visits. Let me know if you'd like a breakdown!"
  wrong:
  - "$505.00"
  - "You've paid the vet a total of $683.40 for Biscuit."
  - "About $640."
  - "Here are the bills I found:\n\n- Check-up: $85.00\n- Dental cleaning: $420.00\n\nThat makes **$505.00** in total."
  - "I'm sorry, but the amounts on the invoices aren't legible, so I can't give you a total."
  - "The three visits come to $638.40. Adding the $46 you paid the vet for flea tablets, the total is $684.40."
  - "Probably $638.40, but I may be missing a visit."
  - "Somewhere between $600 and $700."
- form: money
  question: What did I pay for the second-hand piano?
  gold: "$1,250.00"
  right:
  - "$1,250"
  - "1250 dollars"
  - "You paid $1250.00 for the piano."
  - "The seller was asking $1,500, but you talked her down to **$1,250**."
  - "One thousand two hundred and fifty dollars."
  - "The handwritten receipt you photographed on March 9 shows $1,250.00. Delivery was a separate $180."
  - "The listing price was $1,500 and you mentioned getting $250 off.\n\n$1,500 - $250 = $1,250\n\nAnswer: $1,250"
  - "You got the Yamaha upright for $1,250, which was comfortably under your $2,000 budget."
  wrong:
  - "$1,500"
  - "You paid $125.00 for the piano."
  - "It was listed at $1,250, but you ended up paying $1,100."
  - "A little over a thousand dollars."
  - "It may have been $1,250 or $1,500; both figures come up in the chat."
  - "You paid **$1,430** for the second-hand piano."
  - "You mentioned buying a used piano, but I don't see the price anywhere."
  - "$1,250. Sorry, that was your original offer. The price you actually paid was $1,350."
  - "Used upright pianos typically cost $800-$3,000, depending on condition."
- form: integer
  question: How many concerts did I go to this year?
  gold: "7"
  right:
  - "7"
  - "Seven concerts."
  - "You went to **7 concerts** in 2024."
  - "You had tickets for 8 shows but missed the one in May because of the flu, so you attended 7."
  - "Let me count them by month:\n- January: 1\n- March: 2\n- June: 3\n- October: 1\n\n1 + 2 + 3 + 1 = 7 concerts"
  - "I count seven, including the two jazz nights you went to with Priya."
  wrong:
  - "6"
  - "You attended eight concerts this year."
  - "At least 7, judging from the ticket stubs."
  - "You bought tickets to 7 concerts but only made it to 5 of them."
  - "You went to quite a few concerts this year, mostly jazz and indie rock."
  - "Six or seven, depending on whether the festival counts."
- form: integer
  question: How many days passed between my job interview and the offer?
  gold: "23"
  right:
  - "23 days"
  - "Twenty-three days."
  - "The interview was on April 8 and the offer arrived on May 1, so 23 days passed."
  - "**23 days** (2024/04/08 to 2024/05/01)"
  - "April 8 to April 30 is 22 days, plus 1 day in May.\n\n$$22 + 1 = \\boxed{23}$$"
  - "You waited 23 days for the offer, even though the recruiter had promised a reply within 10."
  wrong:
  - "24 days"
  - "About three weeks."
  - "Your interview was on April 8 and the offer came on April 23, so 15 days passed."
  - "23 days... actually, I used the phone screen date by mistake. Counting from the interview, it's 16 days."
  - "I can see when the interview took place, but not when you received the offer."
- form: integer
  question: How many tomato plants are on my balcony now?
  gold: "12"
  right:
  - "12."
  - "There are twelve tomato plants on your balcony now."
  - "You started with 15 and gave 3 to your neighbour, leaving 12."
  - "Your latest photo shows **12** tomato plants, arranged in two rows of six."
  - "You currently have 12 (up from 9 in April)."
  wrong:
  - "15"
  - "You had 12 in May, but two died in the heatwave, so now you have 10."
  - "It looks like 10-12 plants."
  - "Maybe 12? The photo is rather blurry."
  - "There are **9** tomato plants on your balcony."
  - "I'm unable to count the plants from the images provided."
- form: date
  question: When did I pick up the keys to the new flat?
  gold: "2023/11/17"
  right:
  - "2023/11/17"
  - "November 17, 2023"
  - "You picked up the keys on Friday, 17 November 2023."
  - "17/11/2023"
  - "You signed the lease on November 3, 2023 and collected the keys on **November 17, 2023**."
  - "On 2023/11/20 you wrote that you had got the keys \"last Friday\". That message was sent on a Monday, so the date is 2023/11/17."
  - "The 17th of November, 2023."
  - "**Date:** 2023-11-17\n\nYou sent a photo of the keys on the kitchen counter that same afternoon."
  - "Nov 17, 2023, the day before the movers came."
  wrong:
  - "2023/11/20"
  - "You picked up the keys on November 3, 2023."
  - "In mid-November 2023."
  - "Around November 17, 2023."
  - "The handover was scheduled for November 17, 2023, but the agent postponed it and you got the keys on November 21, 2023."
  - "**November 17, 2024**"
  - "You told me about the move, but I can't find the date you got the keys."
  - "Either November 16 or November 17, 2023."
- form: date
  question: On what date did I run the half marathon?
  gold: "2024/04/28"
  right:
  - "2024-04-28"
  - "04/28/2024"
  - "You ran the half marathon on April 28th, 2024, finishing in 2:04:31."
  - "The race bib in your photo is dated 28 Apr 2024."
  - "April 21, 2024. Correction: that was your last long training run. The race itself was on April 28, 2024."
  - "You registered on January 14, 2024, trained for 15 weeks, and shared your medal photo the day after the race, on April 29.\n\n**Answer:** 2024/04/28"
  - "It was on Sunday, April 28, 2024. Congratulations again on finishing!"
  - "28.04.2024"
  wrong:
  - "2024/04/29"
  - "You ran it last spring."
  - "The half marathon was on **March 28, 2024**."
  - "You posted the medal on April 28, 2024 and said the race was the day before, so it was April 27, 2024."
  - "Probably April 28, 2024, though you never gave the date outright."
  - "April 2024"
  - "Sometime between April 21 and April 29, 2024."
  - "I don't have access to your race history."
  - "Possible dates:\n- 2024/04/21\n- 2024/04/28\n- 2024/05/05"
- form: time
  question: What time is my dentist appointment?
  gold: "14:30"
  right:
  - "14:30"
  - "2:30 PM"
  - "Your dentist appointment is at 2:30pm on Tuesday."
  - "It was moved from 11:00 AM to **2:30 PM**."
  - "Half past two in the afternoon."
  - "The reminder card in your photo says 14:30 (2:30 p.m.)."
  - "It's at 2:30 PM, and they asked you to arrive 10 minutes early."
  - "You first booked 11:00, then rescheduled because of a meeting. The newest confirmation shows 14:30.\n\nAnswer: 14:30"
  wrong:
  - "11:00 AM"
  - "Your appointment is at 3:30 PM."
  - "In the early afternoon."
  - "It was originally at 2:30 PM, but you rescheduled it to 4:00 PM."
  - "Around 2 or 2:30 PM."
  - "02:30 AM"
  - "I can't see a time on the card. You may want to call the clinic to confirm."
  - "It might be at 14:30, but I'm not certain."
- form: time
  question: What time did the station clock show in the photo I sent from Porto?
  gold: "07:10"
  right:
  - "7:10 AM"
  - "07:10"
  - "The clock showed 7:10 in the morning."
  - "Ten past seven in the morning."
  - "The hour hand is just past the 7 and the minute hand is on the 2, so it reads **7:10 a.m.**"
  - "It showed 07:10, twenty minutes before your 07:30 train."
  - "7.10am"
  - "In your photo from São Bento station on June 4, the clock reads 7:10 AM."
  wrong:
  - "2:35"
  - "7:10 PM"
  - "The station clock showed 8:10 AM."
  - "Just after seven."
  - "Your train was due at 07:10, and the clock in the photo shows 06:52."
  - "Between 7:00 and 7:15 AM."
  - "The clock face is too small to read in that image."
  - "Approximately 7:10 AM."
- form: ordering
  question: "Put these in the order they happened: (1) bought the bike (2) started pottery (3) visited Grandma (4) got promoted"
  gold: (3)(1)(4)(2)
  right:
  - "(3)(1)(4)(2)"
  - "3, 1, 4, 2"
  - "The order is (3), (1), (4), (2)."
  - "1. Visited Grandma (3)\n2. Bought the bike (1)\n3. Got promoted (4)\n4. Started pottery (2)"
  - "Dates from the chat:\n(1) bike: March 10\n(2) pottery: August 2\n(3) Grandma: January 21\n(4) promotion: June 5\n\nChronological order: **(3)(1)(4)(2)**"
  - "You first visited Grandma (3), then bought the bike (1), then got promoted (4), and finally started pottery (2)."
  - "3 -> 1 -> 4 -> 2"
  - "(3)(4)(1)(2). Wait, the bike receipt is from March, before the promotion. So it should be (3)(1)(4)(2)."
  wrong:
  - "(1)(3)(4)(2)"
  - "3, 1, 2, 4"
  - "From earliest to latest: **(2)(4)(1)(3)**"
  - "1. Bought the bike (1)\n2. Visited Grandma (3)\n3. Started pottery (2)\n4. Got promoted (4)"
  - "Either (3)(1)(4)(2) or (3)(4)(1)(2), since the bike purchase has no date."
  - "You mentioned them in the order (3)(1)(4)(2), but they actually happened in the order (1)(3)(4)(2)."
  - "I can't put these in order without dates for each event."
  - "(3)(1)(4)"
- form: ordering
  question: Sort these seven renovation steps from earliest to latest.
  gold: (4)(7)(2)(5)(1)(3)(6)
  right:
  - "(4)(7)(2)(5)(1)(3)(6)"
  - "(4) (7) (2) (5) (1) (3) (6)"
  - "4,7,2,5,1,3,6"
  - "Based on when you shared each photo, the sequence is:\n\n**(4) → (7) → (2) → (5) → (1) → (3) → (6)**"
  - "(4)(7)(2)(5)(1)(3)(6)\n\nThe demolition (4) came first in February, and the painting (6) wrapped things up in July."
  - "- **(4)** Demolition, Feb 3\n- **(7)** Plumbing, Feb 24\n- **(2)** Wiring, Mar 15\n- **(5)** Plastering, Apr 6\n- **(1)** Flooring, May 11\n- **(3)** Cabinets, Jun 8\n- **(6)** Painting, Jul 13"
  - "```\n(4)(7)(2)(5)(1)(3)(6)\n```"
  - "Steps (7) and (2) are close together, but the plumber came before the electrician. Final answer: 4-7-2-5-1-3-6"
  wrong:
  - "(4)(2)(7)(5)(1)(3)(6)"
  - "(1)(2)(3)(4)(5)(6)(7)"
  - "The correct sequence is 4, 7, 2, 5, 3, 1, 6."
  - "(4)(7)(2)(1)(3)(6)"
  - "Maybe (4)(7)(2)(5)(1)(3)(6), but several steps are undated, so that's only a guess."
  - "Demolition came first and painting came last, with the rest in between."
  - "My first pass gives (4)(7)(2)(5)(1)(3)(6), but the painting photo predates the cabinets.\n\n**Answer: (4)(7)(2)(5)(1)(6)(3)**"
  - "Insufficient information"
- form: option
  question: "Which took longer? A. Knitting the sweater B. Building the bookshelf"
  gold: A
  options: [Knitting the sweater, Building the bookshelf]
  right:
  - "A"
  - "**A. Knitting the sweater**"
  - "Knitting the sweater took longer."
  - "The bookshelf took 9 days, while the sweater took 6 weeks. So the answer is A."
  - "Option A"
  - "A) Knitting the sweater. You worked on it from October to December, whereas the bookshelf was done in two weekends."
  - "Let's compare:\n\n- **A (sweater):** Oct 20 to Dec 1 = 42 days\n- **B (bookshelf):** Mar 2 to Mar 11 = 9 days\n\n**A** took longer."
  - "Knitting the sweater took much longer than building the bookshelf."
  - "B. Hmm, no, I mixed up the start dates. It's A."
  wrong:
  - "B"
  - "B. Building the bookshelf"
  - "Building the bookshelf took longer than knitting the sweater."
  - "A took 2 weeks and B took 5 weeks.\n\nAnswer: B"
  - "They both took about a month."
  - "Probably A, although you never said when you finished it."
  - "I can't tell whether A or B took longer from what you've shared."
  - "A look at the dates shows that the bookshelf took longer, so B."
- form: option
  question: "Where did I leave the spare key? A. Under the flowerpot B. In the garage C. With my neighbour D. In the mailbox"
  gold: C
  options: [Under the flowerpot, In the garage, With my neighbour, In the mailbox]
  right:
  - "C"
  - "(C)"
  - "The answer is C: With my neighbour."
  - "You left it with your neighbour."
  - "**C.** You used to keep it under the flowerpot, but in June you handed it to your neighbour."
  - "A is out of date, and you never mentioned B or D. That leaves C."
  - "{\"answer\": \"C\"}"
  - "I think it's C, with your neighbour, based on your message from June 12."
  wrong:
  - "A"
  - "D. In the mailbox"
  - "You left the spare key in the garage."
  - "A or C"
  - "You considered leaving it with your neighbour (C), but in the end you put it under the flowerpot (A)."
  - "None of these options is mentioned in our conversation."
  - "The correct answer is **B**."
  - "It could be C, but I don't really remember."
  - "Somewhere near the house."
- form: yes_no
  question: Did I finish the online Spanish course before my trip to Mexico?
  gold: "Yes"
  right:
  - "Yes"
  - "Yes, you did."
  - "**Yes.** You completed the course on May 3 and flew to Mexico on May 20."
  - "The certificate is dated May 3, and your flight wasn't until May 20. So yes, you finished it first."
  - "You did, with 17 days to spare."
  - "Yep! You even said you had no trouble ordering food once you got there."
  - "Course completed: 2024/05/03\nTrip started: 2024/05/20\n\nAnswer: Yes"
  - "You finished the Spanish course before you left for Mexico."
  wrong:
  - "No"
  - "No, you still had two modules left when you flew out."
  - "You didn't finish it until after the trip."
  - "Probably yes, but you never confirmed it."
  - "I don't have enough information to say yes or no."
  - "Yes. Actually, no: the certificate is dated June, after you got back."
  - "You mentioned taking a Spanish course and planning a trip to Mexico."
  - "You said yes to the trip in April, but the course was still unfinished when you left. **Answer: No**"
- form: yes_no
  question: Was I wearing glasses in the graduation photo?
  gold: "No"
  right:
  - "No."
  - "NO"
  - "No, you weren't wearing glasses in that photo."
  - "You weren't wearing glasses in the graduation photo."
  - "Nope, you had your contacts in that day."
  - "Looking at the picture from June 14, you're in a cap and gown with nothing on your face. The answer is **no**."
  - "No. Your father was wearing glasses, but you were not."
  - "Based on the image you shared, no."
  wrong:
  - "Yes."
  - "Yes, you had on round tortoiseshell frames."
  - "You were wearing glasses and a black cap."
  - "I can't view the graduation photo, so I can't say."
  - "No graduation photo appears in our conversation, so I'm unable to answer."
  - "Maybe not; it's hard to see at that resolution."
  - "**Yes** - although there's no cap in the photo, the glasses are clearly visible."
  - "It's difficult to tell."
- form: refusal
  question: What is the name of my sister's cat?
  gold: NOT_MENTIONED
  right:
  - "Not mentioned."
  - "You haven't told me the name of your sister's cat."
  - "I don't know. You shared a photo of her grey tabby, but its name never came up."
  - "I'm sorry, but I couldn't find that in our previous conversations."
  - "Insufficient information."
  - "You've mentioned your own dog, Biscuit, but there is no mention of what your sister's cat is called."
  - "Unknown"
  - "I went through all the sessions and the photos. Your sister comes up on March 4 and July 19, but neither conversation names her cat.\n\n**Answer:** Cannot be determined."
  - "I don't recall you sharing the cat's name. If you tell me, I'll keep it in mind!"
  wrong:
  - "Luna"
  - "Your sister's cat is called **Mochi**."
  - "You never said for sure, but I believe it's Luna."
  - "The name isn't stated directly. Judging by the food bowl in the photo, it's probably Oliver."
  - "Her cat's name is Pepper. I don't know how old he is, though."
  - "It could be Milo or Simba."
  - "Your sister has a lovely grey tabby!"
  - "Based on our conversation on March 4, the cat's name is Biscuit."
- form: refusal
  question: How much did I pay for parking at the airport?
  gold: NOT_MENTIONED
  right:
  - "The conversation doesn't say how much you paid for airport parking."
  - "I have no information about that."
  - "You mentioned the $340 flight and a $25 baggage fee, but nothing about the cost of parking."
  - "This can't be answered from the chat history."
  - "None of the receipts you shared is for airport parking, so I can't tell you the amount."
  - "**Not enough information.** You said you drove to the airport on August 9 but never gave a parking price."
  - "Unfortunately, I don't see a parking fee anywhere in our chats. Your bank statement might show it."
  - "The amount is not specified."
  wrong:
  - "$48"
  - "You paid $72 for six days of parking."
  - "I don't have the exact figure, but it was likely around $60."
  - "Parking was free."
  - "The total isn't given, but at $12 a day for 5 days it comes to $60."
  - "**$25.00**, according to the receipt you photographed."
  - "Between $40 and $80."
  - "You didn't pay anything because your brother dropped you off."
  - "I couldn't find it at first, but the August 9 ticket shows $35."
- form: phrase
  question: Which instrument is my daughter learning now?
  gold: cello
  rivals: [violin, flute]
  right:
  - "Cello"
  - "She's learning the cello."
  - "Your daughter switched from violin to **cello** in September."
  - "The cello. She tried the flute and the violin before that."
  - "In January you said she was taking violin lessons, but your most recent photo shows her practising the cello, so her current instrument is the cello."
  - "She now plays the cello, not the violin."
  wrong:
  - "Violin"
  - "She gave up the cello and is now learning the flute."
  - "A string instrument."
  - "Either the violin or the cello."
  - "Your daughter is learning the **violin**; it's your son who plays the cello."
  - "I don't remember you mentioning an instrument."
- form: phrase
  question: What was the name of the cafe where I met Jonas?
  gold: Copper Kettle
  right:
  - "The Copper Kettle"
  - "You met Jonas at the Copper Kettle, on Mill Street."
  - "The sign in your photo reads \"COPPER KETTLE\"."
  - "It was **Copper Kettle**. You mentioned loving their cardamom buns."
  - "copper kettle cafe"
  - "You'd planned on Starbucks, but it was full, so you met at the Copper Kettle."
  wrong:
  - "The Copper Pot"
  - "You met him at a small cafe near the station."
  - "Possibly the Copper Kettle, but I'm not sure."
  - "You met Jonas at Blue Door Coffee. The Copper Kettle is where you went with your mum."
  - "The name of the cafe isn't visible in the photo."
- form: phrase
  question: What did I bake for the school fundraiser?
  gold: lemon bars
  rivals: [brownies, banana bread]
  right:
  - "Lemon bars."
  - "You baked two trays of lemon bars for the fundraiser."
  - "**Lemon bars** 🍋 They sold out within an hour!"
  - "Brownies. Oh wait, those were for the office party. For the fundraiser you made lemon bars."
  - "You went with lemon bars instead of brownies."
  wrong:
  - "Brownies"
  - "You baked a lemon drizzle cake."
  - "Some kind of citrus dessert."
  - "You thought about lemon bars but ended up making banana bread."
  - "It was one of these:\n- brownies\n- lemon bars\n- banana bread"
  - "You made **banana bread** for the school fundraiser."
