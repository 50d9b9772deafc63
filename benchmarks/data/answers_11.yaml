# Model-written, model-labelled answers, written without sight of the rules.
- form: money
  question: "How much did I spend in total at the garden centre across the two receipts I showed you?"
  gold: "$142"
  right:
  - "$142"
  - "You spent $142.00 altogether: $89 on the first visit and $53 on the second."
  - "Here are the two receipts:\n\n- April 6 (compost, tomato cages): $89\n- April 20 (lavender, gloves): $53\n\n$89 + $53 = $142\n\nFinal answer: $142"
  - "Your two garden centre trips came to **142 dollars**."
  - "The first receipt shows $89 after a $10 coupon, and the second shows $53. Adding them gives one hundred forty-two dollars."
  wrong:
  - "$152"
  - "You spent $89 at the garden centre, mostly on compost and tomato cages."
  - "Receipt 1: $89\nReceipt 2: $53\nThe sum is $142, but the $10 coupon still has to come off.\n\nFinal answer: $132"
  - "Somewhere between $130 and $150, going by the parts of the receipts I can read."
  - "I only see one of the receipts, so I can't work out the total.\n\nFinal answer: Insufficient information"
- form: money
  question: "What did the seafood rice cost on the menu I photographed in Porto?"
  gold: "€18.50"
  right:
  - "It was €18.50."
  - "18,50 €"
  - "On the Porto menu, the *arroz de marisco* was listed at **18.50 euros**, just below the grilled octopus at €21."
  - "I looked at the mains section of your menu photo. Cod is €16.00, octopus is €21.00 and seafood rice is €18.50.\n\nFinal answer: EUR 18.50"
  - "The seafood rice cost eighteen euros and fifty cents.\nFinal answer: €18.50"
  wrong:
  - "It was €21.00."
  - "The seafood rice was **€16**; the €18.50 dish was the sea bass."
  - "Probably around €18, though the photo is a little blurry."
  - "The menu lists arroz de marisco under the mains, with the price on the right.\n\nFinal answer: €19.50"
  - "Either €18.50 or €21.00. The prices don't line up clearly with the dish names."
- form: money
  question: "After the trade-in credit, how much did I actually pay for my laptop?"
  gold: "$1,249"
  right:
  - "You paid $1,249 after the trade-in."
  - "1249 USD"
  - "**Amount paid: $1,249.00**\n\nThe laptop was priced at $1,599, and your old one earned a $350 credit."
  - "1. Price including tax: $1,599\n2. Trade-in credit: $350\n3. 1,599 - 350 = 1,249\n\nFinal answer: $1249"
  - "The sticker price was $1,599, but with $350 off for your old machine, your card was charged $1,249."
  wrong:
  - "You paid $1,599 for the laptop."
  - "About $1,200."
  - "Price: $1,599\nTrade-in: $300\nNet cost: $1,299\n\nFinal answer: $1,299"
  - "I don't have access to your purchase records. Your order confirmation email should show the amount charged."
  - "The laptop was $1,249, and the trade-in took off $350, so you paid **$899**.\n\nFinal answer: $899"
- form: money
  question: "How much more did Biscuit's second vet visit cost than his first?"
  gold: "£36"
  right:
  - "£36 more."
  - "The second visit was £36 more expensive than the first (£94 versus £58)."
  - "| Visit | Cost |\n|---|---|\n| First | £58 |\n| Second | £94 |\n\nThe difference is **£36**."
  - "Biscuit's check-up was £58 and the follow-up with blood tests was £94. Subtracting one from the other leaves 36.\n\nFinal answer: 36 pounds"
  - "It cost you an extra thirty-six pounds, because of the blood tests."
  wrong:
  - "£94"
  - "The second visit cost £46 more than the first."
  - "First visit: £58. Second visit: £94. Together they come to £152.\n\nFinal answer: £152"
  - "Maybe £36, but I can't be sure that second invoice was Biscuit's."
  - "The two invoices differ by roughly £30–£40.\nFinal answer: £30–£40"
- form: money
  question: "What was my share of the cabin rental once we split it evenly?"
  gold: "$217.50"
  right:
  - "Your share was $217.50."
  - "The cabin came to $870 including cleaning, and there were four of you, so you owed **$217.50**."
  - "Rental: 3 nights × $260 = $780\nCleaning fee: $90\nTotal: $870\nPer person: 870 / 4 = 217.5\n\nFinal answer: $217.5"
  - "$217.50 each, which you said you sent to Marcus the same evening."
  - "Final answer: 217.50 dollars"
  wrong:
  - "Your share was $195."
  - "The total was $870 and you split it three ways, so **$290** each."
  - "Three nights at $260 plus the $90 cleaning fee, divided among five people, is $174.\n\nFinal answer: $174.00"
  - "It was $217.50 or $290, depending on whether Lena ended up coming."
  - "You mentioned the cabin cost $870, but I couldn't find how many people shared it, so I can't give your share."
- form: money
  question: "How much was the rail pass I bought for my Kansai trip?"
  gold: "¥12,000"
  right:
  - "¥12,000"
  - "Your five-day Kansai pass cost 12,000 yen."
  - "According to the voucher you uploaded, the pass was **JPY 12,000**. The ¥2,000 IC card was a separate purchase."
  - "You compared a ¥7,000 pass with a ¥12,000 one and bought the latter because it covered Okayama.\n\nFinal answer: ¥12000"
  - "Twelve thousand yen."
  wrong:
  - "¥7,000"
  - "You looked at the ¥12,000 pass, but the one you bought cost ¥7,000."
  - "The voucher shows the pass along with an IC card.\n\nFinal answer: 14,000 yen"
  - "Passes like that usually run from ¥10,000 to ¥15,000."
  - "Sorry, I couldn't find the price of the pass in our conversations."
