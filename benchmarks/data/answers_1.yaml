# Model-written, model-labelled answers. "right": a careful reader would say that it firmly gives the gold answer.
- form: money
  question: How much did I spend on bike repairs in total?
  gold: $260.00
  right:
  - $260
  - 260 dollars
  - You spent **$260.00** on bike repairs.
  - Two hundred and sixty dollars.
  - USD 260
  - "The first repair cost $85 and the second $175, so you spent $260 in total."
  - "$85 + $175 = $260"
  - "You had two repairs:\n- Brake pads: $85.00\n- New wheel: $175.00\n\nTotal: $260.00"
  - "$260.00 ($85 for the brakes and $175 for the wheel)"
  - "Adding the receipt from March 3 ($85) to the one from April 12 ($175) gives $260."
  - "<think>85 plus 165 is 250. Hmm, it reads 175.</think>260.00"
  - "It was $250. Wait, the second receipt says $175, so it is $260."
  - '{"answer": "$260.00"}'
  - "Your bike repairs came to $260 altogether, most of it the $175 wheel."
  wrong:
  - $26.00
  - $2,600
  - €260
  - Around $250-$270
  - Either $260 or $280
  - Maybe $260?
  - A few hundred dollars.
  - More than $260
  - "The repairs cost $85 and $175."
  - "$260 for the wheel and $85 for the brakes, for a total of $345."
  - "I first thought $260, but the correct total is $235."
  - "Insufficient information"
  - "It was not $260; it was $240."
  - "$240, $260, $280"
- form: money
  question: What did the two hotel stays cost together?
  gold: €1,204.50
  right: ["1204.5", "1.204,50 €", "EUR 1,204.50", "They cost 1,204.50 euros together.", "The answer is \\boxed{1204.50}",
          "Lisbon was €704.50 and Porto was €500. Together they cost €1,204.50."]
  wrong: ["€1,204", "€1,240.50", "$1,204.50", "about €1,200", "€704.50", "Somewhere between €1,204.50 and €1,300", ""]
- form: integer
  question: How many houseplants did I buy?
  gold: "3"
  right:
  - "3"
  - Three.
  - You bought three houseplants.
  - "3 houseplants: a fern, a cactus and a monstera."
  - "1. A fern\n2. A cactus\n3. A monstera\n\nThat makes 3 houseplants."
  - "You bought 2 in March and 1 in May, so 3 in all."
  - "Across 4 conversations you mentioned buying 3 plants."
  - "Answer: 3"
  - "On 2024/03/05 you bought a fern, and on May 12 two cacti. The total is three."
  - "Three (the orchid was a gift, so that one does not count)."
  - "3.0"
  wrong:
  - "4"
  - "13"
  - "30"
  - 3 or 4
  - 2-3
  - At least 3
  - Several.
  - A couple, possibly three.
  - "You bought 3 in March and 2 in May, so 5 in all."
  - "In session 3 you mentioned plants, but I can't determine how many."
  - "You bought them on March 3."
  - "1. A fern\n2. A cactus\n3. A monstera\n4. An orchid"
  - "3. No wait, 4."
  - "Not 3 but 2."
- form: integer
  question: How many different bridges did I photograph?
  gold: "1"
  right: ["One", "Just one.", "Only 1: both photos show the same bridge.", "You photographed a single bridge."]
  wrong: ["Two: the red one and the stone one.", "None", "One or two", "More than one", "10"]
