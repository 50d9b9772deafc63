week away:
  area: travel
  weeks: 8
  away: [5, 7]
  seasons: [spring, summer]
  cast: {town: "{a_town}"}
  during: "{me} has a fortnight's holiday in {town} with {friend}."
  occasions:
    dinners:
      weeks: [5, 7]
      names: ["{a_surname}'s", "The Lantern", "The Old Mill", "Blue Door", "The Courtyard", "Salt & Pepper"]
      called: "{name}"
      picture: {kind: menu, topic: bistro, called: "the menu at {it}"}
      says: ["We ate out {when} at a place we'd walked past.", "{friend} chose where we had dinner {when}."]
      shows: ["I photographed the menu.", "This is what was on offer.", "Here's what we had to choose from."]
      pick: {sort: price, says: ["I had the {item}, and {friend} paid for it.", "{friend} covered my {item}, which was all I had."], asks: ["I still owe {friend} for my order at {it}. How much was it?", "We're settling up for {town}. What did my order at {it} cost?"]}
      links:
        the restaurant where I left my jacket: I got home without my jacket, and {name} say it's hanging on their coat hook.
        the restaurant with the live music: I keep humming what the trio played that night at {name}.
      ask:
        details: {price: ["{friend} and I are arguing about it. How much was the {item} at {it}?", "What were they charging for the {item} at {it}?"]}
        total: ["How much do I owe {friend} altogether for my dinners in {town}?", "{friend} paid whenever we ate out in {town}. What does my share come to?"]
        when: ["I'm writing up the holiday. Which day did we eat at {it}?", "The review form wants the date of our visit. When did we eat at {it}?"]
        event: dinner at {it}
      chats:
        - finding good food on holiday | We've arrived and unpacked. How do you tell a good restaurant from a tourist trap? | What does a long menu say about a kitchen?
        - splitting holiday costs | We have rather different budgets. What's the least awkward way for two friends to split costs on a trip? | How do I choose when everything sounds good?
        - slowing down on holiday | I'm still waking at work time. How do I actually switch off while I'm away? | Which restaurant dishes are easiest to copy at home?
      recap: coming home from a holiday | We're back, and the washing is on. How do I hold on to the holiday feeling for a bit? | What's worth writing down about a trip while it's fresh?
  changes:
    lodging:
      weeks: [0, 5]
      values: ["{a_surname} Guesthouse", "Hotel Bellevue", "The Linden Rooms", "Garden Lodge", "The Old Post Inn", "Hillside House"]
      first: For {town} I've booked us into {value}.
      says: ["I cancelled our room and rebooked at {value}.", "Change of plan for the holiday, and we're now at {value}.", "Our booking fell through, so I've moved us to {value}."]
      declined: "{friend} wanted to switch to {value}, but we're leaving the booking as it is."
      now: Someone wants a recommendation for {town}. Where did we end up booking?
      then: A deposit left my account on {date}. Where in {town} were we booked at that point?
      chats:
        - choosing where to stay | The holiday is finally agreed. Is it better to stay central or somewhere quieter? | What should I look for in guest reviews?
        - cancellation terms | I've learned to read the small print. What should I check in a hotel's cancellation terms? | Is booking direct really any cheaper?
        - packing for two weeks | I always take too much. How do I pack for two weeks in one bag? | What do people most often forget?
        - travelling with a friend | We've never been away this long together. What should two friends agree on before a trip? | How do I ask for an afternoon alone without offence?

