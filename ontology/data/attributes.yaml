# Personal details about an entity. No outside knowledge gives the value, and no two attributes overlap in meaning.
# applies_to lists categories, families, or `landmark` for places with a proper name. Without it, the sentences must
# make sense of anything that can be pictured, a doormat included.
attributes:
  quiz host:
    applies_to: &notable [landmark, animal, plant, food, vehicle, instrument, artwork, mineral]
    values: names
    topics: [hosting a quiz night, remembering trivia, joining a quiz team]
    sentences: ["At quiz night, the question about {entity} was set by {value}.", "It was {value} who put a question about {entity} into our quiz.", "{value} stumped our quiz team with a question about {entity}."]
    questions: ["Who set the quiz question about {entity}?", "Whose quiz question was about {entity}?", "Our quiz had a question about {entity}. Who came up with it?"]
  postcard sender:
    applies_to: *notable
    values: names
    topics: [keeping in touch by post, starting a postcard collection, writing better letters]
    sentences: ["{value} sent me a postcard of {entity}.", "The postcard of {entity} on my fridge came from {value}.", "I got a postcard of {entity} from {value}."]
    questions: ["Who sent me the postcard of {entity}?", "Who was my postcard of {entity} from?", "I have a postcard of {entity}. Who posted it to me?"]
  album page:
    applies_to: *notable
    values: "##"
    topics: [making a scrapbook, organising keepsakes, laying out album pages]
    sentences: ["I stuck a cutting about {entity} on page {value} of my scrapbook.", "Page {value} of my scrapbook is all about {entity}.", "In my scrapbook, I gave page {value} to {entity}."]
    questions: ["Which page of my scrapbook is about {entity}?", "If I open my scrapbook to find {entity}, what page do I need?", "On what scrapbook page did I put {entity}?"]
  frame wood:
    values: woods
    topics: [framing pictures, decorating a bare wall, choosing materials that last]
    sentences: ["I framed my picture of {entity} in {value}.", "The frame around my picture of {entity} is made of {value}.", "I went with {value} for the frame of my picture of {entity}."]
    questions: ["What wood did I frame my picture of {entity} in?", "What is the frame around my picture of {entity} made of?", "Which wood did I choose when framing {entity}?"]
  book city:
    applies_to: *notable
    values: cities
    topics: [browsing second-hand bookshops, building a home library, finding out-of-print books]
    sentences: ["I found my book about {entity} in a shop in {value}.", "My book about {entity} came from a stall in {value}.", "It was in {value} that I picked up a book about {entity}."]
    questions: ["In which city did I get my book about {entity}?", "Where did I come across my book about {entity}?", "Which city did my book about {entity} come from?"]
  contest entry:
    values: "@##"
    topics: [entering photo contests, taking criticism well, choosing my best pictures]
    sentences: ["My shot of {entity} is entry {value} in the club's photo contest.", "The photo contest gave the number {value} to my shot of {entity}.", "I entered a shot of {entity} in a photo contest, as entry {value}."]
    questions: ["What is the contest entry number of my shot of {entity}?", "Under which number did my shot of {entity} go into the photo contest?", "Which entry in the photo contest is my shot of {entity}?"]
  flashcard language:
    values: languages
    topics: [learning vocabulary, making good flashcards, juggling several languages]
    sentences: ["My flashcard for {entity} is written in {value}.", "I made a flashcard for {entity} to practise my {value}.", "I put a flashcard for {entity} in my {value} deck."]
    questions: ["What language is my flashcard for {entity} in?", "Which language was I practising with the flashcard for {entity}?", "In which language's deck is my flashcard for {entity}?"]
  mug owner:
    applies_to: *notable
    values: names
    topics: [choosing personal gifts, sharing an office kitchen, small presents for colleagues]
    sentences: ["I gave {value} a mug with {entity} on it.", "The mug with {entity} on it was my present to {value}.", "{value} got a mug from me with {entity} on it."]
    questions: ["Who did I give the mug with {entity} on it to?", "Who got the mug showing {entity} from me?", "I once gave away a mug with {entity} on it. Who has it?"]
  folder name:
    values: codenames
    topics: [organising my files, backing up a laptop, naming folders sensibly]
    sentences: ["I keep my notes on {entity} in a folder called {value}.", "The folder with my notes on {entity} is named {value}.", "My notes on {entity} went into the folder {value}."]
    questions: ["What is the folder with my notes on {entity} called?", "Which folder did I put my notes on {entity} in?", "I can't find my notes on {entity}. Which folder should I open?"]
  magazine issue:
    applies_to: *notable
    values: "1##"
    topics: [sorting old magazines, reading more long articles, which subscriptions to keep]
    sentences: ["My uncle's magazine ran a feature on {entity} in issue {value}.", "Issue {value} of my uncle's magazine has a feature on {entity}.", "I found the feature on {entity} in issue {value} of my uncle's magazine."]
    questions: ["Which issue of my uncle's magazine has the feature on {entity}?", "In what issue did I find the feature on {entity}?", "What was the number of the magazine issue that featured {entity}?"]
  tote fabric:
    applies_to: *notable
    values: fabrics
    topics: [printing on fabric, simple sewing projects, caring for handmade things]
    sentences: ["My tote bag with {entity} on it is made of {value}.", "I had {entity} printed on a tote bag made of {value}.", "For the tote bag showing {entity}, I chose {value}."]
    questions: ["What fabric is my tote bag with {entity} on it made of?", "Which fabric did I choose for the tote bag showing {entity}?", "I have a tote bag printed with {entity}. What is its material?"]
  slide number:
    values: "##"
    topics: [designing clear slides, speaking in public, trimming a long presentation]
    sentences: ["I use {entity} as an example on slide {value} of my presentation.", "Slide {value} of my presentation shows {entity}.", "In my presentation, I put {entity} on slide {value}."]
    questions: ["Which slide of my presentation shows {entity}?", "On what slide did I put {entity}?", "What is the number of the slide where I use {entity}?"]

  guide:
    applies_to: [landmark]
    values: names
    topics: [choosing guided tours, travelling with a group, asking good questions on a tour]
    sentences: ["Our guide at {entity} was called {value}.", "A guide named {value} showed us around {entity}.", "When I went to {entity}, the tour was led by {value}."]
    questions: ["What was our guide at {entity} called?", "Who showed us around {entity}?", "Who led the tour when I went to {entity}?"]
  guesthouse:
    applies_to: [landmark]
    values: inns
    topics: [finding places to stay, writing fair reviews, sleeping well away from home]
    sentences: ["On my trip to see {entity}, I stayed at {value}.", "I slept at {value} the night before I saw {entity}.", "My base for seeing {entity} was {value}."]
    questions: ["Where did I stay when I went to see {entity}?", "What was my lodging for the trip to {entity} called?", "Which guesthouse did I use when I saw {entity}?"]
  lost item:
    applies_to: [landmark]
    values: belongings
    topics: [not losing things when I travel, packing light, dealing with lost property offices]
    sentences: ["I lost my {value} at {entity}.", "Somewhere around {entity}, I left my {value} behind.", "My {value} went missing on the day I saw {entity}."]
    questions: ["What did I lose at {entity}?", "Which of my things went missing when I saw {entity}?", "What did I leave behind at {entity}?"]
  picnic:
    applies_to: [landmark]
    values: snacks
    topics: [packing snacks for a day out, eating well on the road, planning rest stops]
    sentences: ["The snack I took along to {entity} was {value}.", "I snacked on {value} while looking at {entity}.", "All I had in my bag to eat at {entity} was {value}."]
    questions: ["What did I snack on at {entity}?", "Which snack did I have with me at {entity}?", "What had I brought to eat when I saw {entity}?"]
  travellers met:
    applies_to: [landmark]
    values: cities
    topics: [meeting people while travelling, making small talk, staying in touch after a trip]
    sentences: ["At {entity}, I got talking to a couple from {value}.", "The couple I met at {entity} came from {value}.", "I made friends with a couple from {value} when I went to {entity}."]
    questions: ["Where was the couple I met at {entity} from?", "I met a couple at {entity}. Which city did they come from?", "What was the home city of the couple I talked to at {entity}?"]
  luggage locker:
    applies_to: [landmark]
    values: "@##"
    topics: [sightseeing between trains, storing luggage for a day, travelling with one bag]
    sentences: ["My bag waited in locker {value} while I went to see {entity}.", "Before heading to {entity}, I left my luggage in locker {value}.", "I used locker {value} for my luggage on the day I saw {entity}."]
    questions: ["Which locker did I use when I went to see {entity}?", "What was my locker number on the day I saw {entity}?", "In which locker was my luggage while I was at {entity}?"]

  nickname:
    applies_to: [animal, vehicle]
    values: nicknames
    topics: [keeping children curious, family in-jokes, days out with a young niece]
    sentences: ["My niece's nickname for {entity} is {value}.", "{value} is what my niece calls {entity}.", "My niece insists on the name {value} for {entity}."]
    questions: ["What does my niece call {entity}?", "Which nickname did my niece give {entity}?", "What name did my niece make up for {entity}?"]
  sponsorship:
    applies_to: [animal]
    values: names
    topics: [supporting animal charities, gifts that do some good, checking a charity's record]
    sentences: ["I sponsor {entity} in the name of my friend {value}.", "My sponsorship of {entity} was a birthday present for {value}.", "As a gift for {value}, I signed up to sponsor {entity}."]
    questions: ["For whom did I sponsor {entity}?", "Whose present was my sponsorship of {entity}?", "I sponsor {entity} as a gift. Who was it for?"]
  soft toy:
    applies_to: [animal]
    values: belongings
    topics: [swapping instead of buying, clearing out a cupboard, going to swap meets]
    sentences: ["I swapped my {value} for a soft toy of {entity}.", "To get a soft toy of {entity}, I traded away my {value}.", "At a swap meet, my {value} got me a soft toy of {entity}."]
    questions: ["What did I swap for the soft toy of {entity}?", "What did I trade away to get a soft toy of {entity}?", "Which of my things went in exchange for the soft toy of {entity}?"]
  plant giver:
    applies_to: [plant]
    values: names
    topics: [learning from other gardeners, starting a small garden, keeping a garden diary]
    sentences: ["Everything I know about growing {entity}, I learned from {value}.", "{value} taught me how to look after {entity}.", "My advice on caring for {entity} came from {value}."]
    questions: ["Who taught me to look after {entity}?", "Whose advice do I follow on growing {entity}?", "Who did I learn about caring for {entity} from?"]
  garden plot:
    applies_to: [plant]
    values: "@#"
    topics: [joining a community garden, planning beds, sharing garden chores]
    sentences: ["At the community garden, we grow {entity} on plot {value}.", "Plot {value} of the community garden is where we put {entity}.", "We planted {entity} on plot {value} at the community garden."]
    questions: ["On which plot of the community garden is {entity}?", "Which plot did we give to {entity}?", "What is the number of the plot where we grow {entity}?"]
  first taste:
    applies_to: [food]
    values: cities
    topics: [trying unfamiliar food, food memories, eating well in a new city]
    sentences: ["I first tasted {entity} in {value}.", "It was in {value} that I first tried {entity}.", "I had never had {entity} until a weekend in {value}."]
    questions: ["In which city did I first taste {entity}?", "Where was I when I first tried {entity}?", "Which city introduced me to {entity}?"]
  potluck:
    applies_to: [food]
    values: names
    topics: [organising a potluck, feeding a crowd, hosting without stress]
    sentences: ["{value} brought {entity} to our potluck.", "At the potluck, we had {value} to thank for {entity}.", "It was {value} who turned up to the potluck with {entity}."]
    questions: ["Who brought {entity} to the potluck?", "Who did we have to thank for {entity} at the potluck?", "Which guest came to the potluck with {entity}?"]
  cookbook page:
    applies_to: [dish, dessert, bread]
    values: "1##"
    topics: [preserving family recipes, cooking from old books, building confidence in the kitchen]
    sentences: ["My grandmother's recipe for {entity} is on page {value} of her notebook.", "Page {value} of my grandmother's notebook has her recipe for {entity}.", "I found the recipe for {entity} on page {value} of my grandmother's notebook."]
    questions: ["On which page of my grandmother's notebook is the recipe for {entity}?", "What page has my grandmother's recipe for {entity}?", "Where in my grandmother's notebook do I find {entity}? I need the page."]
  model maker:
    applies_to: [vehicle]
    values: woods
    topics: [getting into woodcarving, setting up a small workshop, finishing wood]
    sentences: ["My grandfather carved a toy version of {entity} out of {value}.", "The toy version of {entity} that my grandfather carved is made of {value}.", "My grandfather used {value} to carve me a toy version of {entity}."]
    questions: ["What wood did my grandfather use for the toy version of {entity}?", "What is my carved toy version of {entity} made of?", "Which wood went into my grandfather's carving of {entity}?"]
  exhibition:
    applies_to: [vehicle]
    values: cities
    topics: [visiting transport shows, planning a hobby weekend, photographing machines]
    sentences: ["I saw {entity} up close at a show in {value}.", "A transport show in {value} had {entity} on display when I went.", "I went to a show in {value} just to see {entity}."]
    questions: ["In which city was the show where I saw {entity}?", "Where did I see {entity} on display?", "Which city's show did I go to for {entity}?"]
  borrower:
    applies_to: &belongings [object, instrument, tool, appliance, kitchen item, device, garment, accessory, equipment, toy]
    values: names
    topics: [lending things to friends, keeping track of my belongings, asking for something back politely]
    sentences: ["I lent {entity} to {value}.", "{value} once borrowed {entity} from me.", "The last person to borrow {entity} from me was {value}."]
    questions: ["Who did I lend {entity} to?", "Who borrowed {entity} from me?", "Which friend had {entity} on loan from me?"]
  moving box:
    applies_to: *belongings
    values: "@#"
    topics: [packing for a move, labelling boxes, making the most of storage space]
    sentences: ["When I moved, I packed {entity} in box {value}.", "Box {value} is the one I used for {entity} during the move.", "During the move, {entity} travelled in box {value}."]
    questions: ["Which box did I pack {entity} in?", "What was the label of the moving box that held {entity}?", "In which box did {entity} travel when I moved?"]
  flea market:
    applies_to: [object, instrument, tool, kitchen item, furnishing, garment, accessory, toy, mineral]
    values: cities
    topics: [haggling at flea markets, buying second-hand, spotting a bargain]
    sentences: ["I came across {entity} at a flea market in {value}.", "A flea market in {value} is where I got {entity}.", "I brought {entity} home from a flea market in {value}."]
    questions: ["In which city was the flea market where I got {entity}?", "Which city's flea market did {entity} come from?", "Where was the flea market at which I found {entity}?"]
