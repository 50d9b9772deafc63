adopting a dog:
  area: pets
  needs: no pet
  claims: pet
  weeks: 26
  before: "{me} has no pets."
  during: "{me} is adopting a rescue dog: the first six weeks go on meeting dogs at shelters, and after that one lives with them."
  after: "{me} has one pet, a rescue dog adopted this year."
  occasions:
    shelter visits:
      weeks: [0, 4]
      names: [Paws Rescue, Second Chance, Happy Tails, Safe Haven, Hillside Kennels, New Leash]
      named_for: place
      called: my visit to {name}
      photos: [pet dogs, working dogs, dog-walking rotas, vaccination cards for dogs]
      says: ["I went to {name} {when} to meet a possible match.", "{name} let me walk one of their residents {when}."]
      shows: ["I was introduced to {thing}.", "They brought out {thing}."]
      facts:
        name: {values: [Bramble, Scout, Maple, Bruno, Dottie, Rufus, Olive, Banjo], says: ["The staff call this one {value}.", "This one answers to {value}."], asks: ["I still think about {it} that I met at the shelter. What was its name?"]}
        age: {values: number 2-11, says: ["They put its age at {value}.", "It's thought to be {value} years old."], asks: ["{friend} is thinking of adopting too. How old was {it} I met at the shelter?"]}
      ask:
        when: ["I'd like to ask whether it found a home. When did I meet {it} at the shelter?"]
        event: meeting {it}
      chats:
        - choosing a rescue dog | I've wanted one for years and it's finally possible. What should I ask a shelter about an animal's past? | How much can you tell about temperament from one meeting?
        - whether my life suits a dog | I want to be fair to it. How long can an adult dog be left alone? | What does a relaxed dog's body language look like?
        - preparing for a home check | They want to inspect where I live. What do rescues look for in a home visit? | How do I choose with my head as well as my heart?
    pet shop trips:
      weeks: [7, 24]
      names: [Pet Pantry, Wag & Co, Four Paws, "{a_surname} Pets", The Dog House]
      called: "{name}"
      picture: {kind: till_receipt, topic: pets, called: "my receipt from {it}"}
      says: ["I stocked up for the dog {when}.", "The dog and I went shopping {when}."]
      shows: ["I may have got carried away.", "Here's the evidence.", "This came out of the till."]
      pick: {sort: price, says: ["The one thing that has been a total waste is the {item}.", "I already regret the {item}."], asks: "I'm selling it on, unused. What did I spend on the thing I regretted buying at {it}?"}
      links:
        the shop where the dog stole a biscuit: We can't show our faces at {name} since the raid on the treat bins.
        the pet shop near {sister}'s: I only go to {name} when I'm visiting {sister}, as it's round her corner.
      ask:
        details: {price: "Is it cheaper online? Tell me what I spent on the {item} at {it}."}
        total: How much have I spent on the {item} for the dog, over all the receipts I showed you?
        count: ["I might get it delivered regularly. On how many of my pet shop trips did I buy the {item}?"]
      chats:
        - settling a rescue dog | There's a lot of pacing at night. How long does a rescue dog take to settle? | What does a dog really need, as against what shops sell?
        - pulling on the lead | My shoulder is suffering. How do I teach a dog to walk without pulling? | How many treats a day is too many?
        - leaving a dog alone | There's howling when I put the bins out. How do I build up time alone gently? | What keeps a dog busy indoors?
        - budgeting for a dog | It costs more than I'd reckoned. What does a dog cost in a typical year? | Is pet insurance worth having?
      recap: dog manners in public | We're getting there, slowly. How do I teach a dog to leave things alone? | When is a dog ready to go off the lead?

