job hunt:
  area: work
  needs: [employer, under 50]
  claims: job
  weeks: 14
  during: "{me} is quietly applying for other posts in the same line of work, and has not resigned."
  after: "{me} went for several interviews this year, and in the end stayed in the same job on better terms."
  occasions:
    interviews:
      weeks: [2, 10]
      names: ["{a_surname} Group", "{a_surname} Partners", "Northgate", "Meridian", "Oakfield"]
      called: "{name}"
      picture: {kind: floor_plan, topic: office, called: "the plan of the offices at {it}"}
      says: ["I had an interview {when}, at the employer's head office.", "I was interviewed {when} and given a tour of the admin floor."]
      shows: ["This was in the visitor's pack.", "They gave me this so I wouldn't get lost."]
      facts:
        interviewer: {values: "{a_name} {a_surname}", says: ["The panel was led by {value}.", "Most of the questions came from {value}."], asks: ["They're advertising again, and I'd like to write directly. Who interviewed me at {it}?"]}
        signing bonus: {values: money 900-4000, private: true, says: ["They hinted at a signing bonus of {value}.", "A joining bonus of {value} was mentioned."], asks: ["I'm preparing for my pay review. What signing bonus did {it} mention?"]}
      links:
        the place where {workmate} used to work: "{workmate} has let slip that he spent three years at {name}."
        the employer that never got back to me: It has been total silence from {name}, not even a rejection.
      ask:
        details: {beside: []}
        when: ["Their form asks if I've applied before. When was my interview with {it}?", "I'm updating my applications list. What date did I see {it}?"]
        event: my interview with {it}
      chats:
        - answering interview questions | I haven't done this in years and it showed. How do I answer the one about my greatest weakness? | What can you tell about an employer from its premises?
        - following up after an interview | Now comes the waiting. How soon is it all right to follow up after an interview? | What should I ask if there's a second round?
        - explaining why I want to leave | I nearly said something honest about my manager. How do I explain wanting to leave without complaining? | How can I calm my nerves in the waiting room?
      recap: deciding whether to change jobs | I'm less sure than when I started. How do I compare a possible new job with the devil I know? | How do I use outside interest to ask for a rise?
  chats:
    - refreshing a CV | I've worked as a {job} for long enough that my CV is a museum piece. What should go at the top of it now? | How far back does a work history need to go?
    - keeping a job search quiet | I don't want anyone at work to find out yet. How do I take time off for interviews discreetly? | Whom can I give as a reference in the meantime?

extra project:
  area: work
  needs: employer
  avoids: [barista, attendant, mechanic, carpenter, driver, firefighter, paramedic, ranger, chef, cook, baker, florist]
  weeks: 28
  cast: {project: [the records overhaul, the new booking system, the safety review, the anniversary open day]}
  during: "On top of the usual job, {me} has been put in charge of {project} at work."
  occasions:
    work calendars:
      names: months
      called: "{name}"
      picture: {kind: month_calendar, topic: work, title: Work, called: "my work calendar for {it}"}
      says: ["I've filled in the month ahead at work.", "A new month at work, and it's already crowded."]
      shows: ["This hangs by my locker.", "Here's the page.", "Look at the state of it."]
      pick: {sort: day, says: ['The one I am dreading is "{item}".', 'What worries me most is "{item}".'], asks: ["I want to mention it in my appraisal. What date was the thing at work that I was dreading in {it}?"]}
      ask:
        details:
          day: ['I am filling in my timesheets. What date was "{item}" on my work calendar for {it}?']
          at: ['My timesheet wants a start time. What time was "{item}" on my work calendar for {it}?']
          entry: ["My timesheet has a blank. What did I have on at work on the {item} of {it}?"]
        of: times
        count: ['My manager asked where my time goes. Over all the work calendars I showed you, how many times did "{item}" come up?']
      chats:
        - protecting time for a side project | My real job hasn't shrunk to make room. How do I protect time for project work in a full week? | What's a polite way to decline a meeting?
        - planning a heavy month | I'd like to see trouble coming for once. How do I spot the weeks that will be overloaded? | How much slack should a schedule have?
        - recovering from busy stretches | I'm tired before it has begun. How do I pace myself through a demanding month? | Is it better to bunch meetings or spread them?
        - preparing for a high-stakes day | Some days matter more than the rest. How far ahead should I start preparing for an important day at work? | What do I do when two commitments clash?
      recap: writing up my year for an appraisal | I need to show what I've carried. How do I describe extra responsibility without sounding bitter? | What evidence is worth bringing to an appraisal?
  changes:
    project board:
      picture: {kind: whiteboard, topic: work, title: Project board, called: our project board}
      of: column
      first: I've set up a board for {project}.
      says: ["We updated the project board at our catch-up.", "The project board moved on a fair bit this week.", "I've redone the project board after talking to everyone."]
      declined: "{workmate} mocked up his own version of the project board, but we agreed to stick with mine."
      shows: ["I took a picture before leaving.", "This is it.", "Here's the photo.", "You can see it here."]
      now: ['The board for {project} has been wiped, and I have to write the handover. Which column did "{item}" finish in?']
      then: ['The final report has to say how far we had got at our review on {date}. Which column of the project board was "{item}" in then?']
      same: ['My manager says that "{item}" never moved after my report on {date}. Did it really finish in the same column of the project board?']
      chats:
        - leading without authority | None of these people report to me. How do I get colleagues to do things when I'm not their boss? | How detailed should the tasks on a board be?
        - unblocking stalled tasks | A few things never seem to move. What do I do about tasks that everyone avoids? | How often should a small team review progress?
        - giving a short status update | I get two minutes with the higher-ups. What goes into a good project update? | How do I report a delay without making excuses?
        - disagreeing with a colleague | We don't all see the priorities the same way. How do I settle a disagreement about what comes first? | When should a task simply be dropped?

