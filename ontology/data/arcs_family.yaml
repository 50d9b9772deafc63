looking after mum:
  area: family
  needs: ageing mother
  weeks: 30
  during: "{me}'s mother has become frailer, and {me}, {sister} and {brother} share looking after her."
  occasions:
    her calendars:
      names: months
      called: "{name}"
      picture: {kind: month_calendar, topic: care, title: Mum, called: "Mum's calendar for {it}"}
      says: ["I've written up Mum's month for her.", "Mum and I went through her month together."]
      shows: ["It's on her kitchen wall.", "This is her copy.", "I keep a picture of it on my phone."]
      pick: {sort: day, says: ['I have promised to be with her for "{item}".', 'The one I am taking the day off for is "{item}".'], asks: ["I'm logging the days I gave up for Mum. Which date was it in {it}?", "For my carer's claim, which day in {it} did I set aside to be with Mum?"]}
      ask:
        details:
          day: ['The surgery is asking. What date did Mum have "{item}" in {it}?', 'I am checking Mum''s bank statement. When was "{item}" on her calendar in {it}?']
          at: ['A taxi firm has billed Mum for waiting. What time was "{item}" on her calendar in {it}?']
          times: ['I am checking a bill of Mum''s. How many times did she have "{item}" in {it}?']
        of: times
        count: 'For her allowance form, how many times was "{item}" on all of Mum''s calendars that I showed you?'
      chats:
        - helping a parent keep appointments | She has started to muddle her days. How can I help without taking over? | What makes a calendar easier for an older person to use?
        - going to the doctor with a parent | She tells every doctor that she's fine. How do I raise my worries at her appointment without embarrassing her? | How many outings in a week is too many for someone frail?
        - a parent's loneliness | I think the afternoons are long for her. What helps an older person who lives alone feel less isolated? | How do I suggest new activities without being bossy?
        - carer's fatigue | I love her and I'm worn out. How do carers keep from burning out? | What help can usually be arranged for getting to appointments?
      recap: planning ahead for a parent | We need to think beyond this year. How do I start a conversation about future care? | Which documents should a family have in order?
  changes:
    her tablets:
      picture: {kind: pill_box, title: "Mum's tablets"}
      of: tablets
      first: I've taken over filling Mum's pill box.
      says: ["The doctor has altered Mum's prescription, so I've refilled her box.", "Mum's medicines were reviewed and the box is different now.", "There's been a change to Mum's tablets."]
      declined: "{brother} filled Mum's box from an out-of-date list; luckily I caught it and put it back to what she's meant to have."
      shows: ["I took a picture to be safe.", "This is how it was laid out.", "Here's the box.", "I photographed it, as always."]
      now: ["I'm at Mum's filling the box. How many tablets should she have for {item} on her current prescription?"]
      then: ["The pharmacist wants her history. How many tablets was Mum meant to have for {item} as of {date}?"]
      same: ["{sister} has a list from {date}. Does Mum still take the same number of tablets for {item} as then?"]
      chats:
        - managing a parent's medicines | It frightens me how many there are. What's a safe routine for managing someone else's medicines? | What should I ask a pharmacist at a review?
        - spotting side effects | She seems drowsier lately. What signs in an older person should make me ring the doctor? | How do I keep an up-to-date list that everyone trusts?
        - missed doses | I sometimes find a compartment still full. What are good ways to remind someone to take tablets? | How should old medicines be got rid of?
        - sharing care with siblings | Three of us means three ways of doing things. How do families avoid mix-ups when they share care? | Would pharmacy-packed trays be safer?

