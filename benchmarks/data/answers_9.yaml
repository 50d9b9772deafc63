# Model-written, model-labelled answers.
- form: money
  question: What is my current base salary?
  gold: "$118,000"
  right:
  - "118000 USD"
  - "$118K"
  - "Current base: $118,000/yr (previously $109,500)."
  - "Relevant records:\n1. Session 4: hired at $102,000.\n2. Session 19: raised to $109,500.\n3. Session 41: promoted, base set to $118,000.\n\nThe latest record supersedes the others.\n\n**Answer: $118,000**"
  - "<think>\nThe user said 109,500 in March. Maybe there was a later update? Yes, the promotion in September: 118,000. The 130,000 figure includes bonus.\n</think>\nYour base salary is $118,000."
  - "{\"answer\": \"$118,000\", \"source\": \"message of 2024-09-12\"}"
  - "Base salary is $118,000. The $130,000 figure you cited is total compensation, including a $12,000 bonus."
  wrong:
  - "109500 USD"
  - "$130K"
  - "Approximately $120,000."
  - "You requested $118,000; the approved figure was $114,000.\n\n**Answer: $114,000**"
  - "<think>\nI see 118,000 and 109,500. The 118,000 was a competing offer that was declined.\n</think>\nYour base salary is $109,500."
  - "Likely $118,000, although the log does not confirm the raise took effect."
  - "The provided context contains no salary information."
- form: money
  question: How much did my cloud bill drop between March and April?
  gold: "$642"
  right:
  - "642 USD"
  - "It dropped by $642."
  - "$2,310 − $1,668 = $642"
  - "March: $2,310\nApril: $1,668\nReduction: **$642** (27.8%)"
  - "The bill fell $642, from $2,310 to $1,668, after the idle staging cluster was shut down."
  - "Step 1: March total is $2,310.\nStep 2: April total is $1,668.\nStep 3: Subtract.\n\nThe final answer is $\\boxed{642}$ dollars."
  - "Initial calculation gives $742. Rechecking: 2,310 minus 1,668 is 642. The drop was $642."
  wrong:
  - "$1,668"
  - "It dropped by $742."
  - "$2,310 − $1,768 = $542"
  - "On the order of $600 to $700."
  - "Compute fell by $642, but storage rose by $90, so the bill dropped by **$552** overall."
  - "Cannot be computed: the April invoice is not in the history."
  - "Possibly $642. The April figure is unverified."
- form: money
  question: What day rate did I agree with the Halvorsen account?
  gold: "€725"
  right:
  - "EUR 725"
  - "€725/day, excluding VAT."
  - "The agreed rate is 725 euros per day."
  - "| Stage | Rate |\n|---|---|\n| Your proposal | €800 |\n| Their counter | €650 |\n| Agreed | €725 |"
  - "You opened at €800 and Halvorsen countered at €650. The contract was signed at €725."
  - "725€ a day. Your other clients remain on 680€."
  - "Per your message of 6 February (\"Halvorsen signed, 725 a day\"), the rate is **€725**."
  wrong:
  - "EUR 800"
  - "$725/day, in US dollars."
  - "The agreed rate is 752 euros per day."
  - "| Stage | Rate |\n|---|---|\n| Your proposal | €800 |\n| Their counter | €725 |\n| Agreed | €760 |"
  - "In the €700–€750 range."
  - "Candidates: €650, €725, €800. The history does not settle it."
  - "No agreed rate is recorded."
- form: integer
  question: How many people report to me directly now?
  gold: "11"
  right:
  - "11"
  - "Eleven direct reports."
  - "9 + 3 hires − 1 transfer = 11"
  - "You have 11 direct reports: 8 engineers, 2 designers and 1 analyst."
  - "Headcount was 9 in January and 12 in May. After Tomasz transferred in August, it is **11**."
  - "Answer: 11\nNote: the 2 contractors report to Dana and are excluded."
  - "Counting the hires gives 12. However, one person has since left the team, so the correct count is 11."
  wrong:
  - "12"
  - "Nine direct reports."
  - "11 + 2 hires = 13"
  - "More than 10."
  - "11 or 12, depending on whether the transfer went through."
  - "The team had 11 members before the reorganization. You now have **6** direct reports."
  - "Insufficient data to determine current headcount."
