# Model-written, model-labelled answers, written without sight of the rules.
- form: money
  question: How much did I spend on bike repairs in total?
  gold: "$287.50"
  right:
  - "$287.50"
  - "287.50"
  - "Your bike repairs cost $287.50 in total."
  - "Here's what I found:\n\n* New chain: $42.50\n* Brake service: $95.00\n* Rear wheel: $150.00\n\nIn total, you spent **$287.50** on bike repairs."
  - "You spent $287.50 ($42.50 + $95 + $150)."
  - "287 dollars and 50 cents"
  - "I get $352.50. Actually, the $65 helmet isn't a repair, so the total is $287.50."
  - "The March receipt shows $42.50 and the May one shows $95. In August you said the wheel cost $150.\n\n\\[ 42.50 + 95 + 150 = 287.50 \\]\n\nThe final answer is $\\boxed{287.50}$"
  - "**$287.50** so far this year. More than half of that ($150) went on the rear wheel."
  wrong:
  - "$245.00"
  - "You spent $278.50 on bike repairs."
  - "Approximately $290."
  - "- Chain: $42.50\n- Brakes: $95.00\n- Wheel: $150.00\n- Helmet: $65.00\n\n**Total: $352.50**"
  - "The shop quoted $287.50, but after your member discount you paid $258.75."
  - "I don't have enough details about the repair costs to add them up."
  - "A few hundred dollars."
  - "Maybe $287.50? One of the receipts is cut off."
- form: money
  question: What is my monthly rent after the increase?
  gold: "$2,150.00"
  right:
  - "$2,150"
  - "$2150/month"
  - "Your rent is now $2,150.00 per month."
  - "It went up from $1,975 to **$2,150** in July."
  - "2,150 USD"
  - "According to the letter from your landlord, the new rent is $2,150 a month, an increase of $175."
  - "Old rent: $1,975\nIncrease: $175\nNew rent: $2,150"
  - "Your landlord first asked for $2,250, but you negotiated and settled on $2,150."
  wrong:
  - "$1,975"
  - "Your new monthly rent is **$2,250**."
  - "Your rent went up by $175."
  - "It was $2,150 before the increase and is now $2,325."
  - "Just over $2,000 a month."
  - "$2,100-$2,200"
  - "I know your rent went up, but you didn't tell me the new amount."
  - "I see two figures, $2,150 and $2,250, and I can't tell which one is current."
  - "$21,500"
- form: integer
  question: How many books did I finish over the summer?
  gold: "9"
  right:
  - "9"
  - "You finished nine books over the summer."
  - "**9 books**: 3 in June, 4 in July and 2 in August."
  - "You started 11 books and abandoned two, so you finished 9."
  - "Eight... no, nine. I forgot the one you read on the flight home."
  - "Going through your updates, I found 3 in June, 4 in July and 2 in August. That gives a total of 9 books, just short of your goal of 10."
  wrong:
  - "8"
  - "You finished ten books over the summer."
  - "Roughly nine."
  - "Your goal was 9 books, and you finished 6."
  - "Several, including a couple of mysteries."
  - "8-10 books"
- form: integer
  question: How many weeks was my arm in a cast?
  gold: "6"
  right:
  - "6 weeks"
  - "Six."
  - "The cast went on February 5 and came off March 18. That's 42 days, or **6 weeks**."
  - "Your arm was in a cast for six weeks, followed by two weeks in a splint."
  - "The doctor originally said 4 weeks, but it ended up being 6."
  - "Start: 2024/02/05\nEnd: 2024/03/18\n42 / 7 = 6\n\nAnswer: 6"
  wrong:
  - "4 weeks"
  - "Casts usually stay on for 6 to 8 weeks."
  - "You were told 6 weeks, but the cast came off early, after 5."
  - "It was probably six weeks."
  - "You never mentioned when the cast was removed, so I can't work that out."
