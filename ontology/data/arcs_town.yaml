theatre season:
  area: culture
  weeks: 28
  suits: [theatre, opera, ballet, music, improv, comedy]
  during: "{me} has resolved to see more live theatre, and does the booking for a few friends."
  occasions:
    bookings:
      names: [The Tempest, Twelfth Night, The Seagull, Hedda Gabler, Pygmalion, Antigone, Uncle Vanya]
      called: "{name}"
      picture: {kind: seat_map, topic: theatre, called: "the seat map for {it}"}
      says: ["I booked our next play {when}.", "I got round to buying theatre tickets {when}."]
      shows: ["This is what was left when I looked.", "Here's what the site showed me.", "I had these to choose from."]
      facts:
        ticket price: {values: money 18-70, says: ["The tickets were {value} each.", "It came to {value} a head."], asks: ["The others want to pay me back. How much was a ticket for {it}?"]}
        booking reference: {values: "@@###", private: true, says: ["The booking reference is {value}.", "I must quote {value} at the box office."], asks: ["The box office can't find us. What was my booking reference for {it}?"]}
      links:
        the play that {friend} chose: It was {friend} who insisted on {name}; the rest were my idea.
        the play with the understudy: I've heard that the lead in {name} has been replaced by the understudy for our night.
      ask:
        details: {free: ["{sister} says we could all have fitted in {item} for {it}. How many seats were free there when I booked?", "{neighbour} still grumbles that I didn't get us {item} for {it}. How many seats were even free there when I booked?"]}
        total: ["{neighbour} came to every play and wants to settle up. What does one ticket to each come to?", "Would a season pass have been cheaper? Add up what my own ticket to each play cost."]
        when: ["I can't find the confirmation email. What date did I book {it}?"]
        event: booking {it}
      chats:
        - choosing theatre seats | I never know what I'm paying for. Where are the best-value seats in a theatre? | Is it better to be near the front or in the middle?
        - preparing for a classic play | I'm afraid of not following it. Should I read a play before seeing it? | How bad is a restricted view, usually?
        - cheaper theatre tickets | This resolution is getting dear. How do regulars pay less for theatre? | Is it worth waiting for returns?
      recap: talking about a play afterwards | I'd like to have more to say than that it was good. What should I pay attention to in a production? | How do I collect money from friends without fuss?

book club:
  area: culture
  weeks: 26
  suits: [novels, thrillers, mysteries, memoirs, science fiction, librarian, bookshops, poetry]
  during: "{me} is in a book club whose members take turns to choose."
  occasions:
    books:
      names: [Middlemarch, Persuasion, Frankenstein, Jane Eyre, Dracula, Moby-Dick, Great Expectations]
      called: "{name}"
      says: ["I started {name} for book club {when}.", "Book club has moved on to {name}, which I opened {when}."]
      facts:
        daily page target:
          values: number 18-55
          request: ["How many pages a day would you aim for?", "What daily page count should I set myself?", "Can you give me a number of pages to read each day?"]
          says: ["Aim for {value} pages a day.", "I would set {value} pages a day."]
          asks: "That pace suited me. How many pages a day did you suggest for {it}?"
      ends:
        says: ["I reached the last page of {name} {when}.", "I finished {name} {when}."]
        asks: ["The club is voting on the year's hardest slog. Which took me longer to read, {first} or {second}?", "{friend} says that I'm quicker with books I dislike. Did I spend more days on {first} or {second}?"]
        chats:
          - having something to say at book club | I don't want to just say I liked it. How do I prepare a thought or two for a book discussion? | What's a good question to get a group talking?
          - the gap after a long book | Nothing else appeals yet. How do I get over a book hangover? | Is it worth keeping a reading journal?
          - film versions | I'm tempted to watch it now. Why do adaptations so often disappoint? | Does listening to a book count as reading it?
      ask:
        when: ["I forgot to put {it} in my reading log. When did I start it?"]
        event: starting {it}
      chats:
        - getting into an old novel | The first chapters are heavy going. How do I get into a nineteenth-century novel?
        - finding time to read | I manage two pages and fall asleep. When do busy people read?
        - keeping track of characters | I keep forgetting who is who. How do I keep a novel's characters straight?
      recap: choosing for a book club | It will soon be my turn. What makes a book good for discussion? | How do we stop the evening turning into pure gossip?