- form: integer
  question: How many participants completed my thesis survey?
  gold: "1204"
  right:
  - "1,204"
  - "n = 1204"
  - "1,204 participants completed it, out of 1,530 who started."
  - "One thousand two hundred and four."
  - "- Invited: 5,000\n- Started: 1,530\n- **Completed: 1,204**"
  - "The survey closed on 30 April with 1204 complete responses, exceeding the target of 1000."
  - "According to the conversation, the survey was for your conference paper, not your thesis. It had 1,204 completions."
  wrong:
  - "1,530"
  - "n = 1240"
  - "Roughly 1,200."
  - "1,204 participants started the survey and 987 completed it."
  - "- Invited: 5,000\n- Started: 1,204\n- **Completed: 1,112**"
  - "Probably 1,204, but that may have been an interim count."
  - "The final sample size was never reported."
- form: integer
  question: How many times did I sit the actuarial exam before and including the time I passed?
  gold: "3"
  right:
  - "3"
  - "Three times."
  - "You passed on the third attempt."
  - "Two failures plus one pass: 3 sittings."
  - "| Sitting | Score | Result |\n|---|---|---|\n| May 2022 | 4 | Fail |\n| Nov 2022 | 5 | Fail |\n| May 2023 | 7 | Pass |\n\nTotal: **3**."
  - "You registered 4 times but withdrew once, so you sat it 3 times."
  - "final answer: three"
  wrong:
  - "2"
  - "Twice."
  - "You passed on the fourth attempt."
  - "Three failures plus one pass: 4 sittings."
  - "Several times."
  - "At least 3, possibly more."
  - "The number of attempts is not stated."
- form: integer
  question: How many pallets were damaged in the Rotterdam shipment?
  gold: "14"
  right:
  - "14 pallets"
  - "Fourteen."
  - "14 of the 60 pallets were damaged."
  - "The driver reported 9; the warehouse inspection revised that to 14."
  - "**Damaged: 14** (10 water, 4 crushed). The remaining 46 were accepted."
  - "{\"damaged_pallets\": 14}"
  - "Claim no. 2291, filed on 3 July, covers all the damaged pallets, of which there were 14."
  wrong:
  - "9 pallets"
  - "Forty."
  - "6 of the 14 pallets were damaged."
  - "The driver reported 14; the warehouse inspection revised that to 17."
  - "Approximately a dozen."
  - "It might have been 14. Low confidence."
  - "I was unable to locate a damage count for that shipment."
- form: date
  question: When did we migrate the production database?
  gold: "2024/08/17"
  right:
  - "2024-08-17"
  - "17 Aug 2024"
  - "The migration was executed on August 17, 2024."
  - "Scheduled for 2024-08-10, postponed one week, completed on 2024-08-17."
  - "Staging: July 27, 2024\nProduction: **August 17, 2024**"
  - "The message is dated Monday 2024/08/19 and says \"we cut over on Saturday\". Two days earlier is 2024/08/17.\n\nAnswer: 2024/08/17"
  - "08/17/2024, during the 02:00–05:00 maintenance window."
  wrong:
  - "2024-08-10"
  - "19 Aug 2024"
  - "Q3 2024."
  - "Scheduled for 2024-08-17, postponed one week, completed on 2024-08-24."
  - "Staging: August 17, 2024\nProduction: **September 7, 2024**"
  - "On or around August 17, 2024; the exact day is uncertain."
  - "The logs provided do not give a migration date."
- form: date
  question: What is the deadline for my grant resubmission?
  gold: "2025/02/05"
  right:
  - "February 5, 2025"
  - "2025/2/5"
  - "Deadline: 5 February 2025, 17:00 local time."
  - "The funder extended the deadline from January 22, 2025 to February 5, 2025."
  - "It is due **Wed, Feb 5, 2025**. Your research office wants a draft by Jan 29."
  - "The fifth of February, 2025."
  - "<think>\nJan 22 was the original. Then an extension of two weeks. 22 + 14 = 36, minus 31 is 5.\n</think>\n\n2025-02-05"
  wrong:
  - "May 2, 2025"
  - "2025/1/22"
  - "Deadline: 5 February 2024."
  - "The internal review is on February 5, 2025; the resubmission deadline is February 19, 2025."
  - "First week of February 2025."
  - "Most likely February 5, 2025, assuming the extension was granted."
  - "Unknown. Consult the funder's portal."