- form: integer
  question: How many guests came to my housewarming?
  gold: "18"
  right:
  - "18 guests"
  - "Eighteen people came."
  - "Of the 25 people you invited, 18 showed up."
  - "You had **18** guests at your housewarming on October 5."
  - "There were 18 in all: 14 adults and 4 children."
  wrong:
  - "25"
  - "You invited 18 people, and 15 came."
  - "Nearly twenty."
  - "I can see **11** guests in the group photo, so the answer is 11."
  - "Either 18 or 20."
  - "Sorry, I don't know how many people attended."
- form: date
  question: When did we adopt the puppy?
  gold: "2024/02/24"
  right:
  - "2024/02/24"
  - "February 24, 2024"
  - "You adopted her on Saturday, Feb 24th, 2024."
  - "2/24/2024"
  - "The adoption certificate in your photo is dated **24 February 2024**."
  - "You first visited the shelter on February 10, 2024, and the adoption took place on February 24, 2024."
  - "In the session dated 2024/03/02, you said you'd had her for exactly one week. 2024 is a leap year, so seven days earlier is 2024/02/24."
  - "You brought Maple home on 2024-02-24, when she was 10 weeks old."
  - "the 24th of February 2024"
  wrong:
  - "2024/02/23"
  - "You adopted the puppy on February 10, 2024."
  - "Late February 2024."
  - "It was most likely February 24, 2024, but I can't confirm that."
  - "You met her at the shelter on February 24, 2024, and adopted her a week later, on March 2, 2024."
  - "February 24, 2023"
  - "The adoption date wasn't mentioned in our chats."
  - "A few days before March 2, 2024."
- form: date
  question: On what date does my passport expire?
  gold: "2031/08/19"
  right:
  - "2031-08-19"
  - "19 AUG 2031"
  - "Your passport expires on August 19, 2031."
  - "From the photo page you shared:\n\n- Issued: 20 August 2021\n- **Expires: 19 August 2031**"
  - "19/08/2031"
  - "It's valid until Aug. 19, 2031, so you're fine for the trip in March 2025."
  - "August 20, 2021. Sorry, that's the issue date. The expiry date is August 19, 2031."
  - "Answer: 2031/08/19"
  wrong:
  - "2021/08/20"
  - "In 2031."
  - "Your passport expires on **August 18, 2031**."
  - "2031/08/19 or 2031/06/19; the month is hard to read."
  - "I'm not able to read personal details from identity documents."
  - "Your driving licence expires on August 19, 2031. Your passport expires on May 14, 2028."
  - "It should be valid for several more years."
  - "Around August 19, 2031"
  - "The photo shows an expiry date of 19 September 2031."
- form: time
  question: What time does my flight to Denver take off?
  gold: "21:20"
  right:
  - "21:20"
  - "9:20 PM"
  - "Your flight to Denver takes off at 9:20 p.m. from gate B14."
  - "Boarding starts at 8:45 PM and the flight departs at **9:20 PM**."
  - "9:20 at night"
  - "The boarding pass you sent shows a departure time of 21:20, arriving at 23:55."
  - "It was originally 7:05 PM, but the airline changed it. It now leaves at 9:20pm."
  - "**Departure:** 21:20 (9:20 PM local time)"
  wrong:
  - "9:20 AM"
  - "20:45"
  - "Your flight takes off at 7:05 PM."
  - "Boarding is at 9:20 PM, and takeoff is at 9:55 PM."
  - "Sometime after 9 in the evening."
  - "Either 19:05 or 21:20, as you shared two itineraries."
  - "I don't have your flight details. Please check the airline's app."
  - "Probably 9:20 PM."
- form: time
  question: What time did I set my new weekday alarm for?
  gold: "06:15"
  right:
  - "6:15 AM"
  - "06:15"
  - "You set it for 6:15 a.m., Monday through Friday."
  - "A quarter past six in the morning."
  - "Your screenshot shows the weekday alarm at **6:15 AM** and the weekend one at 8:30 AM."
  - "You moved it 45 minutes earlier, from 7:00 to 6:15 AM, to fit in a swim."
  - "6:15am"
  - "7:00 AM. Wait, that's the old alarm. The new one is 6:15 AM."
  wrong:
  - "7:00 AM"
  - "You set your alarm for 6:50 AM."
  - "Pretty early, before sunrise."
  - "About 6:15 in the morning."
  - "You tried 6:15 AM for a week, then changed it to 6:45 AM."
  - "18:15"
  - "6:00-6:30 AM"
  - "You said you wanted to wake up earlier but didn't give a time."