weekends away:
  area: travel
  weeks: 30
  suits: [city breaks, travel, train journeys, night trains, maps]
  during: "{me} has resolved to see more of the country, on occasional weekend trips by public transport."
  occasions:
    day trips:
      names: "{a_town}"
      called: my trip to {name}
      weekends: true
      picture: {kind: route_map, topic: bus, title: "{name} buses", called: "the bus map from {it}"}
      says: ["I took myself off to see somewhere new {when}.", "I ticked another town off my list {when}."]
      shows: ["I got about with this.", "The tourist office gave me this.", "This was my guide to getting around."]
      pick: {sort: line, says: ["The nicest corner was round the {item} stop.", "I had a lovely lunch near the {item} stop."], asks: ["{sister} is copying {it}, and the buses there go by colour. Which line does she take for the spot I liked?"]}
      facts:
        fare: {values: money 18-75, says: ["Getting there and back was {value}.", "The return ticket came to {value}."], asks: ["I'm thinking of going back. What was the return fare for {it}?", "{neighbour} wants to know what it costs to get there. What did I pay in fares for {it}?"]}
      links:
        the trip when I met up with {cousin}: It was good to see {cousin} for a coffee while I was in {name}.
        the trip when it poured: My shoes have never recovered from the soaking they got in {name}.
      ask:
        details:
          line: ["{neighbour} wants to repeat {it}, and is staying by the {item} stop. Which colour line goes there?"]
        when: I'm labelling my photos. When was {it}?
        total: How much have I spent on fares for my weekend trips altogether?
        event: "{it}"
      chats:
        - seeing a town in a day | I've decided to stop waiting for a proper holiday. How do I get the feel of a town in one day? | How do I get my bearings quickly on a strange network?
        - enjoying my own company | It's more fun than I expected. How do I get comfortable eating out alone? | Are day passes usually worth it?
        - finding cheaper tickets | This habit could get expensive. What are the reliable ways to pay less for long-distance tickets? | When is walking quicker than waiting for a bus?
      recap: choosing the next outing | I'm running out of obvious places. How do I find towns that guidebooks overlook? | What's a simple way to keep a travel journal?

travel album:
  area: travel
  weeks: 20
  suits: [travel, photography, history, architecture, museums, churches]
  during: "{me} is turning pictures from trips of earlier years into a printed album, a chapter at a time."
  occasions:
    chapters:
      names: ["Early Starts", "Wrong Turns", "Worth the Climb", "Out of Season", "Long Way Round", "Sore Feet"]
      called: the chapter called {name}
      pictured: "{thing}"
      photos: &sights [castle, palace, temple, ruin, monument, pyramid, church, bridge, fortress, town, tower, mosque, statue, waterfall, mountain, landscape]
      says: ["I began a new chapter of the album {when}, and I'm calling it {name}.", "The chapter I started {when} has the title {name}."]
      shows: ["It's all about the day I saw {thing}.", "The whole chapter is my visit to {thing}."]
      facts:
        guide: {values: "{a_name}", says: ["My old diary says that a fellow traveller called {value} showed me round.", "I went round with someone from my hostel, {value}."], asks: ["I'm writing the captions. Who went round {it} with me?", "What was the name of the person I saw {it} with?"]}
        number of pages:
          values: number 4-12
          request: ["How many pages would you give this chapter?", "What length would you suggest for this one?", "How long should I let this part run?"]
          says: ["I would give it {value} pages.", "My suggestion is {value} pages."]
          asks: ["I'm working out the album's length. How many pages did you suggest for my chapter on {it}?", "My chapter on {it} has sprawled. How many pages did you say to give it?"]
      ends:
        says: ["I finished laying out {name} {when}.", "{name} was done at last {when}."]
        asks: ["In the album's foreword I want to say which chapter was the hardest. Which took me longer, {first} or {second}?", "Which album chapter was I stuck on for longer: {first} or {second}?", "{friend} asked which part of the album was the bigger slog. Did I spend more days on {first} or {second}?"]
        chats:
          - proofreading captions | One more part is off my desk. How do I catch mistakes in my own captions? | Should captions be in the past or the present tense?
          - choosing paper for a photo book | I'm starting to think about printing. Is matt or gloss better for a travel album? | Is a lay-flat binding worth the extra?
          - keeping a long project going | My enthusiasm comes and goes. How do I keep going on a project with no deadline? | Should I show people before it's finished?
      links:
        the chapter that made {sister} cry: "{sister} read the draft of {name} and had to go and find a tissue."
        the chapter I had to redo after the crash: My laptop died and took the first layout of {name} with it.
      ask:
        which: ["Someone asked me about {it} and my mind went blank. Which place was it about?", "I want to reread {it}, but which place was it about?"]
        when: ["I'm hunting for the first draft in my backups. When did I start the album chapter on {it}?", "What date did I begin the album's pages on {it}? I want to note it at the back."]
        event: starting the chapter on {it}
      chats:
        - choosing pictures for an album | I have thousands of old travel pictures that nobody ever sees. How do I whittle a trip down to a few pages?
        - writing about a trip years later | The details have gone hazy. How do I bring back memories of an old trip well enough to write about it?
        - laying out a photo spread | My pages look like a stamp collection. What makes a double-page spread work?
      recap: backing up a creative project | This album has come to matter to me. What's a foolproof way to back up work in progress? | How many copies of a family book is it sensible to print?

