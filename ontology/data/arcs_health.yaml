first race:
  area: fitness
  claims: training
  weeks: 26
  avoids: [running, triathlon, trail running, retired]
  during: "{me} took up running this year and is training for a first long race."
  after: "{me} finished a first long race this year, and still runs a little."
  occasions:
    monthly logs:
      names: months
      called: "{name}"
      picture: {kind: chart, topic: running, title: My runs, called: "my running chart for {it}"}
      says: ["I've been looking back over this month's running.", "My running app has sent its monthly round-up."]
      shows: ["Here's the graph.", "This is what it shows.", "I took a screenshot."]
      ask:
        details: {value: ["I've copied my runs into a notebook, and one entry is smudged. How many km did I do on {item} of {it}?", "I remember a glorious run on {item} of {it}, but the app has lost my history. How many km was it?"]}
      chats:
        - building up distance safely | I'm keener than my legs are. How fast can a new runner safely add distance? | Do I need more rest days than I'm taking?
        - running slowly enough | Every outing turns into a race with myself. How do I know if an easy run is easy enough? | What should a balanced training week look like?
        - losing motivation to run | The novelty has worn off. How do I get out of the door on days I don't want to? | Does consistency matter more than the long runs?
      recap: the last weeks before a race | The day is getting close. How should I ease off before a race? | What should I eat on the morning itself?
    kit:
      names: [Fast Feet, Stride, "{a_surname} Sports", Run Hub, Pace & Co]
      called: "{name}"
      picture: {kind: till_receipt, topic: sports, called: "my receipt from {it}"}
      says: ["I bought more running kit {when}.", "I wandered into a sports shop {when}."]
      shows: ["So much for a cheap hobby.", "This is what I left with.", "The slip tells the story."]
      pick: {sort: price, says: ["The best buy was the {item}.", "I'm most pleased with the {item}."], asks: ["I'm recommending my best buy from {it} to {friend}. What did I spend on it?"]}
      ask:
        details: {price: "{friend} is taking up running too. What did I spend on the {item} at {it}?"}
      chats:
        - what a new runner needs | I was told all you need is shoes. Which running kit makes a real difference? | What's just marketing?
        - preventing blisters | My heels are in ribbons. How do I stop getting blisters on longer runs? | How do I wash sports clothes so that they last?
        - running after dark | I can only get out in the evenings. How do I stay safe running in the dark? | When do I need to carry water or food?
        - stretching and recovery | I come downstairs sideways. What really helps sore legs recover? | How do I know when shoes are worn out?

swimming habit:
  area: fitness
  claims: training
  weeks: 16
  suits: [swimming, triathlon]
  during: "{me} is trying to swim regularly, at whichever of two pools has a lane free."
  occasions:
    swims:
      names: [Central Baths, Northside Pool, Parkview Lido, Aqua Centre, Riverside Pool]
      called: "{name}"
      repeats: true
      picture: {kind: ticket, fields: {Date: "{date}", Locker: "1##", Ticket no: "@@-####"}}
      says: ["I got a swim in {when}.", "I made it to the pool {when}.", "I did my lengths {when}."]
      shows: ["Here's the proof.", "I kept the stub.", "This was in my wet bag."]
      ask:
        count: ["I'm wondering about a membership. How many of the swims I told you about were at {it}?"]
      chats:
        - breathing in front crawl | My rhythm falls apart when I tire. How do I get the breathing right in front crawl? | When does a membership beat paying each time?
        - lane etiquette | I think I annoyed someone. What are the unwritten rules of lane swimming? | What time of day are pools usually quietest?
        - chlorine and skin | I smell like a bottle of bleach. How do I protect my skin and hair from chlorine? | How do I stop goggles fogging?
        - making swims less dull | Counting tiles is losing its charm. What's a simple structured swim session? | How do I keep count of lengths?
        - swimming and hunger | I could eat the furniture afterwards. Why does swimming make me so hungry? | What's a good snack for after?
  changes:
    lengths goal:
      values: number 16-60
      first: My target is {value} lengths a visit.
      says: ["I've reset my swimming target to {value} lengths.", "From now on I'm aiming at {value} lengths each time.", "The lifeguard talked me into a target of {value} lengths."]
      declined: "{brother} says I should be doing {value} lengths, but I'm keeping my own target."
      now: How many lengths a visit am I aiming for at the moment?
      then: ["My diary for {date} just says that I hit my swimming target. How many lengths was that at the time?"]
      chats:
        - setting an exercise goal | I do better with a number. How do I set a fitness goal that I'll stick to? | Is distance or time the better measure?
        - adjusting a goal | I keep second-guessing it. How do I tell if a goal is too easy or too hard? | How often should I change it?
        - shoulder care for swimmers | There's a twinge when I reach. How do swimmers look after their shoulders? | Should I mix in other strokes?
        - ignoring other people's standards | Everyone seems faster than me. How do I stop comparing myself at the pool? | Would a few lessons be worth it as an adult?