- form: date
  question: On what date did I sign the lease for the second bakery?
  gold: "2022/11/30"
  right:
  - "30 November 2022"
  - "11/30/2022"
  - "The lease was signed on Nov 30, 2022 and took effect on Jan 1, 2023."
  - "Timeline:\n* Viewing: 2022-10-12\n* Lease signed: 2022-11-30\n* Opening: 2023-03-04\n\nThe signing date is 2022-11-30."
  - "The second site is a café, not a bakery. You signed its lease on 30th November 2022."
  - "December 1, 2022. Correction: that is the date of the message, which says \"yesterday\". The lease was signed on November 30, 2022."
  - "`2022/11/30`"
  wrong:
  - "1 January 2023"
  - "11/03/2022"
  - "Late November 2022."
  - "You received the draft on Nov 30, 2022 and signed it on Dec 9, 2022."
  - "November 30, 2022 or December 1, 2022."
  - "November 30, 2022. Correction: that was the viewing. The lease was signed on December 14, 2022."
  - "No signing date appears in the conversation."
- form: time
  question: What time is my team's daily stand-up now?
  gold: "09:15"
  right:
  - "09:15"
  - "9:15am"
  - "Stand-up is at quarter past nine in the morning."
  - "Moved from 10:00 to 09:15, effective 3 June."
  - "**9:15 AM**, for 15 minutes. The 9:45 slot was proposed but rejected."
  - "History: 10:00 (January), 09:30 (April), 09:15 (June, current). Answer: 09:15."
  - "It runs 9:15–9:30 a.m. every weekday."
  wrong:
  - "10:00"
  - "9:50am"
  - "Stand-up is at quarter to nine in the morning."
  - "Moved from 09:15 to 10:00, effective 3 June."
  - "Shortly after 9."
  - "Presumably 9:15 AM; the change was not confirmed."
  - "I do not have access to your calendar."
- form: time
  question: When does my night shift at the plant begin?
  gold: "22:00"
  right:
  - "22:00"
  - "10 p.m."
  - "2200 hours."
  - "Your shift begins at ten o'clock at night and ends at six in the morning."
  - "Start: 22:00\nBreak: 02:00\nEnd: 06:00"
  - "You arrive at 9:45 PM for handover, but the shift itself starts at **10:00 PM**."
  - "10pm under the new rota (11pm under the old one)."
  wrong:
  - "10:00 AM"
  - "11 p.m."
  - "2000 hours."
  - "Start: 14:00\nBreak: 18:00\nEnd: 22:00"
  - "Around 10ish in the evening."
  - "It began at 10 PM under the old rota. It now begins at 9 PM."
  - "Shift times are not specified in the history."
- form: time
  question: At what time did the outage alert fire on the night of the incident?
  gold: "00:42"
  right:
  - "00:42"
  - "12:42 AM"
  - "The alert fired at 0:42, and you acknowledged it at 0:51."
  - "42 minutes past midnight."
  - "| Event | Time |\n|---|---|\n| Deploy | 23:58 |\n| **Alert fired** | **00:42** |\n| Resolved | 02:10 |"
  - "Your first draft of the postmortem said 00:24, which you later corrected to 00:42."
  - "Errors began at 12:37 a.m. With the five-minute threshold, the alert fired at 12:42 a.m."
  wrong:
  - "12:42 PM"
  - "00:24"
  - "Errors began at 00:42, and the alert fired at 00:47."
  - "Some time after midnight."
  - "Between 00:30 and 01:00."
  - "Maybe 00:42. The timestamps conflict."
  - "The alert time was not logged in our conversation."
