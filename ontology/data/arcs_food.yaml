grocery budget:
  area: money
  weeks: 12
  suits: [budget, cooking]
  during: "{me} is trying to cut the food bill, by comparing shops and wasting less."
  occasions:
    big shops:
      names: [Freshway, Corner Basket, ValueMart, Greenfields, "{a_surname} Foods", Daily Market]
      called: "{name}"
      picture: {kind: till_receipt, topic: groceries, called: "my receipt from {it}"}
      says: ["I did the big shop somewhere different {when}.", "I tried another supermarket {when}."]
      shows: ["Here's the receipt.", "This is the whole haul.", "I've flattened it out for you."]
      pick: {sort: price, says: ["My one impulse buy was the {item}.", "The only thing not on my list was the {item}."], asks: ["How much did my impulse buy at {it} set me back? I'm keeping a list of shame.", "I'm tracking unplanned spending. What did the thing that wasn't on my list cost at {it}?"]}
      links:
        the supermarket that {neighbour} swears by: "{neighbour} won't buy his food anywhere but {name}."
        the supermarket with the endless queue: I stood for half an hour at the only open till in {name}.
      ask:
        details: {price: ["I'm making a price list. What did I spend on the {item} at {it}?", "I think prices have gone up. What did the {item} come to at {it}?"]}
        total: ["Over the supermarket receipts I showed you, how much did I spend on the {item}?", "What did my impulse buys add up to, over all the big shops I told you about?"]
        count: ["I might start buying it in bulk. How many of my big supermarket shops included the {item}?"]
        when: ["I'm claiming missed loyalty points. Which day did I do the big shop at {it}?"]
      chats:
        - spending less on food | My food bill has crept up and I can't see why. Where do most people overspend on groceries? | Which own-brand things are as good as the originals?
        - planning a week's meals | I never know what to cook by Thursday. How do I plan meals without it taking all evening? | What is worth buying in bulk?
        - supermarket tricks | I always come out with extras. How do supermarkets get us to spend more? | Are loyalty schemes worth the bother?
        - cheap meals that aren't dreary | I can't face another plain baked potato. What are some cheap dinners that feel generous? | Is frozen produce as good as fresh?
      recap: whether shopping around pays | It's a lot of trekking about. Is it worth using several shops to save a little? | How do I set a realistic weekly food budget?

learning to cook:
  area: food
  weeks: 20
  avoids: [cooking, restaurant, barbecue, gumbo, curry, grilling]
  during: "{me} is learning to cook properly, by making something ambitious for a guest every few weeks."
  occasions:
    dinners:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}"]
      named_for: company
      called: the night I cooked for {name}
      photos: [Italian dinners, Indian meals, French bistros, Central European cooking, restaurant bills, recipe box orders]
      says: ["I cooked for {name} {when}.", "{name} came to dinner {when} and was my guinea pig."]
      shows: ["I made {thing}.", "My attempt was {thing}.", "On the menu was {thing}."]
      facts:
        cookbook page: {values: "1##", says: ["The recipe is on page {value} of my big cookbook.", "I followed page {value} of the big cookbook."], asks: ["I want to make {it} again. What page of my cookbook was it on?"]}
        cost of ingredients: {values: money 14-48, says: ["The ingredients came to {value}.", "I spent {value} on ingredients."], asks: ["I'm thinking of making it for a crowd. What did the ingredients for {it} cost me?"]}
      links:
        the night the smoke alarm went off: "{name} still teases me about having to wave a towel at the ceiling."
        the night we ate at nearly midnight: Poor {name} had been waiting four hours by the time I served up.
      ask:
        which: ["I don't want to serve the same thing twice. What did I make on {it}?"]
        when: ["I note in my cookbook when I first tried each recipe. When did I make {it}?"]
        total: How much have I spent on ingredients for all my practice dinners?
        event: making {it}
      chats:
        - timing a meal | Everything was ready at a different moment. How do cooks get it all to the table together? | How do I make home cooking look better on the plate?
        - seasoning with confidence | It was fine, but a bit bland. How do I learn to season by taste? | What's the best way to reheat leftovers?
        - knife skills | The chopping takes me an age. How do I get faster with a knife, safely? | How do I know when I can stray from a recipe?
      recap: staying calm as a host | I've had my share of disasters. How do I enjoy my own dinner parties? | Which techniques should a beginner learn next?