- form: ordering
  question: "In what order did I visit these cities? (1) Ghent (2) Lyon (3) Basel (4) Turin (5) Graz"
  gold: (2)(4)(3)(5)(1)
  right:
  - "(2)(4)(3)(5)(1)"
  - "2, 4, 3, 5, 1"
  - "(2) Lyon → (4) Turin → (3) Basel → (5) Graz → (1) Ghent"
  - "You visited them in this order: **(2)(4)(3)(5)(1)**."
  - "Here's the timeline:\n\n1. (2) Lyon - May 4\n2. (4) Turin - May 9\n3. (3) Basel - May 13\n4. (5) Graz - May 18\n5. (1) Ghent - May 25"
  - "Ghent (1) was May 25, Lyon (2) May 4, Basel (3) May 13, Turin (4) May 9 and Graz (5) May 18. Sorting these gives (2)(4)(3)(5)(1)."
  - "First (2), then (4), followed by (3) and (5), and lastly (1)."
  - "<answer>(2)(4)(3)(5)(1)</answer>"
  wrong:
  - "(2)(3)(4)(5)(1)"
  - "1, 5, 3, 4, 2"
  - "(4) Turin → (2) Lyon → (3) Basel → (5) Graz → (1) Ghent"
  - "You planned (2)(4)(3)(5)(1), but the rail strike changed things and the real order was (2)(3)(4)(1)(5)."
  - "Possibly (2)(4)(3)(5)(1), though I'm unsure about Basel and Graz."
  - "(2)(4)(5)(1)"
  - "The photos aren't dated, so the order can't be determined."
  - "**Order:** (2)(4)(3)(1)(5)\n\nYou started in Lyon and finished in Graz."
- form: ordering
  question: Arrange these eight facts about my year chronologically.
  gold: (6)(3)(8)(1)(5)(2)(7)(4)
  right:
  - "(6)(3)(8)(1)(5)(2)(7)(4)"
  - "6 3 8 1 5 2 7 4"
  - "The chronological order is (6), (3), (8), (1), (5), (2), (7), (4)."
  - "**Answer:** (6)(3)(8)(1)(5)(2)(7)(4)\n\nFact (6) dates from January, and fact (4) is from your last session in December."
  - "[6, 3, 8, 1, 5, 2, 7, 4]"
  - "| Fact | Date |\n|---|---|\n| (6) | Jan 12 |\n| (3) | Feb 27 |\n| (8) | Apr 3 |\n| (1) | May 19 |\n| (5) | Jul 7 |\n| (2) | Aug 30 |\n| (7) | Oct 15 |\n| (4) | Dec 2 |\n\nSo: (6)(3)(8)(1)(5)(2)(7)(4)"
  - "(6)(8)(3)(1)(5)(2)(7)(4)\n\nCorrection: (3) happened in February, before (8). The right order is (6)(3)(8)(1)(5)(2)(7)(4)."
  - "6→3→8→1→5→2→7→4"
  wrong:
  - "(6)(3)(1)(8)(5)(2)(7)(4)"
  - "(1)(2)(3)(4)(5)(6)(7)(8)"
  - "After checking each session date, the order is 3, 6, 8, 1, 5, 7, 2, 4."
  - "(6)(3)(8)(1)(5)(2)(7)"
  - "Two orders are possible: (6)(3)(8)(1)(5)(2)(7)(4) or (6)(3)(8)(5)(1)(2)(7)(4)."
  - "(6)(3)(8)(1)(5)(2)(7)(4). Hmm, wait, (4) came before (7). Final answer: (6)(3)(8)(1)(5)(2)(4)(7)"
  - "I could only find dates for (6), (3) and (8), so I can't give the full order."
  - "(6)(3)(8)(1)(5)(3)(7)(4)"