- form: ordering
  question: "Order these by when they happened, earliest first: (1) hired the first employee (2) registered the company (3) closed the seed round (4) launched the beta"
  gold: "(2)(4)(1)(3)"
  right:
  - "(2)(4)(1)(3)"
  - "[2, 4, 1, 3]"
  - "2 -> 4 -> 1 -> 3"
  - "Dates found:\n(1) first employee: Oct 2022\n(2) registration: Feb 2022\n(3) seed round: Mar 2023\n(4) beta: Jul 2022\n\nSorted: (2)(4)(1)(3)"
  - "You registered the company, launched the beta, hired the first employee, and then closed the seed round."
  - "1. (2) Registered the company\n2. (4) Launched the beta\n3. (1) Hired the first employee\n4. (3) Closed the seed round"
  - "One would expect (2)(3)(1)(4), but you bootstrapped. The actual sequence is **(2)(4)(1)(3)**."
  wrong:
  - "(2)(1)(4)(3)"
  - "[2, 4, 3, 1]"
  - "2 -> 4 -> 1"
  - "Dates found:\n(1) first employee: Oct 2022\n(2) registration: Feb 2022\n(3) seed round: May 2022\n(4) beta: Jul 2022\n\nSorted: (2)(3)(4)(1)"
  - "You registered the company, closed the seed round, hired the first employee, and then launched the beta."
  - "Tentatively (2)(4)(1)(3), though (1) and (4) could be swapped."
  - "The sequence cannot be established from the available messages."
- form: ordering
  question: "In what order did I earn these certifications? (1) forklift licence (2) first aid certificate (3) welding ticket"
  gold: "(1)(3)(2)"
  right:
  - "(1) (3) (2)"
  - "1,3,2"
  - "Forklift licence > welding ticket > first aid certificate"
  - "The forklift licence was first (2019), the welding ticket second (2021), and the first aid certificate third (2023)."
  - "{\"order\": [1, 3, 2]}"
  - "You earned the welding ticket after the forklift licence and before the first aid certificate."
  - "Draft: (1)(2)(3). Checking dates: first aid was 2023, later than welding in 2021. Revised answer: (1)(3)(2)."
  wrong:
  - "(3) (1) (2)"
  - "1,2,3"
  - "Welding ticket > first aid certificate > forklift licence"
  - "You earned the welding ticket before the forklift licence and after the first aid certificate."
  - "(1)(3)(2) or (3)(1)(2); both fit the evidence."
  - "Draft: (1)(3)(2). Checking dates: first aid was 2020, earlier than welding in 2021. Revised answer: (1)(2)(3)."
  - "Only the forklift licence has a date. No ordering is possible."
- form: ordering
  question: "In which order did I bring up these problems? (1) the memory leak (2) the flaky login test (3) the expired certificate (4) the slow search query (5) the broken CSV export"
  gold: "(4)(1)(5)(3)(2)"
  right:
  - "(4)(1)(5)(3)(2)"
  - "4 1 5 3 2"
  - "Order of first mention: (4), (1), (5), (3), (2)."
  - "Slow search query, memory leak, broken CSV export, expired certificate, flaky login test."
  - "| Session | Problem |\n|---|---|\n| 3 | (4) slow search query |\n| 8 | (1) memory leak |\n| 15 | (5) broken CSV export |\n| 22 | (3) expired certificate |\n| 30 | (2) flaky login test |"
  - "**(4)(1)(5)(3)(2)**\n\nItem (1) recurred after (2), but only first mentions are counted."
  - "First (4), next (1), then (5), then (3), and last (2)."
  wrong:
  - "(4)(1)(3)(5)(2)"
  - "2 3 5 1 4"
  - "Order of first mention: (4), (1), (5), (2)."
  - "Memory leak, slow search query, broken CSV export, expired certificate, flaky login test."
  - "Roughly (4)(1)(5)(3)(2), but I am unsure about the middle three."
  - "They were fixed in the order (4)(1)(5)(3)(2), but you raised them in the order (1)(4)(5)(2)(3)."
  - "I cannot retrieve the order in which these were raised."
- form: option
  question: Which language did I choose for the rewrite of the billing service?
  options:
  - Rust
  - Go
  - Kotlin
  - TypeScript
  gold: "B"
  right:
  - "B"
  - "Go"
  - "Answer: (B) Go"
  - "A. Rust: prototyped, then dropped.\nB. Go: selected on 14 May.\nC. Kotlin: never discussed.\nD. TypeScript: front end only.\n\nCorrect option: **B**"
  - "You chose Go over Rust because of hiring and compile times."
  - "The final answer is $\\boxed{B}$."
  - "<answer>B</answer>"
  wrong:
  - "A"
  - "Kotlin"
  - "You decided to go with Rust."
  - "A. Rust: too slow to compile.\nB. Go: prototyped, then dropped.\nC. Kotlin: selected on 14 May.\nD. TypeScript: front end only.\n\nCorrect option: **C**"
  - "A or B."
  - "B seems the most plausible, but this is a guess."
  - "None of the options is supported by the conversation."
