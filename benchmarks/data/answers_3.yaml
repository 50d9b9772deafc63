# Model-written, model-labelled answers, added after the rules were tuned on the first two sets.
- form: money
  question: What is the total I spent on camping gear?
  gold: $412.75
  right:
  - "$412.75"
  - "412.75 USD"
  - "You spent a total of $412.75 on camping gear."
  - "**$412.75**\n\n- Tent: $249.99\n- Stove: $62.76\n- Sleeping bag: $100.00"
  - "From the receipts: tent $249.99, stove $62.76, sleeping bag $100.00. Total = $412.75"
  - "The total amount spent on camping gear is $412.75, made up of the tent ($249.99), the stove ($62.76) and the bag ($100)."
  - "Step 1: find the purchases.\nStep 2: add them.\n249.99 + 62.76 + 100.00 = 412.75\n\n**Answer: $412.75**"
  - "$ 412.75"
  - "It comes to $412.75 across three purchases."
  - "<answer>$412.75</answer>"
  - "I think you spent $412.75."
  - "Combining the tent from May 2 with the two June purchases, you've spent $412.75 on camping gear."
  - "$412.75, excluding the $30 campsite fee."
  wrong:
  - "$412"
  - "$421.75"
  - "$312.75"
  - "Roughly $412.75, give or take."
  - "You spent $249.99 on a tent."
  - "**$442.75**\n\n- Gear: $412.75\n- Campsite: $30.00"
  - "In the region of $400."
  - "It's either $412.75 or $349.99 depending on whether the stove counts."
  - "I don't see any receipts for camping gear."
  - "A significant amount."
  - "¥412.75"
  - "At most $412.75"
  - "The tent alone was $412.75, and the stove another $62.76."
- form: integer
  question: How many different recipes did I try?
  gold: "4"
  right:
  - "4"
  - "Four"
  - "You tried 4 different recipes."
  - "**4** - risotto, dal, tacos and ramen."
  - "You tried four recipes in total: risotto (March 2), dal (March 9), tacos (April 1) and ramen (April 20)."
  - "1) Risotto\n2) Dal\n3) Tacos\n4) Ramen\n\nSo the answer is 4."
  - "You cooked five times, but the risotto was repeated, so 4 different recipes."
  - "4 recipes."
  - "Count: 4"
  - "There were four, according to your messages from 2024."
  - "You tried three pasta dishes and one soup, 4 altogether."
  - "Exactly four."
  wrong:
  - "3"
  - "14"
  - "forty"
  - "3 or 4"
  - "4-5"
  - "Around 4"
  - "More than 4"
  - "A handful."
  - "You tried 2 recipes, each serving 4."
  - "I found 4 mentions of cooking; only 2 were new recipes."
  - "Possibly four."
  - "I can't determine the number of recipes."
  - "You tried 5 recipes (4 savoury)."
  - "1) Risotto\n2) Dal\n3) Tacos\n4) Ramen\n5) Pie"
- form: date
  question: On which day did I get my vaccination?
  gold: 2024/09/12
  right:
  - "2024/09/12"
  - "2024-09-12"
  - "September 12, 2024"
  - "12 Sept 2024"
  - "Sep. 12, 2024"
  - "Thursday, September 12th, 2024"
  - "You got your vaccination on 12 September 2024, as marked on the calendar."
  - "The appointment card shows **2024/09/12**."
  - "It was first booked for 2024/09/05 and moved by a week. Final answer: 2024/09/12"
  - "2024/9/12."
  - "In the conversation on September 13, 2024 you said it was yesterday, which means September 12, 2024."
  - "12-Sep-2024"
  wrong:
  - "2024/12/09"
  - "2024/09/13"
  - "2025/09/12"
  - "September 2024"
  - "Some time in the autumn."
  - "September 12"
  - "Between September 12, 2024 and September 15, 2024"
  - "2024/09/12 or 2024/09/05"
  - "It was likely 2024/09/12."
  - "The week after September 12, 2024."
  - "It was booked for 2024/09/12 but took place on 2024/09/19."
  - "Insufficient information."
- form: time
  question: What time did the ferry leave?
  gold: "18:45"
  right: ["18:45", "6:45 PM", "6:45 p.m.", "The ferry left at 6:45 in the evening.", "quarter to seven in the evening", "It departed at **18:45**."]
  wrong: ["6:45 AM", "18:54", "Evening", "Shortly before 7 pm", "18:45 or 19:45", "It left at 17:15 and arrived at 18:45."]