sister's wedding:
  area: family
  needs: under 50
  weeks: 26
  cast: {groom: "{a_name}"}
  during: "{me}'s sister {sister} is about to marry her long-time partner {groom}, and {me} is helping to organise it."
  after: "{me}'s sister {sister} married {groom} this year."
  occasions:
    venues:
      weeks: [0, 6]
      names: [Larch Hall, The Orangery, Mill House, The Boathouse, Kingfisher Barn, Linden Court]
      called: "{name}"
      weekends: true
      picture: {kind: invoice, topic: event, called: "the quote from {it}"}
      says: ["We looked round a wedding venue {when}.", "{sister} dragged me to see a venue {when}."]
      shows: ["They sent us away with this.", "Here is what they'd charge.", "Brace yourself."]
      facts:
        guest limit: {values: number 100-190, says: ["It holds {value} people.", "They can seat {value}."], asks: "A colleague is looking for a venue. How many guests could {it} take?"}
      pick: {sort: price, says: "The line that looks steep to me is the {item}.", asks: ["{cousin} is considering {it} for a party, and I want to warn her. How much in all was the line that I thought steep?"]}
      links:
        the venue that {groom} preferred: "{groom} has hardly said a word, except to put in a vote for {name}."
        the venue next to the main road: We could barely hear each other over the traffic in the garden at {name}.
      ask:
        details: {price: ["What was {it} asking in all for the {item}?", "{sister} wants to know how much {it} quoted in all for the {item}. Do you have it?"]}
        when: ["I'm making {sister} a wedding scrapbook. When did we go and see {it}?"]
        event: seeing {it}
      chats:
        - questions for a wedding venue | I've been appointed chief organiser. What should we ask a wedding venue before falling in love with it? | Which wedding extras do guests never notice?
        - keeping a wedding on budget | The word wedding seems to double every price. Where can a couple save without it showing? | What does a service charge usually cover?
        - helping without taking over | It isn't my day, and I have opinions. How do I give a bride honest advice tactfully? | Can you negotiate with a venue?
      recap: helping a couple decide | They're going round in circles. How can I help two people reach a decision? | What should we check before paying a venue's deposit?
  changes:
    seating:
      weeks: [16, 25]
      picture: {kind: seating_plan, topic: wedding, title: "Guests of {sister} & {groom}", people: ["{me}", "{brother}", "{cousin}"], called: the wedding seating plan}
      of: table
      first: We have a first seating plan for the wedding.
      says: ["The wedding seating has been redone.", "{sister} has approved a new version of the seating.", "More replies came in, so we changed the wedding tables."]
      declined: "{groom}'s mother drew up her own seating plan, which {sister} has firmly rejected."
      shows: ["This is the sheet.", "Here it is in all its glory.", "Take a look.", "I have it here."]
      now: ["I'm labelling the wedding's table photos. Which table did {item} end up on?", "{item} wants the group shot of their table from the wedding. Which table was that, in the final plan?"]
      then: ["{item} thinks they were demoted at the wedding. Which table did we have them on as of {date}?"]
      same: ["I'm sorting the wedding photos by a printout of the seating from {date}. Was {item} still at that table in the final plan?"]
      chats:
        - seating wedding guests | This is harder than any exam. What are the basic rules for seating wedding guests? | Is it better to mix the two families or keep them apart?
        - relatives who don't get on | There is some history to work around. How do I seat people who aren't speaking? | Where do you put guests who know nobody?
        - writing a wedding speech | I've also been asked to say a few words. How do I structure a short speech about my sister? | How should a seating plan be displayed on the day?
        - last-minute wedding changes | I suspect it isn't over yet. How do we cope with guests who drop out late? | What belongs in an emergency kit for a wedding day?
    bouquet:
      weeks: [6, 18]
      photos: [wedding flowers, cut flowers, "florists' invoices", flower subscriptions]
      first: "{sister} has chosen the main flower for her bouquet."
      says: ["{sister} has changed her mind about the bouquet.", "The bouquet is being rethought, and there's a new favourite.", "We've rung the florist to switch the main flower."]
      declined: "{sister} said no when the florist pushed another flower for the bouquet, but I'll let you see what was offered."
      shows: ["I mean {thing}.", "It's {thing}.", "The flower in question is {thing}.", "We're talking about {thing}."]
      now: I'd like to surprise {sister} with her wedding flowers. Which flower did she finally choose for her bouquet?
      then: ["The florist has billed a sample from {date}. Which flower was {sister} planning to carry then?"]
      chats:
        - choosing wedding flowers | I know nothing about floristry. What should we think about when choosing wedding flowers? | How do you keep a bouquet fresh through a long day?
        - flowers on a budget | The florist's prices made us sit down. How can we spend less on wedding flowers? | What greenery goes with almost anything?
        - supporting an anxious bride | Small decisions are getting to her. How do I help someone with decision fatigue? | How late can a flower order usually be changed?
        - preserving a bouquet | I'd like to surprise her afterwards. What are the ways to preserve a bouquet? | Could the ceremony flowers be reused at the meal?

