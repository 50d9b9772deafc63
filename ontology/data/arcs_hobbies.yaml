# The arcs that show `any` photo serve every pack, so between them they offer every subtype.
painting class:
  area: hobbies
  weeks: 24
  suits: [sketching, watercolour, printmaking, illustrator, calligraphy]
  during: "{me} goes to an evening painting class, and works on one picture at a time from a reference photo."
  occasions:
    paintings:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}"]
      called: the painting for {name}
      pictured: my painting of {thing}
      photos: &scenes [place, animal, plant, vehicle, any]
      says: ["I started a painting for {name} {when}.", "A new canvas went on the easel {when}; this one is for {name}."]
      shows: ["I'm working from this shot of {thing}.", "My reference is {thing}.", "The subject is {thing}."]
      facts:
        cost of materials: {values: money 12-55, says: ["The materials came to {value}.", "I spent {value} on paint and board for it."], asks: ["Someone wants to buy a copy of {it}. What did the materials cost me?", "I'm budgeting for next term. What did the materials for {it} come to?"]}
        title:
          values: [Quiet Hour, Second Look, Passing Through, Held Still, Plain Sight, Slow Light, Near Enough]
          request: ["Can you suggest a title that doesn't just name the subject?", "What might I call it, without being literal?", "Would you think of an understated title for it?"]
          says: ['I would call it "{value}".', 'How about "{value}" as a title?']
          asks: ["I'm writing the label. What title did you suggest for {it}?"]
      ends:
        says: ["I finished the painting for {name} {when}.", "The picture for {name} got its last brushstroke {when}."]
        asks: ["I'm wondering if I'm getting quicker. Which took me longer, {first} or {second}?", "My tutor asked which I spent more days on: {first} or {second}?"]
        chats:
          - knowing when a painting is done | I had to make myself put the brush down. How do painters know when to stop? | How long should I wait before varnishing?
          - framing on a budget | I'd like it to look like a proper present. How can I frame a picture cheaply but well? | Where should I sign it?
          - giving away my own work | Now I'm shy about handing it over. How do I give something handmade without apologising for it? | How do I photograph a painting for my records?
      links:
        the painting I spilled tea on: There's a tea stain in one corner of the one for {name}, which I've painted over.
        the painting my tutor praised: My tutor held up the one for {name} in front of the whole class.
      ask:
        which: ["I'm listing my work for the class show. What was the subject of {it}?"]
        when: I want to date it on the back. When did I start {it}?
        total: How much have I spent on materials for all my class paintings?
        event: starting {it}
      chats:
        - getting proportions right | The blank surface always scares me. How do I block in a picture so that the proportions hold?
        - mixing cleaner colours | Everything I mix turns to mud. How do I keep colours clean?
        - painting from a photograph | I tend to copy every detail. How do I decide what to leave out of a painting?
      recap: improving as a painter | I can see some progress at last. What should an amateur painter practise between classes? | How do I take criticism of my work well?

