# The sentence patterns of a pack's `attributes`, and the lists of values that a pack may name.
frames:
  relative: ["I {did} {when}.", "{when} I {did}.", "As it happens, I {did} {when}.", "By the way, {when} I {did}.", "Oh, and I {did} {when}."]
  clock: ["This was the clock when I {did} yesterday.", "I took a picture of the clock just as I {did} yesterday.", "Here is what the clock said yesterday when I {did}.", "Yesterday I {did} at the time on this clock."]
  receipt: ["Here is the receipt for something I bought today.", "I paid for this earlier and kept the receipt.", "This receipt is from today's shopping.", "I'm saving my receipts now, and this is today's.", "I just got home with this receipt in my pocket."]
  bought: ["I paid {price} for {goods} today.", "Today I spent {price} on {goods}.", "I just bought {goods} for {price}.", "I treated myself to {goods}, which cost {price}."]
  chose: ["To start with, I've picked {entity} as {role}.", "I've settled on {entity} as {role}.", "For a start, I'm making {entity} {role}."]
  changed: ["I've changed {role} to {entity}.", "I had a rethink, and switched {role} to {entity}.", "I've moved on and made {entity} {role} instead.", "Time for a change: I've picked {entity} as {role}.", "I dropped my last choice and went with {entity} as {role}."]
  declined: ["I nearly changed {role} to {entity}, but left it as it was.", "A friend suggested {entity} as {role}, but I said no.", "I thought about switching {role} to {entity}, and decided against it.", "I was tempted to pick {entity} as {role}, but I'm not changing it."]
  ask_current: ["What is {role} now?", "What do I currently have as {role}?", "After all the back and forth, what is {role}?", "Remind me: what is {role} these days?", "As things stand, what is {role}?", "What did I end up with as {role}?"]
  ask_what: ["{which} did I {do} on {date}?", "On {date}, {which} did I {do}?", "Thinking back to {date}, {which} did I {do}?", "Remind me, {which} did I {do} on {date}?"]
  ask_when: ["On what date did I {do}?", "When did I {do}?", "Remind me, on which day did I {do}?", "I'm filling in my diary. When exactly did I {do}?", "Going by what I told you, when did I {do}?"]
  ask_time: ["At what time did I {do} on {date}?", "On {date}, when exactly did I {do}?", "Think back to {date}. What time did I {do}?"]
  ask_total_at: ["How much have I spent at {merchant} in total?", "What do my receipts from {merchant} add up to?", "Altogether, what did I pay at {merchant}?", "I'm doing my accounts. What is my total at {merchant}?"]
  ask_total_on: ["How much have I spent on {goods} in total?", "Altogether, what did I pay for {goods}?", "What does my spending on {goods} add up to?", "I'm doing my accounts. What is my total for {goods}?"]
  ask_how_often: ["How many times did I {do}, going by our chats?", "On how many different days did I {do}?", "From what I've told you, how many times did I {do}?", "Count them up for me: on how many occasions did I {do}?"]
  ask_how_many: ["How many different {plural} did I {do}?", "Not counting repeats, how many different {plural} did I {do}?", "Across our chats, how many different {plural} did I {do}?"]
  ask_same: ["Did I {do} on {first} and on {second}?", "Compare {first} with {second}: did I {do} both times?", "On {first} and {second}, did I {do}?"]
  ask_longer: ["Which took me longer: {first} or {second}?", "From start to finish, which took more days: {first} or {second}?", "Which ran for longer, {first} or {second}?", "Between {first} and {second}, which lasted longer?"]

