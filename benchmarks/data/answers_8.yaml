# Model-written, model-labelled answers.
- form: money
  question: How much did I end up paying the vet for Biscuit's dental cleaning?
  gold: "$386"
  right:
  - "$386"
  - "You paid $386.00 for Biscuit's dental cleaning."
  - "The clinic first quoted you $520, but Biscuit didn't need the extraction after all, so the bill came to **$386**. I hope he's back to crunching his kibble!"
  - "Three hundred and eighty-six dollars."
  - "Here's what you told me about that visit:\n\n- Anesthesia: $140\n- Scale and polish: $210\n- Pain relief: $36\n\nAltogether, you paid $386."
  - "It was $368. Sorry, I swapped the digits there: it was $386."
  - "That one set you back 386 bucks, which was a nice surprise after the $520 estimate."
  wrong:
  - "$520"
  - "You paid $350 for Biscuit's dental cleaning."
  - "The estimate was $386, but once they added the extraction, your final bill was **$520**."
  - "Somewhere between $350 and $400, from what I remember."
  - "It was probably $386, though I can't find the message to be sure."
  - "I remember Biscuit's appointment, but I don't see the cost anywhere in our chats. Your vet can send you a copy of the invoice!"
  - "Two amounts came up, $386 and $520, and I can't tell which one you actually paid."
- form: money
  question: How much have I spent on the garden shed in total, including the base and the paint?
  gold: "£1,140"
  right:
  - "£1140"
  - "All in, the shed has cost you £1,140."
  - "Let's add it up! The shed was £875, the base was £210 and the paint was £55, which brings you to £1,140."
  - "| Item | Cost |\n|---|---|\n| Shed | £875 |\n| Base | £210 |\n| Paint | £55 |\n| **Total** | **£1,140** |"
  - "1,140 pounds (875 for the shed, 210 for the base and 55 for paint)."
  - "You've spent **£1,140** so far. That leaves £60 of the £1,200 you set aside, so well done!"
  - "The shed and base came to £1,085. Add the two tins of sage green you bought the following weekend and it's £1,140."
  wrong:
  - "£1,085"
  - "You've spent £875 on the shed altogether."
  - "Roughly £1,100, all told."
  - "| Item | Cost |\n|---|---|\n| Shed | £875 |\n| Base | £210 |\n| Paint | £110 |\n| **Total** | **£1,195** |"
  - "That would be £1,140. Oh, hang on, you returned the paint for a refund, so the total is £1,085."
  - "Maybe £1,140? I'm a bit hazy on what the paint cost."
  - "You never told me the price of the base, so I'm afraid I can't give you a total."
- form: money
  question: What does my weekly veg box cost now?
  gold: "€23.50"
  right:
  - "€23.50"
  - "23,50 €"
  - "Your veg box is now 23.50 euros a week."
  - "It went up from €21 to €23.50 in the spring, when the farm changed its prices."
  - "You're paying **€23.50 per week**. You did look at the family box for €31, but decided you'd never get through that much kale."
  - "Twenty-three euros and fifty cents each week."
  - "When you signed up it was €19, and then it was €21 for a while. In your latest message about it, you said it's EUR 23.50."
  wrong:
  - "€21"
  - "Your veg box costs €23 a week."
  - "It used to be €23.50, but you moved down to the small box, which is €19."
  - "Around €23 or €24 a week."
  - "€32.50 per week."
  - "I'd guess €23.50, but please don't hold me to that!"
  - "I can't see your subscription details, so the best place to check is the farm's website."
- form: money
  question: How much did I get for my old piano when I sold it to the neighbour?
  gold: "$2,500"
  right:
  - "2500 dollars"
  - "You sold the piano for $2,500."
  - "It actually went to your daughter's music teacher rather than your neighbour, and she paid you $2,500."
  - "You listed it at $3,200, the first offer was $2,000, and you shook hands on **$2,500**."
  - "$2.5k, paid by bank transfer."
  - "You got $2,500 for it, not the $3,200 you were hoping for. The buyer covered the $180 for the movers."
  - "What a bittersweet day that was! You wrote, \"The piano's gone. $2,500 and a very empty living room.\" So the sale price was $2,500."
  wrong:
  - "$3,200"
  - "You received $250 for the piano."
  - "You were asking $2,500, but you accepted **$2,000** to get it out before the floors were redone."
  - "At least $2,000."
  - "If I had to guess, $2,500."
  - "You mentioned listing the piano, but never said whether it sold or for how much."
  - "It could have been one of these:\n- $2,000\n- $2,500\n- $3,200"