- form: integer
  question: "How many people did I seat at table 6 in the final wedding seating plan?"
  gold: "7"
  right:
  - "7"
  - "Seven people are at table 6 in the final plan."
  - "Table 6 has **7 guests**:\n\n1. Aunt Ro\n2. Uncle Pete\n3. Mina\n4. Jules\n5. Theo\n6. Carla\n7. Sam"
  - "Your first draft had 8 at table 6. You then moved Dev to table 2, which leaves 7.\n\nFinal answer: 7"
  - "You seated seven there, one fewer than in the earlier draft."
  wrong:
  - "8"
  - "There are six people at table 6."
  - "The draft had 7 at that table, and you added Dev and his partner afterwards.\n\nFinal answer: 9"
  - "It looks like 7 or 8; one of the name cards sits between two tables."
  - "I can't make out the names on the seating plan well enough to count them.\nFinal answer: unknown"
- form: integer
  question: "How many different houseplants have I asked you about this year?"
  gold: "4"
  right:
  - "Four: a monstera, a snake plant, a calathea and a pothos."
  - "You've asked about 4 different houseplants."
  - "Going through our chats:\n- January 12: monstera\n- February 3: snake plant\n- March 21: calathea\n- April 2: monstera again\n- May 9: pothos\n\nThat's 5 conversations covering 4 distinct plants.\n\nFinal answer: 4"
  - "**4**"
  - "The monstera came up twice, so I counted it once, along with the snake plant, calathea and pothos.\n\nFinal answer: four"
  wrong:
  - "Three: a monstera, a snake plant and a pothos."
  - "You've asked about **5** houseplants across 4 months."
  - "I found the monstera, snake plant, calathea, pothos, and the basil and mint on your windowsill.\n\nFinal answer: 6"
  - "Probably four or so."
  - "I don't keep a record of earlier chats, so I can't count them."
- form: integer
  question: "How many nights did I stay in Scotland altogether?"
  gold: "11"
  right:
  - "11 nights."
  - "You stayed eleven nights in total: 3 in Edinburgh, 5 on Skye and 3 in Glasgow."
  - "You checked in on 4 August and checked out of the last hotel on 15 August. 15 − 4 = 11.\n\nFinal answer: 11 nights"
  - "The trip lasted 12 days, which means **11 nights**."
  - "### Scotland stays\n- Edinburgh: 3\n- Skye: 5\n- Glasgow: 3\n\n**Total: 11**"
  wrong:
  - "12 nights."
  - "You were there for 11 days and **10 nights**."
  - "Edinburgh was 3 nights and Skye was 5, so 3 + 5 = 8.\n\nFinal answer: 8"
  - "Around 10 to 12 nights, judging from your itinerary."
  - "Five nights, all of them at the cottage on Skye."
- form: integer
  question: "How many of the books in my library haul photo did I return late?"
  gold: "0"
  right:
  - "0"
  - "None. You returned all 6 before the due date."
  - "Zero books were late; you dropped them off on May 14, two days early."
  - "The photo had six books, all due May 16. Your return slip lists all six on May 14.\n\nFinal answer: 0"
  - "**None of them** went back late."
  wrong:
  - "1"
  - "You returned two of them late and paid a small fine."
  - "Five of the six were on the return slip, and the cookbook went back the following week.\n\nFinal answer: 1"
  - "I have no information about when you returned those books."
  - "All 6 were late, since you took them back after your holiday.\nFinal answer: 6"
- form: integer
  question: "How many cupcakes did I end up ordering for the school fundraiser?"
  gold: "120"
  right:
  - "You ordered 120 cupcakes."
  - "One hundred and twenty."
  - "You started with 96, then called the bakery to add two dozen more, for a total of **120**."
  - "- Vanilla: 48\n- Chocolate: 48\n- Gluten-free: 24\n\n48 + 48 + 24 = 120\n\nFinal answer: 120"
  - "120 (ten boxes of 12)."
  wrong:
  - "You ordered 96 cupcakes."
  - "You considered 120 but settled on **144** to be safe."
  - "Eight boxes of 12 plus one extra box makes nine boxes.\n\nFinal answer: 108"
  - "Approximately 100."
  - "The order form could be read as either of two quantities.\nFinal answer: 96 or 120"
- form: integer
  question: "How many days passed between adopting Miso and her first vaccination?"
  gold: "23"
  right:
  - "23 days"
  - "Twenty-three days passed between the adoption on February 10 and the vaccination on March 5."
  - "Adoption: 10 February 2023\nVaccination: 5 March 2023\n\nThere are 18 days left in February, plus 5 in March.\n\nFinal answer: 23"
  - "Miso had her first shot **23 days** after you brought her home."
  - "That's 3 weeks and 2 days, so 23 days.\n\n**Final answer:** 23 days"
  wrong:
  - "25 days"
  - "Her first vaccination came two weeks after the adoption, so 14 days."
  - "From February 10 to the end of the month is 21 days, plus 5 in March.\n\nFinal answer: 26"
  - "About three weeks, maybe a bit more."
  - "You told me she was adopted on February 10, but I don't see a vaccination date, so I can't calculate it."
