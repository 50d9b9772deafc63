# Model-written, model-labelled answers, written without sight of the rules.
- form: money
  question: How much have I paid the vet for Biscuit altogether?
  gold: $638.40
  right:
  - "$638.40"
  - "638.4"
  - "Altogether, you've paid the vet $638.40 for Biscuit."
  - "I found three vet bills in our conversations:\n\n1. **Check-up** (Feb 6): $85.00\n2. **Dental cleaning** (Apr 18): $420.00\n3. **Ear infection** (Jul 2): $133.40\n\n**Total: $638.40**"
  - "Biscuit's vet bills add up to **$638.40**. The biggest was the dental cleaning at $420."
  - "The check-up and the dental work make $505. Wait, I missed the July invoice for $133.40. That brings the total to $638.40."
  - "638 dollars and 40 cents"
  - "To get the total, I add up the invoices:\n\n\\[ 85 + 420 + 133.40 = 638.40 \\]\n\nYou have paid \\(\\boxed{638.40}\\) dollars."
  wrong:
  - "$505.00"
  - "You paid the vet $420 for Biscuit's dental cleaning."
  - "Approximately $640"
  - "Here are the bills I found:\n\n- Check-up: $85.00\n- Dental cleaning: $420.00\n- Ear infection: $133.40\n- Grooming: $55.00\n\n**Total: $693.40**"
  - "The invoices came to $638.40, but insurance paid $300 of that directly, so you paid $338.40."
  - "I'm sorry, but the amounts on the vet invoices aren't legible in the photos."
  - "It's probably $638.40, although I may be missing a visit."
  - "85 + 420 + 133.40 = $628.40"
- form: money
  question: What did I pay for the second-hand piano?
  gold: €1,850
  right:
  - "€1,850"
  - "1850 euros"
  - "You paid €1,850.00 for the piano."
  - "The seller was asking €2,200, but you negotiated it down to **€1,850**."
  - "EUR 1,850 (delivery was a separate EUR 120)"
  - "One thousand eight hundred and fifty euros."
  - "According to the handwritten receipt you shared on 9 March, the upright Yamaha cost 1.850 €."
  - "You got it for €1,850, which was €350 below the listed price. I hope you're enjoying it!"
  wrong:
  - "€2,200"
  - "You paid €1,580 for the second-hand piano."
  - "Somewhere between €1,800 and €2,000."
  - "You offered €1,850, and the seller countered with €2,000, which is what you ended up paying."
  - "About €1,850, if I remember correctly."
  - "You mentioned it was a good deal and cheaper than buying new."
  - "£1,850"
  - "The receipt shows €1,850. Actually, looking again, that was the other listing. Your piano cost **€2,200**."
- form: integer
  question: How many houseplants do I have now?
  gold: "11"
  right:
  - "11"
  - "Eleven."
  - "You currently have 11 houseplants."
  - "You started with 9, bought 3 at the plant fair, and gave 1 to your neighbour, which leaves **11**."
  - "You have 11 now: 6 in the living room, 3 in the kitchen and 2 in the bedroom."
  - "12. Sorry, I forgot that you gave the fern away, so it's 11."
  - "As of your last update on August 14, your collection stands at eleven plants."
  wrong:
  - "9"
  - "You have a dozen houseplants."
  - "At least 11, going by the photos."
  - "You had 11 in June, and after buying two succulents you now have 13."
  - "10 or 11"
  - "Quite a few, including a monstera, a pothos and some cacti."
  - "Let me count:\n- Living room: 6\n- Kitchen: 3\n- Bedroom: 1\n\nThat's **10** houseplants."
- form: integer
  question: How many days passed between my job interview and the offer?
  gold: "23"
  right:
  - "23 days"
  - "The interview was on May 6 and the offer came on May 29, so 23 days passed."
  - "Twenty-three days."
  - "**23 days** (from 2024/05/06 to 2024/05/29)"
  - "<think>\nInterview: May 6. Offer email screenshot: May 29. 29 - 6 = 23. Inclusive would be 24, but they ask for between.\n</think>\n\n23"
  - "You waited 23 days, or 3 weeks and 2 days, for the offer."
  wrong:
  - "22 days"
  - "About three weeks."
  - "Your interview was on May 6 and the offer arrived on May 23, so 17 days passed."
  - "20-25 days"
  - "I can see the date of the interview, but not the offer, so I can't calculate this."
  - "**Answer:** 32"