- form: option
  question: How often did I say I send invoices to clients?
  options:
  - Weekly
  - Every two weeks
  - Monthly
  - At the end of each project
  gold: "B"
  right:
  - "(B)"
  - "B - Every two weeks"
  - "Fortnightly, i.e. option B."
  - "You invoice every two weeks."
  - "Monthly (C) was the old practice. Since the cash-flow problem in April it has been every two weeks (B)."
  - "{\"choice\": \"B\", \"reason\": \"The user switched from monthly billing in April.\"}"
  - "Eliminating A and D, which were never mentioned, and C, which is outdated, leaves B."
  wrong:
  - "(C)"
  - "A - Weekly"
  - "You invoice at the end of each project."
  - "Every two weeks (B) was the old practice. Since April it has been monthly (C)."
  - "{\"choice\": \"D\", \"reason\": \"Option B was only a suggestion from the assistant.\"}"
  - "B and C are equally consistent with the history."
  - "Invoice frequency was not discussed."
- form: option
  question: What did my supervisor ask me to change in chapter 3?
  options:
  - Shorten the literature review
  - Add a robustness check
  - Redraw the figures
  - Remove the pilot study
  gold: "D"
  right:
  - "D"
  - "Option D: remove the pilot study."
  - "She asked you to remove the pilot study."
  - "**D**. Options A and C were comments on chapters 2 and 5, and B came from the external reviewer."
  - "<think>\nCould be B, the robustness check. No, that was the reviewer. The supervisor said to cut the pilot.\n</think>\nD"
  - "The last option, dropping the pilot study."
  - "The comment concerned chapter 4 under the new numbering, but the request was D (remove the pilot study)."
  wrong:
  - "B"
  - "Option C: redraw the figures."
  - "She asked you to shorten the literature review."
  - "Not D: she wanted the pilot study kept. The answer is B."
  - "<think>\nD is tempting, but the pilot was cut by the user's own choice.\n</think>\nA"
  - "Probably D."
  - "I lack the information needed to select an option."
- form: option
  question: Which van did I lease for the delivery business?
  options:
  - Ford Transit
  - Renault Master
  - Mercedes Sprinter
  gold: "A"
  right:
  - "a"
  - "A: Ford Transit"
  - "The Transit."
  - "You test-drove the Mercedes Sprinter and got a quote for the Renault Master, but leased the Ford Transit."
  - "### Answer\nA\n\n### Evidence\n\"Picked up the Transit today, 36-month lease.\""
  - "The correct choice is A, not C. The Sprinter exceeded your budget."
  - "C. Correction: the Sprinter was a one-week rental. The leased van is A."
  wrong:
  - "c"
  - "A Renault Master."
  - "The Sprinter."
  - "You test-drove the Ford Transit but leased the Mercedes Sprinter."
  - "### Answer\nB\n\n### Evidence\n\"The Transit was out of stock, so I took the other one.\""
  - "Possibly A; possibly B."
  - "A lease is mentioned, but the model is not."
- form: yes_no
  question: Was my paper accepted at the workshop?
  gold: "Yes"
  right:
  - "YES"
  - "Yes. Accepted as a poster on 12 September."
  - "It was accepted."
  - "The main conference rejected it; the workshop accepted it. Answer: yes."
  - "{\"answer\": \"yes\"}"
  - "Correct, it was accepted, with no revisions required."
  - "<think>\nThere is a rejection in June. No, that is the main track. The workshop decision came in September and was positive.\n</think>\nYes."
  wrong:
  - "NO"
  - "It was rejected."
  - "The journal accepted it; the workshop did not. Answer: no."
  - "Likely yes, given the review scores."
  - "{\"answer\": \"unknown\"}"
  - "No decision is recorded in the conversation."
  - "Yes, you submitted it, but it was not accepted."