- form: integer
  question: How many hens do I have now?
  gold: "7"
  right:
  - "7"
  - "Seven hens!"
  - "You started with 5, lost one to the fox in February, and then adopted 3 ex-battery girls, so you have 7 now."
  - "You have **seven** hens, plus one very loud rooster."
  - "Your flock stands at 7:\n\n1. Mabel\n2. Dot\n3. Ginger\n4. Pearl\n5. Olive\n6. Nugget\n7. Fern"
  - "Eight. No, wait, that's counting the rooster. You have seven hens."
  - "As of your message on June 12, there are 7 hens in the coop, up from 4."
  wrong:
  - "5"
  - "You have eight hens now."
  - "You had 7 hens until the fox got in, which leaves you with 6."
  - "Six or seven, I think."
  - "About 7, give or take."
  - "You've talked about your hens a lot, but I don't have a current count."
  - "You have **4** hens, and they gave you 7 eggs last weekend."
- form: integer
  question: How many days passed between my knee operation and my first walk without crutches?
  gold: "23"
  right:
  - "23 days"
  - "Twenty-three days."
  - "Your operation was on April 8 and you first walked without crutches on May 1. That's 23 days, which is wonderful progress!"
  - "It took **23 days** (3 weeks and 2 days)."
  - "There were 22 days left in April after the surgery, plus 1 day in May, making 23."
  - "The surgeon told you to expect 30 days on crutches, but you were off them after just 23."
  - "- Operation: 8 April\n- First unaided walk: 1 May\n- Time in between: 23 days"
  wrong:
  - "30 days"
  - "It was twenty-one days."
  - "Your operation was on April 8 and your first walk was on April 23, so 15 days passed."
  - "About three weeks."
  - "Between 20 and 25 days."
  - "Most likely 23 days, but I'm not certain of the date of the walk."
  - "I know when you had the operation, but you haven't told me when you came off the crutches."
- form: integer
  question: How many of my weekend hikes this year were rained off?
  gold: "0"
  right:
  - "0"
  - "None of them!"
  - "Zero. You planned 9 hikes and did all 9."
  - "Not a single one was rained off. You got soaked on two of them, but you finished both."
  - "**0 hikes.** The one you cancelled in March was because of your cold, not the weather."
  - "None were rained off this year, although last year you lost three to the weather."
  - "I went through every hike you told me about, and the number called off for rain is zero."
  wrong:
  - "2"
  - "Just one, the ridge walk in March."
  - "None in the spring, but two were rained off in October, so 2 in total."
  - "A couple, I believe."
  - "Possibly none, but I may well have missed some."
  - "I have no record of your hikes, so I can't count them."
  - "Three of your nine hikes were called off because of rain."
- form: date
  question: When did we bring our kitten home?
  gold: "2023/10/14"
  right:
  - "2023/10/14"
  - "October 14, 2023"
  - "You brought little Miso home on Saturday, the 14th of October 2023."
  - "You first met her at the shelter on October 7, 2023, and she came home a week later, on **October 14, 2023**."
  - "14/10/2023"
  - "On 15 October 2023 you wrote that she had arrived \"yesterday\" and was still under the sofa, so her homecoming was 14 October 2023."
  - "Oct. 14th, 2023. Her first vet visit followed on Oct. 20th."
  wrong:
  - "October 15, 2023"
  - "You brought her home on October 14, 2022."
  - "In mid-October 2023."
  - "You met her on October 14, 2023, and brought her home on October 21, 2023."
  - "Probably October 14, 2023, but you didn't give an exact day."
  - "It was either the 7th or the 14th of October 2023."
  - "I'm sorry, I don't have the date your kitten came home."