friend abroad:
  area: friends
  weeks: 34
  cast: {traveller: [Cressida, Marnie, Suki, Thea, Liesel, Bronwen]}
  during: "{me}'s former housemate {traveller} is travelling round the world for most of the year, and sends pictures."
  occasions:
    dispatches:
      names: [a voice note, a long email, a short video, a postcard, a midnight text, a proper letter]
      called: the time {traveller} sent {name}
      photos: *sights
      says: ["I had news from {traveller} {when}, by way of {name}.", "{traveller} surfaced {when} with {name}."]
      shows: ["She had just been to see {thing}.", "Her latest stop was {thing}.", "She sent this of {thing}."]
      facts:
        lost item: {values: [sun hat, water bottle, phone charger, guidebook, reading glasses, rain jacket, left sandal], says: ["True to form, she lost her {value} there.", "At this stop she managed to lose her {value}."], asks: ["I want to replace it for her birthday. What did {traveller} lose when she went to {it}?"]}
        travelling companion: {values: "{a_name}", says: ["She did this leg with someone called {value}.", "She has teamed up with {value} for this stretch."], asks: ["{traveller} keeps mentioning people I can't place. Who was she travelling with when she saw {it}?", "I'm labelling her pictures. Who was with {traveller} at {it}?"]}
      ask:
        when: I'm marking her route on a map. When did I hear from {traveller} about {it}?
        event: hearing from {traveller} about {it}
      chats:
        - envying a traveller | I'm pleased for her, and a little green. How do I stop comparing my ordinary week with someone's adventure? | What's a good question to ask a traveller, beyond how was it?
        - keeping in touch across time zones | We never manage to catch each other. How do people stay close when one of them is always on the move? | What could I send back that would feel like home?
        - worrying about someone far away | I fret when it goes quiet. What's a reasonable check-in arrangement for a solo traveller? | How could I keep all her pictures as a present for later?
      recap: welcoming a traveller home | She'll be back before long. What helps someone settle after months on the road? | What would make a good homecoming meal?