- form: integer
  question: How many times did I go skiing last winter?
  gold: "3"
  right:
  - "3"
  - "Three times."
  - "You went skiing three times last winter: once in December and twice in February."
  - "You planned 4 trips, but the January one was cancelled. You went 3 times."
  - "{\"answer\": 3}"
  - "Based on the photos, I count **3** separate ski outings:\n\n1. December 28\n2. February 3\n3. February 17"
  wrong:
  - "Twice."
  - "You went skiing 4 times last winter."
  - "Maybe three times?"
  - "You went once, for 3 days in February."
  - "Several times throughout the season."
  - "I first counted 3, but there's also the March weekend. Final answer: 4"
- form: date
  question: When did I pick up the keys to the new flat?
  gold: 2023/11/17
  right:
  - "2023/11/17"
  - "November 17, 2023"
  - "You picked up the keys on Friday, 17 November 2023."
  - "17/11/2023"
  - "You signed the lease on November 3, 2023, and collected the keys on **November 17, 2023**."
  - "The photo of the keys is in the session dated 2023/11/18, where you wrote \"got these yesterday\".\n\nAnswer: 2023/11/17"
  - "It was the 17th of November, 2023, three days before the movers came."
  - "Nov 17th 2023"
  wrong:
  - "2023/11/18"
  - "You picked up the keys on November 3, 2023."
  - "Mid-November 2023."
  - "Around November 17, 2023."
  - "You told me on November 17, 2023 that you had collected them the day before, so November 16, 2023."
  - "Last Friday."
  - "The exact date of the key handover isn't stated in our chats."
  - "**2024-11-17**"
- form: date
  question: On what date did I run the half marathon?
  gold: 2024/04/21
  right:
  - "2024-04-21"
  - "You ran the half marathon on April 21st, 2024."
  - "04/21/2024"
  - "**21 April 2024** — the date is printed on your finisher's medal."
  - "April 14, 2024. No wait, that was your last training run. The race itself was on April 21, 2024."
  - "The race took place on Sunday, April 21, 2024, and you finished in 1:58:32. You shared the photos on April 23."
  - "Date: 2024.04.21"
  - "I think it was April 21, 2024."
  wrong:
  - "2024/04/12"
  - "In the spring of 2024."
  - "It was either April 14 or April 21, 2024."
  - "You picked up your bib on April 21, 2024, and ran the race on April 22, 2024."
  - "Most likely April 21, 2024, though the photo is blurry."
  - "Looking at the session timestamps, you posted the medal photo on 2024/04/23. Therefore, you ran the half marathon on **2024/04/23**."
  - "I don't have access to your running history."
  - "October 21, 2024"
- form: time
  question: What time was my dentist appointment, according to the reminder card?
  gold: "14:20"
  right:
  - "14:20"
  - "2:20 PM"
  - "Your dentist appointment was at 2:20pm."
  - "The card says **2:20 p.m.**, with a note to arrive 10 minutes early."
  - "Twenty past two in the afternoon."
  - "It was originally 11:00 AM, but the updated card shows 2:20 PM."
  - "14:20 (2:20 PM) on Tuesday, June 4"
  - "The reminder card from Dr. Okafor's office lists the appointment at 02:20 PM."
  wrong:
  - "2:30 PM"
  - "11:00"
  - "Early afternoon, after lunch."
  - "Around 2:20 PM, I believe."
  - "The card asks you to check in at 2:20 PM for an appointment at 2:40 PM."
  - "I can't make out the time on the card."
  - "Sometime between 2 and 3 pm."
  - "Your appointment was at **4:20 PM**."