camera club:
  area: hobbies
  weeks: 26
  suits: [photography, film cameras]
  during: "{me} belongs to a camera club, where members take turns to bring a picture for the others to discuss."
  occasions:
    critiques:
      names: [Texture, Contrast, Stillness, Shape, Scale, Balance, Detail]
      called: the {name} evening
      pictured: "{thing}"
      photos: *scenes
      repeats: true
      says: ["The camera club's theme {when} was {name}.", "We had the {name} evening at camera club {when}.", "Camera club met {when}, on the theme of {name}."]
      shows: ["I brought along this one of {thing}.", "My choice for discussion was {thing}.", "I put up {thing}."]
      facts:
        printing cost: {values: money 4-22, says: ["Having it printed cost {value}.", "The print was {value}.", "I paid {value} at the print shop."]}
      links:
        the club night when the argument broke out: Two members nearly came to blows at the {name} evening.
        the club night that {friend} came to: "{friend} sat in as my guest for {name}, and was politely baffled."
      ask:
        which: ["A member has asked for a copy of the picture I took to {it}. What was it of?"]
        count: ["They tease me for repeating myself. How many times have I taken a picture of {it} to camera club?"]
        total: ["I keep going back to one subject. How much have I spent on camera club prints of {it}?"]
        same: ["The secretary thinks I repeated myself. Did I show the same subject at {first} as at {second}?"]
        different: How many different subjects have I taken to camera club?
      chats:
        - talking about a photograph | I never know what to say beyond liking it. How do I discuss a picture intelligently? | What should I look at first in a composition?
        - understanding light | The old hands talk of nothing else. How do I learn to read the light in a picture? | When does cropping improve a shot?
        - how much editing is too much | The club is split on this. Where's the line between editing and faking? | Why do prints look darker than the screen?
        - when to go black and white | Someone always suggests it. What makes a picture work in monochrome? | How do I judge whether a background distracts?
        - developing an eye | I'd like a taste of my own. How does anyone develop a personal style? | Is it good to keep returning to one subject?
      recap: fitting in at a club | They're a strong-minded lot. How do I disagree with an expert politely? | Should I volunteer for the committee?
  changes:
    exhibition pick:
      photos: *scenes
      first: I've told the camera club which picture I'm nominating for the annual show.
      says: ["I've swapped my nomination for the club's show.", "I rang the secretary and changed my pick for the show.", "My nomination for the annual show has changed."]
      declined: I said no when the chairman urged me to nominate another picture for the show, but I'll let you see his choice.
      shows: ["It's the one of {thing}.", "I mean this, of {thing}.", "The picture shows {thing}.", "The one in question is of {thing}."]
      now: ["The catalogue is going to print. What's the subject of the picture I finally nominated for the club's show?"]
      then: ["The draft catalogue was made on {date}. What was the subject of my nomination then?"]
      chats:
        - choosing a picture for a show | We each get just one. What makes a picture stand out on a crowded wall? | What do judges tend to look for?
        - second-guessing myself | I liked the last one until I looked again. How do I judge a picture with fresh eyes? | Does a simple image beat a busy one?
        - writing a wall label | They want a few lines to go with it. What should an exhibition label say? | What colour of mount is safest?
        - taking advice on taste | Everyone has a favourite. When should I trust my own eye over an expert's? | How large should an exhibition print be?

jigsaws:
  area: hobbies
  weeks: 22
  suits: [puzzles, crosswords, board games, retired]
  during: "{me} always has a jigsaw on the go, borrowed from one person or another."
  occasions:
    puzzles:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}"]
      called: the jigsaw from {name}
      pictured: the jigsaw of {thing}
      photos: [place, animal, plant, vehicle]
      says: ["I tipped out a jigsaw from {name} {when}.", "{name} lent me a puzzle, and I began it {when}."]
      shows: ["The picture on the lid is {thing}.", "It's supposed to turn into {thing}."]
      facts:
        number of pieces: {values: ["500", "750", "1000", "1200", "1500", "2000"], says: ["It has {value} pieces.", "The box says {value} pieces."], asks: ["I'd like another of the same size. How many pieces did {it} have?"]}
      ends:
        says: ["The last piece of {name}'s jigsaw went in {when}.", "I completed the puzzle from {name} {when}."]
        asks: ["I want to recommend a really hard one. Which kept me busy for longer, {first} or {second}?", "Which took more days to finish: {first} or {second}?"]
        chats:
          - why puzzles are soothing | I feel oddly bereft. Why is doing a jigsaw so calming? | What else gives the same sort of quiet focus?
          - returning borrowed things | It has to go back now. What's a nice small thank-you for a loan? | How do I pack a puzzle so that no piece goes astray?
          - a stiff neck from hobbies | I've been hunched for days. Which stretches help after leaning over a table? | Would a tilted board help?
      links:
        the jigsaw with a piece missing: I've had to confess to {name} that there's a hole in the middle of theirs.
        the jigsaw I knocked off the table: I had to do half of the one from {name} twice, after catching it with my sleeve.
      ask:
        which: ["I'd like to buy my own copy of {it}. What was the picture on it?"]
        when: ["I keep a puzzle log and missed an entry. When did I begin {it}?"]
        event: beginning {it}
      chats:
        - a method for jigsaws | It keeps me off my phone in the evenings. Is there a better method than edges first? | Which parts of a picture are best tackled early?
        - large areas of one colour | I can see this one will be a slog. How do I do the parts of a jigsaw that all look alike? | What lighting is best for telling shades apart?
        - puzzling in a small home | I've lost the use of my table. How can I store a jigsaw that's half done? | Is it cheating to keep looking at the lid?
      recap: owning up to small mishaps | Borrowing has its risks. How do I apologise for a small accident with someone's things? | Where can I swap puzzles locally?