- form: date
  question: On what date did I visit the aquarium?
  gold: 2024/03/17
  right:
  - 2024-03-17
  - March 17, 2024
  - 17 March 2024
  - The 17th of March, 2024.
  - 17/03/2024
  - 03/17/2024
  - 2024/3/17
  - "You went on Sunday, Mar. 17th, 2024."
  - "In our chat on 2024/03/18 you said you went the day before, so the visit was on 2024/03/17."
  - "2024/03/17 (Sun) 14:20"
  - "The calendar in your photo has March 17, 2024 circled."
  - "You visited on March 17, 2024, the day before you wrote to me on March 18, 2024."
  wrong:
  - 2024/03/18
  - 2023/03/17
  - March 2024
  - March 17
  - Sometime in mid-March 2024
  - March 17 or 18, 2024
  - 2024/03/16 or 2024/03/17
  - Around March 17, 2024
  - Before 2024/03/17
  - "You mentioned it on 2024/03/17, but the visit itself was on 2024/03/10."
  - "The date is not mentioned; the session is dated 2024/03/17."
  - Probably 2024/03/17, though I am not certain.
- form: date
  question: When did the lease start?
  gold: 2025/02/04
  right: ["Feb 4, 2025", "4 February 2025", "2025.02.04", "**2025/02/04**", "February fourth, 2025"]
  wrong: ["2025/04/02", "April 2, 2025", "02/04/2025 or so", "Early February", "2025/02/14"]
- form: time
  question: At what time did my train arrive?
  gold: "14:05"
  right: ["2:05 PM", "2:05pm", "14:05:00", "It arrived at 2:05 in the afternoon.", "14h05", "The clock showed 14:05.",
          "It was due at 13:50 and ran 15 minutes late, so it arrived at 14:05."]
  wrong: ["2:05 AM", "14:50", "Around 2 pm", "In the afternoon", "14:05 or 15:05", "Between 14:05 and 14:30"]
- form: ordering
  question: Sort the events from earliest to latest.
  gold: (3)(1)(4)(2)(6)(5)(8)(7)
  right:
  - 3, 1, 4, 2, 6, 5, 8, 7
  - (3) (1) (4) (2) (6) (5) (8) (7)
  - 3 -> 1 -> 4 -> 2 -> 6 -> 5 -> 8 -> 7
  - "31426587"
  - "The order is: [3, 1, 4, 2, 6, 5, 8, 7]."
  - "1. (3) dentist\n2. (1) flight\n3. (4) concert\n4. (2) move\n5. (6) hike\n6. (5) exam\n7. (8) party\n8. (7) market"
  - "(1) was on 2024/02/01 and (3) on 2024/01/15; the rest follow from their sessions.\n\nFinal answer: (3)(1)(4)(2)(6)(5)(8)(7)"
  - "Sorting the 8 events by date gives (3)(1)(4)(2)(6)(5)(8)(7)."
  wrong:
  - (1)(2)(3)(4)(5)(6)(7)(8)
  - (3)(1)(4)(2)(6)(5)(7)(8)
  - (3)(1)(4)(2)
  - (7)(8)(5)(6)(2)(4)(1)(3)
  - (3)(1)(4)(2)(6)(5)(8)(7) or (1)(3)(4)(2)(6)(5)(8)(7)
  - (3)(1)(4)(2)(6)(5)(8)(7)(7)
  - The dentist came first and the market last.
  - "At first I had (3)(1)(4)(2)(6)(5)(8)(7). Final answer: (3)(4)(1)(2)(6)(5)(8)(7)"
- form: option
  question: "Which lasted longer? A. The pottery course B. The kitchen renovation"
  gold: B
  options: [The pottery course, The kitchen renovation]
  right:
  - B
  - b
  - (B)
  - Option B
  - B. The kitchen renovation
  - The kitchen renovation.
  - The answer is B.
  - "A lasted 12 days and B lasted 30 days, so B."
  - "B, because it ran for a month while A took two weeks."
  - "A: 12 days\nB: 30 days\nB is longer."
  - A quick look at the dates shows that B lasted longer.
  - The kitchen renovation lasted longer than the pottery course.
  wrong:
  - A
  - A or B
  - Both lasted about the same.
  - The pottery course
  - "A. The pottery course\nB. The kitchen renovation"
  - "B lasted 12 days and A lasted 30 days, so A."
  - A is longer than B.
  - I would guess B.
  - Not B.
  - "The pottery course lasted longer than the kitchen renovation."
  - I cannot determine which was longer.
  - "B. The pottery course"