days out with a child:
  area: family
  weeks: 26
  during: "{me} takes {child} out for the day every few weeks, usually to see animals."
  occasions:
    zoo days:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}"]
      named_for: company
      called: the zoo day with {name}
      photos: [mammal, reptile, the aviary]
      weekends: true
      says: ["I took {child} to the zoo {when}, and {name} came too.", "{name} joined {child} and me at the zoo {when}."]
      shows: ["Her favourite this time was {thing}.", "She wouldn't be parted from {thing}.", "The star of the day was {thing}."]
      facts:
        nickname: {values: [Captain, Noodle, Sir Wobble, Pickles, Doodle, Waffles, Sprocket, Marbles], says: ["She has named her favourite animal {value}.", "She picked a favourite and christened it {value}."], asks: ["I'm making {child} a birthday card. What name did she give {it}?", "I've bought {child} a toy one and want its name on the tag. What did she call {it} at the zoo?"]}
        keeper: {values: "{a_name}", says: ["Its keeper, {value}, answered all her questions.", "A keeper called {value} told us all about it."], asks: "{child} wants to write to the keeper of {it}. What was the name?"}
      links:
        the zoo day when {child} lost a tooth: "{child} is still telling everyone how her tooth came out in a sandwich, the day {name} was with us."
        the zoo day when we missed the last bus: We got out so late the time {name} came that we had to call a taxi.
      ask:
        which: ["{child} keeps asking to see it again. Which animal was her favourite on {it}?"]
        when: ["I'm making {child} a photo book. What date was the zoo trip when she fell for {it}?"]
        event: the day {child} fell for {it}
      chats:
        - a day at the zoo with a child | I'm exhausted in the best way. How do you pace a day out with an eight-year-old? | How can I keep a child's interest in an animal going at home?
        - answering hard questions about zoos | She asked if the animals are sad. How do I talk honestly with a child about zoos? | What's a simple craft we could do about an animal?
        - resisting the gift shop | The exit is through the shop, of course. How do I say no to a child without spoiling the day? | What kind of nature book suits a child of eight?
      recap: making memories with a child | I'd like her to remember these days. What's a nice way to keep a record of outings with a child? | Is an annual pass usually worth it?
    farm mornings:
      names: ["{a_surname} Farm", Hilltop Farm, Willow Farm, Brook Farm]
      named_for: place
      called: our morning at {name}
      photos: farm animal
      weekends: true
      says: ["{child} and I helped with the feeding at {name} {when}.", "We spent the morning at {name} {when}."]
      shows: ["She was allowed to help with {thing}.", "Her job was to feed {thing}."]
      facts:
        entry price: {values: money 9-32, says: ["It was {value} for the two of us.", "Getting in cost {value}."], asks: ["{child} wants to go back. How much was it to get into the farm where she fed {it}?"]}
      links:
        the farm where {child} fell in the mud: The coat that {child} wore to {name} has been washed three times and is still brown.
        the farm with the good ice cream: We both agree that the cones at {name} were the best we've ever had.
      ask:
        which: ["{child} is drawing it for school. Which animal did she feed at {it}?"]
        when: ["It's for her school diary. What date did {child} get to feed {it}?"]
        total: What did all the farm visits with {child} cost me in entry fees?
        event: "{child} feeding {it}"
      chats:
        - children and farm hygiene | She touches everything. What hygiene rules matter on a farm visit? | How should a child approach an animal she doesn't know?
        - explaining where food comes from | The questions at lunch were awkward. How do I explain to a child where meat comes from? | How do I help a child who's nervous of animals?
        - cheap days out | These outings add up. What are some good free things to do with a child? | What small responsibilities suit an eight-year-old?
      recap: being a good influence | I only see her now and then. How can a relative matter in a child's life? | How do I handle rules that differ from her parents'?

