# The library is written in British English; world/regions.yaml adapts it. docs/lives.md explains every key.
flat hunt:
  area: home
  needs: renter
  claims: home
  weeks: 16
  during: "{me}'s lease is ending, so they are finding another flat in {city} and arranging the move."
  after: "{me} has moved to another rented flat in the same part of {city}."
  occasions:
    viewings:
      weeks: [0, 5]
      names: "{a_street}"
      called: the flat on {name}
      picture: {kind: floor_plan, topic: flat, called: "the floor plan of {it}"}
      says: ["I viewed a flat {when}.", "There was a viewing {when}, which took all of ten minutes."]
      shows: ["The agent handed me this on the way out.", "This is how the listing draws it.", "Here's the layout."]
      facts:
        rent: {values: money 850-1500, says: ["They want {value} a month.", "It's going for {value} a month."], asks: ["{cousin} is looking round there now. What was the rent for {it}?", "I'm comparing what I pay now. How much a month was {it}?"]}
      pick: {sort: windows, says: "If I lived there I'd put my desk in the {item}.", asks: ["I wonder if I'd have had better light to work by. In {it}, how many windows did the room I wanted for my desk have?", "{it} is listed again. How many windows were in the room I'd picked for my desk?"]}
      links:
        the flat {sister} liked best: "{sister} went through my shortlist and has completely fallen for {name}."
        the flat that had damp: A former tenant has warned me that the walls at {name} go black with mould every winter.
      ask:
        details:
          windows: ["{friend} may rent {it}, and she needs good light. How many windows did the {item} have?"]
          beside: []
        of: windows
        same: ["I remember one of them being gloomier. Did the {item} have the same number of windows in {first} as in {second}?"]
        when: ["The agent is asking when I saw {it}. What was the date?"]
        event: viewing {it}
      chats:
        - what to check at a flat viewing | My lease is nearly up and I'm out of practice at this. What should I be checking when I walk round a rental? | How do I judge from a plan whether my furniture will fit?
        - judging a rental's running costs | I've been caught out by a cold flat before. How can I tell what a place will cost to heat before I sign? | Which layouts tend to be the noisiest to live in?
        - dealing with a pushy letting agent | I'm being told that everything goes within the day. How do I avoid being rushed by a letting agent? | What makes a small home feel bigger than it is?
        - choosing between rentals | They are starting to blur together. What's a sensible way to score one rental against another? | How much should storage count when choosing a home?
      recap: weighing other people's opinions on flats | Everyone has a view on where I should live. How much weight should I give to second-hand opinions of a flat? | What should I read most carefully in a tenancy agreement?
    removal quotes:
      weeks: [7, 11]
      names: "{a_surname} Removals"
      called: "{name}"
      picture: {kind: invoice, topic: moving, called: "the quote from {it}"}
      says: ["A removals firm came to size up my things {when}.", "I had a man round {when} to price the move."]
      shows: ["This is what they sent afterwards.", "Their breakdown is here."]
      links:
        the movers that {workmate} recommended: "{workmate} used {name} last year and can't praise them enough."
        the movers who wanted cash: I was put off when {name} said they don't take cards or transfers.
      ask:
        details: {price: ["A friend is moving and wants a rough idea. What did {it} put down in all for the {item}?", "I'm comparing it with what I ended up paying. What was the total for the {item} in the quote from {it}?"]}
        when: ["I'm hunting for their email, so the date would help. When did {it} come round?"]
        event: getting the quote from {it}
      chats:
        - reading a removals quote | I've never paid anyone to move me before. Which parts of a moving quote are usually negotiable? | Is it worth paying for packing, or should I do it myself?
        - insuring belongings during a move | A few of my things would be hard to replace. What does a mover's insurance normally leave out? | What hidden extras do movers add on the day?
        - making a move cheaper | The numbers are higher than I budgeted. What brings the cost of a move down the most? | Does moving midweek really make a difference?
      recap: picking a removals firm | I need to book somebody this week. What are the warning signs of a bad moving company? | What should I get in writing before moving day?
  changes:
    moving board:
      weeks: [9, 16]
      picture: {kind: whiteboard, topic: moving, title: The move, called: my moving board}
      of: column
      first: I've put every job for the move on sticky notes.
      says: ["I went through the moving jobs again and shifted several.", "Some of the moving jobs have gone forward and some back.", "I've brought the moving jobs up to date."]
      declined: "{brother} rearranged the moving jobs his way; I took a picture and then put them all back as I'd had them."
      shows: ["Here's the wall.", "This is how it looks.", "Have a look.", "I photographed it."]
      now: ['I have thrown the sticky notes away. Which column did "{item}" end up in on my moving board?', 'Did I ever deal with "{item}" for the move? Tell me which column it was in last.']
      then: ['{brother} says I was behind with the move on {date}. Which column was "{item}" in then?']
      same: ['I suspect one moving job got stuck. Did "{item}" finish in the same column as it was in on {date}?']
      chats:
        - organising a house move | I wake up at night remembering things I haven't done. In what order should I tackle a move? | How many jobs should I have on the go at once?
        - packing without chaos | The boxes are taking over. Which room is best to pack first? | How do I stop small tasks from stalling for weeks?
        - changing my address everywhere | I'm sure I will forget someone important. Who needs to be told when you change address? | What is best left until the very last day?
        - getting a deposit back | My landlord is known for being picky. How do I make sure I get my whole deposit back? | What should go in the box that I open first?