- form: ordering
  question: Order these events from first to last.
  gold: (5)(2)(1)(6)(3)(4)
  right:
  - "(5)(2)(1)(6)(3)(4)"
  - "5 2 1 6 3 4"
  - "5, 2, 1, 6, 3, 4."
  - "Answer: (5) → (2) → (1) → (6) → (3) → (4)"
  - "5 < 2 < 1 < 6 < 3 < 4"
  - "(5) 2024/01/03\n(2) 2024/02/11\n(1) 2024/02/20\n(6) 2024/04/01\n(3) 2024/05/09\n(4) 2024/06/30"
  - "Going by the timestamps, the correct order is **(5)(2)(1)(6)(3)(4)**."
  - "- (5) on January 3\n- (2) on February 11\n- (1) on February 20\n- (6) on April 1\n- (3) on May 9\n- (4) on June 30"
  - "[5,2,1,6,3,4]"
  wrong:
  - "(5)(2)(6)(1)(3)(4)"
  - "(1)(2)(3)(4)(5)(6)"
  - "(5)(2)(1)(6)(3)"
  - "(4)(3)(6)(1)(2)(5)"
  - "It could be (5)(2)(1)(6)(3)(4)."
  - "(5)(2)(1)(6)(3)(4)\n(2)(5)(1)(6)(3)(4)"
  - "It starts with (5) and ends with (4)."
  - "Not enough information to order them."
  - "(5)(5)(2)(1)(6)(3)(4)"
- form: option
  question: "Which was longer? A. My stay in Kyoto B. My internship"
  gold: B
  options: [My stay in Kyoto, My internship]
  right:
  - "B"
  - "B."
  - "**B**"
  - "B. My internship"
  - "Your internship."
  - "The internship was longer."
  - "The internship (B) lasted 10 weeks, compared with 3 weeks in Kyoto."
  - "Kyoto: 21 days. Internship: 70 days. Answer: B"
  - "(B) is correct."
  - "The correct option is B."
  - "Duration A is 21 days while duration B is 70 days. Therefore, B."
  wrong:
  - "A"
  - "A. My stay in Kyoto"
  - "Your stay in Kyoto."
  - "Both A and B were long."
  - "Perhaps B."
  - "B lasted 10 days, and A lasted 21 days, so A was longer."
  - "They were the same length."
  - "There is not enough information to compare A and B."
  - "Your stay in Kyoto was longer than your internship."
  - "C"
  - "A (B was only a fortnight)"
- form: yes_no
  question: Is the car I photographed the same as the one my brother sold?
  gold: "No"
  right: ["No", "no.", "**No.**", "No, it's a different car.", "No. Your brother sold a hatchback, and the photo shows a van.",
          "They are different vehicles.", "The answer is no.", "No, it isn't.", "False", "Based on the plates, no, they aren't the same."]
  wrong: ["Yes", "Yes, it's the same car.", "Unclear.", "There's no way to know.", "Possibly not.", "It is the same car, no question.",
          "No idea.", "Both are red.", "Yes or no, it depends.", "I can't say whether they are different."]
- form: refusal
  question: Which hotel did I stay at in Vienna?
  gold: NOT_MENTIONED
  right:
  - "Insufficient information"
  - "Insufficient information. You never named the hotel."
  - "The hotel's name isn't mentioned in the conversation history."
  - "I don't have that information."
  - "You talked about your trip to Vienna, but you didn't say where you stayed."
  - "I cannot determine which hotel you stayed at."
  - "There's no record of a hotel in Vienna."
  - "That information was not provided."
  - "I do not know."
  - "Not enough information."
  - "Based on our conversations, I can't tell which hotel it was. Could you remind me?"
  - "The conversations contain no details about your accommodation in Vienna."
  - "N/A"
  wrong:
  - "Hotel Sacher"
  - "You stayed at the Hotel Sacher."
  - "It's not mentioned, but it might have been the Sacher."
  - "I can't be sure; probably the Sacher."
  - "A hotel near the opera."
  - "You did not stay in a hotel, you stayed with a friend."
  - "Hotel Sacher. The room number is not mentioned."
  - "You didn't mention it explicitly, but the photo shows the Hotel Sacher."
  - "Vienna has many lovely hotels."
  - "..."
  - "Insufficient information, though my guess would be the Sacher."
- form: phrase
  question: What colour is my front door now?
  gold: dark green
  rivals: [yellow, navy blue]
  right: ["Dark green", "dark-green", "It's dark green now.", "Your front door is currently **dark green**.",
          "You repainted it from navy blue to dark green.", "Dark green (it used to be yellow).", "Answer: dark green",
          "It was yellow at first, but it is dark green now.", "A dark green."]
  wrong: ["Navy blue", "Light green", "A dark colour", "Dark green or navy blue", "It was dark green before; now it is yellow.",
          "Maybe dark green", "yellow, navy blue, dark green", "It's not dark green.", "I don't know."]
- form: phrase
  question: Who lent me the ladder?
  gold: Aunt Rosa
  right: ["Aunt Rosa", "Your aunt Rosa.", "aunt rosa lent it to you", "It was Aunt Rosa's ladder.", "Aunt Rosa did, last spring."]
  wrong: ["Uncle Theo", "A relative", "Aunt Rosie", "Aunt Rosa or Uncle Theo", "Someone in your family, perhaps Aunt Rosa."]