- form: date
  question: "On what date did I pick up my new bike?"
  gold: "2024/03/17"
  right:
  - "2024/03/17"
  - "You picked it up on March 17, 2024."
  - "You ordered the bike on 2 March and collected it on **Sunday, 17 March 2024**."
  - "In the chat dated 2024/03/18 you said you had collected the bike \"yesterday\". One day earlier is the 17th.\n\nFinal answer: 2024-03-17"
  - "The shop's collection slip is dated 03/17/2024, so that's the day you got it."
  wrong:
  - "2024/03/18"
  - "You picked it up on March 2, 2024."
  - "It was due on March 17, 2024, but the shop was delayed and you collected it the next Saturday.\n\nFinal answer: 2024/03/23"
  - "Sometime in mid-March 2024."
  - "Possibly March 17, 2024, although I can't confirm that from your messages."
- form: date
  question: "When does the warranty on my espresso machine run out?"
  gold: "2025/11/24"
  right:
  - "It runs out on 24 November 2025."
  - "Nov 24, 2025"
  - "You bought it on 2023/11/24 with a two-year warranty, so cover ends on **2025/11/24**."
  - "Purchase date: November 24, 2023\nWarranty length: 24 months\nExpiry: November 24, 2025\n\nFinal answer: 2025/11/24"
  - "The warranty card you photographed gives the end date as 24.11.2025."
  wrong:
  - "It runs out on 24 November 2024."
  - "2023/11/24"
  - "The machine was delivered on November 28, 2023, and the two years count from delivery.\n\nFinal answer: November 28, 2025"
  - "Late 2025, most likely November or December."
  - "I can't find the warranty terms in what you shared. The manufacturer can look it up by serial number.\n\nFinal answer: Cannot be determined"
- form: date
  question: "What date was my pottery class moved to?"
  gold: "2024/06/21"
  right:
  - "June 21st, 2024."
  - "It was moved from June 14 to June 21, 2024."
  - "The studio's email rescheduled it to **21/06/2024** because the kiln was being repaired."
  - "The class was originally on 2024/06/14, and you said it had been pushed back by a week.\n\nFinal answer: 2024/06/21"
  - "Your new class date was Friday the 21st of June, 2024."
  wrong:
  - "June 14th, 2024."
  - "It was moved from June 21, 2024 to June 28, 2024."
  - "The studio brought the class forward by one week from the 14th.\n\nFinal answer: 2024/06/07"
  - "It was either 21 June or 22 June 2024."
  - "You said the class had been moved, but I don't see the new date anywhere."
- form: date
  question: "Which day did I take the photo of the northern lights?"
  gold: "2023/01/29"
  right:
  - "29 Jan 2023"
  - "You took it on January 29, 2023, your third night in Tromsø."
  - "**Date:** 2023-01-29\n**Place:** Ersfjordbotn, near Tromsø"
  - "You arrived on January 27, 2023. The tour on the 28th was clouded out, and you got the photo the following evening.\n\nFinal answer: January 29, 2023"
  - "Final answer: 2023/1/29"
  wrong:
  - "28 Jan 2023"
  - "You took it on January 29, 2024, during the Tromsø trip."
  - "You shared the aurora picture with me on February 2, so that is the date of the photo.\n\nFinal answer: 2023/02/02"
  - "It was taken between 27 and 31 January 2023."
  - "I'm unable to read the photo's metadata, so I can't tell you the date."
- form: date
  question: "When did the lease on my Alder Street flat start?"
  gold: "2022/09/01"
  right:
  - "The lease started on September 1, 2022."
  - "1st September 2022"
  - "Your tenancy began on **2022/09/01**, though you didn't move the furniture in until September 3."
  - "The agreement was signed on August 12, 2022, and the term runs from September 1, 2022 to August 31, 2023. You asked for the start.\n\nFinal answer: 2022/09/01"
  - "It began on the first of September, 2022."
  wrong:
  - "The lease started on August 12, 2022."
  - "2022/01/09"
  - "You moved in on the Saturday, which was the start of your tenancy.\n\nFinal answer: 3 September 2022"
  - "Probably around the beginning of September 2022."
  - "Your tenancy began on **1 October 2022**, a month after you first viewed the flat."
- form: time
  question: "What time did my ferry to Naxos leave?"
  gold: "16:45"
  right:
  - "16:45"
  - "Your ferry left at 4:45 PM."
  - "The ticket shows boarding at 16:15 and departure at **16:45** from gate E7."
  - "You first booked the 07:25 sailing, then switched to the afternoon one after your flight changed.\n\nFinal answer: 4:45 p.m."
  - "It sailed at a quarter to five in the afternoon."
  wrong:
  - "16:15"
  - "Your ferry left at 4:45 AM."
  - "There were sailings at 07:25 and 16:45, and your ticket was for the morning one.\n\nFinal answer: 07:25"
  - "Late afternoon, around 4:30 or 5."
  - "I don't see a ferry ticket in our history.\nFinal answer: Not enough information"
- form: time
  question: "What time was my dentist appointment after I rescheduled it?"
  gold: "09:30"
  right:
  - "9:30 am"
  - "You moved it from 2 PM to 9:30 AM."
  - "The new appointment with Dr. Okafor was at **half past nine in the morning**."
  - "Original slot: Tuesday 14:00\nNew slot: Thursday 09:30\n\nFinal answer: 09:30"
  - "It was at 9.30am, and they asked you to arrive ten minutes early."
  wrong:
  - "2:00 pm"
  - "You moved it from 9:30 AM to 11:00 AM."
  - "The reminder text you pasted gives the new slot as Thursday morning.\n\nFinal answer: 09:20"
  - "Maybe 9:30? I'd check with the clinic, as I'm not certain."
  - "The rescheduled appointment was at **10:30**."