lunch club:
  area: food
  weeks: 24
  suits: [street food, dim sum, ramen, brunch, noodle soups, curry, coffee]
  during: "{me} and a few friends try a different restaurant every few weeks, and keep scores."
  occasions:
    outings:
      names: [Lotus House, Bamboo Garden, Red Lantern, Little Saigon, Jade Kitchen, Golden Bowl]
      called: "{name}"
      picture: {kind: menu, topic: asian, called: "the menu at {it}"}
      says: ["Our lunch club met {when}.", "We tried a new place with the lunch club {when}."]
      shows: ["Here's the menu.", "This was the choice.", "I sneaked a picture of this."]
      facts:
        score: {values: number 52-96, says: ["We gave it {value} out of a hundred.", "It scored {value} on our hundred-point scale."], asks: "I'm drawing up the league table. What score did we give {it}?"}
      pick: {sort: price, says: ["My contribution to the table was the {item}.", "I paid for the {item}."], asks: ["We're evening out the lunch club's spending. How much was the dish I paid for at {it}?", "What did my dish for the table cost at {it}? The others want to chip in."]}
      links:
        the place where {friend} sent her food back: We still wince at the scene that {friend} made over a cold plate at {name}.
        the place with the wobbly table: We spent the whole meal at {name} with a folded napkin under one leg.
      ask:
        details: {price: ["I'm writing up our reviews. What did {it} charge for the {item}?", "I'm taking {sister} there and she's on a budget. How much was the {item} at {it}?"]}
        total: What have I paid altogether for my own contributions at the lunch club?
        count: ["We'd like to rank one dish across town. How many of the lunch club's restaurants had the {item}?"]
        when: ["Our score sheet is missing a date. When did the lunch club go to {it}?"]
        event: lunch at {it}
      chats:
        - ordering for a table | We share everything, in theory. How do I order a balanced meal for a group? | How can I tell what a restaurant does best?
        - describing food | My notes just say nice. How do I describe a meal more precisely? | What should I try if I want to be more adventurous?
        - eating out with dietary needs | One of us has gone vegetarian. How do we choose places that suit everyone? | Which dishes tend to hide fish sauce or nuts?
        - building up to spicy food | I was the only one in tears. Can you train yourself to handle chilli? | What actually cools your mouth down?
      recap: running a friendly club | It has become a fixture. How do we keep a casual club from fizzling out? | What would be a fun way to mark the end of our year?

baking for the office:
  area: food
  needs: employer
  weeks: 22
  suits: [baking, pie, jam making]
  during: "{me} has become the person who bakes for occasions at work."
  occasions:
    bakes:
      names: [the leaving do, the charity morning, the team birthday, the retirement tea, the welcome lunch, the end-of-quarter party, the long meeting]
      called: "{name}"
      photos: [home baking, birthday cakes, patisserie]
      repeats: true
      says: ["I baked for {name} {when}.", "My offering went in for {name} {when}.", "It was {name} at work {when}, so I baked."]
      shows: ["I took in {thing}.", "I went with {thing}.", "This time it was {thing}."]
      links:
        the do where I dropped the tin on the stairs: Half of what I made for {name} ended up on the office stairs.
        the do where {workmate} had thirds: "{workmate} went back three times at {name}, and thinks nobody saw."
      ask:
        which: ["Someone at work wants the recipe. What was it that I baked for {it}?"]
        count: I worry I'm repeating myself. How many times have I made {it} for work?
        same: ["{workmate} says I only have one recipe. Did I bake the same thing for {first} as for {second}?"]
        different: How many different things have I baked for work?
      chats:
        - carrying baking to work | The journey is the hard part. How do I transport baking without wrecking it? | How do I get a more even finish?
        - baking the night before | I can't be up at dawn. What keeps best when baked a day ahead? | How should I store it overnight?
        - allergies at work | I'd hate to make someone ill. How should I label home baking for colleagues? | What's a reliable substitute for eggs?
        - an unreliable oven | One side always browns first. How do I work round an uneven oven? | Does weighing ingredients matter that much?
        - scaling a recipe up | There are more mouths every time. What goes wrong when you double a recipe? | How do I cut neat, equal portions?
      recap: when a favour becomes a duty | People have started placing orders. How do I step back from being the office baker? | Is it fair to ask for money towards ingredients?