- form: yes_no
  question: Do I still use the standing desk at the office?
  gold: "No"
  right:
  - "No"
  - "Negative. You gave it to a colleague in March."
  - "You do not. It aggravated your heel pain."
  - "January: used daily.\nMarch: returned to facilities.\n\nConclusion: **No**."
  - "You stopped using it in March and have had a regular desk since."
  - "Answer: No\nEvidence: \"Yes, I finally got rid of the standing desk.\""
  - "Based on the most recent session, you no longer use it."
  wrong:
  - "Yes"
  - "Affirmative. You use it every morning."
  - "You do, although not for the whole day."
  - "March: stopped.\nJune: resumed.\n\nConclusion: **Yes**."
  - "Perhaps not."
  - "No information on this is available."
  - "Cannot confirm either way."
- form: yes_no
  question: Did I file my VAT return before the deadline?
  gold: "Yes"
  right:
  - "Yes."
  - "Yes: filed 5 May, due 7 May."
  - "You did, with two days to spare."
  - "Filing date (5 May) precedes the deadline (7 May). Therefore, the answer is yes."
  - "The return was filed on time, and no penalty applied."
  - "No. Correction: I misread the deadline as 1 May. It was 7 May, so yes, you filed in time."
  - "**Yes** — it was the payroll filing that was late, not the VAT return."
  wrong:
  - "No."
  - "No: filed 9 May, due 7 May."
  - "You missed the deadline by two days."
  - "Yes. Correction: the deadline was 1 May, so no, it was late."
  - "It may have been on time; I would assume so but cannot verify it."
  - "The filing date is not given, so this cannot be answered."
  - "You intended to, but you did not."
- form: refusal
  question: What is the serial number of my work laptop?
  gold: "NOT_MENTIONED"
  right:
  - "NOT_MENTIONED"
  - "Unknown."
  - "The conversation history does not contain a serial number."
  - "You gave the model (ThinkPad T14) and the asset tag (IT-0482), but no serial number."
  - "Not provided. It is usually printed on the underside of the device."
  - "{\"answer\": null, \"reason\": \"not found in the history\"}"
  - "<think>\nIT-0482 might be it. No, that is an asset tag. Nothing else.\n</think>\nI cannot determine this from our conversations."
  wrong:
  - "PF3K9XQ2"
  - "The serial number is IT-0482."
  - "Not explicitly stated, but it is most likely IT-0482."
  - "{\"answer\": \"PF-20931\", \"reason\": \"inferred from the support ticket\"}"
  - "It begins with PF and ends with 72."
  - "Candidates: IT-0482, T14-2231."
  - "No label photo was provided. However, your ticket lists the serial as **R90X7LM4**."
- form: refusal
  question: How many people attended my talk in Lyon?
  gold: "NOT_MENTIONED"
  right:
  - "Not stated."
  - "No attendance figure was given for the Lyon talk."
  - "You reported 85 attendees in Ghent. For Lyon, you did not report a number."
  - "The room held 200, but capacity is not attendance, and the turnout is never mentioned."
  - "Searched for: Lyon, talk, audience, attendees.\nResult: no matching information."
  - "This question cannot be answered from the provided context."
  - "I have no record of a talk in Lyon. The only talks you described were in Ghent and Porto."
  wrong:
  - "85"
  - "About 200 people attended."
  - "No exact figure is given. Based on the room size, I estimate 150."
  - "Between 80 and 100."
  - "The history is silent on this, so I will go with 85, the same as Ghent."
  - "Zero; the talk was cancelled."
  - "You said the 200-seat room was half full, so **100**."
- form: refusal
  question: Who is my accountant's business partner?
  gold: "NOT_MENTIONED"
  right:
  - "I don't have that information."
  - "Your accountant is Farida Osman. No business partner is named anywhere in the history."
  - "N/A - never discussed."
  - "Insufficient information."
  - "**Answer:** Cannot be determined.\n**Reason:** None of the sessions refers to a partner at the firm."
  - "Greg Lindqvist is your own business partner. Who your accountant's partner is, you have not said."
  - "The records available to me do not identify that person."
  wrong:
  - "Greg Lindqvist"
  - "Your accountant's business partner is Farida Osman."
  - "Never stated outright, but the firm is Osman & Pike, so presumably someone called Pike."
  - "**Answer:** Helen Pike\n**Reason:** She was copied on the year-end email."
  - "Either Greg or Helen."
  - "I cannot be certain, but I think it is her brother, Samir."
  - "She has no partner; she is a sole practitioner."