- form: time
  question: "What time did I book the table for Mum's birthday dinner?"
  gold: "19:00"
  right:
  - "7 PM"
  - "The table was booked for seven o'clock in the evening."
  - "You wanted 8 pm, but the restaurant was full then, so you booked **7:00 pm** for six people."
  - "The confirmation screenshot reads \"Party of 6, 19:00, terrace\".\n\nFinal answer: 19:00"
  - "Your reservation was for 7pm.\nFinal answer: 7pm"
  wrong:
  - "8 PM"
  - "The table was booked for 7:30 in the evening."
  - "You asked for 19:00, and the restaurant offered you an earlier slot, which you accepted.\n\nFinal answer: 18:15"
  - "Some time between 7 and 8 pm."
  - "We talked about which restaurant to pick, but I can't find a booking time."
- form: time
  question: "What time was printed on the parking receipt as my exit time?"
  gold: "12:10"
  right:
  - "12:10 PM"
  - "You left the car park at 12:10, having entered at 09:52."
  - "From the receipt:\n\n- Entry: 09:52\n- **Exit: 12:10**\n- Fee: $7.50"
  - "The receipt has two timestamps, and the later one is marked OUT.\n\nFinal answer: 12:10"
  - "The exit time was ten past noon."
  wrong:
  - "09:52"
  - "The exit time printed on it was 12:01 PM."
  - "You entered at 12:10 and stayed for 2 hours 18 minutes.\n\nFinal answer: 14:28"
  - "Roughly midday."
  - "The ink is faded, so it could be 12:10 or 12:40."
- form: yes_no
  question: "Was breakfast included in the hotel I booked in Vienna?"
  gold: "Yes"
  right:
  - "Yes"
  - "Yes, your booking included a buffet breakfast at no extra charge."
  - "It was. The confirmation you shared says \"breakfast included\" for both guests."
  - "The first hotel you looked at did not include breakfast, but the one you booked, Hotel Amsel, did.\n\nFinal answer: Yes"
  - "**Breakfast was included** in your rate. Parking was not."
  wrong:
  - "No"
  - "Breakfast wasn't included; it was an extra €19 per person."
  - "The confirmation lists a double room with free Wi-Fi on a room-only rate.\n\nFinal answer: No"
  - "Probably, since most hotels in that price range include it."
  - "I can't tell from the booking screenshot whether breakfast was included."
- form: yes_no
  question: "Did I stay under my $400 budget for Christmas presents?"
  gold: "No"
  right:
  - "No."
  - "No, you spent $436, which is $36 over."
  - "Unfortunately you didn't. The receipts add up to **$436**."
  - "Headphones $150 + scarf $66 + Lego $120 + gift card $100 = $436. That is more than $400.\n\nFinal answer: No"
  - "You went over budget by $36, thanks to the last-minute gift card."
  wrong:
  - "Yes."
  - "You did! Your total was $336, leaving $64 to spare."
  - "Headphones $150 + scarf $66 + Lego $120 = $336, and no other gifts are listed.\n\nFinal answer: Yes"
  - "Maybe not. It's hard to say without seeing every receipt."
  - "There's no way to know from what you've shared.\nFinal answer: Unknown"
- form: yes_no
  question: "Did Pepper weigh more at her June check-up than at her January one?"
  gold: "Yes"
  right:
  - "Yes, she did."
  - "**Yes.** Pepper went from 11.2 kg in January to 12.0 kg in June."
  - "January: 11.2 kg\nJune: 12.0 kg\n12.0 > 11.2\n\nFinal answer: yes"
  - "She was heavier in June, by 0.8 kg."
  - "That's right, she had gained 800 grams, though the vet said it was no cause for concern."
  wrong:
  - "No, she didn't."
  - "She actually weighed less in June: 11.2 kg, down from 12.0 kg."
  - "Both vet reports show 11.2 kg, so her weight was unchanged.\n\nFinal answer: no"
  - "Possibly yes, but I'm only guessing from how she looked in the photos."
  - "I only have the January weight, so I can't compare the two."
- form: yes_no
  question: "Did I keep the green raincoat I ordered?"
  gold: "No"
  right:
  - "Nope, you sent it back because the sleeves were too short."
  - "No"
  - "You returned the green raincoat on October 9 and kept the navy one."
  - "At first you said you'd keep it, but a week later you showed me the return label and the refund email.\n\nFinal answer: **No**"
  - "You did not keep it.\nFinal answer: No"
  wrong:
  - "Yes, you kept it and wore it on your Lake District trip."
  - "You kept the green one and returned the navy one."
  - "You said you loved the colour, and there is no mention of a return.\n\nFinal answer: Yes"
  - "You may have returned it, but I'm not sure."
  - "I don't know what you decided about the raincoat."
- form: option
  question: "Which sofa did I end up buying?\nA. The grey corner sofa\nB. The green velvet two-seater"
  gold: "B"
  right:
  - "B"
  - "You bought the green velvet two-seater (option B)."
  - "**B. The green velvet two-seater**\n\nThe grey corner sofa wouldn't fit through your hallway."
  - "You leaned towards A at first, but after measuring the doorway you ordered the smaller one.\n\nFinal answer: B"
  - "The green velvet two-seater."
  wrong:
  - "A"
  - "You went with the grey corner sofa, since the green velvet one was out of stock."
  - "Option B was on your shortlist, but the delivery photo shows a large L-shaped sofa.\n\nFinal answer: A"
  - "Probably B, though you never confirmed it."
  - "It could be A or B; you spoke well of both."