pools:
  names: [Adaeze, Anselm, Beatriz, Bogdan, Caspian, Chiara, Darius, Delphine, Eamon, Esther, Farid, Freya, Gideon, Greta, Hamish, Ingrid, Isidro, Jarek, Juno, Kaveh, Keiko, Leopold, Lucinda, Malik, Marisa, Nadia, Nikolai, Odalys, Osric, Paloma, Quentin, Rafiq, Rosalind, Soren, Sunita, Thaddeus, Ulla, Vikram, Wanda, Xavier, Yusuf, Zelda]
  contacts: [Abena, Alistair, Bettina, Bruno, Cormac, Dagny, Emeka, Fenella, Goran, Hana, Idris, Jolene, Kasimir, Leila, Mateo, Mirela, Nuno, Oona, Pavel, Renata, Rohan, Saskia, Tariq, Ursula, Viggo, Willa, Yara, Zoltan, Annika, Dmitri, Florian, Imogen, Joaquin, Noor, Selim, Tamsin]
  surnames: [Abernathy, Bergstrom, Castellano, Dubois, Eriksen, Fitzgerald, Galloway, Hashimoto, Iyer, Jankowski, Kowalczyk, Lombardi, Mbeki, Novak, Oyelaran, Petrakis, Quintero, Rasmussen, Szabo, Thackeray, Underhill, Varga, Whitlock, Yilmaz]
  nicknames: [Biscuit, Bumble, Captain, Doodle, Gizmo, Jellybean, Marbles, Mister Wobble, Noodle, Pickles, Pudding, Sprocket, Tango, Waffles, Ziggy]
  codenames: [Amber, Bramble, Cinder, Driftwood, Ember, Fathom, Gossamer, Halyard, Inkling, Jubilee, Keystone, Lodestar, Mistral, Nutmeg, Oddments, Parallax]
  cities: [Adelaide, Antwerp, Bergen, Bilbao, Bologna, Bristol, Busan, Calgary, Cork, Denver, Durban, Gdansk, Ghent, Graz, Halifax, Ljubljana, Malmo, Montevideo, Nantes, Oaxaca, Pittsburgh, Pune, Tallinn, Tampere, Utrecht, Valparaiso, Wellington, Zagreb]
  woods: [alder, beech, birch, cedar, cherry, elm, larch, mahogany, maple, oak, pine, rosewood, teak, walnut]
  fabrics: [burlap, calico, canvas, corduroy, denim, hemp, linen, nylon, tweed, velvet]
  languages: [Czech, Danish, Dutch, Finnish, Greek, Hungarian, Indonesian, Korean, Polish, Portuguese, Swahili, Swedish, Turkish, Welsh]
  inns: [Amaranth Lodge, Bellweather Inn, Casa Pomelo, Dovetail House, Eventide Rooms, Foxglove Guesthouse, Gable End Inn, Heron's Rest, Larkspur Lodge, Pension Aurelia, Quillon House, Wayfarer's Nook]
  belongings: [compass, fountain pen, harmonica, keyring, notebook, penknife, scarf, sun hat, thermos, torch, umbrella, wristwatch]
  snacks: [almonds, cashews, crackers, dried mango, flapjack, gingerbread, liquorice, pistachios, popcorn, raisins, rice cakes, shortbread]
  appointments: [dental check-up, eye test, boiler service, passport interview, piano tuning, driving lesson, tax meeting, flat viewing, chimney sweep visit, suit fitting, hearing test, blood donation, mortgage meeting, first-aid course, carpet delivery, meter reading, parents' evening, choir audition, physio session, job interview, car inspection, flu jab, haircut, bank appointment, notary visit, roof survey]
  topics:
    - getting a better night's sleep
    - keeping a tidy home
    - planning my week
    - saving a little each month
    - asking for feedback at work
    - making friends as an adult
    - staying active in a desk job
    - writing clearer emails
    - learning to say no
    - keeping a journal
    - handling a noisy neighbour
    - cutting my energy use
    - preparing for a difficult conversation
    - choosing a new hobby
    - dealing with procrastination
    - starting to meditate
    - volunteering locally
    - keeping passwords safe
    - mentoring a new colleague
    - making a rainy weekend enjoyable
    - looking after an ageing parent
    - improving my posture
    - researching family history
    - planning a small celebration
    - taking a proper break
    - getting better at listening
    - reading the news without stress
    - thinking about a career change
    - sharing chores fairly
    - remembering people's names
    - coping with a heatwave
    - learning to touch-type
    - running shorter meetings
    - recycling properly
    - keeping calm under pressure
    - writing a thank-you note
    - drinking more water
    - setting goals I can keep
    - getting rid of clutter
    - being more punctual