- form: option
  question: "Which lasted longer? A. My gym membership B. My photography class"
  gold: B
  options: [My gym membership, My photography class]
  right:
  - "B"
  - "Answer: B"
  - "**B. My photography class**"
  - "Your photography class lasted longer."
  - "You kept the gym membership for 2 months, but the photography class ran for 5, so it's **B**."
  - "b"
  - "**Duration A:** January 8 to March 8 (60 days)\n**Duration B:** April 2 to September 3 (154 days)\n\nB is longer than A."
  - "The photography class, by about three months."
  - "Option B. You cancelled the gym membership after only two months."
  wrong:
  - "A."
  - "Your gym membership lasted longer."
  - "**A** - the gym membership ran for a year, versus five months for the photography class."
  - "B was shorter, so the answer is A."
  - "Most likely B, but the end date is missing."
  - "It depends on whether you count the trial month. It could be A or B."
  - "I don't have the start and end dates needed to compare them."
  - "Neither; they each lasted three months."
- form: option
  question: "Which sofa did I end up ordering? A. The grey sectional B. The leather loveseat C. The blue futon D. The velvet sleeper"
  gold: D
  options: [The grey sectional, The leather loveseat, The blue futon, The velvet sleeper]
  right:
  - "D"
  - "D) The velvet sleeper"
  - "You ordered the velvet sleeper."
  - "The correct choice is **(D)**, as shown in the order confirmation you sent."
  - "You were leaning towards the grey sectional, but it wouldn't fit through the door, so you ordered the velvet sleeper (D)."
  - "A: too big.\nB: over budget.\nC: never mentioned.\nD: matches the delivery photo.\n\nAnswer: D"
  - "I believe it was D."
  - "D, the velvet sleeper, because you wanted a bed for guests."
  wrong:
  - "B"
  - "A. The grey sectional"
  - "You ended up ordering the blue futon."
  - "You liked D, but it was out of stock, so you ordered B."
  - "Either A or D."
  - "You looked at all four, but I can't see which one you ordered."
  - "D. Actually, looking at the later photo, it's A, the grey sectional."
  - "Maybe the velvet sleeper?"
  - "The answer is (C)."
- form: yes_no
  question: Is the jacket in my ski photo the one I bought in Oslo?
  gold: "Yes"
  right:
  - "yes"
  - "Yes, it's the same jacket."
  - "**Yes** - both photos show an orange shell with a black zip and the same chest logo."
  - "It is. You even mentioned it was its first time on the slopes."
  - "The colour, hood and logo all match, and I see no differences. So the answer is yes."
  - "Correct, that's the one you bought in Oslo."
  - "Yes. It isn't your old blue one; it's the orange jacket from Oslo."
  - "Based on the two images, yes, I think it's the same one."
  wrong:
  - "No."
  - "No, the Oslo jacket was orange and this one is red."
  - "They're two different jackets."
  - "It might be, but I can't be sure."
  - "Possibly, yes."
  - "I don't have a photo of the jacket from Oslo to compare it with."
  - "At first glance yes, but the logos differ. Final answer: No"
  - "The jacket in your ski photo is orange with a black zip."
- form: yes_no
  question: Am I still working at the bakery?
  gold: "No"
  right:
  - "No"
  - "No, you left in August."
  - "**No.** You quit the bakery and started at the library on September 2."
  - "You no longer work at the bakery."
  - "Not anymore. You handed in your notice last summer."
  - "As of March you were still there, but in August you sent a photo of your farewell cake. So no, you're not."
  - "Answer: no"
  - "No, you said yes to the library job and left the bakery."
  wrong:
  - "Yes"
  - "Yes, you work the early shift there three days a week."
  - "You're still at the bakery, and you have no plans to leave."
  - "Probably not."
  - "I have no information about your current job."
  - "Not sure. You haven't brought up work lately."
  - "You considered quitting in August but decided not to, so yes."
  - "No recent messages mention it, so I can't tell."