new kitchen:
  area: home
  needs: owner
  claims: home
  weeks: 26
  during: "{me} is having the kitchen redone, a stage at a time, and doing the small jobs themselves."
  after: "{me}'s new kitchen is finished."
  occasions:
    quotes:
      weeks: [0, 5]
      names: ["{a_surname} Kitchens", "{a_surname} Builders", "{a_surname} Interiors"]
      called: "{name}"
      picture: {kind: invoice, topic: building, called: "the quote from {it}"}
      says: ["A fitter measured up the kitchen {when}.", "I had a builder in {when} to look at the kitchen."]
      shows: ["This is the estimate.", "He has itemised it like this.", "Here are the figures."]
      facts:
        waiting time: {values: number 3-14, says: ["He couldn't start for {value} weeks.", "The wait would be {value} weeks."], asks: ["{friend} needs a builder soon. How many weeks' wait did I get from {it}?"]}
      pick: {sort: price, says: "The one line I mean to query is the {item}.", asks: ["I meant to query one line in the quote from {it}. How much was that line in all?", "I'm about to ring {it}. What was the total of the line I was unhappy with?"]}
      links:
        the firm that did {neighbour}'s kitchen: It turns out that {neighbour} had his own units put in by {name}.
        the fitter who turned up late: I still haven't forgiven {name} for keeping me waiting half the morning.
      ask:
        details: {price: ["What did {it} want in all for the {item}?", "I'm checking I wasn't overcharged. What did {it} quote in all for the {item}?"]}
        when: ["They want to know when they first quoted. On what date did {it} come to measure up?"]
        event: the visit from {it}
      chats:
        - comparing builders' quotes | The cupboard doors are finally falling off. What should a proper quote for a kitchen include? | Which lines on a builder's estimate are most often padded?
        - checking a builder's references | I've heard too many horror stories. How do I check that a tradesman is any good? | How big a deposit is reasonable for building work?
        - setting a renovation budget | I want to know where to stop before I start. How much contingency should a kitchen budget have? | Where is it a false economy to cut back?
      recap: choosing a kitchen fitter | I have to make my mind up. Should I go with my gut or with the cheapest builder? | What belongs in a simple contract for home improvements?
    hardware runs:
      weeks: [8, 20]
      names: ["{a_surname} Hardware", "{a_surname} DIY", "Toolbox Depot", "Fix-It Corner"]
      called: "{name}"
      picture: {kind: till_receipt, topic: hardware, called: "my receipt from {it}"}
      says: ["I went for more kitchen bits {when}.", "I did a supply run for the kitchen {when}."]
      shows: ["It all adds up, look.", "I only went in for two things.", "This was the damage."]
      ask:
        details: {price: "I need to buy more. What did I spend on the {item} at {it}?"}
        total: ["Across all the hardware runs for the kitchen, how much went on the {item}?"]
        count: ["I seem to keep running out. On how many of my hardware runs did I buy the {item}?"]
      chats:
        - filling and sanding walls | I'm doing the decorating myself to save money. How do I get a smooth finish on patched plaster? | Which supplies are worth buying in the better quality?
        - sealing round a sink | My first attempt looked like toothpaste. What's the trick to a neat bead of sealant? | How should I store half-used tubes and tins?
        - fixing into a hollow wall | I don't trust these walls with any weight. How do I put up something heavy on plasterboard? | How do I keep track of small spending on a big project?
        - painting a kitchen | Steam ruined the last paint job. What sort of paint stands up to cooking? | Can I usually return unopened supplies?
  changes:
    open shelves:
      weeks: [20, 26]
      picture: {kind: shelf, topic: kitchen, title: Kitchen shelves, called: my kitchen shelves}
      of: row
      first: The open shelves are up in the kitchen, and I've filled them.
      says: ["I've had a reshuffle of the kitchen shelves.", "The kitchen shelves have been rearranged, and it's staying like this for now.", "I moved things round on the kitchen shelves."]
      declined: I tried the kitchen shelves another way and took a picture of that, but I hated it and put everything back.
      shows: ["See what you think.", "Here's a picture.", "This was the result.", "I took this from the doorway."]
      now: ["I'm out, and {sister} is hunting for the {item}. Which kitchen shelf is it on now, counting from the top?", "I've emptied the kitchen shelves to clean them. Which one, counting from the top, does the {item} go back on?"]
      same: ["{sister} last cooked here on {date}. Is the {item} still on the same kitchen shelf as then?"]
      chats:
        - styling open shelves | I wanted it to look like a magazine. How do you keep open shelving from looking like a jumble sale? | Should I group things by colour or by use?
        - keeping grease off open shelves | Everything near the hob gets sticky. What's the quickest way to clean kitchen grease off crockery? | What should be within easiest reach?
        - how much weight a shelf can take | One bracket creaks a little. How do I tell whether a shelf is overloaded? | Where should the heaviest things go?
        - lighting a kitchen | The corner is gloomy after dark. Is lighting under shelves hard to fit? | Warm or cool bulbs for a kitchen?