- form: option
  question: "Which cost me more?\nA. The concert tickets\nB. The train tickets to get there"
  gold: "A"
  right:
  - "A. The concert tickets"
  - "The answer is (A): $180 for the concert against $124 for the train."
  - "- Concert: 2 × $90 = $180\n- Train: 2 × $62 = $124\n\nFinal answer: A"
  - "The concert tickets cost more than the train tickets, by $56."
  - "**A**"
  wrong:
  - "B. The train tickets to get there"
  - "A return train fare for two came to $124, more than the $90 concert tickets, so it's B."
  - "Concert: $90\nTrain: $124\n\nFinal answer: (B)"
  - "Neither. They cost exactly the same."
  - "I can't choose between A and B because the train fare isn't in our chats."
- form: option
  question: "Where did I put Grandpa Joe in the anniversary seating plan?\nA. Next to the window\nB. At the head of the table"
  gold: "B"
  right:
  - "Option B."
  - "B) At the head of the table, with Grandma Ellie on his right."
  - "You put him at the head of the table. The window seat went to your cousin Tara."
  - "A was his place in the first sketch. In the revised plan you moved him so that everyone could hear his toast.\n\nFinal answer: B. At the head of the table"
  - "The correct choice is **B**."
  wrong:
  - "Option A."
  - "He's next to the window, and your dad is at the head of the table."
  - "The sketch shows \"GJ\" on the left side, by the window.\n\nFinal answer: A. Next to the window"
  - "If I had to guess, maybe B, but the handwriting is hard to read."
  - "I don't have that seating plan available.\nFinal answer: Unable to determine"
- form: option
  question: "How did I get from Seville to Granada?\nA. By bus\nB. By rental car"
  gold: "A"
  right:
  - "A"
  - "You went by bus, so A."
  - "A — you cancelled the rental car and took the 10:00 coach instead."
  - "You priced a rental car on May 3, but on May 5 you uploaded a bus ticket and later described the ride.\n\nFinal answer: A (by bus)"
  - "By bus. It took three hours and you had a window seat."
  wrong:
  - "B"
  - "A rental car. You picked it up at Santa Justa station."
  - "You asked me about parking near the Alhambra, which shows you drove.\n\nFinal answer: B (by rental car)"
  - "Neither A nor B: you took the train."
  - "Both options came up, and I can't tell which one you used."
- form: ordering
  question: "Put these in the order they happened, earliest first: (1) I painted the kitchen (2) I bought the dishwasher (3) I hosted the housewarming"
  gold: "(2)(1)(3)"
  right:
  - "(2)(1)(3)"
  - "2, 1, 3"
  - "First you bought the dishwasher (2), then you painted the kitchen (1), and finally you hosted the housewarming (3)."
  - "Dates from our chats:\n(1) Kitchen painted: April 13\n(2) Dishwasher bought: March 30\n(3) Housewarming: May 4\n\nFinal answer: (2)(1)(3)"
  - "**(2) → (1) → (3)**"
  wrong:
  - "(1)(2)(3)"
  - "You bought the dishwasher (2), hosted the housewarming (3), and then painted the kitchen (1)."
  - "The party was the latest event, then the painting, then the dishwasher, so earliest first:\n\nFinal answer: (3)(1)(2)"
  - "Either (2)(1)(3) or (1)(2)(3); the painting has no clear date."
  - "I can't order these because two of them have no dates."
- form: ordering
  question: "In what order did I do these on my New Zealand trip? (1) Kayaked in Milford Sound (2) Visited the glowworm caves (3) Walked the Tongariro Crossing"
  gold: "(2)(3)(1)"
  right:
  - "The order was (2), (3), (1)."
  - "1. Visited the glowworm caves (Feb 6)\n2. Walked the Tongariro Crossing (Feb 8)\n3. Kayaked in Milford Sound (Feb 15)"
  - "You travelled north to south, starting at Waitomo and ending in Fiordland.\n\nFinal answer: (2)(3)(1)"
  - "2 -> 3 -> 1"
  - "Kayaking was on the 15th, the caves on the 6th and the crossing on the 8th. Sorted by date, that's caves, crossing, kayaking.\nFinal answer: 2, 3, 1"
  wrong:
  - "The order was (3), (2), (1)."
  - "1. Kayaked in Milford Sound\n2. Visited the glowworm caves\n3. Walked the Tongariro Crossing"
  - "The cave photos came first, the kayak photos next, and the hike last.\n\nFinal answer: (2)(1)(3)"
  - "Perhaps (2)(3)(1), but that's just a guess from the geography."
  - "1 -> 3 -> 2"
- form: ordering
  question: "Order these from first to last: (1) Luna finished puppy school (2) Luna had her first beach trip (3) Luna was microchipped"
  gold: "(3)(1)(2)"
  right:
  - "(3) (1) (2)"
  - "Luna was microchipped first, then finished puppy school, and had her first beach trip last."
  - "- **(3)** Microchipped, January 20\n- **(1)** Finished puppy school, March 16\n- **(2)** First beach trip, June 1"
  - "The chip certificate is from January, the graduation photo from March and the beach video from June.\n\nFinal answer: (3), (1), (2)"
  - "3, then 1, then 2."
  wrong:
  - "(3) (2) (1)"
  - "Luna finished puppy school first, was microchipped next, and went to the beach last."
  - "Beach: January\nMicrochip: February\nPuppy school: March\n\nFinal answer: (2)(3)(1)"
  - "(3) came first, but I can't tell the order of (1) and (2)."
  - "There isn't enough detail in our chats to put them in sequence."