short-staffed:
  area: work
  needs: employer
  weeks: 8
  suits: [nurse, paramedic, firefighter, midwife, barista, pharmacist, dispatcher, attendant, supervisor, mechanic, assistant, clerk, restaurant, ranger]
  avoids: [teacher, principal, architect, translator, solicitor, therapist, designer, bookkeeper, registrar, copywriter, planner, adjuster, buyer, dentist, optometrist]
  during: "{me}'s team is short-staffed, so its standing weekly rota keeps being rewritten."
  changes:
    shift pattern:
      picture: {kind: rota, topic: shifts, title: Team shifts, people: ["{me}", "{workmate}"]}
      of: cell
      first: We've been given a new standing pattern of shifts.
      says: ["They have changed our shift pattern.", "A revised shift pattern came into force.", "Management has reissued the shifts, effective at once."]
      declined: A different shift pattern was floated, but the team voted it down.
      shows: ["It was pinned up in the staff room.", "Here's the sheet.", "This is the one.", "I grabbed a picture."]
      now: ["I want to ask for a swap. What is {item} on for {other}s under the shift pattern we have now?"]
      then: ["There's a query about overtime. What was {item} on for {other}s under the shifts in force on {date}?"]
      same: ["I agreed a swap with {item} on {date}. Is their {other} shift still the same as it was then?"]
      chats:
        - sleeping round changing shifts | Two people have left and nobody has replaced them. How do I sleep properly when my hours keep moving? | What makes a shift pattern fair?
        - asking a colleague to swap | I hate asking for favours. What's the best way to ask someone to swap a shift? | How much notice of a change is reasonable?
        - eating well on odd hours | I'm living on toast. What can I cook ahead for irregular working hours? | Which run of shifts is hardest on the body?
        - raising workload with a manager | People are getting snappy. How do we raise understaffing so that it's taken seriously? | Should we put it in writing?

training days:
  area: work
  needs: job
  weeks: 20
  during: "{me} is working towards a professional certificate, with occasional short courses in other towns."
  occasions:
    courses:
      names: "{a_town}"
      called: the course in {name}
      picture: {kind: timetable, topic: bus, title: "{name} buses", called: "the bus timetable for {it}"}
      says: ["I was away on a course {when}, and had to get across a strange town by bus.", "Another training day {when}, with a local bus at the far end."]
      shows: ["This was posted at the stop.", "I had to make sense of this."]
      facts:
        tutor: {values: "{a_name} {a_surname}", says: ["It was taught by {value}.", "We had {value} as the tutor."], asks: "The certificate form wants the tutor's name. Who taught {it}?"}
        fee: {values: money 60-240, says: ["The fee was {value}.", "I paid {value} for the day."], asks: "I'm claiming expenses. What was the fee for {it}?"}
      links:
        the course where I ran into {cousin}: Of all people, I bumped into {cousin} at lunchtime in {name}.
        the course with the fire alarm: We spent an hour of the {name} day standing in the car park while the sirens went.
      ask:
        details: {time: ["My travel claim for {it} needs an arrival time. My ticket is for the {other} bus, so when was I due at {item}?", "They marked me late for {it}. My bus ticket says {other}; when should that one have reached {item}?"]}
        when: ["For my training log, what date was {it}?", "The certificate people want dates of attendance. When was {it}?"]
        total: What have I paid in fees for all my courses?
        event: "{it}"
      chats:
        - remembering what a course taught | It all made sense in the room. How do I keep from forgetting a day's training within a week? | What's the quickest way to read an unfamiliar timetable?
        - talking to strangers at a course | I spent the breaks looking at my phone. How do I start a conversation at a professional event? | How much time should I leave for a connection?
        - keeping a training log | I'm supposed to reflect on each one. What should a short reflective note contain? | What's useful to do on a long ride home?
      recap: getting value from a qualification | I'm most of the way there. How do I make a new certificate count at work? | Can training costs usually be set against tax?