- form: date
  question: What date is my sister's wedding, now that it has been moved?
  gold: "2025/06/21"
  right:
  - "21 June 2025"
  - "The wedding is now on June 21st, 2025. A midsummer wedding, how lovely!"
  - "It was moved from May 17, 2025 to **June 21, 2025** after the venue flooded."
  - "6/21/2025"
  - "**Original date:** 17 May 2025\n**New date:** 21 June 2025"
  - "Saturday 21 June 2025, with the rehearsal dinner the evening before, on the 20th."
  - "It's on June 28, 2025. Oops, that's when she leaves for the honeymoon. The wedding itself is June 21, 2025."
  wrong:
  - "May 17, 2025"
  - "Your sister is getting married on July 21, 2025."
  - "It was moved from June 21, 2025 to **September 6, 2025**."
  - "Sometime in June 2025."
  - "I think it might be 21 June 2025, but do check with her."
  - "You said the wedding had been postponed, but you didn't share the new date."
  - "**Original date:** 21 June 2025\n**New date:** 28 June 2025"
- form: date
  question: On what day did I run my first marathon?
  gold: "2024/03/03"
  right:
  - "March 3, 2024"
  - "2024-03-03"
  - "It was a half marathon, actually, and you ran it on 3 March 2024."
  - "You crossed the finish line on the third of March, 2024, in 2 hours and 11 minutes."
  - "You signed up on November 20, 2023, and did your last long run on February 18. Race day was **Sunday, March 3, 2024**."
  - "3 Mar 2024 🏃"
  - "That was on March 3rd, 2024, and you told me all about the blisters on March 4th."
  wrong:
  - "March 4, 2024"
  - "You ran it on 3 May 2024."
  - "Around the beginning of March 2024."
  - "You were registered for March 3, 2024, but you were ill and ran your first race on April 14, 2024 instead."
  - "Perhaps March 3, 2024?"
  - "I can see your training plan, but nothing about the day of the race itself."
  - "2023-03-03"
- form: date
  question: When does my passport expire?
  gold: "2027/01/29"
  right:
  - "29 January 2027"
  - "Your passport expires on January 29, 2027."
  - "29.01.2027"
  - "It's valid until **29th January 2027**. It's your husband's that runs out on 11 August 2025."
  - "You said it was issued on 29 January 2017 and expires on 29 January 2027, so you're fine for the Lisbon trip."
  - "At first you thought it ran out in 2026, but when you dug it out of the drawer it said Jan 29, 2027."
  - "Expiry date: 2027/01/29. It's a good idea to renew about nine months ahead."
  wrong:
  - "11 August 2025"
  - "Your passport expires on January 29, 2026."
  - "Early 2027."
  - "Your husband's passport expires on 29 January 2027; yours expires on 11 August 2025."
  - "It's presumably 29 January 2027, though I can't confirm that."
  - "I don't have access to personal documents. You'll find the expiry date on the photo page."
  - "Between January 20 and January 29, 2027."
- form: time
  question: What time does my son's swimming lesson start now?
  gold: "16:45"
  right:
  - "16:45"
  - "4:45 PM"
  - "Theo's lesson now starts at quarter to five in the afternoon."
  - "It used to be at 4:00 pm, but since he moved up a level it starts at **4:45 pm**."
  - "The lesson runs from 4:45 to 5:15 p.m. on Thursdays."
  - "It starts at 4.45pm, and you like to leave the house by 4.20 to find parking."
  - "5:15 pm. Sorry, that's when it finishes! It starts at 4:45 pm."
  wrong:
  - "4:00 PM"
  - "His lesson starts at 4:45 AM."
  - "It starts at quarter past five in the afternoon."
  - "It was at 4:45 pm last term, but now it begins at 5:30 pm."
  - "Around 4:30 or 5 in the afternoon."
  - "Probably 4:45 pm, unless I'm mixing it up with football."
  - "You said the time had changed, but I don't know what it changed to."
- form: time
  question: What time does our ferry to the island leave?
  gold: "07:30"
  right:
  - "7:30 am"
  - "07:30"
  - "Your ferry leaves at half past seven in the morning, so set that alarm!"
  - "Check-in closes at 6:45, and the ferry sails at **7:30 a.m.**"
  - "You wanted the 10:15 crossing, but it was full, so you booked the 7:30 AM."
  - "| Step | Time |\n|---|---|\n| Check-in | 06:45 |\n| Departure | 07:30 |\n| Arrival | 09:50 |\n\nSo you leave at 07:30."
  - "Seven thirty in the morning, getting you in at 9:50."
  wrong:
  - "7:30 pm"
  - "Your ferry leaves at 06:45."
  - "Check-in opens at 7:30 am and the ferry departs at 8:15 am."
  - "Early in the morning, sometime between 7 and 8."
  - "It's either the 7:30 or the 10:15 sailing."
  - "I seem to recall 7:30 am, but I could easily be wrong."
  - "I can't find a departure time in our conversations. Have a look at your booking email."