- form: phrase
  question: "What was the name of the restaurant where we had our anniversary dinner?"
  gold: "The Copper Kettle"
  rivals: ["Osteria Nina", "Blue Heron"]
  right:
  - "The Copper Kettle"
  - "You had your anniversary dinner at the Copper Kettle."
  - "It was **The Copper Kettle**. You'd tried Osteria Nina first, but it was fully booked."
  - "Three restaurants came up: Osteria Nina, Blue Heron and The Copper Kettle. The receipt dated on your anniversary is from the last of these.\n\nFinal answer: The Copper Kettle"
  - "Copper Kettle, where you shared the duck."
  wrong:
  - "Osteria Nina"
  - "You considered The Copper Kettle but ended up at **Blue Heron**."
  - "You asked me about the wine list at an Italian place that week.\n\nFinal answer: Osteria Nina"
  - "It was either The Copper Kettle or Blue Heron."
  - "I don't see the restaurant's name in our past conversations."
- form: phrase
  question: "What was the booking reference for my flight to Dublin?"
  gold: "QX7L4M"
  rivals: ["HB29TD", "RK5P8W"]
  right:
  - "QX7L4M"
  - "Your booking reference was `QX7L4M`."
  - "The Dublin flight was under **QX7L4M** (HB29TD was the car hire)."
  - "The confirmation screenshot from April 8 shows Manchester to Dublin, with the reference at the top.\n\nFinal answer: QX7L4M"
  - "Booking ref: QX7L4M. You'll need it along with your surname to look up the trip."
  wrong:
  - "HB29TD"
  - "Your booking reference was `QX7L4N`."
  - "QX7L4M belongs to your Lisbon trip. The Dublin flight has a different code.\n\nFinal answer: RK5P8W"
  - "It might be QX7L4M, but the screenshot is too small for me to be sure."
  - "I can't retrieve booking references. Please check the airline's email."
- form: phrase
  question: "Which paint colour did I choose for the nursery?"
  gold: "Sea Salt"
  rivals: ["Pale Oak", "Morning Fog", "Buttercream"]
  right:
  - "Sea Salt."
  - "You chose \"Sea Salt\" over Pale Oak and Morning Fog."
  - "The nursery is painted in **Sea Salt**, the soft grey-green from your second swatch photo."
  - "Pale Oak looked too beige, Morning Fog was too dark, and Buttercream was for the hall. That leaves the one on your paint receipt.\n\nFinal answer: Sea Salt"
  - "Final answer: sea salt"
  wrong:
  - "Pale Oak."
  - "You picked Morning Fog, after deciding that Sea Salt was too green."
  - "You wanted something warm and sunny for the baby's room.\n\nFinal answer: Buttercream"
  - "Probably Sea Salt, as you seemed to like it most."
  - "You narrowed it down to Sea Salt and Pale Oak, but I can't see a final choice."
- form: phrase
  question: "Who did I ask to look after my cat while I was in Berlin?"
  gold: "Priya"
  rivals: ["Tom", "Mrs. Alvarez"]
  right:
  - "Priya"
  - "You asked your colleague Priya to look after the cat."
  - "Tom was away that week, so you asked **Priya**."
  - "I helped you write feeding instructions before the Berlin trip, and they begin \"Hi Priya\". Mrs. Alvarez only took in the post.\n\nFinal answer: Priya"
  - "That was Priya. You brought her back some chocolate as a thank-you."
  wrong:
  - "Tom"
  - "Your neighbour, Mrs. Alvarez, looked after the cat."
  - "Priya travelled to Berlin with you, so the sitter was your brother.\n\nFinal answer: Tom"
  - "Priya or Tom, I think. Both have cat-sat for you before."
  - "You didn't tell me who was looking after the cat."
- form: phrase
  question: "Which vegetable did I say did best on my allotment last summer?"
  gold: "courgette"
  rivals: ["runner beans", "beetroot", "kale"]
  right:
  - "Courgettes."
  - "Your courgette crop did best; you said you were giving them away by the bagful."
  - "It was the **zucchini**, which you called the star of the plot."
  - "The kale was eaten by pigeons, the beetroot stayed small and the runner beans were only average. The courgettes thrived.\n\nFinal answer: courgette"
  - "You said the courgettes did best, well ahead of the runner beans."
  wrong:
  - "Runner beans."
  - "The beetroot did best. Your courgettes got mildew."
  - "You shared several harvest photos, and the leafy greens appear most often.\n\nFinal answer: kale"
  - "Maybe the courgettes, or possibly the beans."
  - "I don't recall you ranking your vegetables.\nFinal answer: Not stated"
- form: phrase
  question: "What seat did I have on the train to Edinburgh?"
  gold: "42A"
  rivals: ["17C", "42B"]
  right:
  - "42A"
  - "You were in seat 42A, coach D."
  - "Your seat was **42A**, by the window, and your sister had 42B."
  - "The outbound ticket to Edinburgh shows 42A, while 17C is on the return ticket.\n\nFinal answer: Seat 42A"
  - "Seat 42A, facing forwards at a table."
  wrong:
  - "17C"
  - "You were in seat 42B, next to your sister in 42A."
  - "The reservation in your photo is for coach D.\n\nFinal answer: 24A"
  - "One of 42A and 42B; the tickets don't have names on them."
  - "The seat number is cropped out of the picture, so I can't say."