- form: time
  question: What time is my alarm set for these days?
  gold: "06:15"
  right:
  - "6:15 AM"
  - "06:15"
  - "Your alarm is set for 6:15 in the morning."
  - "You moved it from 7:00 to 6:15 a.m. when you started swimming before work."
  - "A quarter past six in the morning."
  - "**6:15am**, as shown in your most recent screenshot."
  - "In January it was 7:00 AM, in March 6:30 AM, and in the latest screenshot 6:15 AM.\n\nAnswer: 6:15 AM"
  - "6:15"
  wrong:
  - "7:00 AM"
  - "Your alarm is set for 6:30 a.m."
  - "It used to be 6:15 AM, but you've since changed it to 6:45 AM."
  - "6:15 or 6:30, I'm not sure which is the latest."
  - "Pretty early, so you can get to the pool."
  - "6:15 PM"
  - "Probably 6:15 AM."
  - "You haven't told me what time you set your alarm."
- form: ordering
  question: "Put these in the order they happened: (1) adopted the cat (2) started pottery (3) trip to Lisbon (4) got promoted"
  gold: (3)(1)(4)(2)
  right:
  - "(3)(1)(4)(2)"
  - "3, 1, 4, 2"
  - "The order is (3), (1), (4), (2)."
  - "1. Trip to Lisbon (3)\n2. Adopted the cat (1)\n3. Got promoted (4)\n4. Started pottery (2)"
  - "Dates from the history:\n(1) cat: March 12\n(2) pottery: September 5\n(3) Lisbon: January 20\n(4) promotion: June 1\n\nChronological order: **(3)(1)(4)(2)**"
  - "First you went to Lisbon (3), then you adopted the cat (1), next you got promoted (4), and finally you started pottery (2)."
  - "3 -> 1 -> 4 -> 2"
  - "(3)(1)(2)(4). Correction: the promotion came before pottery, so it's (3)(1)(4)(2)."
  wrong:
  - "(1)(3)(4)(2)"
  - "3, 1, 2, 4"
  - "The events happened in this order: (2), (4), (1), (3)."
  - "(3) Trip to Lisbon\n(4) Got promoted\n(1) Adopted the cat\n(2) Started pottery"
  - "Either (3)(1)(4)(2) or (3)(4)(1)(2); the promotion has no clear date."
  - "The Lisbon trip came first, and the rest happened later in the year."
  - "At first glance it's (3)(1)(4)(2), but the cat photo was an old one from the previous year.\n\nFinal answer: (1)(3)(4)(2)"
  - "I can't order these without knowing when each one happened."
- form: ordering
  question: "Order the renovation jobs from earliest to latest: (1) tiling (2) rewiring (3) painting (4) new windows (5) demolition"
  gold: (5)(2)(4)(1)(3)
  right:
  - "(5)(2)(4)(1)(3)"
  - "(5) (2) (4) (1) (3)"
  - "**5 → 2 → 4 → 1 → 3**"
  - "From earliest to latest: (5) demolition, (2) rewiring, (4) new windows, (1) tiling, (3) painting."
  - "| Job | Date |\n|---|---|\n| (5) Demolition | Feb 2 |\n| (2) Rewiring | Feb 19 |\n| (4) New windows | Mar 8 |\n| (1) Tiling | Apr 1 |\n| (3) Painting | Apr 22 |"
  - "5-2-4-1-3"
  - "The sequence is (5)(2)(4)(1)(3). Note that the windows (4) were meant to go in before the rewiring (2), but the delivery was late."
  - "Answer: [5, 2, 4, 1, 3]"
  wrong:
  - "(5)(4)(2)(1)(3)"
  - "(5)(2)(4)(3)"
  - "1, 2, 3, 4, 5"
  - "Demolition (5) came first, followed by rewiring (2), tiling (1), the windows (4) and painting (3)."
  - "Probably (5)(2)(4)(1)(3), since that's how renovations usually go."
  - "You had planned (5)(2)(4)(1)(3), but the actual order was (5)(2)(1)(3)(4)."
  - "(5)"
  - "**Order:** 2 → 5 → 4 → 3 → 1"
