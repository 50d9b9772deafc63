vegetable bed:
  area: garden
  needs: garden
  claims: growing
  seasons: spring
  weeks: 20
  suits: [gardening, allotments, canning]
  during: "{me} has built a raised bed in the garden and is planning and planting it."
  occasions:
    garden centre trips:
      names: [Greenfingers, "{a_surname} Nursery", The Potting Shed, Root & Branch, Meadow Plants]
      called: "{name}"
      picture: {kind: till_receipt, topic: garden, called: "my receipt from {it}"}
      says: ["I went to a garden centre {when}.", "I was let loose among the plants {when}."]
      shows: ["These will be the dearest vegetables ever grown.", "Here's what I spent.", "The receipt is a bit muddy."]
      pick: {sort: price, says: ["{neighbour} asked me to get him the {item} while I was there.", "The {item} was for {neighbour}, not me."], asks: "How much does {neighbour} owe me for what I got him at {it}?"}
      links:
        the garden centre with the nice cafe: I'd go back to {name} for the scones alone.
        the garden centre that was closing down: It's sad that {name} is shutting for good.
      ask:
        details: {price: "I'm budgeting for next season. What did I spend on the {item} at {it}?"}
        total: ["What has the {item} cost me over all my garden centre trips?", "How much does {neighbour} owe me for everything I picked up for him at garden centres?"]
        count: ["The shed is full of doubles. On how many garden centre trips did I come home with the {item}?"]
        when: ["Their plants have a guarantee. When did I go to {it}?"]
      chats:
        - filling a raised bed | It takes far more soil than I imagined. What should I fill a raised bed with? | Which garden supplies can I improvise for free?
        - slugs | Something is eating everything overnight. What really works against slugs? | Are seeds or young plants better value?
        - watering well | I either drown things or forget them. How often should a vegetable bed be watered? | Is mulch worth the trouble?
        - feeding vegetables | The leaves look a bit pale. When do vegetables need feeding? | How do I start making my own compost?
      recap: keeping a garden notebook | I'll have forgotten all this by next year. What's worth recording in a garden notebook? | What can I sow late to keep a bed productive?
  changes:
    planting plan:
      weeks: [0, 10]
      picture: &bed {kind: garden_bed, title: Raised bed, called: my planting plan}
      of: row
      first: I've drawn up a planting plan for the raised bed.
      says: ["I've revised the planting plan.", "After some reading I changed the planting plan.", "The planting plan has had a going-over."]
      declined: The planner app offered its own layout for the bed, which I looked at and threw out.
      shows: ["Here's the drawing.", "This is it on the screen.", "It looks like so.", "I exported this."]
      now: ["I'm about to label the raised bed. Which row from the top did the {item} end up in?"]
      then: ["I sowed a few things on {date} and didn't label them. Which row from the top was the {item} in, in the plan I had then?"]
      same: ["I pinned up the planting plan on {date} and never replaced it. Is the {item} in the same row in the final one?"]
      chats:
        - laying out a vegetable bed | I want to grow everything at once. How do I decide what goes where in a small bed? | How close together can vegetables really go?
        - companion planting | I've read some odd claims. Is there anything in companion planting? | How do I stop tall plants shading the rest?
        - crop rotation in one bed | The books assume I have a field. Does rotation matter in a single bed? | What's the most forgiving thing for a beginner to grow?
        - when to plant out | I'm itching to get going. How do I know when it's safe to plant outside? | How do I harden off seedlings?