living room makeover:
  area: home
  claims: home
  weeks: 14
  suits: [interior design, furniture, flea markets, thrifting]
  during: "{me} is slowly doing up the living room on a small budget."
  occasions:
    finds:
      names: ["the junk shop", "the charity warehouse", "the antiques arcade", "the clearance sale", "the reclamation yard", "the flea market"]
      named_for: place
      called: my trip to {name}
      photos: [storage furniture, furniture invoices, removal inventories]
      weekends: true
      says: ["I had a rummage at {name} {when} and came home with something.", "I went to {name} {when} and didn't leave empty-handed."]
      shows: ["What I bought was {thing}.", "I fell for {thing}."]
      facts:
        price: {values: money 40-260, says: ["I haggled them down to {value}.", "It cost me {value}."], asks: ["I'm listing things for the insurance. What did I pay for {it}?"]}
      links:
        the day {brother} helped me carry something home: My back is still thanking {brother} for taking the heavy end after {name}.
        the trip that ended in an expensive taxi: The cab home from {name} cost me nearly as much as the thing itself.
      ask:
        which: ["I'm noting where everything came from. What did I buy on {it}?"]
        when: ["The insurance form wants a purchase date. When did I buy {it}?"]
        total: How much did all my second-hand finds for the living room cost together?
        event: buying {it}
      chats:
        - buying second-hand furniture | I'd rather have old and solid than new and flimsy. What should I inspect on a second-hand piece? | How do I clean up something old without spoiling it?
        - mixing furniture styles | Nothing I own matches. How do you make different periods look deliberate in one room? | Where in a room does a statement piece work best?
        - haggling politely | I always feel rude asking. What's a friendly way to ask for a lower price? | How can I tell whether something is a reproduction?
      recap: knowing when a room is finished | I could go on collecting for ever. How do I know when a room has enough in it? | What's worth photographing for an insurance inventory?
  changes:
    display shelves:
      picture: {kind: shelf, topic: living, title: Living room, called: my living-room shelves}
      of: row
      first: I've arranged the living-room shelves from scratch.
      says: ["I couldn't leave the living-room shelves alone and have changed them.", "The living-room shelves have a new arrangement.", "I dusted the living-room shelves and put things back differently."]
      declined: "{friend} restyled the living-room shelves for fun. I took a picture of her version, and then undid it all."
      shows: ["Here's that arrangement.", "I took a snap of it.", "This is how that looked from the sofa.", "Judge that version for yourself."]
      now: ["I took everything down to paint the living room. Which shelf does the {item} go back on, counting from the top?", "I'm away and need to tell {neighbour} where the {item} is. Which living-room shelf, from the top, did it end up on?"]
      chats:
        - arranging ornaments | The room feels bitty. Are there any rules of thumb for arranging things on shelves? | How much empty space should I leave?
        - using colour in a small room | I like bright things and the walls are plain. How many colours can one room take? | Does repeating a colour really tie things together?
        - dusting less often | I seem to do nothing but dust. What actually cuts down dust indoors? | Is it better to have fewer, larger objects?
        - trusting my own taste | I change my mind whenever someone visits. How do I work out what I really like in a room? | How long should I live with an arrangement before judging it?