quiz setter:
  area: friends
  weeks: 24
  suits: [quizzes, crosswords, board games]
  during: "{me} sets the picture round for a friendly quiz every few weeks."
  occasions:
    quizzes:
      names: ["{sister}'s", "{brother}'s", "{friend}'s", "{neighbour}'s", "{workmate}'s"]
      called: the quiz at {name}
      pictured: "{thing}"
      photos: *scenes
      says: ["We held the quiz at {name} {when}.", "Quiz night was at {name} {when}."]
      shows: ["My tie-breaker was to identify {thing}.", "It all came down to this picture of {thing}."]
      facts:
        winning team: {values: [the Know-Nots, the Wild Guesses, the Late Entries, the Dark Horses, the Usual Suspects, the Blank Sheets], says: ["The tie-breaker was won by {value}.", "It went to a tie-break, and {value} took it."], asks: ["There's a dispute about the standings. Which team won the tie-breaker on {it}?"]}
        prize money: {values: money 10-45, says: ["The pot was {value}.", "They went home with {value}."], asks: ["I'm doing the quiz accounts. How big was the pot on the night the tie-breaker was {it}?"]}
      links:
        the quiz with the power cut: We finished by candlelight at {name} when the electricity went.
        the quiz where someone was caught cheating: A phone was spotted under the table at {name}, and there were words.
      ask:
        which: I mustn't reuse it. What was the tie-breaker picture at {it}?
        when: ["I wonder if it's too soon to reuse it. When did I use {it} as a tie-breaker?"]
        total: How much prize money has been won at my quizzes in all?
      chats:
        - pitching a quiz right | Half of them found it too easy and half sulked. How hard should a friendly quiz be? | How can I make a picture harder to recognise, fairly?
        - settling quiz disputes | They argue every point. How should a quizmaster handle a challenged answer? | How exact should an answer have to be?
        - fresh ideas for rounds | I'm running out of formats. What are some unusual quiz rounds? | What makes a good tie-breaker?
      recap: keeping games friendly | It's getting rather competitive. How do I keep a games night good-natured? | How should I run a league table over a year?
  changes:
    phone wallpaper:
      photos: *scenes
      first: The quiz group's chat needed a picture, and I've set one.
      says: ["I've changed the quiz group's picture.", "The winners got to choose a new picture for the quiz group, and it's up.", "The quiz group has a new picture."]
      declined: "{brother} was outvoted when he proposed another picture for the quiz group, but I'll let you see his choice."
      shows: ["It shows {thing}.", "I'm talking about {thing}.", "This one, of {thing}.", "That would be {thing}."]
      now: I lost the quiz chat with my old phone, and want to theme the final round on the group's picture. What did we last change it to?
      then: ["There's a joke in the quiz chat from {date} about the group's picture. What did it show then?"]
      chats:
        - running a group chat | It was meant to be for dates only. How do I keep a group chat from becoming a nuisance? | What makes a picture work as a tiny icon?
        - small prizes | Money feels a bit dull. What are some silly prizes that people enjoy winning? | How do I crop a picture to a circle well?
        - getting people to reply | Nobody answers until the last minute. How do I get a group to commit to a date? | Do polls work better than asking?
        - including newcomers | We have a lot of in-jokes by now. How do I help a new person feel part of an old group? | How do I settle trivial disagreements quickly?