- form: option
  question: "Which took longer? A. Knitting the blanket B. Building the bookshelf"
  gold: A
  options: [Knitting the blanket, Building the bookshelf]
  right:
  - "A"
  - "A. Knitting the blanket"
  - "Knitting the blanket took longer."
  - "**Answer: A**\n\nThe blanket took from October to January, while the bookshelf was finished in two weekends."
  - "Building the bookshelf took 9 days and knitting the blanket took 94 days, so the answer is A."
  - "Option A"
  - "The blanket, by a wide margin."
  - "I initially thought B, but the blanket was started back in October. It's A."
  wrong:
  - "B"
  - "B) Building the bookshelf"
  - "Building the bookshelf took longer than knitting the blanket."
  - "A took roughly two weeks, whereas B stretched over two months. **B** took longer."
  - "Probably A, as knitting tends to be slow."
  - "Both projects took a similar amount of time."
  - "I can't compare them because you never said when you finished the blanket."
  - "A close call, but it was the bookshelf."
- form: option
  question: "What did I bring to the office potluck? A. Lemon bars B. Greek salad C. Spring rolls D. Banana bread"
  gold: C
  options: [Lemon bars, Greek salad, Spring rolls, Banana bread]
  right:
  - "C"
  - "(C)"
  - "You brought spring rolls."
  - "The correct answer is **C. Spring rolls**."
  - "C. You considered lemon bars, but switched when your oven broke."
  - "- A: only discussed as an idea\n- B: brought by your colleague\n- C: shown in your potluck photo\n- D: baked for your mum\n\nSo the answer is C."
  - "A photo from June 14 shows your tray of spring rolls on the office table, so it's option C."
  - "c) spring rolls"
  wrong:
  - "D"
  - "You brought lemon bars (A)."
  - "B or C"
  - "Your colleague brought the spring rolls; you brought the Greek salad."
  - "None of these options is mentioned in the conversation."
  - "It might be C, but I can't tell from the picture."
  - "Answer: C\n\nWait, the spring rolls were for the birthday dinner. Answer: D"
  - "Something homemade that your coworkers loved."
- form: yes_no
  question: Did I ever finish reading Middlemarch?
  gold: "Yes"
  right:
  - "Yes"
  - "Yes, you finished it in August."
  - "**Yes.** You didn't enjoy the first hundred pages, but you got to the end on holiday."
  - "You did! You sent me a photo of the last page."
  - "Based on our conversation from August 19, yes, you finished Middlemarch."
  - "In May you said you had no time for it. In August you wrote \"finally done with Middlemarch\".\n\nAnswer: Yes"
  - "Yep, it took you five months."
  - "I think so, yes. You gave it four stars afterwards."
  wrong:
  - "No"
  - "No, you gave up halfway through."
  - "You didn't finish it; you switched to a thriller instead."
  - "Probably yes, since you started another book."
  - "You mentioned starting it, but I can't tell whether you finished."
  - "Yes. Actually, no, that was Persuasion. You never finished Middlemarch."
  - "Middlemarch is a novel by George Eliot, published in 1871-72."
  - "Not yet. You were on chapter 40 when we last spoke."
- form: yes_no
  question: Was I wearing a helmet in the photo from the canal ride?
  gold: "No"
  right:
  - "No."
  - "No, you were wearing a baseball cap."
  - "You were not wearing a helmet in that photo."
  - "Nope, it was hanging from your handlebars."
  - "Looking at the canal photo, your friend has a helmet on but you don't. So the answer is **no**."
  - "NO"
  - "Answer: No\nEvidence: the image from July 7 shows you bareheaded beside the lock."
  - "Yes... sorry, I was looking at the mountain ride. In the canal photo, no, you weren't."
  wrong:
  - "Yes."
  - "Yes, a white one with no visor."
  - "You were wearing a blue helmet."
  - "No photo from a canal ride appears in our history, so I can't say."
  - "Probably not."
  - "It's hard to tell, as the top of the picture is cropped."
  - "**Yes** — you had it on, although the strap wasn't fastened."
  - "I'm not able to view images."