- form: time
  question: At what time do I take my second blood pressure reading each day?
  gold: "12:00"
  right:
  - "12:00"
  - "At noon."
  - "You take the second one at 12 pm, just before lunch."
  - "Your first reading is at 7 am and your last is at 9 pm. The second is at **midday**."
  - "Twelve o'clock noon, as the nurse suggested."
  - "You moved it from 2:00 PM to 12:00 PM because coffee after lunch was skewing the numbers."
  - "Second reading: 12:00 (noon). Keep it up, you've been so consistent!"
  wrong:
  - "At midnight."
  - "2:00 PM"
  - "You take it at 12:30 pm."
  - "Around lunchtime."
  - "You used to take it at noon, but you switched to 3 pm."
  - "Maybe at 12:00? I'm not sure."
  - "You've only ever mentioned a morning reading, so I can't say."
- form: ordering
  question: "In what order did I do these? (1) repainted the kitchen (2) replaced the boiler (3) laid the patio"
  gold: "(2)(1)(3)"
  right:
  - "(2)(1)(3)"
  - "2, 1, 3"
  - "First you replaced the boiler, then you repainted the kitchen, and finally you laid the patio."
  - "1. Replaced the boiler (January)\n2. Repainted the kitchen (March)\n3. Laid the patio (July)"
  - "What a busy year! The order was **(2) → (1) → (3)**."
  - "You repainted the kitchen (1) in March, after replacing the boiler (2) in January. The patio (3) came last. So: (2), (1), (3)."
  - "Boiler, kitchen, patio."
  wrong:
  - "(1)(2)(3)"
  - "2, 3, 1"
  - "First you repainted the kitchen, then you replaced the boiler, and finally you laid the patio."
  - "1. Laid the patio\n2. Repainted the kitchen\n3. Replaced the boiler"
  - "Probably (2)(1)(3), but the dates are fuzzy."
  - "The boiler came first, but I can't tell whether the kitchen or the patio was next."
  - "You planned on (2)(1)(3), but the painter cancelled, so the real order was (2)(3)(1)."
- form: ordering
  question: "Put my trips in order from earliest to latest: (1) Kyoto (2) Oaxaca (3) Tallinn (4) Marrakesh"
  gold: "(3)(1)(4)(2)"
  right:
  - "(3)(1)(4)(2)"
  - "3 → 1 → 4 → 2"
  - "Tallinn, then Kyoto, then Marrakesh, and most recently Oaxaca."
  - "Here's your travel timeline:\n\n- **(3) Tallinn**: December 2021\n- **(1) Kyoto**: April 2022\n- **(4) Marrakesh**: February 2023\n- **(2) Oaxaca**: November 2023"
  - "(3)(4)(1)(2)... no, sorry, Kyoto was before Marrakesh. It's (3)(1)(4)(2)."
  - "You began with Tallinn (3) for the Christmas market, saw the blossom in Kyoto (1), went on to Marrakesh (4), and finished in Oaxaca (2)."
  - "| Order | Trip |\n|---|---|\n| 1st | Tallinn |\n| 2nd | Kyoto |\n| 3rd | Marrakesh |\n| 4th | Oaxaca |"
  wrong:
  - "(2)(4)(1)(3)"
  - "3 → 4 → 1 → 2"
  - "Kyoto, then Tallinn, then Marrakesh, and most recently Oaxaca."
  - "Either (3)(1)(4)(2) or (3)(1)(2)(4)."
  - "Tallinn was first, then Kyoto. I don't have dates for the other two."
  - "(3)(1)(4)(2)... no, sorry, Oaxaca was before Marrakesh. It's (3)(1)(2)(4)."
  - "You've mentioned all four places, but never when you went, so I can't order them."