things breaking:
  area: home
  needs: owner
  weeks: 24
  during: "{me} has had a run of things going wrong at home, and keeps having to get tradespeople in."
  occasions:
    repairs:
      names: ["{a_surname} Repairs", "{a_surname} & Sons", "{a_surname} Property Care"]
      called: the job by {name}
      picture: {kind: invoice, topic: building, called: "the estimate for {it}"}
      says: ["A new lot of workmen started on the next problem {when}.", "Work began {when} on yet another repair."]
      shows: ["This is what they say it will take.", "They left this on the table."]
      facts:
        key safe code: {values: "####", private: true, says: ["I set the key safe to {value} so they can let themselves in.", "They're using the key safe, on {value}."], asks: ["I don't want to reuse an old code. What did I set the key safe to for {it}?"]}
      ends:
        says: ["{name} finally packed up and left {when}.", "The last of the work by {name} was signed off {when}."]
        asks: ["{neighbour} wants someone quick. Which dragged on longer, {first} or {second}?", "I'm writing reviews. Which took more days: {first} or {second}?"]
        chats:
          - checking finished building work | I have my home back. What should I inspect before paying a final bill? | How long should a guarantee on repairs last?
          - getting rid of building dust | There's a grey film on everything. What's the best way to clear fine dust after building work? | Is it safe to use an ordinary vacuum on it?
          - writing a fair review | I'd like to help the next customer. What makes a review of a tradesman useful? | Should I raise a small gripe with them first?
      links:
        the repair that {cousin} lent me money for: I couldn't have paid {name} without a loan from {cousin}.
        the repair that cracked a floor tile: One of the men from {name} dropped a hammer and split a tile in the hall.
      ask:
        details: {price: "The insurer wants details. What was put down in all for the {item} on {it}?", due: "By what date was payment due for {it}?"}
        when: ["The claim form asks when the work started. What date did {it} begin?"]
      chats:
        - living with workmen in the house | It never rains but it pours. How do I keep life normal while there's work going on at home? | What should I ask before they start tearing things out?
        - whether to claim on home insurance | I'm wondering if any of this is covered. When is it worth claiming on home insurance? | What records should I keep of repairs?
        - preventing the next repair | I'd like to stop being surprised. What home maintenance should be done every year? | How much should I set aside for upkeep?
      recap: recovering from a run of bills | It has been an expensive few months. How do I rebuild an emergency fund quickly? | Which household papers are worth keeping for good?

big clear-out:
  area: home
  weeks: 18
  during: "{me} is clearing out years of belongings and selling the better things online."
  occasions:
    sales:
      names: "{a_name}"
      called: the thing that {name} asked about
      photos: [home audio, obsolete technology, photography, worktop appliances, power tools, learning an instrument, electronics receipts]
      says: ["I put another thing up for sale {when}, and someone called {name} is already asking about it.", "A new listing went up {when}; the first message was from someone called {name}."]
      shows: ["I'm selling {thing}.", "The listing is for {thing}."]
      facts:
        asking price: {values: money 15-140, says: ["I'm asking {value}.", "I've priced it at {value}."], asks: ["What did I list {it} for?", "Someone wants to know what I was asking for {it}. What was it?"]}
      ends:
        says: ["{name} came and collected {when}, so that one is sold.", "The sale to {name} went through {when}."]
        asks: ["I'm deciding what's worth listing next. Which took longer to sell, {first} or {second}?", "Which listing sat there for more days: {first} or {second}?"]
        chats:
          - selling safely to strangers | That's one more gone. What's the safest way to take payment from a private buyer? | Should I give a receipt for a private sale?
          - what to do with the proceeds | There's a small pile of cash building up. What's a satisfying use for money from selling clutter? | How do I stop the space filling up again?
          - seller's regret | I felt a pang as it went out of the door. Is it normal to miss things you never used? | Does photographing things before they go really help?
      ask:
        when: ["I'm tidying my record of sales. When did I put {it} up for sale?"]
        total: What did the asking prices of everything in my clear-out add up to?
        event: listing {it}
      chats:
        - writing a listing that sells | The cupboards won't close any more. What makes a second-hand listing sell quickly? | How could I take a better picture for an advert?
        - pricing used things | I never know what to charge. How do I find the going rate for something used? | Should I mention small flaws up front?
        - handling low offers | People can be so cheeky. How do I answer a silly offer without losing the buyer? | When is it time to give up and donate something?
  chats:
    - letting go of sentimental things | I've reached the boxes of letters and school reports. How do I decide what to keep when it all means something? | What's a good way to store the few that stay?