new baby in the family:
  area: family
  needs: under 50
  weeks: 18
  during: "{me}'s brother {brother} has a newborn son, and {me} helps out with shopping and meals."
  after: "{me}'s brother {brother} had a baby son this year."
  occasions:
    supply runs:
      names: [Little Acorns, Baby Barn, Tiny Steps, Stork & Co, Nest, Bumble Baby]
      called: "{name}"
      picture: {kind: till_receipt, topic: baby, called: "the receipt from {it}"}
      says: ["I did a shop for {brother}'s baby {when}.", "{brother} sent me out with a list {when}."]
      shows: ["Who knew someone so small needed all this?", "I kept the slip.", "This is what I came back with."]
      pick: {sort: price, says: ["He's paying me back for all of it except the {item}, which is my gift.", "I told him the {item} would be on me."], asks: ["I need to take my own gift off what {brother} owes me. How much was it at {it}?"]}
      links:
        the baby shop where my card was declined: I'm still blushing about my card being refused at {name}.
        the baby shop that {friend} told me about: "{friend} was right to send me to {name}; the staff were lovely."
      ask:
        details: {price: ["{brother} wants to pay me back. What did I spend on the {item} at {it}?"]}
        total: ["Over all my shops for {brother}'s baby, how much went on the {item}?", "How much did the things that I made my own gift come to, over all the baby shops?"]
        count: ["{brother} wonders if a subscription would pay. On how many of my shops for the baby did I buy the {item}?"]
        when: I'm matching receipts to my card statement for {brother}. When did I go to {it}?
      chats:
        - helping new parents | They look like they haven't slept since the birth. What do new parents really need from family? | Which baby things turn out to be a waste of money?
        - holding and settling a baby | I'm terrified of doing it wrong. How do you soothe a crying newborn? | How quickly do babies grow out of things?
        - meals for exhausted people | I'd like to fill their freezer. What meals can be eaten with one hand? | Which baby things are fine to buy second-hand?
        - visiting without being a burden | I don't want to be one more guest to look after. How long should a visit to new parents last? | How do I bring up money with family?
      recap: noticing when a new parent is struggling | He says he's fine, a bit too quickly. What are the signs that a new father isn't coping? | How can I give them an evening off?

grandfather's slides:
  area: family
  weeks: 22
  suits: [family history, genealogy, local history, oral history, photography, film cameras]
  during: "{me} is scanning the boxes of slides left by their late grandfather, who photographed everything."
  occasions:
    boxes:
      names: [the shoebox, the biscuit tin, the green case, the cigar box, the hatbox, the yellow carton]
      called: "{name}"
      pictured: Grandad's slide of {thing}
      photos: [place, animal, plant, vehicle]
      says: ["I started scanning the slides in {name} {when}.", "I opened {name} {when} and began on its slides."]
      shows: ["The best of them shows {thing}.", "The one I keep going back to is of {thing}."]
      facts:
        slide number: {values: "@##", says: ["The pick of the batch is marked {value} on its mount.", "He numbered them all, and my favourite here is {value}."], asks: ["I want to get a print made. What number is on the mount of {it}?"]}
        relative who wants a copy: {values: ["{sister}", "{brother}", "{cousin}", "{friend}", "{child}"], says: ["{value} has already asked for a copy of my favourite.", "I've promised a print of the best one to {value}."], asks: ["The prints have arrived. Who wanted a copy of {it}?"]}
      ends:
        says: ["I got to the bottom of {name} {when}.", "The last slide from {name} went through the scanner {when}."]
        asks: ["{cousin} says I rushed one lot of the scanning. Did I spend more days on the box that held {first} or the one that held {second}?", "One lot of slides seemed to take for ever. Was it the box with {first}, or did the one with {second} take more days?"]
        chats:
          - naming scanned files | That's another lot done. What's a sensible way to name and file scanned pictures? | Should I keep the originals once they're scanned?
          - sharing an archive with family | Everyone wants to see them. What's the easiest way to share a lot of pictures with relatives? | How do I collect what they remember about each?
          - storing old film | I don't want them to fade any further. How should slides be stored? | Is a loft or a cupboard the worse place?
      links:
        the batch that smelled of his pipe: The moment I lifted the lid of {name} I could smell his tobacco.
        the batch that {cousin} found: We only have {name} because {cousin} checked behind the water tank.
      ask:
        which: ["I want to frame my favourite slide from {it}. What was it of?"]
        when: ["My scans are filed by the day I began each batch. When did I start the one with {it}?"]
        event: finding {it}
      chats:
        - scanning old slides | He left hundreds and nobody has looked at them in decades. What resolution should I scan slides at? | How much should I retouch an old picture?
        - cleaning old film | They're dustier than I thought. How do I clean slides without scratching them? | How can I work out roughly when a picture was taken?
        - grief and old pictures | It's strange to see what caught his eye. Why do someone's pictures bring them back so strongly? | How large can a scanned slide be printed?
      recap: writing down family stories | The stories will go if nobody records them. How do I interview older relatives about the past? | How do I handle two versions of the same story?