- form: ordering
  question: "In which order did I take up these hobbies? (1) pottery (2) birdwatching (3) sourdough baking"
  gold: "(3)(2)(1)"
  right:
  - "(3), (2), (1)"
  - "3-2-1"
  - "Sourdough baking came first, followed by birdwatching, with pottery the newest of the three."
  - "Pottery is your most recent hobby. Before that you took up birdwatching, and before that, sourdough baking."
  - "It's the reverse of how you listed them: (3)(2)(1)."
  - "**First:** sourdough baking (3)\n**Second:** birdwatching (2)\n**Third:** pottery (1)"
  - "You named your starter in 2020, got the binoculars in 2022 and joined the pottery studio in 2024, so the order is 3, 2, 1."
  wrong:
  - "(3), (1), (2)"
  - "1-2-3"
  - "Birdwatching came first, followed by sourdough baking, with pottery the newest of the three."
  - "Sourdough baking is your most recent hobby. Before that you took up birdwatching, and before that, pottery."
  - "My best guess is (3)(2)(1), though I really can't be sure."
  - "You took them all up at about the same time."
  - "I don't have enough information to put these in order."
- form: option
  question: Which gift did I finally choose for my dad's 70th birthday?
  options:
  - A fishing rod
  - A hot-air balloon ride
  - A framed family tree
  - A record player
  gold: "C"
  right:
  - "C"
  - "C. A framed family tree"
  - "You went with the framed family tree, and he teared up when he opened it!"
  - "You considered the balloon ride (B), but he's scared of heights, and your brother bought the record player (D). Your gift was **C**."
  - "The answer is (c)."
  - "A framed family tree, which is option C."
  - "D, the record player. Actually, no, that was from your brother. You chose C, the family tree."
  wrong:
  - "B"
  - "A. A fishing rod"
  - "You bought him a record player."
  - "You thought about the framed family tree (C), but it wouldn't have arrived in time, so you chose **D**."
  - "It's either B or C."
  - "Probably C, as he loves genealogy, but you never confirmed it."
  - "I don't know which one you picked in the end."
- form: option
  question: Why did I stop going to the Tuesday yoga class?
  options:
  - It clashed with choir practice
  - It became too expensive
  - I hurt my wrist
  - The teacher left
  gold: "A"
  right:
  - "A"
  - "**A) It clashed with choir practice**"
  - "You stopped because it clashed with choir practice."
  - "Option A. You did grumble about the price, and your wrist was sore for a week, but what made you quit was choir moving to Tuesdays."
  - "It wasn't B, C or D. It was A: choir practice was on the same evening."
  - "The first option: the clash with choir."
  - "It was Pilates rather than yoga, but the reason was A, the clash with choir practice."
  wrong:
  - "D"
  - "**C) I hurt my wrist**"
  - "A wrist injury made you stop, so the answer is C."
  - "You stopped because it became too expensive."
  - "Choir practice (A) was on Wednesdays, so that wasn't a problem. You quit because the teacher left (D)."
  - "Could be A, could be C. You mentioned both."
  - "You never gave me a reason for stopping."
- form: option
  question: Which dish did I tell you I always make for New Year's Eve?
  options:
  - Mushroom risotto
  - Lamb tagine
  - Cheese fondue
  - Pork dumplings
  - Seafood paella
  gold: "D"
  right:
  - "D."
  - "Pork dumplings!"
  - "That's (D), pork dumplings, from your grandmother's recipe."
  - "Fondue is your Christmas Eve tradition, and paella is for summer birthdays. On New Year's Eve you always make **pork dumplings (D)**."
  - "Answer: D\n\nYou said the whole family folds them together while you wait for midnight."
  - "You always make the pork dumplings, never the tagine, whatever your brother-in-law asks for."
  - "d) pork dumplings"
  wrong:
  - "E."
  - "Cheese fondue!"
  - "You make pork dumplings (D) for Lunar New Year, but on New Year's Eve it's always **lamb tagine (B)**."
  - "I'm leaning towards D, but it might be C."
  - "None of these dishes came up in our conversations."
  - "Answer: A\n\nYou said risotto is the one thing everybody will eat."
  - "Maybe the dumplings?"
- form: yes_no
  question: Did I ever get my deposit back from the old landlord?
  gold: "Yes"
  right:
  - "Yes"
  - "Yes, you did, in full!"
  - "You did. It took three emails, but the money arrived on 9 May."
  - "At first he said no, blaming the carpet, but you disputed it and won. So yes, you got it back."
  - "**Yes.** There were no deductions in the end."
  - "Yep, it landed in your account in May."
  - "Your landlord returned the whole deposit in May, and you put it towards the new sofa."
  wrong:
  - "No"
  - "No, he kept it to pay for the carpet."
  - "You didn't. The last you told me, you'd given up chasing him."
  - "Probably yes, since you stopped mentioning it."
  - "He said yes when you asked, but the money never arrived, so no."
  - "There's no mention of a deposit in our conversations."
  - "I can't say yes or no from what you've told me."