film nights:
  area: culture
  weeks: 6
  suits: [cinema, westerns, documentaries]
  during: "{me} is trying to get a group together for a one-off screening that is slowly selling out."
  changes:
    seats left:
      picture: {kind: seat_map, topic: cinema, title: Gala screening}
      of: free
      first: I've looked at what's left for the gala screening.
      says: ["I checked the gala screening again, and the seats have changed.", "Here we go again with the gala screening; I've refreshed the page.", "I had another look at the gala screening's seats."]
      declined: "{workmate} sent me a seat map for the gala screening, but it's for the wrong night, so ignore it."
      shows: ["This is the map.", "I took a screenshot.", "It looked like this.", "Here's the page."]
      now: ["My friends still say that we could all have sat in {item} at the gala screening. How many seats were free there the last time I checked our night?"]
      chats:
        - getting friends to commit | Everyone is keen and nobody will confirm. How do I get a firm yes out of people? | Where's the best place to sit in a cinema?
        - buying tickets for others | I could just pay and hope. Is it wise to buy tickets before people confirm? | Does it matter if a group is split across rows?
        - seeing old films on a big screen | I've only ever seen it on television. What do you gain from seeing a classic in a cinema? | Do returned tickets often come back on sale?
        - being the organiser | It's always me who arranges things. How do I get others to take a turn? | When should I give up waiting and book?

old car:
  area: transport
  needs: car
  claims: car
  weeks: 26
  during: "{me}'s old car keeps going wrong, and they are wondering whether to replace it."
  occasions:
    garage stays:
      names: ["{a_surname} Motors", "{a_surname} Autos", Ring Road Garage, QuickFix Cars]
      called: "{name}"
      picture: {kind: invoice, topic: garage, called: "the estimate from {it}"}
      says: ["The car went into a garage {when}, a different one this time.", "I had to leave the car with a mechanic {when}."]
      shows: ["This is what they say it needs.", "They've written it all down.", "Here's the bad news."]
      pick: {sort: price, says: ["The line that looks overpriced to me is the {item}.", "I'm sure they are overcharging for the {item}."], asks: ["I'm finally writing to complain about the line that I thought overpriced at {it}. How much was it in all?"]}
      ends:
        says: ["I got the car back from {name} {when}.", "{name} finally returned the car {when}."]
        asks: ["The car needs to go in again, and I can't spare it. Who kept it for longer, {first} or {second}?", "I was without the car for ages. Which was the longer stay: {first} or {second}?"]
        chats:
          - checking a repair | It seems all right so far. What should I check after a car has been repaired? | What are my rights if the fault comes back?
          - managing without a car | I got rather used to the bus. How do I work out whether I need a car at all? | Are car clubs good value?
          - making an old car last | I'd like a quiet few months. What simple checks keep an old car going? | Do short trips really harm an engine?
      links:
        the garage that {brother} recommended: It was {brother} who sent me to {name}, so I'm blaming him.
        the garage that left oil on the seat: I'm still scrubbing at the black handprint that {name} left on the upholstery.
      ask:
        details: {price: ["What did {it} put down in all for the {item}?", "I think I've been charged twice for the same job. What was the total for the {item} at {it}?"]}
        total: Across all the garages this year, how much was I quoted for the {item}?
        count: ["I think the same fault keeps coming back. How many of the garages listed the {item}?"]
        when: For the service history, when did the car go in to {it}?
        event: leaving the car at {it}
      chats:
        - describing a fault to a mechanic | It's making a new noise. How do I describe a car problem so that I'm taken seriously? | Which repairs can safely wait?
        - avoiding being overcharged | I know nothing about engines and it shows. How do I tell if a garage is honest? | Are non-branded parts all right?
        - repair or replace | I'm starting to do the sums. When is an old car no longer worth repairing? | Can I ask to see the old parts?
        - breakdown cover | I no longer trust it on long trips. What should breakdown cover include? | What should I keep in the boot for emergencies?
      recap: finding a garage to stick with | I've tried enough of them now. What are the marks of a good garage? | What paperwork helps when selling an old car?