dream trip:
  area: travel
  weeks: 24
  during: "{me} is saving for one big trip abroad the year after next, and at any time has one sight firmly in mind for it."
  changes:
    destination:
      photos: *sights
      first: I've picked the one sight that the big trip will be built around.
      says: ["I've changed my mind about the centrepiece of the big trip.", "The big trip has a new destination.", "I have torn up the plan for the big trip and chosen again."]
      declined: "I've told {brother} no to the place that he wants for the big trip, but I'll let you see his idea."
      shows: ["I mean {thing}.", "I'm talking about {thing}.", "It's {thing}.", "The picture is of {thing}."]
      now: ["After all my dithering, which sight is the big trip built around?", "Which place did I finally settle on for the big trip?"]
      then: ["I ordered a guidebook on {date} and it never came. Which sight was I planning the big trip around then?"]
      chats:
        - planning a once-in-a-lifetime trip | I want to do this one properly. How far ahead should I plan a long-haul trip? | How many days should I allow round one famous sight?
        - avoiding crowds at famous places | I dread shuffling along in a queue. How do people see famous places without the crush? | How do I find out the best season to go?
        - paperwork for a long trip | The practical side is dawning on me. Which documents take longest to arrange? | Which costs do travellers tend to forget?
        - making a decision stick | I can talk myself into anywhere. How do I stop reopening a decision? | Is a guided tour or going alone better for a long trip?
    savings target:
      values: money 120-420
      first: I've set up a monthly transfer of {value} to the travel fund.
      says: ["I've changed the travel fund transfer to {value} a month.", "From now on {value} a month goes to the travel fund.", "I redid my sums and made the travel transfer {value}."]
      declined: The bank's app suggested {value} a month for the travel fund, and I ignored it.
      now: How much am I putting into the travel fund each month these days?
      then: ["A transfer is missing from an old statement. What was my monthly transfer to the travel fund set to on {date}?"]
      chats:
        - automating savings | Willpower hasn't worked. Does paying yourself first really help? | Should savings for a trip sit in a separate account?
        - adjusting a savings plan | Life keeps interfering with the plan. How often should I revisit a savings goal? | Is it better to save a fixed sum or a share of income?
        - saving without feeling deprived | I don't want two dull years for one good month. How do I save and still enjoy myself? | Which small luxuries are worth keeping?
        - exchange rates | I know nothing about currencies. Should I buy foreign money gradually or all at once? | What kind of card is best to use abroad?

camping crowd:
  area: friends
  weeks: 20
  seasons: spring
  suits: [camping, hiking, walking, bushwalking, canoeing, kayaking]
  during: "{me} goes on occasional overnight camping trips with a group of friends, and keeps the kitty."
  occasions:
    camps:
      names: [Pine Hollow, Otter Creek, High Meadow, Stony Ridge, Fern Valley, Lakeside]
      called: the {name} camp
      picture: {kind: group_chat, topic: trip, title: "{name} crew", people: ["{friend}", "{brother}"], called: "the group chat for {it}"}
      says: ["We got back from a night's camping {when}.", "Our latest camp broke up {when}."]
      shows: ["Now I have to untangle this.", "Everyone has reported in, as you can see.", "This is the thread."]
      pick: {sort: who, says: "The only thing I haven't paid anyone back for is the {item}.", asks: ["I never settled up after {it}. Who is it that I owe?", "Who was I meant to pay back after {it}? I'm seeing them all soon."]}
      facts:
        gate code: {values: "####", private: true, says: ["The code for the site's gate was {value}.", "We needed {value} to get through the barrier."], asks: ["I left a chair behind at {it}. What was the gate code?", "We're booking the same site as for {it}. What was the gate code?"]}
      links:
        the camp where the tent blew down: We are still laughing about the night at {name} when the wind flattened everything.
        the camp where {brother} cooked: Nobody has topped the breakfast that {brother} made at {name}.
      ask:
        details:
          who: ["Who paid for the {item} for {it}?", "I owe somebody for the {item} from {it}. Who?"]
          price: ["I'm doing the kitty. What was spent on the {item} for {it}?"]
        total: ["I'm listing where the camping kitty went this year. Over all our trips, what did we spend on the {item}?", "For next year's camping budget, what did the {item} cost us over all the trips?"]
        count: ["I'm making a standard list for camping. On how many of our trips did somebody pay for the {item}?"]
        when: ["I'm dating the kitty's entries. When did we get back from {it}?", "I'm sorting the camping photos. What day did we get back from {it}?"]
      chats:
        - splitting costs in a group | Somehow I've become the treasurer. What's the simplest fair way to split costs among friends? | How do I chase people for money without nagging?
        - sleeping better in a tent | I barely closed my eyes. How do I sleep warmer and better in a tent? | Should people who came late pay a full share?
        - drying and storing camping gear | Everything smells of smoke and wet grass. How should I clean and store gear between trips? | How much should everyone put into a kitty?
        - cooking for a group outdoors | We always end up with too much bread. What's an easy one-pot meal for a group outdoors? | How do we stop buying the same things twice?
      recap: keeping a group of friends going | These trips are the best thing in my year. How do you keep a tradition alive as people get busier? | How do I hand the organising to someone else?