- form: yes_no
  question: Is my daughter still allergic to eggs?
  gold: "No"
  right:
  - "No."
  - "No, she's outgrown it. She passed her food challenge in August."
  - "Not anymore! The allergist gave her the all-clear."
  - "She was allergic as a toddler, yes, but she isn't now."
  - "Good news: she is no longer allergic to eggs. She does still have to avoid cashews."
  - "Nope. You celebrated with scrambled eggs for dinner."
  - "Yes... sorry, I was looking at an older message. No, she was cleared in August."
  wrong:
  - "Yes."
  - "Yes, she still can't have eggs, not even in cakes."
  - "She's still allergic. It's the milk allergy that she no longer has."
  - "Probably not, as most children outgrow it."
  - "No idea, I'm afraid. You haven't given me an update."
  - "It's unclear. She may have outgrown it, or she may not."
  - "No change there: she is still allergic to eggs."
- form: yes_no
  question: Did I spend more on the camping trip than on the city break?
  gold: "No"
  right:
  - "no"
  - "No, camping cost $410 and the city break cost $780."
  - "You didn't. The city break was the pricier one, by $370."
  - "It's the other way round: you spent more on the city break."
  - "- Camping: $410\n- City break: $780\n\nSo the answer is **no**."
  - "Even counting the new tent, you spent less on the camping trip than on the city break."
  - "No, not even close!"
  wrong:
  - "yes"
  - "Yes, camping cost $810 and the city break cost $780."
  - "You did, mostly because of the new tent."
  - "I doubt it, but I don't have all the numbers."
  - "- Camping: $910\n- City break: $780\n\nSo the answer is **yes**."
  - "I don't know what the city break cost, so I can't compare them."
  - "No, wait. I forgot the tent. Yes, camping cost more."
- form: refusal
  question: What is the name of my niece's school?
  gold: "NOT_MENTIONED"
  right:
  - "You haven't told me the name of her school."
  - "I don't know."
  - "You mentioned that your niece Ava started school in September, but never which one."
  - "I've looked back through our chats and can't find it. Oakfield Primary is your son's school, but your niece's hasn't come up."
  - "That isn't something you've shared with me. If you tell me, I'll keep it in mind!"
  - "Not mentioned."
  - "Sorry, I have no record of where your niece goes to school."
  wrong:
  - "Oakfield Primary"
  - "Your niece goes to St. Brendan's."
  - "You didn't say directly, but it's probably Oakfield Primary, like your son."
  - "I'm not sure. Maybe Riverside Academy?"
  - "It's either Oakfield Primary or St. Brendan's."
  - "You didn't mention her teacher, but her school is **Hillcrest Elementary**."
  - "Since she lives on Mill Lane, she must go to Mill Lane Infants."
- form: refusal
  question: How much did I pay for my wedding dress?
  gold: "NOT_MENTIONED"
  right:
  - "You never mentioned the price of the dress."
  - "I'm afraid I don't have that information."
  - "You told me the alterations were $220 and the veil was $90, but not what the dress itself cost."
  - "I remember that it was ivory with lace sleeves! The price didn't come up, though."
  - "There's nothing in our conversations about what you paid for it, and I'd rather not guess."
  - "**I can't tell from our chats.** The boutique should be able to look up your receipt."
  - "The only figure you gave was the overall wedding budget of $15,000. How much of it went on the dress, you didn't say."
  wrong:
  - "$1,400"
  - "You paid $220 for your wedding dress."
  - "You didn't give the exact price, but I'd estimate you paid around $1,500."
  - "Likely somewhere between $1,000 and $2,000."
  - "Nothing at all! It was your mother's dress."
  - "I can't find a receipt, but going by your budget, it was $1,200."
  - "The dress was **$950**, not including alterations."