bad knee:
  area: health
  claims: training
  weeks: 26
  during: "{me} twisted a knee on the stairs, and is going through months of gentle rehabilitation."
  after: "{me}'s knee, injured earlier this year, has recovered."
  occasions:
    exercise blocks:
      names: [the balance block, the strength block, the mobility block, the stamina block, the control block]
      called: "{name}"
      pictured: "{thing}"
      photos: [the weights room, cardio machines, stretching at home]
      says: ["The physio started me on {name} {when}.", "I moved on to {name} of my rehab {when}."]
      shows: ["It's all done with {thing}.", "For this stage I'm using {thing}."]
      facts:
        number of minutes: {values: number 6-25, says: ["I'm to do {value} minutes a day.", "The dose is {value} minutes daily."], asks: "My knee is grumbling again. How many minutes a day did the physio give me with {it}?"}
      ends:
        says: ["I was told {when} that I'm done with {name}.", "I completed {name} {when}."]
        asks: ["My new physio wants the history. Which did I spend more days on, {first} or {second}?", "In my knee rehab, which did I work with for longer: {first} or {second}?"]
        chats:
          - measuring recovery | It's progress, I suppose. How can I tell that a joint is really getting stronger? | Is some clicking normal?
          - fear of reinjury | I still hesitate at the top of the stairs. How do I get my confidence back after an injury? | Does a support bandage help or hinder?
          - keeping up exercises | I know I'll be tempted to stop. How do people keep doing rehab once it stops hurting? | What's the least I can do to maintain it?
      links:
        the stage of rehab that hurt most: Nothing else came close to the agony of {name}.
        the stage of rehab that {friend} did with me: It helped that {friend} kept me company through {name}.
      ask:
        which: ["I'd like to keep up the exercises. What equipment did I use for {it}?"]
        when: ["The insurer wants treatment dates. When did the physio start me on {it}?"]
        event: starting with {it}
      chats:
        - good pain and bad pain | I'm nervous of making it worse. How do I tell useful discomfort from harm during rehab? | What mistakes do beginners make with exercise equipment?
        - remembering to do exercises | I remember at bedtime. How do I fit rehab exercises into an ordinary day? | How should I warm up first?
        - staying cheerful while injured | I miss just walking without thinking. How do I keep my spirits up through a slow recovery? | Is it worth buying equipment for home?
      recap: what to ask at a last physio session | I'm nearly discharged. What should I ask before my physio lets me go? | How do I return to longer walks safely?