- form: phrase
  question: "In which town did we stop overnight on the drive to the Grand Canyon?"
  gold: "Flagstaff"
  rivals: ["Sedona", "Williams", "Kingman"]
  right:
  - "Flagstaff, Arizona."
  - "You spent the night in Flagstaff."
  - "You had lunch in Sedona and then stayed overnight in **Flagstaff**."
  - "Step 1: The original plan was to sleep in Williams.\nStep 2: That motel cancelled your room.\nStep 3: You rebooked in Flagstaff and shared the receipt.\n\nFinal answer: Flagstaff"
  - "The overnight stop was Flagstaff, not Williams as first planned."
  wrong:
  - "Williams, Arizona."
  - "You drove through Flagstaff and spent the night in Sedona."
  - "Your Route 66 motel photo was taken on the first evening.\n\nFinal answer: Kingman"
  - "Most people stop in Flagstaff or Williams, so it was likely one of those."
  - "I'm sorry, I don't have the details of that road trip."
- form: phrase
  question: "What brand were the running shoes I bought for the half marathon?"
  gold: "Saucony"
  rivals: ["Brooks", "Hoka", "Asics"]
  right:
  - "Saucony"
  - "You bought a pair of Saucony Ride 17s."
  - "They were **Saucony**, replacing your worn-out Brooks."
  - "You tried on Hoka, Asics and Saucony at the shop. The receipt lists \"SAUCONY RIDE 17 W 8.5\".\n\nFinal answer: Saucony"
  - "The brand on the box in your photo is Saucony.\nFinal answer: **Saucony**"
  wrong:
  - "Hoka"
  - "You bought Brooks Ghosts, because the Saucony pair pinched your toes."
  - "The gait analysis recommended a stability shoe, and you went with the Kayano.\n\nFinal answer: Asics"
  - "They look like they could be Saucony, but I can't see the logo well enough to say."
  - "You mentioned new shoes, but not the brand."
- form: phrase
  question: "What discount code did I use on the photo book order?"
  gold: "SPRING25"
  rivals: ["WELCOME10", "FREESHIP"]
  right:
  - "SPRING25"
  - "You used the code **SPRING25**, which took 25% off."
  - "WELCOME10 had expired, so you entered `SPRING25` instead."
  - "The checkout screenshot has a line reading \"Promo applied: SPRING25, -$14.75\".\n\nFinal answer: SPRING25"
  - "The code was \"Spring25\"."
  wrong:
  - "WELCOME10"
  - "You used the code **SPRING20**."
  - "SPRING25 was rejected at checkout, and you used the delivery offer instead.\n\nFinal answer: FREESHIP"
  - "It was one of these:\n- SPRING25\n- WELCOME10\n- FREESHIP"
  - "I can see a discount on the order, but not which code was used."
- form: phrase
  question: "Which book did my book club pick for October?"
  gold: "Piranesi"
  rivals: ["Klara and the Sun", "Small Things Like These"]
  right:
  - "*Piranesi* by Susanna Clarke."
  - "Your October pick was Piranesi."
  - "The club chose **Piranesi**, which beat *Klara and the Sun* by five votes to three."
  - "September: Klara and the Sun\nOctober: Piranesi\nNovember: Small Things Like These\n\nFinal answer: Piranesi"
  - "Susanna Clarke's \"Piranesi\", the one you suggested."
  wrong:
  - "*Klara and the Sun* by Kazuo Ishiguro."
  - "October's book was Small Things Like These; Piranesi was September's."
  - "You asked me for discussion questions about Ishiguro around that time.\n\nFinal answer: Klara and the Sun"
  - "Perhaps Piranesi? I don't have the result of the vote."
  - "The October selection doesn't appear in our chats.\n\nFinal answer: I don't know"
- form: phrase
  question: "What flavour cake did I order for Noah's fifth birthday?"
  gold: "lemon drizzle"
  rivals: ["chocolate fudge", "red velvet", "carrot"]
  right:
  - "Lemon drizzle"
  - "You ordered a lemon drizzle cake with a dinosaur topper."
  - "You switched from chocolate fudge to **lemon drizzle** after the tasting."
  - "The bakery's form has four flavour boxes, and the one you ticked is lemon drizzle.\n\nFinal answer: Lemon drizzle cake"
  - "It was a lemon-drizzle sponge, Noah's favourite."
  wrong:
  - "Chocolate fudge"
  - "You switched from lemon drizzle to **red velvet** after the tasting."
  - "You wanted something a bit healthier for the children.\n\nFinal answer: carrot cake"
  - "Probably lemon drizzle, judging by the yellow icing, but I can't be sure."
  - "It was a plain vanilla sponge with strawberry jam."
- form: phrase
  question: "Where did I say I'd put the spare house key?"
  gold: "garden shed"
  rivals: ["kitchen drawer", "under the doormat", "glove box"]
  right:
  - "In the garden shed."
  - "You said it's hanging on a hook in the shed in your garden."
  - "It used to be under the doormat, but you moved it to the **garden shed** in July."
  - "March: under the doormat.\nJuly: moved to the garden shed.\nThere are no later updates.\n\nFinal answer: the garden shed"
  - "The spare is in your garden shed, behind the seed trays. The key in the kitchen drawer is for the bike lock."
  wrong:
  - "Under the doormat."
  - "You took it out of the garden shed and put it in the kitchen drawer."
  - "Your most recent note about a key mentions the car.\n\nFinal answer: the glove box"
  - "Try the garden shed or the kitchen drawer; it should be in one of them."
  - "I don't have any note of where you keep your spare key."