community plot:
  area: garden
  needs: no garden
  claims: growing
  seasons: spring
  weeks: 22
  during: "{me} shares a bed at a community garden with a few other people."
  occasions:
    open days:
      names: [Canal Gardens, Railway Plots, Hilltop Growers, Orchard Corner, School Patch]
      called: "{name}"
      weekends: true
      picture: {kind: garden_bed, called: "the show bed at {it}"}
      says: ["I went to another community garden's open day {when}.", "I snooped round someone else's plots {when}."]
      shows: ["They were handing out the plan of their show bed.", "This is how they lay out their best bed."]
      pick: {sort: row, says: ["What I envied most was the {item}.", "I came away wanting to grow the {item}."], asks: ["I'm basing next season's layout on {it}. Which row from the top had the crop that I was so taken with?"]}
      facts:
        contact: {values: "{a_name}", says: ["A grower called {value} offered me spare seedlings.", "I was promised cuttings by someone called {value}."], asks: ["I'd like to take up that offer of plants. Who made it at {it}?"]}
      links:
        the garden with the beehives: I keep thinking about the honey they make at {name}.
        the garden I took {child} to: "{child} ate her weight in peas when we went round {name}."
      ask:
        details: {count: "I'd like to copy it. How many {item} were in the show bed at {it}?"}
        of: count
        count: ["I'm writing up the open days for our newsletter. How many {item} did the show beds have between them?"]
        when: ["I'd like to go again next year. When was the open day at {it}?"]
        event: the open day at {it}
      chats:
        - learning from other growers | Theirs puts ours to shame. What should I ask experienced growers when I get the chance? | How do I adapt someone else's layout to a smaller space?
        - growing with little time | I can only get there twice a week. Which crops put up with neglect? | What gives the most food for the space?
        - swapping seeds and plants | Everyone is so generous. What's the etiquette of plant swaps? | How do I avoid bringing pests home?
        - saving seed | I like the idea of never buying any. Which seeds are easiest to save? | How long do seeds keep?
      recap: getting more from a shared garden | I've come back full of ideas. How do I suggest changes as the newest member? | How do shared gardens divide the harvest fairly?
  changes:
    jobs:
      picture: {kind: rota, topic: chores, title: Garden jobs, words: [watering, weeding, compost, tool shed, day off], people: ["{me}"]}
      of: cell
      first: The community garden has given us a weekly rota of jobs.
      says: ["The garden committee has changed the jobs rota.", "There's a new jobs rota at the garden.", "We redid the garden jobs at the meeting."]
      declined: Somebody pinned up a rival jobs rota at the garden, but the committee threw it out.
      shows: ["It's on the shed door.", "Here's a picture.", "This is the sheet.", "I snapped it in passing."]
      now: ["The garden is keeping its latest rota for next season, and I've lost my copy. What's {item}'s job on {other}s?"]
      then: ["I'm writing up who did what for the garden's annual report. What was {item}'s job on {other}s, under the rota we had on {date}?"]
      same: ["{item} only has the garden rota from {date}, and asks if it will do for next season. Is their job on {other}s the same in the latest one?"]
      chats:
        - sharing work in a garden | Some do a lot more than others. How do volunteer groups keep the work fair? | Is morning or evening better for watering?
        - telling weeds from seedlings | I fear I pulled up someone's carrots. How do I tell weeds from seedlings? | How do I own up to a mistake like that?
        - a smelly compost heap | Ours has turned to slime. How do you rescue a wet compost heap? | What should never go on it?
        - committee squabbles | Feelings run high about hoses. How do I stay out of petty politics in a club? | How should shared tools be looked after?

houseplants:
  area: garden
  weeks: 26
  suits: [houseplants, orchids, bonsai, gardening, florist]
  during: "{me} has a name for reviving houseplants, and people keep leaving sick ones to be nursed."
  occasions:
    patients:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}"]
      called: "{name}'s plant"
      photos: [leafy houseplants, succulents, watering rotas, plant club deliveries, housewarming gifts, curious plants]
      says: ["{name} left a plant with me {when} to be nursed.", "I took in an ailing plant from {name} {when}."]
      shows: ["It's meant to look like {thing}.", "In good health it would be like {thing}."]
      facts:
        spot: {values: [bathroom, kitchen windowsill, bedroom, hallway, top of the fridge, desk], says: ["I've found it a place by the {value}.", "Its sickbed is the {value}."], asks: "It did well there, so where did I keep {it} while I was nursing it?"}
        watering interval:
          values: number 5-16
          request: ["How many days should I leave between waterings to begin with?", "What gap between waterings would you start with?", "How often would you water it at first?"]
          says: ["Start by checking and watering every {value} days.", "I would begin with every {value} days."]
          asks: ["I've got one of my own now. How many days between waterings did you tell me for {it}?"]
      ends:
        says: ["{name} took the plant home {when}, looking perkier.", "I gave {name} the plant back {when}."]
        asks: ["I've been asked which is slower to recover. Which did I nurse for longer, {first} or {second}?", "I'm wondering which kind I'm better at reviving. Which did I have to keep for more days: {first} or {second}?"]
        chats:
          - care notes for a forgetful owner | I don't want to see it back here. What's the simplest care advice for someone who kills plants? | Do self-watering pots work?
          - taking cuttings | I kept a little piece as my fee. How do I root a cutting? | Is water or soil better for rooting?
          - plants and light | There's a gap on the sill now. How do I judge how much light a spot gets? | Are grow lamps worth it?
      ask:
        when: ["I keep a little log of my patients. When was {it} left with me?"]
        event: taking in {it}
      chats:
        - diagnosing a sick plant | It's a sorry sight. How do I tell overwatering from underwatering?
        - pests on houseplants | I don't want anything spreading. How should I quarantine a new plant?
        - repotting | The roots are coming out of the bottom. When is repotting a help and when a shock?