sleeping badly:
  area: health
  weeks: 26
  during: "{me} has been sleeping badly, and is tracking it and trying remedies."
  occasions:
    sleep logs:
      names: months
      called: "{name}"
      picture: {kind: chart, topic: sleep, title: My sleep, called: "my sleep chart for {it}"}
      says: ["My watch has totted up this month's sleep.", "I've checked the month's sleep figures."]
      shows: ["It's all over the place.", "This is the picture.", "See for yourself."]
      ask:
        details: {value: ["My doctor wants to know how I'd slept before each migraine, and I had one on {item} of {it}. How many hours does my chart show?", "I've found an angry message that I wrote on {item} of {it}, and I blame tiredness. How many hours had I slept?"]}
      chats:
        - waking in the night | I drop off fine and then I'm wide awake in the small hours. What should I do when I can't get back to sleep? | How far can I trust a sleep tracker?
        - catching up on sleep | I live for the weekend lie-in. Can you really catch up on lost sleep? | Does it matter more how long or how regularly I sleep?
        - a racing mind at bedtime | My brain saves its worries for the pillow. How do I quiet my thoughts at night? | When is poor sleep worth taking to a doctor?
      recap: finding what affects my sleep | I'm trying to see a pattern. How do I work out what is really affecting my sleep? | What does therapy for insomnia involve?
  changes:
    lights out:
      values: time 21-24
      first: I've set myself a lights-out time of {value}.
      says: ["I've moved lights-out to {value}.", "My new bedtime is {value}.", "On the nurse's advice, bedtime is now {value}."]
      declined: A podcast swore by going to bed at {value}, but I'm not changing mine for that.
      now: I'm resetting my phone's reminder. What bedtime did I settle on?
      then: ["I slept really well around {date}. What bedtime was I keeping to then?"]
      chats:
        - a wind-down routine | I go straight from the screen to the pillow. What does a good last hour of the day look like? | Is reading in bed a help or a hindrance?
        - finding my natural bedtime | I may have been fighting my own clock. How do I find the bedtime that suits me? | How long should I try one before judging?
        - a better bedroom | The room might be part of it. What temperature and light are best for sleep? | Are earplugs safe to wear every night?
        - conflicting sleep advice | Everyone has a miracle cure. Which sleep advice has good evidence behind it? | Are naps a bad idea?

dental work:
  area: health
  weeks: 12
  during: "{me} put off the dentist for years, and is now collecting opinions on the work that is needed."
  occasions:
    opinions:
      names: ["{a_surname} Dental", Bright Smile, Park Dental, The Tooth Studio]
      called: "{name}"
      picture: {kind: invoice, topic: dental, called: "the treatment plan from {it}"}
      says: ["I had my teeth looked at {when}.", "I got a dentist's opinion {when}."]
      shows: ["This is the plan they costed.", "They printed this for me.", "Here's what they propose."]
      facts:
        patient number: {values: "@@####", private: true, says: ["They registered me as patient {value}.", "My patient number there is {value}."], asks: "I'm on hold with them now. What's my patient number at {it}?"}
      pick: {sort: price, says: "They say that the {item} could be put off for a year.", asks: ["I'm going ahead with only the urgent dental work. How much comes off the quote from {it}, for the part they said could wait?"]}
      links:
        the dentist that {sister} goes to: "{sister} has been with {name} for years and says they never hurt."
        the dentist with the fish tank: The aquarium in the waiting room at {name} almost calmed me down.
      ask:
        details: {price: ["How much in all did {it} quote for the {item}?", "My insurer wants figures. What was the total for the {item} at {it}?"]}
        when: ["They need the date to find my X-rays. When was my appointment at {it}?"]
        event: my appointment at {it}
      chats:
        - fear of the dentist | I'm ashamed of how long I left it. How do nervous patients get through dental treatment? | How do I tell urgent dental work from optional?
        - when dentists disagree | No two of them say the same. Why do dentists' recommendations differ so much? | What should I ask before agreeing to treatment?
        - looking after my teeth properly | I want this to be the last time. What daily routine really prevents dental trouble? | Can treatment be spread out to ease the cost?
      recap: choosing a dentist | I have to pick one and get on with it. What matters most in choosing a dentist? | Is a monthly dental plan good value?