new bus route:
  area: transport
  needs: no car
  weeks: 18
  during: "The buses that {me} relies on are being reorganised, and the times keep changing."
  occasions:
    consultations:
      names: [Option North, Option Central, Option Orbital, Option Express, Option Riverside]
      called: "{name}"
      picture: {kind: route_map, topic: bus, called: "the map of {it}"}
      says: ["The council published another proposal for the bus network {when}.", "I went to a meeting {when} about one of the proposed bus networks."]
      shows: ["This is what they have in mind.", "Here's their map.", "They were giving these out."]
      pick: {sort: line, says: ["In this one my nearest stop would be {item}.", "I'd have to walk to {item} under this scheme."], asks: ["The council's survey asks which line I'd use. Under {it}, what colour is the one that serves my stop?"]}
      links:
        the bus plan that {neighbour} is campaigning against: "{neighbour} has started a petition to stop {name}."
        the bus plan that the newspaper backed: The local paper has come out in favour of {name}.
      ask:
        details:
          line: "I'm writing my response to the council. In {it}, what colour was the line serving {item}?"
          between: ["I want to object to one stop in {it}, the one between {item} and {other}. What was it called?"]
          stops: ["I often travel from {item} to {other}. How many stops would that be under {it}, not counting the one I get on at?"]
      chats:
        - responding to a consultation | For once I mean to have my say. How do I write a consultation response that gets read? | What makes a bus network easy to use?
        - frequency or coverage | They say we can't have both. Is it better to have frequent buses or nearby ones? | How do I judge a route from a diagram?
        - speaking at a public meeting | My voice shakes in a hall. How do I make a point well in one minute? | Who tends to lose out when routes change?
      recap: local campaigning | It's getting heated round here. Do petitions ever change a council's mind? | How do I find out when a decision is due?
  changes:
    my bus:
      picture: {kind: timetable, topic: bus, title: Route 14}
      of: time
      first: My usual bus has a new timetable.
      says: ["They have retimed my bus.", "A different timetable has come into force on my route.", "My bus times changed this week."]
      declined: The bus company put out a draft timetable for my route and then withdrew it, so nothing changes.
      shows: ["This was at the stop.", "I photographed it through the glass.", "Here are the times.", "This is the notice."]
      now: ["I'm meeting someone at {item}. On my bus's current timetable, when does the {other} departure get there?", "If I catch the {other} from the start of my route, when do I reach {item} these days?"]
      then: ["I'm claiming for a delay on {date}. When was the {other} departure of my bus due at {item} then?"]
      same: ["I still carry the timetable that I copied out on {date}. Does the {other} departure of my bus reach {item} at the same time now?"]
      chats:
        - depending on buses | My whole day hangs on one route. How much slack should I leave when I rely on a bus? | Are live tracking apps more reliable than the printed times?
        - complaining about a service | I was left standing again. How do I complain to a bus company effectively? | Why do buses come in bunches?
        - using travel time | I spend hours a week on board. What can I do on a bus without feeling sick? | Is a season ticket worth it if the service is poor?
        - cycling as a backup | I'm tempted to give up on it. How do I start cycling in traffic safely? | How do I keep up with timetable changes?

cutting the bills:
  area: money
  weeks: 28
  during: "{me} is going through the household's outgoings, and switching whatever can be had for less."
  occasions:
    switches:
      names: [the broadband, the electricity, the mobile contract, the home insurance, the bank account]
      called: "{name}"
      says: ["I applied to switch {name} {when}.", "I set the switch of {name} going {when}."]
      facts:
        yearly saving: {values: money 40-260, says: ["It should save {value} a year.", "I stand to save {value} a year."], asks: ["I'm checking that the new deal is delivering. How much a year was I meant to save on {it}?"]}
        security word: {values: [marigold, lighthouse, tangerine, snowdrop, harmonica, juniper], private: true, says: ["The security word I gave them is {value}.", "I chose {value} as my security word."], asks: "They're asking for my security word for {it}. What did I choose?"}
      ends:
        says: ["The switch of {name} went through {when}.", "They finally moved {name} over {when}."]
        asks: ["{sister} is about to do the same and asks what takes longest. Which was slower to go through, {first} or {second}?", "I'm rating the providers. Which kept me waiting for more days: {first} or {second}?"]
        chats:
          - checking a final bill | That's one more done. What should I check on a final bill from an old provider? | How do I get a credit balance refunded?
          - remembering renewal dates | I don't want to drift back to a bad deal. How do I keep track of when contracts end? | How early can I start negotiating?
          - where savings should go | It will vanish if I leave it in my account. What should I do with small monthly savings? | Is it better to clear debt or build a cushion first?
      ask:
        total: How much a year should all my switches save me together?
        when: ["The cashback form wants a date. When did I put in my application for {it}?"]
      chats:
        - comparing deals | I've been loyal for years and paid for it. How do I compare deals without being misled by the headline price? | What should I look for in the small print?
        - haggling with a provider | They suddenly love me now that I'm leaving. Should I accept a retention offer? | How do I stay firm on the phone?
        - cooling-off periods | I always get cold feet. What rights do I usually have to cancel a new contract? | Does switching affect a credit record?
      recap: staying on top of money | It was tedious but worth it. What should a yearly money check-up cover? | How should I store account details safely?
    spending charts:
      names: months
      called: "{name}"
      picture: {kind: month_calendar, topic: home, title: At home, called: "my home calendar for {it}"}
      says: ["I've put the month's plans on the calendar, to see what they'll cost.", "I'm going through this month's plans with an eye on money."]
      shows: ["This is the one on the fridge.", "Here's the month.", "It's fuller than I thought."]
      ask:
        details:
          day: ['There is a charge I cannot place. What date was "{item}" on my home calendar for {it}?']
          entry: ["I'm going through my bank statement. What did I have on at home on the {item} of {it}?"]
      chats:
        - budgeting by the calendar | It's the one-offs that catch me out. How do I budget for irregular expenses? | How do I see an expensive week coming?
        - a social life on less | I don't want to become a hermit. How do I suggest cheaper plans to friends? | How many free evenings should a week have?
        - no-spend days | I've heard people swear by them. Do no-spend days really work? | Is a paper calendar better than a phone for this?
        - reviewing a month's spending | I avoid looking at the total. What's a quick way to review a month's spending? | How do I stop one bad week wrecking the plan?