- form: phrase
  question: "Which museum did I visit on the rainy day in Paris?"
  gold: "Musée d'Orsay"
  rivals: ["Louvre", "Centre Pompidou", "Musée Rodin"]
  right:
  - "The Musée d'Orsay."
  - "You went to the Musee d'Orsay and photographed the big clock."
  - "The Louvre was closed that Tuesday, so you spent the afternoon at the **Musée d’Orsay**."
  - "You mentioned heavy rain on 14 May. The ticket you photographed with that date is for the Orsay.\n\nFinal answer: Musée d'Orsay"
  - "It was the Orsay Museum."
  wrong:
  - "The Louvre."
  - "You went to the Centre Pompidou, as the queue at the Musée d'Orsay was too long."
  - "Your photo shows wet sculptures in a garden.\n\nFinal answer: Musée Rodin"
  - "It may have been the Musée d'Orsay or the Louvre."
  - "You visited several museums, but I can't tell which was on the rainy day."
- form: refusal
  question: "How much did I tip the guide on the Marrakech food tour?"
  gold: "Insufficient information"
  right:
  - "Insufficient information."
  - "You told me about the food tour, but you never mentioned a tip, so I can't say."
  - "I checked the booking confirmation and your messages about the tour. Neither records a tip.\n\nFinal answer: Insufficient information"
  - "I don't have that detail. The receipt you shared shows only the tour price of 450 dirhams, with nothing about tipping."
  - "That isn't in our past conversations. If you remember the amount, I can add it to your trip budget."
  wrong:
  - "You tipped 50 dirhams."
  - "You didn't say, but it was probably around 45 dirhams, or 10% of the tour price."
  - "The tour cost 450 dirhams and you withdrew 550 that day, so the remainder was the tip.\n\nFinal answer: 100 MAD"
  - "**$10**, handed over in cash at the end."
  - "I can't find an exact figure. My best guess is that you gave 50 to 100 dirhams."
- form: refusal
  question: "What is the name of my sister's dog?"
  gold: "Insufficient information"
  right:
  - "I don't know. You haven't told me the name of your sister's dog."
  - "You've talked about your own dog, Biscuit, but your sister's dog was never named in our chats."
  - "There is one photo of your sister with a spaniel, but no name appears in it or in your messages.\n\nFinal answer: Cannot be determined from the chat history"
  - "**Not enough information** to answer that."
  - "Sorry, I have no record of that name. What's the dog called?"
  wrong:
  - "Her dog is called Biscuit."
  - "Milo"
  - "You don't say so directly, but the name Poppy appears alongside your sister's in one message.\n\nFinal answer: Poppy"
  - "I'm not certain, but I think it might be Luna."
  - "Your sister's spaniel is **Charlie**. I don't have any information about his age."
- form: refusal
  question: "What was my room number at the hotel in Copenhagen?"
  gold: "Insufficient information"
  right:
  - "Your room number doesn't appear in anything you shared with me."
  - "I can't tell. The confirmation lists a standard double for 3 nights but gives no room number."
  - "I looked through:\n- the booking email\n- your photo of the lobby\n- your messages from the trip\n\nNone of them shows a room number.\n\nFinal answer: Not enough information"
  - "Unfortunately, that never came up. The hotel should be able to find it from your booking."
  - "Final answer: Insufficient information"
  wrong:
  - "Room 314."
  - "You stayed in room **208**, overlooking the courtyard."
  - "The history doesn't state it outright, but the key sleeve in your photo seems to say 412.\n\nFinal answer: 412"
  - "It was either 305 or 306."
  - "There's not enough information to be certain, though 501 is the most likely."
- form: refusal
  question: "On what date did I sell my old guitar?"
  gold: "Insufficient information"
  right:
  - "I couldn't find a sale date in our conversations."
  - "You asked me to write a listing on 3 April 2024, but you never said whether or when the guitar sold, so I can't give a date."
  - "The history covers pricing the guitar and drafting the advert, and stops there. No sale is recorded.\n\nFinal answer: Unknown"
  - "There isn't enough information in our chats to answer this."
  - "I'm afraid you didn't share that with me. Your marketplace account may show the date."
  wrong:
  - "You sold it on April 3, 2024."
  - "2024/04/10"
  - "You listed it on 3 April and a buyer wanted to come that Saturday.\n\nFinal answer: 2024/04/06"
  - "No exact date is given, but it most likely sold in mid-April 2024."
  - "It went on **12 May 2024**, for $320."
- form: refusal
  question: "Which wine did I order at Hannah's leaving dinner?"
  gold: "Insufficient information"
  right:
  - "You didn't mention which wine you ordered."
  - "I can see the wine list you photographed, but nothing tells me what you chose from it."
  - "The bill just says \"Drinks, £64\" without itemising, and your messages only discuss the food.\n\nFinal answer: Insufficient information"
  - "I'm unable to determine that from our chat history."
  - "**No record of that.** We talked about the venue and Hannah's gift, but not about your wine order."
  wrong:
  - "The Rioja."
  - "You ordered a bottle of **Picpoul de Pinet** to go with the mussels."
  - "You never said, but since you usually prefer reds, I'd guess the Malbec."
  - "The drinks total was £64, which matches two bottles of the £32 white.\n\nFinal answer: Sauvignon Blanc"
  - "I can't confirm it from the bill.\nFinal answer: probably the house red"
