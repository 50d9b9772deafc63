# Things that only a rendered document shows. The sentences say what kind of document it is, and nothing that it prints.
errands:
  groceries: {merchants: [Greenway Grocers, Hartley's Pantry, Corner Basket, Millbrook Foods], items: [Groceries, Fresh produce, Pantry goods], lowest: 12, highest: 95, topics: [spending less on groceries, wasting less food]}
  hardware: {merchants: [Anvil Hardware, Bolton & Sons, Toolshed Depot, Ridgeway Supplies], items: [Fixings, Sandpaper, Wall filler, Hinges], lowest: 6, highest: 80, topics: [small repairs at home, budgeting for home projects]}
  pharmacy: {merchants: [Larch Pharmacy, Wellspring Chemist, Eastgate Drugstore], items: [Plasters, Sun cream, Vitamins, Toiletries], lowest: 4, highest: 45, topics: [stocking a first-aid kit, tracking household costs]}
  lunches: {merchants: [Copper Kettle Cafe, Juniper Canteen, The Daily Crumb, Saffron Counter], items: [Lunch special, Set menu, Takeaway lunch], lowest: 7, highest: 32, topics: [eating out less often, better lunch breaks]}
  laundry: {merchants: [Crisp Cleaners, Bluebird Laundry, Press & Fold], items: [Dry cleaning, Service wash, Alterations], lowest: 8, highest: 55, topics: [making clothes last, fitting errands into the week]}
  stationery: {merchants: [Quill Office Supply, Margin Stationers, Ream & Co], items: [Printer ink, Envelopes, Ring binders], lowest: 4, highest: 60, topics: [keeping home paperwork in order, claiming work expenses]}

outings:
  cinema:
    titles: [Regent Cinema, Lumen Picturehouse, Starlight Screens, Orpheum Cinema]
    topics: [getting out to see more films, affordable nights out]
    sentences: [I went to see a film today and kept the ticket., Here is the stub from today's film., "I caught a film earlier today, and this is my ticket."]
    questions: ["How many times have I been to {title}, going by the tickets I showed you?", "How many of the film tickets I shared were for {title}?", "Counting the tickets I've shown you, how many films did I see at {title}?"]
  swimming:
    titles: [Alder Street Baths, Kingfisher Lido, Northside Aquatics, Marlowe Pool]
    topics: [swimming regularly, building an exercise habit]
    sentences: [I went swimming today and this was my entry ticket., Here is my ticket from today's swim., "I got a swim in today, and I still have the ticket."]
    questions: ["How many times did I swim at {title}, going by the tickets I showed you?", "How many of the swimming tickets I shared were for {title}?", "Counting the tickets I've shown you, how many swims did I have at {title}?"]
  music:
    titles: [The Velvet Cellar, Foundry Hall, Blue Door Club, Tannery Stage]
    topics: [finding live music nearby, going out on my own]
    sentences: [I have a ticket for some live music today., This is my ticket for today's gig., "There's a gig on today, and I'm going with this ticket."]
    questions: ["How many of the gig tickets I shared were for {title}?", "Going by the tickets I showed you, how many gigs did I book at {title}?", "How many tickets for {title} have I shown you?"]
  climbing:
    titles: [Crux Climbing, Overhang Centre, Chalk Works, Summit Wall]
    topics: [starting indoor climbing, staying motivated to train]
    sentences: [I went climbing today on this day pass., Here is the pass from today's climbing session., "I fitted in some climbing today, and this was my pass."]
    questions: ["How many times did I climb at {title}, going by the passes I showed you?", "How many of the day passes I shared were for {title}?", "Counting the passes I've shown you, how many visits did I make to {title}?"]

screens:
  hotel:
    titles: [Harbour Light Hotel, Hotel Meridian, The Old Granary, Linden Court Hotel, Hotel Solano, Westcliff House]
    label: Room
    values: "###"
    others: {Guests: ["1", "2"], Breakfast: [Included, Not included], Status: [Confirmed, Checked in]}
    topics: [planning a short break, getting the most from a hotel stay]
    sentences: [This is the hotel booking I just made., I took a screenshot of my hotel reservation., Here is what the hotel's app shows for my stay.]
    questions: ["Which room was I given at {title}?", "What was the room number on my booking at {title}?", "I showed you a reservation for {title}. What room was it for?"]
  parcel:
    titles: [Fernhill Books, Atlas Outfitters, Nimbus Audio, Kestrel Cycles, Loom & Linen, Orchard Teas]
    label: Pickup code
    values: "#####"
    others: {Status: [Ready for pickup, Delivered to locker], Size: [Small, Medium, Large]}
    topics: [ordering online with less hassle, handling returns]
    sentences: ["A parcel has arrived for me, going by this screen.", I got this notice about an order of mine., Here is the pickup notice for my latest order.]
    questions: ["What was the pickup code for my order from {title}?", "Which code did I need to collect my parcel from {title}?", "My order from {title} came with a pickup code. What was it?"]
  coach:
    titles: [Coach to Ashford, Coach to Belmont, Coach to Clifton, Coach to Dunmore, Coach to Easton, Coach to Fairview]
    label: Seat
    values: [10A, 10D, 11B, 11C, 12A, 12D, 13B, 13C, 14A, 14D, 15B, 15C, 16A, 16D]
    others: {Fare: [Saver, Standard, Flexible], Bags: ["1", "2"], Bay: "#"}
    topics: [getting through long journeys, travelling without a car]
    sentences: ["I've booked a journey, and this is the confirmation.", Here is the booking screen for my next trip., This is what the travel app gave me when I booked.]
    questions: ["Which seat did I have on the {title}?", "What seat was on my booking for the {title}?", "Where was I to sit on the {title}?"]
  repair:
    titles: [Boiler repair, Window repair, Dishwasher repair, Gutter repair, Door lock repair, Radiator repair]
    label: Technician
    values: surnames
    others: {Status: [Scheduled, Assigned], Job no: "@####", Priority: [Normal, High]}
    topics: [dealing with tradespeople, keeping up with home maintenance]
    sentences: ["Something at home needs fixing, so I booked this.", Here is the confirmation of a job I booked., The maintenance app sent me this about my request.]
    questions: ["Which technician was assigned to my {title} booking?", "Who was named as the technician for the {title} job?", "What was the technician's name on my {title} request?"]
  class:
    titles: [Beginners Tango, Morning Pilates, Intro to Fencing, Tai Chi Basics, Aerial Yoga, Boxing Circuit]
    label: Instructor
    values: surnames
    others: {Studio: "@", Places left: "#", Status: [Booked, Confirmed]}
    topics: [trying a new class, feeling less awkward as a beginner]
    sentences: [I signed up for this class., Here is the class I just booked., I finally reserved a place and got this confirmation.]
    questions: ["Who was the instructor on my booking for {title}?", "Which instructor was listed for {title}?", "I showed you my booking for {title}. Who teaches it?"]
  support:
    titles: [Brightline Broadband, Cobalt Energy, Evergreen Insurance, Metro Water, Pylon Mobile, Harbor Savings]
    label: Case number
    values: "@@####"
    others: {Status: [Open, In review], Channel: [Phone, Web form, Email]}
    topics: [making a complaint that works, dealing with customer service]
    sentences: [I raised a complaint and got this screen., This is the support request I have open., Here is where my complaint stands.]
    questions: ["What is my case number with {title}?", "Which case number did {title} give my complaint?", "I need to call {title} again. What case number do I quote?"]
  door code:
    template: chat_screen
    titles: contacts
    printed: "The code for my front door is {value}"
    values: "####"
    topics: [house-sitting for friends, being a good guest]
    sentences: [A friend I'm helping out sent me this., "I'm looking after a friend's place, and got this message.", Here is what my friend texted about getting in.]
    questions: ["What door code did {title} send me?", "Which code opens the front door at {title}'s?", "{title} texted me a door code. What was it?"]
  meeting place:
    template: chat_screen
    titles: contacts
    printed: "Let's meet at {value}"
    values: [Cafe Marisol, Pemberton Arcade, Tinsmith Square, Lantern Wharf, Bellamy's Diner, Cordwainer Steps, Halcyon Tearoom, Drovers Corner]
    topics: [seeing friends more often, making plans that happen]
    sentences: ["I'm catching up with a friend soon, as you can see.", A friend just sent me this about meeting up., This is the plan my friend came up with.]
    questions: ["Where did {title} suggest we meet?", "Which meeting place did {title} text me?", "{title} messaged me about meeting up. Where?"]
  parking:
    template: chat_screen
    titles: contacts
    printed: "You can park in bay {value}"
    values: "@##"
    topics: [driving in an unfamiliar town, visiting friends for the weekend]
    sentences: ["I'm driving over to a friend's, who sent me this.", Here is the message I got about where to leave the car., My friend texted me this ahead of my visit.]
    questions: ["Which bay did {title} tell me to park in?", "What parking bay did {title} text me?", "Where did {title} say I could park?"]
  novel:
    template: chat_screen
    titles: contacts
    printed: "You have to read {value}"
    values: [The Salt Ledger, Winter at Corran, A Map of Small Hours, The Ninth Ferryman, Letters to Odile, The Glass Orchardist, Low Tide at Marrow]
    topics: [reading more fiction, starting a book club]
    sentences: [A friend sent me this recommendation., "I asked a friend what to read next, and got this.", Here is a reading tip that just came in.]
    questions: ["Which book did {title} recommend?", "What did {title} tell me I have to read?", "{title} texted me a book title. What was it?"]

routines:
  run: {did: got back from my run, do: get back from my run, hours: [6, 20], topics: [running regularly, fitting exercise into the day]}
  work: {did: shut my laptop for the day, do: shut my laptop for the day, hours: [15, 22], topics: [switching off after work, keeping regular hours]}
  waking: {did: got out of bed, do: get out of bed, hours: [5, 11], topics: [better mornings, sleeping more regularly]}
  dinner: {did: sat down to dinner, do: sit down to dinner, hours: [17, 22], topics: [regular mealtimes, unhurried evenings]}
  practice: {did: started my singing practice, do: start my singing practice, hours: [8, 21], topics: [practising a little every day, learning to sing]}