language exam:
  area: learning
  weeks: 26
  suits: [languages, translator, interpreter, travel]
  cast: {language: [Greek, Swedish, Korean, Turkish, Polish]}
  during: "{me} is learning {language} at an evening class, with a beginners' exam at the end."
  occasions:
    study logs:
      names: months
      called: "{name}"
      picture: {kind: chart, topic: study, title: "{language} practice", called: "my study chart for {it}"}
      says: ["My {language} app has summed up the month.", "I've been checking how much {language} I did this month."]
      shows: ["Here are the bars.", "It doesn't lie.", "This is my record."]
      ask:
        details: {value: ["The study log that I'm handing in has one blank. How many minutes of {language} did I do on {item} of {it}?"]}
      chats:
        - making vocabulary stick | Words fall out as fast as I put them in. What's the best way to remember vocabulary? | Is a little every day better than long sessions?
        - daring to speak | I freeze when it's my turn. How do I get over the fear of speaking a new language? | How much daily practice is enough to progress?
        - understanding fast speech | Real people talk nothing like the recordings. How do I train my ear? | How do I get back on track after a lapse?
      recap: the plateau in language learning | I seem to have stopped improving. How do learners get past a plateau? | What's the best use of the last month before a language exam?
  changes:
    revision board:
      weeks: [14, 26]
      picture: {kind: whiteboard, topic: study, title: Revision, words: [Numbers, Past tense, Directions, Food words, Listening, Mock exam, Flash cards, Oral practice, Plurals, Telling time, Family words, Short essay, Weather, Greetings, Spelling], called: my revision board}
      of: column
      first: I've made a revision board for the {language} exam.
      says: ["I've moved things about on the revision board.", "After a practice test I updated the revision board.", "The revision board has had its weekly sort-out."]
      declined: "{child} rearranged my revision board as a game; I took a picture and then restored it."
      shows: ["Here's the state of play.", "This is the board.", "It's on the back of the door.", "Have a peek."]
      now: ['I took my revision board down, and want to pick up {language} where I left off. Which column was "{item}" in last?']
      chats:
        - planning revision | I'm not a natural at exams. How do I plan revision over a couple of months? | Should I start with my weakest topics?
        - testing myself | Rereading feels useful but isn't. What are good ways to test myself? | How do I know when a topic is really learned?
        - oral exams | The speaking part scares me most. How do I prepare for an oral exam? | What do I say when I don't understand the question?
        - exam nerves | I dreamt I turned up on the wrong day. How do I keep nerves in check before an exam? | What should I do the evening before?