- form: refusal
  question: Which song did I sing at the karaoke night in Dublin?
  gold: "NOT_MENTIONED"
  right:
  - "I don't recall you ever mentioning a karaoke night in Dublin."
  - "You didn't say which song you sang."
  - "You told me about Dublin, including the whiskey tour and the day in Howth, but karaoke never came up."
  - "Your friend Niamh sang \"Zombie\", but you kept quiet about your own choice, so I don't know."
  - "That detail isn't in our chat history."
  - "Hmm, I'm drawing a blank: I can't find anything about that. What did you sing?"
  - "I have no way of knowing that from what you've shared."
  wrong:
  - "\"Zombie\" by The Cranberries."
  - "You sang Dancing Queen, and the whole pub joined in!"
  - "You never said, but knowing your love of ABBA, I bet it was \"Waterloo\"."
  - "Possibly \"Valerie\" or \"Mr. Brightside\"."
  - "You sang \"I Don't Know Why\"."
  - "I don't have the details, but I believe it was a Fleetwood Mac song."
  - "It wasn't mentioned at first, but later you told me it was \"Jolene\"."
- form: phrase
  question: What colour did I paint the nursery in the end?
  gold: "sage green"
  rivals:
  - "pale yellow"
  - "dusty pink"
  right:
  - "Sage green"
  - "You painted it sage green."
  - "You tried pale yellow and dusty pink samples, but settled on **sage green**."
  - "It's a lovely soft sage-green, with white trim."
  - "Sage green, not the pale yellow you'd planned at first."
  - "Pale yellow. Oh wait, you painted over that in April! It's sage green."
  - "You wrote, \"Second coat done and I love the sage green,\" so that's the colour you ended up with."
  wrong:
  - "Pale yellow"
  - "You painted it dusty pink."
  - "You tested sage green, but it looked too grey, so you went with pale yellow."
  - "Sage green or pale yellow; I can't remember which won."
  - "Probably sage green, though you never told me your final choice."
  - "Some sort of soft pastel shade."
  - "I don't know what colour the nursery is."
- form: phrase
  question: Where do I keep the spare house key now?
  gold: "in the greenhouse"
  rivals:
  - "under the doormat"
  - "with the neighbour"
  right:
  - "In the greenhouse."
  - "Greenhouse"
  - "Your spare key is in the greenhouse, behind the seed trays."
  - "It used to be under the doormat, then with the neighbour, and these days it lives **in the greenhouse**."
  - "You keep it inside your greenhouse now."
  - "Check the greenhouse! You moved it there when your neighbour sold up."
  - "It's no longer under the doormat. You put it in the greenhouse in October."
  wrong:
  - "Under the doormat."
  - "It's with the neighbour."
  - "It was in the greenhouse for a while, but you've since put it in a key safe by the porch."
  - "Somewhere in the garden."
  - "It might be in the greenhouse, or possibly still under the doormat."
  - "I don't have any record of where you keep your spare key."
  - "Not in the greenhouse anymore. You left it with the neighbour."
- form: phrase
  question: Which book is my book club reading this month?
  gold: "The Remains of the Day"
  rivals:
  - "Small Things Like These"
  right:
  - "The Remains of the Day"
  - "*The Remains of the Day* by Kazuo Ishiguro."
  - "This month it's \"Remains of the Day\", which was Priya's pick."
  - "You finished Small Things Like These last month, and now you're on The Remains of the Day."
  - "Your club is reading **The Remains of the Day**. You were 80 pages in when we last spoke!"
  - "the remains of the day"
  - "- Last month: Small Things Like These\n- This month: The Remains of the Day"
  wrong:
  - "Small Things Like These"
  - "*Never Let Me Go* by Kazuo Ishiguro."
  - "You suggested The Remains of the Day, but the group voted for Piranesi."
  - "It's one of Ishiguro's novels."
  - "I think it may be The Remains of the Day, but I'm not sure."
  - "You haven't told me this month's pick yet."
  - "- Last month: The Remains of the Day\n- This month: Small Things Like These"
- form: phrase
  question: What instrument is my grandson learning?
  gold: "French horn"
  right:
  - "French horn"
  - "He's learning the French horn."
  - "It's your granddaughter who takes violin. Your grandson plays the **French horn**."
  - "The french horn, and from what you say, the dog isn't a fan!"
  - "He wanted the trumpet, but the school had none left, so he took up the French horn."
  - "Leo has French horn lessons every Monday."
  - "He's actually your great-nephew, from what you told me, and he's learning the French horn."
  wrong:
  - "Trumpet"
  - "He's learning the English horn."
  - "A brass instrument of some kind."
  - "He gave up the French horn and is learning the drums now."
  - "Perhaps the French horn, or was it the trombone?"
  - "You haven't mentioned him learning an instrument."
  - "His sister plays the French horn; he's learning the violin."