birdwatching:
  area: nature
  weeks: 30
  suits: [birdwatching, walks, hiking, photography]
  avoids: [ranger, biologist]
  during: "{me} goes on guided bird walks, and keeps a list of the best sighting from each."
  occasions:
    walks:
      names: [the reservoir, the marsh, the old quarry, the river path, the estuary, the common, the pine wood]
      named_for: place
      called: the walk at {name}
      photos: [garden birds, birds of prey, waterside birds, birding lists]
      repeats: true
      weekends: true
      says: ["The bird group went to {name} {when}.", "I was out at {name} {when} with the bird group.", "We walked round {name} {when}."]
      shows: ["The best sighting was {thing}.", "The highlight was {thing}.", "Top of my list goes {thing}."]
      links:
        the bird walk that {brother} came on: "{brother} tried birding once, at {name}, and talked the entire time."
        the bird walk when I dropped my flask: My flask is still somewhere at the bottom of {name}.
      ask:
        which: ["There's a gap in my bird list. What was my best sighting on {it}?", "What was the bird I was so pleased with on {it}?"]
        count: ["I'm sending my records to the bird club. On how many walks was {it} my best sighting?"]
        same: ["I don't want to count one twice. Was my best sighting the same species on {first} as on {second}?"]
        different: How many different species have been my best sighting on the bird walks?
      chats:
        - starting to identify birds | The others name things before I've even found them. What should I look at first on an unfamiliar bird? | How do I get a sharper picture of something that won't keep still?
        - learning birdsong | It's all just tweeting to me. How do people learn bird calls? | What should I write in a field notebook?
        - choosing binoculars | I've been borrowing a pair. What do the numbers on binoculars mean? | How close is too close to a wild bird?
        - dressing for standing still | I was frozen or boiled all morning. What should I wear for hours outdoors without moving much? | Why are birds more active early?
        - contributing sightings | I'm told my list could be useful. How do amateur records help science? | How sure should I be before reporting something?
      recap: sharing a quiet hobby | Not everyone sees the appeal. How do I get other people interested in nature? | What can I do at home to help wild birds?

nature documentaries:
  area: nature
  weeks: 24
  suits: [documentaries, veterinary, diving]
  avoids: [biologist]
  during: "{me} sponsors one animal at a time through a wildlife charity, and goes to its evening talks."
  occasions:
    talks:
      names: [the town library, the university, the museum hall, the community centre, the old cinema]
      called: the talk at {name}
      photos: [mammal, sea creature, reptile, birds of prey, waterside birds, insect]
      says: ["I went to a wildlife talk at {name} {when}.", "The charity held a talk at {name} {when}."]
      shows: ["The subject was {thing}.", "It was an hour on {thing}."]
      facts:
        speaker: {values: "Dr {a_surname}", says: ["The speaker was {value}.", "It was given by {value}."], asks: ["I'd like to look up their book. Who gave the talk on {it}?"]}
        donation: {values: money 5-40, private: true, says: ["I put {value} in the collection.", "I gave {value} at the door."], asks: ["I'm totting up my donations for tax. How much did I give at the talk on {it}?"]}
      links:
        the talk that {neighbour} slept through: "{neighbour} snored from start to finish at {name}, and I pretended not to know him."
        the talk where the projector broke: The speaker at {name} had to manage with one printed picture and a lot of arm-waving.
      ask:
        which: ["I was telling someone about {it} and went blank. Which animal was it about?"]
        when: ["The recordings are listed by date. When was the talk on {it}?"]
        event: the talk on {it}
      chats:
        - asking a question at a talk | I had a question and lost my nerve. How do I ask a good question at a public lecture? | Where can a layperson read reliable things about a species?
        - gloom about nature | I came out rather low. How do people stay hopeful about conservation? | What can one person do that really helps wildlife?
        - remembering a lecture | It was fascinating and it's already fading. How should I take notes at a talk? | Why do some animals get all the attention?
      recap: judging a charity | I'd like to be sure the money does good. How do I check that a wildlife charity is effective? | Is giving time more useful than giving money?
  changes:
    sponsored animal:
      photos: [mammal, sea creature, reptile]
      first: I've chosen which animal my monthly sponsorship goes to.
      says: ["I've moved my sponsorship to another animal.", "That appeal closed, so my sponsorship has a new animal.", "I let {child} pick a new animal for my sponsorship, and it's done."]
      declined: I said no when the charity asked me to switch my sponsorship, but I'll let you see the animal that they proposed.
      shows: ["The leaflet shows {thing}.", "I mean {thing}.", "It's {thing}.", "They sent this of {thing}."]
      now: ["Which animal am I sponsoring at the moment?", "{child} asked which animal we sponsor now. Which is it?"]
      then: ["I've found a certificate dated {date} with no name on it. Which animal was I sponsoring then?"]
      chats:
        - how animal sponsorship works | I know it isn't really my own animal. Where does sponsorship money usually go? | Is a regular gift more useful than a one-off?
        - choosing between causes | They all seem deserving. How do I choose between good causes? | Does protecting one species help others?
        - teaching a child about giving | I'd like to pass the habit on. How do I involve a child in charity? | How do I explain extinction without frightening her?
        - charity mailings | The letters never stop. How do I get a charity to write less often? | How do I say no without feeling guilty?