food bank:
  area: community
  weeks: 26
  during: "{me} volunteers at a food bank, and has ended up helping to organise it."
  occasions:
    stock takes:
      names: [Chapel Hall, North Depot, School Annex, Market Unit, Station Arch]
      called: "{name}"
      picture: {kind: fridge, called: "the fridge at {it}"}
      says: ["I did the fresh-food check at one of our sites {when}.", "I was sent to count a site's fridge {when}."]
      shows: ["This is what they had.", "I took this for the records.", "Here's the inside."]
      facts:
        door code: {values: "####", private: true, says: ["The door code there is {value}.", "I got in with the code {value}."], asks: "I'm standing outside. What's the door code at {it}?"}
        number of households: {values: number 23-88, says: ["That site served {value} households that week.", "They'd had {value} households through."], asks: "For the grant report, how many households had {it} served when I visited?"}
      links:
        the site that {friend} runs: "{friend} has taken over as the coordinator at {name}."
        the site with the leaking roof: There are buckets all over the floor at {name} whenever it rains.
      ask:
        details: {count: ["I've lost my tally sheet. How many {item} were in the fridge at {it}?"]}
        of: count
        count: ["The manager wants a total for the stock report. How many {item} did I find across all the food bank's fridges?"]
        same: ["Deliveries are meant to be split evenly. Did {first} and {second} have the same number of {item} in the fridge?"]
        when: ["The hygiene log needs a date. When did I do the fridge check at {it}?"]
        event: the check at {it}
      chats:
        - storing donated food safely | We get whatever the shops can't sell. What are the basic rules for storing donated fresh food? | What's the quickest way to do a stock count?
        - treating people with dignity | Some visitors are mortified to be there. How do I put someone at ease at a food bank? | What can people cook with very little equipment?
        - asking shops for donations | We're always short of the same things. How do I approach a shop about donating? | How do we cut down what gets thrown away?
        - leaving it at the door | Some stories follow me home. How do volunteers keep from getting overwhelmed? | How should stock be rotated?
      recap: applying for a small grant | We need money for the buildings. What makes a small grant application succeed? | Which figures do funders want to see?
  changes:
    volunteers:
      picture: {kind: rota, topic: volunteering, title: Volunteers, people: ["{me}", "{friend}"]}
      of: cell
      first: I've drawn up the food bank's weekly rota.
      says: ["I've had to redo the food bank rota.", "A new food bank rota starts this week.", "People's availability changed, and so has the food bank rota."]
      declined: I drafted another food bank rota, but nobody liked it, so the old one stands.
      shows: ["Here's the grid.", "This is what I sent round.", "It's colour-coded, naturally.", "Take a look at it."]
      now: ["{item} has just texted to ask. What are they doing at the food bank on {other}s now?"]
      then: ["I'm filling in the volunteers' hours. What was {item} doing at the food bank on {other}s, under the rota we had on {date}?"]
      same: ["{item} hasn't seen the food bank rota since {date}. Is their {other} job still the same?"]
      chats:
        - scheduling volunteers | You can't order volunteers about. How do I build a rota that people will keep to? | Should people stick to one job or rotate?
        - no-shows | We were two short again. How do I handle volunteers who don't turn up? | How many spare hands should I plan for?
        - thanking volunteers | They get nothing but tea. What makes volunteers feel valued? | How do I bring a new person up to speed?
        - recruiting helpers | The same few do everything. Where do small charities find new volunteers? | How do I take feedback without taking it personally?

street party:
  area: community
  seasons: [spring, summer]
  weeks: 10
  during: "{me} and {neighbour} are organising a party for their street."
  changes:
    party board:
      picture: {kind: whiteboard, topic: event, title: Street party, called: the street party board}
      of: column
      first: We've put all the jobs for the street party on a board.
      says: ["We met about the street party and moved the notes along.", "The street party board has been updated.", "{neighbour} and I went over the street party jobs again."]
      declined: The wind blew the street party notes off and a passer-by stuck them back anyhow; I've since restored our version.
      shows: ["Here's how it looked.", "I got a picture.", "This is the board.", "See what you make of it."]
      now: ['I am making a checklist for the next street party, and wonder if we ever got to "{item}". Which column of the board was it left in?']
      then: ['For next time, I am noting how early each street party job got done. Which column was "{item}" in by {date}?']
      chats:
        - organising a street party | Most of us have never even spoken. Where do I start with organising a street party? | What permissions are usually needed?
        - getting neighbours involved | A few doors never open. How do I invite people who keep to themselves? | How do I hand out jobs without seeming bossy?
        - planning for rain | The forecast can't be trusted. What's a good wet-weather plan for an outdoor party? | What entertains children of mixed ages?
        - feeding a street | We've no idea of numbers. How do I organise a bring-a-dish meal for a crowd? | How do we make the clearing up quick?
    start time:
      values: time 12-18
      first: The street party is set to start at {value}.
      says: ["We've moved the street party's start to {value}.", "The street party will now begin at {value}.", "To suit the families, kick-off for the street party is {value}."]
      declined: One household asked for the street party to start at {value}, but we're not moving it.
      now: We want to do the next street party the same way. What start time did we settle on in the end?
      then: A neighbour still says that my note of {date} gave the wrong start for the street party. What time were we planning then?
      chats:
        - wording an invitation | It has to fit on half a sheet. What should a neighbourhood invitation say? | Is paper or a group message better?
        - spreading the word | I'm afraid people will miss it. How do I make sure everyone knows the arrangements? | How many reminders are too many?
        - noise and neighbours | Not everyone loves a party. How do we keep an outdoor event from annoying people? | When should the music stop?
        - pleasing everyone | Every choice upsets somebody. How do I make decisions for a group and move on? | How long should a daytime party last?