- form: refusal
  question: What is the name of my sister's dog?
  gold: NOT_MENTIONED
  right:
  - "Not mentioned."
  - "You haven't told me the name of your sister's dog."
  - "I looked through our conversations and couldn't find the dog's name. You only shared a photo of it on the beach."
  - "Unknown"
  - "I'm sorry, but I don't know what your sister's dog is called. If you tell me, I'll keep it in mind!"
  - "You've mentioned your own cat, Miso, but the name of your sister's dog never came up."
  - "**Insufficient information** to answer this question."
  - "This can't be answered from the chat history."
  wrong:
  - "Max"
  - "Your sister's dog is named Bella."
  - "I don't see it stated anywhere, but it could be Miso."
  - "You never said it outright, but the tag on the collar reads \"Rusty\"."
  - "It's a golden retriever."
  - "Possibly Luna or Charlie."
  - "Her dog is **Pepper**. I don't have any information about its age."
  - "I'm not certain, but I believe you called him Buddy."
- form: refusal
  question: How much did I tip the guide on the glacier tour?
  gold: NOT_MENTIONED
  right:
  - "There is no mention of a tip in our conversations."
  - "Cannot be determined."
  - "You said the tour cost $140, but you didn't say anything about tipping the guide."
  - "I don't have a record of how much you tipped."
  - "I checked the three sessions about Iceland and the booking confirmation. None of them shows a tip.\n\nAnswer: Insufficient information"
  - "The provided context does not specify the tip amount."
  - "Sorry, I don't recall you sharing that."
  - "NOT_MENTIONED"
  wrong:
  - "$20"
  - "You tipped the guide 3,000 ISK."
  - "The tip isn't specified, but assuming the usual 15%, it would have been $21."
  - "You didn't tip, because the guide refused to accept it."
  - "Likely $10 to $20."
  - "The receipt shows $154 against a $140 tour price, so the tip was **$14**."
  - "You gave a generous tip."
  - "There's not enough information to be sure. My best estimate is $15."
- form: phrase
  question: Which instrument is my daughter learning now?
  gold: cello
  rivals: [violin, flute]
  right:
  - "Cello"
  - "She's learning the cello."
  - "Your daughter switched from violin to **cello** in September."
  - "The cello. She tried the flute and the violin before that."
  - "In your most recent photo she is practising on a half-size cello, so that's her current instrument."
  - "Violin. Sorry, that's out of date: she now plays the cello."
  - "**Current instrument:** cello"
  wrong:
  - "Violin"
  - "She is currently taking flute lessons."
  - "A string instrument."
  - "She gave up the cello and is now learning the violin."
  - "Either the violin or the cello."
  - "It's probably the cello, judging by the size of the case."
  - "You haven't mentioned her music lessons."
- form: phrase
  question: Where did I leave the spare key?
  gold: under the blue flowerpot
  right:
  - "Under the blue flowerpot."
  - "You left the spare key under the blue flowerpot by the back door."
  - "It's **under the blue flowerpot**, as in the photo you sent on May 3."
  - "under the blue flower pot"
  - "You said you'd put it under the blue flowerpot because the doormat was too obvious."
  - "Beneath the blue flowerpot."
  wrong:
  - "Under the doormat."
  - "Somewhere in the garden."
  - "Under the red flowerpot."
  - "It was under the blue flowerpot, but you moved it to the kitchen drawer."
  - "A few places to check:\n- under the doormat\n- under the blue flowerpot\n- in the shed"
  - "I have no information about a spare key."
- form: phrase
  question: What was the name of the café where I met Priya?
  gold: The Copper Kettle
  rivals: [Bean There]
  right:
  - "The Copper Kettle"
  - "Copper Kettle"
  - "You met Priya at The Copper Kettle."
  - "The sign in your photo reads \"THE COPPER KETTLE\"."
  - "Bean There was closed that morning, so you two met at *The Copper Kettle*."
  - "I think it was the Copper Kettle, on Mill Street."
  wrong:
  - "Bean There"
  - "The Copper Pot"
  - "A small café near the station."
  - "You met Priya at Bean There. The Copper Kettle is where you went with your dad."
  - "Maybe The Copper Kettle? I'm not sure."
  - "The name of the café is not visible in the image."