poorly cat:
  area: pets
  needs: cat
  weeks: 20
  during: "{me}'s cat {pet} has a stomach complaint that is taking months to get to the bottom of."
  occasions:
    vet visits:
      names: ["{a_surname} Vets", Parkside Vets, Riverside Clinic, City Animal Care, Oak Tree Vets]
      called: "{name}"
      picture: {kind: invoice, topic: vet, called: "the bill from {it}"}
      says: ["I took {pet} to be seen {when}, at a practice we hadn't tried.", "{pet} was examined {when} by yet another practice."]
      shows: ["And then they handed me this.", "Here's the bill.", "I had to sit down when I read this."]
      facts:
        vet: {values: "Dr {a_surname}", says: ["We saw {value}.", "The vet was {value}."], asks: "The claim form asks who treated {pet} at {it}. Who was it?"}
      pick: {sort: price, says: ["The insurer won't cover the {item}.", "My policy excludes the {item}, of course."], asks: ["I'm appealing to the insurer. How much in all was the item they wouldn't cover at {it}?", "What was I left out of pocket for the excluded item at {it}?"]}
      links:
        the vet's where {pet} bit the nurse: I've sent chocolates to {name}, after what {pet} did to that poor nurse's thumb.
        the vet's that {neighbour} drove us to: I'd never have got to {name} without a lift from {neighbour}.
      ask:
        details: {price: "I'm filling in the insurance claim. What did {it} charge in all for the {item}?", due: ["I've had a late-payment letter. What was the due date on the bill from {it}?"]}
        total: ["Across all of {pet}'s vet bills, what have I paid for the {item}?", "What do the items that my insurer refused add up to, over all of {pet}'s vet bills?"]
        count: ["The new vet wants a history. How many of {pet}'s bills included the {item}?"]
        when: ["The claim form needs a date. When was {pet} seen at {it}?"]
        event: taking {pet} to {it}
      chats:
        - a cat that is off its food | Something hasn't been right for a while. What should I note down about a cat's symptoms for the vet? | How do I ask a vet which tests are really needed?
        - getting a cat into a carrier | It took two towels and some blood. How do I make the carrier less frightening? | How do pet insurance claims usually work?
        - giving a cat a tablet | I find them later, behind the sofa. What's the trick to giving a cat a pill? | Is it rude to ask for a second opinion?
        - worrying about a pet | I keep checking on the poor thing at night. How can I tell whether a cat is in pain? | Do vets offer payment plans?
      recap: keeping a pet's records | The paperwork is all over the place. What should I keep in a pet's medical file? | How do I get notes passed between practices?
  changes:
    diet:
      values: [rabbit, duck, venison, white fish, turkey, salmon, lamb]
      first: The vet has put {pet} on a food made only with {value}.
      says: ["We've been told to switch {pet} to {value}.", "{pet}'s diet has changed, to {value}.", "That food didn't agree with {pet}, so now it's {value}."]
      declined: The shop tried to sell me {value} for {pet}, but I'm sticking to what the vet said.
      now: "{neighbour} is feeding {pet} this weekend. Which kind of food is it meant to be now?"
      then: "{pet} had a bad night on {date}. Which food were we on then?"
      chats:
        - elimination diets for cats | We're trying to find the culprit. How does an elimination diet work for a cat? | Do treats have to stop too?
        - changing a cat's food | The bowl is being glared at. How do I move a fussy cat to a new food? | How long can a cat safely refuse to eat?
        - keeping a symptom diary | I can't tell if it's helping. What's a simple way to track a pet's symptoms? | How long before a new diet shows results?
        - getting a cat to drink | The water bowl never goes down. How do I get a cat to drink more? | Is wet food better than dry?