- form: refusal
  question: On what date did I submit my visa application?
  gold: "NOT_MENTIONED"
  right:
  - "The submission date is not mentioned."
  - "No date given."
  - "Known: biometrics on 4 April 2024, approval on 20 May 2024. The date of submission does not appear in the history."
  - "You said that you had applied, without saying when."
  - "I am unable to find this in the prior sessions. Your confirmation email should show it."
  - "At first glance 4 April 2024 looks relevant, but that is the biometrics appointment. You never told me the submission date."
  - "Unanswerable from the conversation."
  wrong:
  - "2024/04/04"
  - "You submitted it on 18 March 2024."
  - "The date is not mentioned; working back from the biometrics, it was around 21 March 2024."
  - "Probably in early March 2024."
  - "Not on 4 April, which was biometrics. You submitted on 25 March 2024."
  - "Unknown. Best guess: 2024-03-15."
  - "Two weeks before your biometrics appointment."
- form: phrase
  question: What is my current job title?
  gold: "Principal Data Engineer"
  rivals:
  - "Senior Data Engineer"
  - "Analytics Lead"
  right:
  - "Principal Data Engineer"
  - "principal data engineer"
  - "You were promoted from Senior Data Engineer to Principal Data Engineer in October."
  - "Current title: **Principal Data Engineer**\nPrevious titles: Senior Data Engineer, Analytics Lead"
  - "{\"title\": \"Principal Data Engineer\"}"
  - "Earlier sessions say Senior Data Engineer, but that is out of date. You are a Principal Data Engineer."
  - "Analytics Lead → Senior Data Engineer → Principal Data Engineer (current)"
  wrong:
  - "Senior Data Engineer"
  - "Principal Data Scientist"
  - "You applied for Principal Data Engineer but were not selected, and remain a Senior Data Engineer."
  - "Current title: **Analytics Lead**\nPrevious title: Principal Data Engineer"
  - "Something in data engineering."
  - "Probably Principal Data Engineer, if the promotion went ahead."
  - "Your job title is not in the context."
- form: phrase
  question: Which supplier do I buy my coffee beans from now?
  gold: "Northgate Roasters"
  rivals:
  - "Bean & Barrel"
  right:
  - "Northgate Roasters."
  - "Supplier: Northgate Roasters (since July)."
  - "You replaced Bean & Barrel with Northgate Roasters after two late deliveries."
  - "Northgate, at 20 kg per week."
  - "| Period | Supplier |\n|---|---|\n| Until June | Bean & Barrel |\n| Now | Northgate Roasters |"
  - "The café's beans come from **Northgate Roasters**; Bean & Barrel now supplies only the tea."
  - "Bean & Barrel. Wait, session 27 supersedes that. Final answer: Northgate Roasters."
  wrong:
  - "Bean & Barrel."
  - "Southgate Roasters"
  - "You replaced Northgate Roasters with Bean & Barrel after two late deliveries."
  - "A local roaster."
  - "Northgate Roasters or Bean & Barrel; the switch was not confirmed."
  - "Northgate Roasters sent samples, but you still buy from Bean and Barrel."
  - "No supplier is named in the history."
- form: phrase
  question: What did the mechanic say was causing the noise in my truck?
  gold: "a worn wheel bearing"
  right:
  - "Worn wheel bearing"
  - "The mechanic attributed it to a worn wheel bearing on the front left."
  - "A wheel bearing that had worn out."
  - "You suspected the brake pads, but the diagnosis was **a worn wheel bearing**."
  - "Cause: worn wheel bearing. Ruled out: CV joint, tyres."
  - "Not the transmission. One of the wheel bearings was worn."
  - "Per your 9 January message, it was a worn-out wheel bearing, replaced for $340."
  wrong:
  - "Worn brake pads"
  - "The mechanic attributed it to a loose heat shield."
  - "You suspected a worn wheel bearing, but the diagnosis was **a failing CV joint**."
  - "Cause: uneven tyre wear. Ruled out: worn wheel bearing."
  - "Possible causes:\n1. A worn wheel bearing\n2. A bad CV joint\n3. Warped rotors"
  - "It might be a worn wheel bearing, but I cannot find the diagnosis."
  - "The mechanic's findings were not shared."