pottery:
  area: hobbies
  weeks: 24
  suits: [pottery, ceramics]
  during: "{me} has a place at a shared pottery studio, where everyone's work is fired together."
  occasions:
    firings:
      names: [Speckle firing, Gloss firing, Test firing, Members' firing, Open day firing, Slow firing]
      called: the {name}
      picture: {kind: shelf, topic: pottery, called: "the shelves after {it}"}
      says: ["The studio kiln was unloaded {when}.", "We opened the kiln {when}."]
      shows: ["This is everything that came out.", "Here's the whole batch on the rack.", "They all went on the shelves, like so."]
      pick: {sort: row, says: ["My own piece is the {item}.", "The only one of mine is the {item}."], asks: ["I never picked up my piece from {it}, and they say that rack hasn't been touched. Which shelf from the top should I look on?"]}
      links:
        the firing when the kiln overheated: The technician says the thermostat stuck during the {name}, and we were lucky.
        the firing that {friend} came to see: "{friend} came along to watch the {name} being unpacked, and now wants to join."
      ask:
        details: {count: ["The studio bills by the piece, and has lost its tally for {it}. How many {item} were there?"]}
        of: count
        count: For the studio newsletter, how many {item} came out of all the firings I showed you?
        when: ["The kiln log has a gap. When was {it} unloaded?"]
        event: "{it}"
      chats:
        - centring clay | I still fight the wheel every week. What's the secret of centring clay? | Why do glazes come out so unlike the sample?
        - why pots crack | There were a few casualties. What makes pots crack in the kiln? | How do I know a glaze is safe to eat from?
        - handles and spouts | Mine look stuck on as an afterthought. How do I attach a handle that looks right? | How do I get an even coat of glaze?
        - too many pots | My cupboards are filling up. What do amateur potters do with all their work? | How would I price a handmade piece?
      recap: sharing a studio | It's a friendly place, mostly. What's good etiquette in a shared workshop? | What should I try once I've mastered the basics?

knitting for others:
  area: hobbies
  weeks: 26
  suits: [knitting, crochet, quilting, weaving, textiles]
  during: "{me} is making handmade presents this year, one project at a time."
  occasions:
    projects:
      names: [Stitch & Co, The Wool Room, Maker's Corner, "{a_surname} Crafts", Bobbin]
      called: the project from {name}
      picture: {kind: till_receipt, topic: crafts, called: "the receipt for {it}"}
      says: ["I bought supplies for the next present {when}, and started it that evening.", "I began another handmade present {when}, straight after buying the materials."]
      shows: ["Homemade is not cheaper, it turns out.", "This is what it took.", "Here's the shopping."]
      ends:
        says: ["I finished the present made with the things from {name} {when}.", "The project I shopped for at {name} was wrapped and done {when}."]
        asks: ["I need to make something in a hurry. Which took me longer, {first} or {second}?", "{friend} asked which present was more work. Did I spend more days on {first} or {second}?"]
        chats:
          - wrapping handmade things | I'm pleased with it, for once. How do I wrap something soft and oddly shaped? | Should I include care instructions?
          - sore hands from crafting | My thumbs are complaining. How do I avoid strain from handwork? | How often should I take breaks?
          - using up leftovers | I have a bag of odds and ends. What can I make from scraps of craft supplies? | How should I store them?
      links:
        the present for {sister}: Everything I bought at {name} went into what I made for {sister}.
        the present I had to start twice: I unpicked a week's work on the one from {name} and began again.
      ask:
        details: {price: "I want to make another like it. What did I spend on the {item} for {it}?"}
        total: Over all my handmade presents, how much did I spend on the {item}?
        count: ["I should check my stash before buying more. For how many of my handmade presents did I buy the {item}?"]
        when: ["I'm keeping a craft journal. When did I start {it}?"]
      chats:
        - choosing a handmade present | I want it to be used, not just admired. What handmade gifts do people really keep? | Where is it worth paying for better materials?
        - estimating a project | I always think it will take a weekend. How do I estimate how long a craft project will take? | How do I avoid overbuying supplies?
        - living with mistakes | I can see every flaw. When is a mistake worth going back for? | Which tools are worth owning?
        - following a pattern | The instructions read like code. How do I get better at following patterns? | How do I choose colours that go together?
      recap: whether handmade is appreciated | It has been a lot of evenings. How do I tell who really values a handmade gift? | How do I say no when people put in orders?

beginners' guide:
  area: learning
  weeks: 30
  during: "{me} is writing a beginners' picture guide to telling similar things apart, one entry at a time."
  occasions:
    entries:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}"]
      called: the entry that {name} asked for
      pictured: my entry on {thing}
      photos: [animal, plant, any]
      says: ["I began an entry for the guide {when}, at {name}'s request.", "{name} wanted one more entry in the guide, so I started it {when}."]
      shows: ["It covers {thing}.", "This time I'm describing {thing}.", "I have to explain how to recognise {thing}."]
      facts:
        page: {values: number 4-60, says: ["I've set aside page {value} for it.", "It will go on page {value}."], asks: ["I'm compiling the guide's index. On which page is {it}?", "A reader has spotted a typo in {it}. What page should I open?"]}
        photographer: {values: "{a_name} {a_surname}", says: ["I did not take its picture myself; {value} did.", "I have {value} to thank for taking the picture."], asks: ["I'm writing the guide's credits. Who supplied the picture for {it}?", "I need permission to reprint the picture in {it}. Whom do I ask?"]}
        word limit: {values: [120, 150, 180, 200, 250, 300], request: ["How long should this entry be?", "What length would you give this one?"], says: ["I would keep it to {value} words.", "Aim for {value} words."], asks: ["I'm trimming the guide for print. How many words did you suggest for {it}?"]}
      ends:
        says: ["I finished the entry that {name} asked for {when}.", "{name}'s entry was done {when}."]
        asks: ["I'm estimating how long the rest of the guide will take. Which took me more days, {first} or {second}?", "My editor wants to know where the time went. Did I spend longer on {first} or on {second}?"]
        chats:
          - proofreading my own writing | I no longer see what is on the page. How do I catch my own mistakes? | Does reading aloud really help?
          - testing instructions on a novice | It all seems obvious to me. How do I find out whether a beginner can follow it? | What should I watch for while they try?
          - keeping a long project going | There are so many still to do. How do I keep the later entries as good as the first? | Is it better to polish as I go or at the end?
      links:
        the entry I had to rewrite from scratch: My laptop lost everything I had written at {name}'s request, and I typed it all again.
        the entry that readers liked best: Of all the pieces I've shown round, the one {name} wanted has had the most praise.
      ask:
        when: ["Each entry in the guide carries its date. When did I start {it}?"]
        which: ["I'm drawing up the guide's contents page. What was the subject of {it}?"]
        event: starting {it}
      chats:
        - describing something for a beginner | I keep slipping into jargon. How do I describe a thing to someone who has never seen one? | Should the picture or the words come first?
        - laying out a reference page | My pages look crowded. What belongs on one page of a pocket guide? | How do I point out a feature without cluttering the picture?
        - checking facts for a guide | My sources disagree with each other. How do I decide which to trust? | Do I need to cite them in something this informal?
      recap: getting feedback on a draft | People only tell me it's lovely. How do I get criticism I can use? | When is a draft ready to print?