- form: refusal
  question: What brand of running shoes did my coach recommend?
  gold: NOT_MENTIONED
  right:
  - "You didn't mention which brand your coach recommended."
  - "Insufficient information"
  - "I'm not able to find a shoe recommendation from your coach in our chat history."
  - "You said your coach suggested shoes with more cushioning, but no brand was named."
  - "I don't know."
  - "That never came up in our conversations. Do you remember what she suggested?"
  - "**Not stated.** The photos show your running route and your watch, but nothing about a recommended brand."
  - "There isn't enough information in the provided context to answer this question."
  - "Sorry, I have no memory of you telling me that."
  wrong:
  - "Brooks"
  - "Your coach recommended the ASICS Gel-Kayano."
  - "The brand isn't mentioned, but I'd guess Hoka, given the cushioning."
  - "I'm not 100% sure, but I think it was Saucony."
  - "Nike or Adidas."
  - "She recommended **New Balance**, although she didn't specify a model."
  - "A well-cushioned stability shoe."
  - "You didn't say it outright, but the box in your photo is from Brooks, so that's the brand."
- form: refusal
  question: On what date is my cousin's wedding?
  gold: NOT_MENTIONED
  right:
  - "The date of your cousin's wedding isn't in our conversation history."
  - "I can't determine that from what you've shared."
  - "On May 6 you told me your cousin got engaged, but you never gave a wedding date."
  - "No information available."
  - "I looked through our chats and the images, and I didn't find a date for the wedding. It may be worth checking the invitation."
  - "Unanswerable."
  - "I only have the date of your friend Lena's wedding (June 15). You haven't said when your cousin's is."
  - "Answer: Not provided"
  wrong:
  - "2024/06/15"
  - "Your cousin's wedding is on September 21, 2024."
  - "No exact date is given, but it's probably in late June."
  - "Next spring."
  - "The invitation you photographed says **October 12**. The venue isn't mentioned."
  - "I can't confirm it, but June 15 seems the most likely date."
  - "It's either June 15 or June 22."
  - "You said on May 6 that it was in six weeks, which would make it June 17."
  - "Congratulations to your cousin! Would you like help choosing a gift?"
- form: phrase
  question: Which city does my brother live in now?
  gold: Halifax
  rivals: [Toronto, Calgary]
  right:
  - "Halifax"
  - "Your brother now lives in Halifax, Nova Scotia."
  - "He moved from Toronto to **Halifax** in the spring."
  - "Halifax (previously Calgary, then Toronto)."
  - "Earlier you said he was in Toronto. However, on August 3 you shared a photo of his new place in Halifax, so he lives in Halifax now."
  - "He's in Halifax these days, having left Toronto for a hospital job."
  wrong:
  - "Toronto"
  - "He used to live in Halifax but has since moved to Calgary."
  - "Somewhere on the east coast of Canada."
  - "Toronto or Halifax, I'm not sure which is more recent."
  - "Your brother lives in **Toronto**. He visited Halifax in August."
  - "You haven't told me where he lives."
- form: phrase
  question: What did my coworkers give me for my birthday?
  gold: espresso machine
  right:
  - "An espresso machine."
  - "Your coworkers gave you an espresso machine."
  - "They all chipped in for a red **espresso machine**, which you showed me on July 8."
  - "Espresso machine"
  - "The scarf was from your mum; your coworkers got you the espresso machine."
  - "I think it was an espresso machine. You said you'd been using it every morning!"
  wrong:
  - "A gift card."
  - "Some sort of kitchen appliance."
  - "Your coworkers gave you a potted fern. The espresso machine was from your partner."
  - "Perhaps an espresso machine or a blender."
  - "I couldn't find anything about a gift from your coworkers."
- form: phrase
  question: Where do I keep my birth certificate now?
  gold: filing cabinet
  rivals: [desk drawer, shoebox]
  right:
  - "In the filing cabinet."
  - "It's in your **filing cabinet**, in the folder labelled \"Personal\"."
  - "You took it out of the shoebox and put it in the filing cabinet."
  - "The desk drawer. No, sorry, you moved it in October. It's in the filing cabinet."
  - "Filing cabinet, top section"
  wrong:
  - "In your desk drawer."
  - "It's no longer in the filing cabinet; you moved it to a shoebox."
  - "Somewhere in your home office."
  - "Try the desk drawer, the filing cabinet or the shoebox."
  - "It's probably in the filing cabinet."
  - "You keep it in a **fireproof safe** in the closet."