dog school:
  area: pets
  needs: dog
  weeks: 22
  during: "{me} is working through a training course with their dog {pet}, one skill at a time."
  occasions:
    skills:
      names: [recall, loose-lead walking, settling on a mat, leaving food, waiting at doors, greeting calmly]
      called: "{name}"
      says: ["{pet} and I started on {name} {when}.", "Our new homework, as of the class {when}, is {name}."]
      facts:
        cue word:
          values: [Pronto, Bingo, Anchor, Presto, Tango, Domino, Jackpot]
          request: ["Can you suggest a cue word that I'd never say by accident?", "What unusual word could I use as the signal?", "Would you pick me a distinctive cue for it?"]
          says: ['I would use "{value}" as the cue.', 'Try the word "{value}".']
          asks: "It has gone clean out of my head. Which cue word did you suggest for {it}?"
      ends:
        says: ["The trainer passed {pet} on {name} {when}.", "{pet} was signed off on {name} {when}."]
        asks: ["The trainer asked what we found hard. Which took {pet} longer to learn, {first} or {second}?", "I'm filling in our course diary. Did we spend more days on {first} or {second}?"]
        chats:
          - keeping up a trained habit | I'm absurdly proud. How do I stop a dog forgetting what it has learned? | When can I cut down on the treats?
          - practising around distractions | It works in the hall, at least. How do I get a dog to listen in the park? | What should I do when it goes wrong in public?
          - games for a clever dog | I think we both enjoy the homework. What are some good brain games for a dog? | How much mental exercise does a dog need?
      links:
        the exercise that {child} helped with: "{child} turned out to be a natural assistant when we were practising {name}."
        the exercise I nearly gave up on: I came very close to quitting the course over {name}.
      ask:
        when: ["For our course diary, when did {pet} and I start on {it}?"]
        event: our first go at {it}
      chats:
        - training an adult dog | We've let some bad habits set in. Can an adult dog really learn new manners?
        - short training sessions | Attention runs out fast, on both sides. How long should a training session last?
        - rewards that work | Dry biscuits aren't cutting it. What makes a reward worth working for, to a dog?
      recap: patience with a dog | It has taught me a lot about my own temper. How do I stay calm when training goes backwards? | What would be a fun next step after basic obedience?
  changes:
    walkers:
      picture: {kind: rota, topic: chores, title: "{pet}'s week", words: [early walk, lunch walk, late walk, feeding, day off], people: ["{me}", "{neighbour}", "{sister}"]}
      of: cell
      first: A few of us with dogs have set up a weekly rota to share the walks and feeds.
      says: ["The dog-share rota has been changed.", "We've agreed a new dog-share rota.", "Someone's hours changed, so the dog-share has been redone."]
      declined: "{neighbour} proposed a different dog-share rota, but it didn't suit the others and was dropped."
      shows: ["This went round to everyone.", "Here's the grid.", "It looks like this.", "I've saved a copy."]
      now: ["I need to swap with someone. What is {item} down for on {other}s in the dog-share as it stands?"]
      then: ["There's a row about a missed turn. What was {item} meant to do on {other}s in the dog-share we had on {date}?"]
      same: ["{item} is still using the dog-share from {date}. Is their {other} job the same now?"]
      chats:
        - sharing dog care | It seemed silly for us all to pay walkers. What should people agree before sharing dog care? | What should I tell someone who walks my dog?
        - walking two dogs at once | It's like flying two kites. How do I walk two dogs together safely? | How do we keep a shared arrangement fair?
        - lending out house keys | Several people can now get into my home. What's a sensible way to handle spare keys? | What's a good backup when someone can't make it?
        - dogs and routine | I wonder if all the faces are confusing. How much does routine matter to a dog? | How do I raise it when someone keeps being late?

fostering:
  area: pets
  needs: no pet
  claims: pet
  weeks: 28
  before: "{me} has no pets."
  during: "{me} has no pet of their own, but fosters animals for a local rescue, one at a time."
  after: "{me} has no pets, and is taking a break from fostering."
  occasions:
    fosters:
      names: [Clover, Pudding, Smudge, Hazel, Button, Fig, Peanut]
      called: "{name}"
      pictured: "{thing}"
      photos: [pet cats, the pet shop, pet adoption forms, animals at home, cage birds]
      says: ["A new foster called {name} arrived {when}.", "The rescue dropped off {name} {when}."]
      shows: ["My lodger is {thing}.", "Meet {thing}."]
      facts:
        case number: {values: "@###", says: ["The rescue's case number is {value}.", "On the paperwork it's case {value}."], asks: "The rescue needs the case number of {it} I fostered. What was it?"}
        hiding place: {values: [laundry basket, shoe rack, bookcase, window seat, sofa cushions, coat pile], says: ["When it's let out it heads straight for the {value}.", "Its favourite spot so far is by the {value}."], asks: "The new owners are asking about its habits. Which spot did {it} like best while it was with me?"}
      ends:
        says: ["{name} left for a permanent home {when}.", "I handed {name} over to the new family {when}."]
        asks: ["Which foster stayed with me longer, {first} or {second}?", "Who was here for more days: {first} or {second}?"]
        chats:
          - saying goodbye to a foster | The place is very quiet. How do foster carers cope with the goodbyes? | Is it all right to ask the adopters for news?
          - cleaning between fosters | I should get ready for the next. How do I disinfect a room safely between animals? | What's worth replacing and not just washing?
          - notes for an adopter | I want the move to go well. What should I tell an animal's new owners? | How long a break should I take between fosters?
      ask:
        when: ["The rescue is checking its records. When did {it} come to stay with me?"]
        event: taking in {it}
      chats:
        - the first days with a foster animal | I said yes before I could think. How do I help a frightened animal settle in? | How do I take a picture that will get it adopted?
        - making a home safe for animals | I keep spotting hazards. What household things are most dangerous to small pets? | What are the signs of stress I should watch for?
        - winning an animal's trust | We are at the staring stage. How do I get a shy animal used to being handled? | What should an adoption profile say?