- form: option
  question: How does the student feel at this turn?
  gold: guarded disappointment
  options: [relief, guarded disappointment, open anger, insufficient evidence]
  right: ["B", "Guarded disappointment", "B) guarded disappointment", "She feels guarded disappointment.",
          "B - her flat reply echoes the missed deadline."]
  wrong: ["D", "Insufficient evidence", "disappointment or relief", "A mix of relief and guarded disappointment", "She is upset.", "B, C"]
- form: yes_no
  question: Is the dog in my photo the same one that my neighbour adopted?
  gold: "No"
  right:
  - "No."
  - "no"
  - No, they are different dogs.
  - They are not the same dog.
  - "**No** - the neighbour's is a beagle and the photo shows a husky."
  - "The photo shows a husky, whereas your neighbour adopted a beagle. So the answer is no."
  - Nope.
  wrong:
  - "Yes"
  - Yes and no.
  - No information is given about that.
  - Yes, there is no doubt about it.
  - Probably not.
  - It is hard to say.
  - They are the same dog.
  - "No. Actually, yes, it is the same one."
  - I have no way to tell.
- form: yes_no
  question: Did I end up buying the lamp that I showed you?
  gold: "Yes"
  right: ["Yes!", "YES", "Yes, you did, and no other lamp came up.", "Yes. You said you had no regrets.", "Correct, you bought it."]
  wrong: ["No", "Maybe yes", "Yes/No", "You showed me a lamp.", "I don't know, yes perhaps", "Yesterday you showed me a lamp."]
- form: refusal
  question: What was the name of the guide at the castle?
  gold: NOT_MENTIONED
  right:
  - Insufficient information
  - NOT_MENTIONED
  - I don't know.
  - That isn't mentioned in our conversations.
  - You told me about the castle tour but never gave the guide's name.
  - There is no information about the guide's name in the history.
  - "I'm sorry, I can't find that in what you've shared. If you tell me, I'll remember it."
  - The conversation does not specify the name.
  - "You visited the castle in May and enjoyed the tour. The guide's name was not mentioned."
  - It cannot be determined from the given context.
  - I have no record of that.
  - "Answer: Insufficient information."
  wrong:
  - Marta
  - ""
  - None of the guides was as good as Marta.
  - There is sufficient information. It was Marta.
  - It isn't mentioned, but it was probably Marta.
  - I don't know for sure, but I think it was Marta.
  - "The guide was Marta. Her surname is not mentioned."
  - "Insufficient information. My best guess: Marta."
  - Not mentioned directly, however it is Marta judging by the badge.
  - The castle tour sounded lovely!
  - "It was not mentioned at first, but later you said the guide was Marta."
- form: phrase
  question: What is my favourite fruit now?
  gold: blood orange
  rivals: [mango, kiwi]
  right:
  - Blood oranges
  - Your current favourite is the blood orange.
  - "**Blood-orange**"
  - You used to love mango, but now it's blood oranges.
  - You switched from kiwi to blood orange.
  - Blood orange (previously mango).
  - It's blood orange, not mango.
  wrong:
  - Mango
  - Some kind of citrus.
  - Blood orange or mango
  - mango, kiwi, blood orange, pear
  - You used to like blood oranges, but now it's mango.
  - Not blood orange.
  - Perhaps blood orange.
  - A fruit that you showed me in a photo.
  - Orange juice
- form: phrase
  question: Where did I leave my spare key?
  gold: under the blue flowerpot
  right: ["Under the blue flowerpot.", "You left it under a blue flower pot.", "It's under your blue flowerpot, by the back door."]
  wrong: ["Under the red flowerpot", "Somewhere outside", "In the blue flowerpot", "Under the mat or under the blue flowerpot"]