big birthday:
  area: friends
  weeks: 12
  during: "{me} is secretly organising a dinner for their oldest friend {friend}'s birthday."
  occasions:
    shopping rounds:
      weeks: [4, 11]
      names: [Team Surprise, Cake Squad, Secret Party, The Plotters, Operation Candles]
      called: the {name} chat
      picture: {kind: group_chat, topic: party, people: ["{sister}", "{workmate}"]}
      says: ["One of the groups helping with {friend}'s party reported back {when}.", "Another set of {friend}'s friends went shopping for the party {when}."]
      shows: ["This is their thread.", "My phone hasn't stopped.", "Here's what they said."]
      pick: {sort: who, says: ["I've paid them back for everything but the {item}.", "I ran out of cash before I could refund the {item}."], asks: ["I never finished paying everyone back for {friend}'s party. Who in {it} is still out of pocket?", "There's one person in {it} whom I still haven't refunded. Who is it?"]}
      ask:
        details:
          who: ["I'm writing thank-yous. Who got the {item} in {it}?"]
          price: ["I'm paying everyone back. How much was spent on the {item} in {it}?"]
        total: Between all the groups, how much was spent on the {item} for {friend}'s party?
        count: ["I think we doubled up for {friend}'s party. How many of the groups bought the {item}?"]
      chats:
        - coordinating helpers | There are too many cooks already. How do I coordinate several groups of helpers? | How do I keep track of who is owed what?
        - keeping a surprise | She's getting suspicious. How do I keep a party secret from someone who knows me well? | What do I do when people double up on things?
        - decorating a room quickly | We'll have an hour to set up. What decorations make the most difference for the least work? | How do I turn down a contribution kindly?
        - giving a toast | I'll have to say something. How do I give a short, warm birthday toast? | What can be done with party leftovers?
  changes:
    tables:
      weeks: [3, 12]
      picture: {kind: seating_plan, topic: dinner, title: "{friend}'s dinner", people: ["{friend}", "{sister}", "{workmate}"], called: "the seating plan for {friend}'s dinner"}
      of: opposite
      first: I've worked out who sits where at {friend}'s dinner.
      says: ["I've shuffled the seats for {friend}'s dinner.", "The seating for {friend}'s dinner has changed.", "I sent the restaurant a new plan for {friend}'s dinner."]
      declined: The restaurant suggested its own seating for {friend}'s dinner, and I said we'd keep mine.
      shows: ["Here's the plan.", "It's drawn out here.", "This is the layout.", "Cast an eye over it."]
      now: ["{item} got on well with the person across the table at {friend}'s dinner and wants their name. Who did I finally put there?", "I'm captioning the photos of {friend}'s dinner. Who ended up opposite {item}?"]
      chats:
        - mixing friends who've never met | They come from every part of her life. How do I seat strangers so that they talk? | Should couples be split up?
        - looking after shy guests | A few will know nobody. How do I make a shy guest comfortable at a dinner? | Where should the guest of honour sit?
        - splitting a large bill | I dread the end of the meal. What's the smoothest way to handle the bill for a big group? | Are place cards too formal?
        - working with a restaurant | They've been patient so far. What should I confirm with a restaurant before a big booking? | How do I handle someone who turns up unannounced?

food hall:
  area: food
  weeks: 22
  suits: [street food, brunch, noodle soups, curry, cooking]
  during: "{me} meets someone for lunch at a big food hall every few weeks, and is working through its stalls."
  occasions:
    lunches:
      names: ["{sister}", "{brother}", "{friend}", "{neighbour}", "{workmate}", "{cousin}"]
      named_for: company
      called: my lunch with {name}
      photos: [dish, dessert]
      repeats: true
      says: ["I met {name} at the food hall {when}.", "{name} and I had lunch at the food hall {when}.", "It was the food hall with {name} {when}."]
      shows: ["I went for {thing}.", "I queued for {thing}.", "Mine was {thing}."]
      facts:
        price: {values: money 7-22, says: ["Mine cost {value}.", "I paid {value} for mine.", "My share was {value}."]}
      links:
        the food hall lunch when we couldn't get a table: "{name} and I ended up eating off a window ledge, the place was so packed."
        the food hall lunch when I heard the big news: I'm still taking in what {name} told me over lunch, though I'm sworn to secrecy.
      ask:
        which: ["I'd like to order it again. What did I have at {it}?", "What was it that I ate at {it}? I want to look for a recipe."]
        count: ["I'm told that I always order the same. How many times have I had {it} at the food hall?"]
        total: ["It might be cheaper to learn to make it. How much have I spent on {it} at the food hall?", "What has my weakness for {it} cost me at the food hall, all told?"]
        same: ["I have a feeling that I've been repeating myself at the food hall. Was my order at {first} the same as at {second}?"]
        different: I set out to try everything. How many different things have I eaten at the food hall so far?
      chats:
        - choosing a food stall | There must be forty counters. How do I pick a good stall at a glance? | Is a long queue really a good sign?
        - making a takeaway favourite at home | I keep thinking about that lunch. How do I work out a dish's recipe from eating it? | Why does it never taste the same at home?
        - talking over noise | We had to shout. How do I keep up a conversation in a loud room? | What's a good way to end a lunch that is running on?
        - a lighter lunch out | I was useless all afternoon. What should I order if I have to think afterwards? | Does eating slowly really make a difference?
        - photographing food | My pictures make everything look beige. How do I take a quick, decent picture of a meal? | Is it rude to make people wait while I do?
      recap: keeping up regular lunches | These lunches are how I see people now. How do I keep a habit like this from lapsing? | Should I ever invite two people at once?