wildlife park pass:
  area: nature
  weeks: 32
  suits: [photography, sketching, biologist, veterinary, birdwatching]
  during: "{me} has a year's pass to a big wildlife park, and takes a different guest each time."
  occasions:
    park visits:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}", "{cousin}"]
      named_for: company
      called: my park visit with {name}
      photos: [bird, mammal, reptile]
      repeats: true
      weekends: true
      says: ["I took {name} round the wildlife park {when}.", "{name} was my guest at the wildlife park {when}.", "I went to the wildlife park {when}, and brought {name}."]
      shows: ["We spent longest with {thing}.", "My best picture of the day is {thing}.", "We kept going back to {thing}."]
      links:
        the park visit when we sheltered from the hail: "{name} and I stood under a tree at the park for ages, being pelted with ice."
        the park visit when I forgot my pass: I had to pay at the gate like anyone else the day {name} came, with my card at home on the table.
      ask:
        which: ["I'd like to give a print as a thank-you. Which animal did I show you from {it}?", "Which animal were we so taken with on {it}? I want to read up on it."]
        count: ["I'm choosing pictures for a calendar. From how many of my park visits do I have one of {it}?", "My friends say that I only ever go to see {it}. On how many of my park visits was that really the highlight?"]
        same: ["I'm making prints for my guests and don't want two alike. Was the highlight the same kind of animal on {first} as on {second}?"]
        different: I'd like to make a calendar. How many different kinds of animal have I shown you from the wildlife park?
      chats:
        - photographing through glass | Half my pictures have my own reflection in them. How do I shoot through glass or wire? | What makes an animal portrait feel alive?
        - when animals are awake | So many enclosures looked empty. What time of day are zoo animals most active? | How can I tell whether an animal is content?
        - being a good guide | I do tend to lecture. How do I show someone round without boring them? | What's a good thing to ask a keeper?
        - watching patiently | I used to rush round the lot. What is there to gain from staying with one animal? | How do I tell individuals apart?
        - whether zoos do good | My guest had doubts about the whole place. What does a good zoo do for conservation? | What should I look for as a sign of poor care?
      recap: renewing a membership | The pass runs out before long. How do I work out whether a membership has paid for itself? | Is volunteering a way to go more often?

garden visits:
  area: garden
  weeks: 28
  seasons: spring
  suits: [gardening, florist, gardener, botany, orchids]
  during: "{me} is going round the public gardens of the region, and notes the best plant in each."
  occasions:
    gardens:
      names: ["{a_surname} Gardens", "{a_surname} Park", the botanic garden, the walled garden, the college gardens, the old arboretum]
      named_for: place
      called: my visit to {name}
      photos: [flower, tree, garden centres]
      repeats: true
      weekends: true
      says: ["I spent a few hours at {name} {when}.", "I finally got to {name} {when}.", "I walked all round {name} {when}."]
      shows: ["What stopped me in my tracks was {thing}.", "The best thing there was {thing}.", "I noted down {thing}."]
      links:
        the garden where I met {cousin} for lunch: "{cousin} and I had soup in the cafe at {name}, and put the world to rights."
        the garden where I got locked in: I lost track of time at {name}, and a groundsman had to let me out by the side gate.
      ask:
        which: ["I'd like to try growing it. What was the plant I loved at {it}?", "I'm labelling my notebook. Which plant did I pick out at {it}?"]
        count: ["I'm only buying plants that I picked out more than once. In how many gardens was {it} my pick?"]
        same: ["My notes are muddled. Did I pick out the same plant at {first} as at {second}?"]
        different: I'm making a wish list. How many different plants have I picked out on my garden visits?
      chats:
        - borrowing ideas from big gardens | Everything there is on such a scale. Which ideas from a grand garden work in a small space? | How do I find out whether a plant would survive with me?
        - reading plant labels | The labels are all in Latin. What do the parts of a botanical name tell me? | Why do plants keep being renamed?
        - photographing plants | My pictures never match what I saw. How do I photograph plants in harsh light? | Should I go close or show the whole thing?
        - the best time to visit a garden | I always seem to arrive a week too late. How do I find out when a garden is at its peak? | What is worth seeing out of season?
        - how gardens are designed | Some corners just feel right. What tricks do garden designers use to lead you round? | Why do they plant in odd numbers?
      recap: keeping a plant notebook | My jottings are on the backs of tickets. What's a good way to keep notes on plants I like? | Is it ever all right to take a seed head home?
