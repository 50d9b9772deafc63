# Chats with no picture and no fact. None may start, end or change anything that another arc tells of.
around the home:
  chats:
    - a blocked sink | The bathroom basin is draining slower every day. How do I clear it without harsh chemicals? | How do I stop it happening again?
    - a red wine stain | A glass went over on a pale tablecloth last night. What gets red wine out once it has dried? | Is hot or cold water safer for stains in general?
    - limescale | The kettle has grown a crust. What's the easiest way to descale it? | Will the same thing work on a shower head?
    - a cleaning routine | I clean in a panic before visitors and never otherwise. What's a light routine that keeps a home decent? | Which jobs can be done far less often than people think?
    - a squeaky door | One door announces me to the whole building. How do I silence a squeaky hinge? | What basic tools should every home have?
    - musty towels | My towels smell damp even straight from the wash. What's causing it? | How do I clean a washing machine?
    - fruit flies | A cloud of tiny flies has moved into the kitchen. How do I get rid of them? | Where do they come from in the first place?
    - a burnt pan | I forgot the rice and the pan is black. Can a badly burnt saucepan be saved? | What's a foolproof way to cook rice?
    - folding fitted sheets | My linen cupboard is a heap of lumps. Is there really a way to fold a fitted sheet? | How often should bedding be washed?
    - moths in the wardrobe | I've found little holes in a good jumper. How do I deal with clothes moths? | Can a small hole in knitwear be mended invisibly?
    - paperwork piles | There's a drawer I'm afraid to open. Which household papers can I throw away? | What's the simplest filing system that works?
    - a tripping fuse | The power cut out when I had the kettle and toaster on together. Is that something to worry about? | How do I find out which sockets share a circuit?
    - streaky windows | I cleaned the windows and they look worse. How do I get glass clean without streaks? | Does the weather make a difference?
    - preparing for a power cut | The lights flickered and I realised I don't own a torch. What should I keep at home for a power cut? | How long does food last in a fridge that's off?
    - recycling rules | I stand over the bins holding a yoghurt pot. Which things do people wrongly put in the recycling? | What should I do with old batteries and cables?
    - always losing my keys | I was late again because of my keys. How do I stop mislaying everyday things? | Are those little trackers any good?
    - hanging pictures | I have frames that have leaned against a wall for a year. How high should pictures be hung? | How do I get several to line up?
    - sharpening knives | My knives squash tomatoes. What's the easiest way to sharpen them at home? | Does the dishwasher really ruin them?
    - smoke alarms | Something chirped all night and I couldn't find it. How often should smoke alarms be tested and replaced? | Where should they be fitted?
    - ironing less | I've started choosing clothes by whether they crease. How can I get away with less ironing? | Is a steamer any better?
in the kitchen:
  chats:
    - a quick dinner | I'm home late with eggs, an onion and not much else. What can I make in a quarter of an hour? | What should I always keep in the cupboard for nights like this?
    - better breakfasts | I'm starving by mid-morning. What breakfast will keep me going? | Is there one I can make the night before?
    - too much salt | I've oversalted a big pot of soup. Is there any way to rescue it? | Does the potato trick work?
    - packed lunches | I'm bored of my own sandwiches. What are some lunches that travel well? | How do I keep salad from going limp?
    - eating more vegetables | I realised that yesterday's only vegetable was ketchup. How do I eat more of them without much effort? | What's the best way to roast them?
    - better tea and coffee at home | It never tastes as good as when someone else makes it. What matters most in making a good hot drink? | Does the water make a difference?
    - stale bread | I never finish a loaf in time. What can I do with stale bread? | Is it better kept in the fridge or the freezer?
    - old spices | Some of my spice jars are older than my phone. Do spices go off? | Which few are worth buying fresh?
    - cooking dried beans | I bought a bag of dried beans in a virtuous mood. Do they really need soaking? | How do I make them taste of something?
    - a sweet tooth | I can't get through the afternoon without something sugary. How do I cut down without misery? | Is fruit really any better?
    - onions and tears | I weep over every onion. Is there anything that truly helps? | Why do recipes lie about how long onions take to brown?
    - a simple dressing | Bottled dressings all taste the same to me. What's a basic one I can learn by heart? | How long will it keep in a jar?
    - food poisoning worries | I left last night's dinner out on the side. How do I know if it's safe to eat? | How many times can something be reheated?
    - drinking more water | I get to the evening and find I've had nothing but tea. How much water do I really need? | Do hot drinks count?
phones and computers:
  chats:
    - passwords | I use the same password for nearly everything, and I know it's bad. How do I start putting that right? | Are password managers safe?
    - a suspicious text | I've had a message about a parcel I don't remember ordering. How can I tell if it's a scam? | What should I do if I've already tapped the link?
    - a full phone | My phone says its storage is full again. What can I delete without regret? | How do I make sure my pictures are backed up first?
    - too much scrolling | I picked up my phone to check the time and lost an hour. How do I cut down on scrolling? | Do app time limits work for anyone?
    - an overflowing inbox | I have thousands of unread emails. Is there a quick way to start afresh? | How do I keep it from building up again?
    - weak wifi | The signal dies in one room. How do I improve wifi at home without buying much? | Where's the best place for a router?
    - battery life | My phone is dead by teatime. What really drains a battery? | Is it bad to charge it overnight?
    - a slow laptop | My laptop takes an age to wake up. What can I try before replacing it? | How do I wipe a computer safely when the time comes?
    - spreadsheet basics | I've been adding up columns with a calculator. Which few spreadsheet formulas are worth learning? | How do I keep the top row in view?
    - spotting false stories | Someone forwarded me a story that seems too neat. How do I check whether it's true? | How do I tell them without causing a row?
    - nuisance calls | I get several silent calls a week. How do I cut down on nuisance calls? | Is it better to answer or ignore them?
    - video calls | I look like a ghost on video calls. How do I set up the light and camera better? | Why are they so much more tiring than meeting?
    - a wet phone | My phone took a brief dip in the sink. What should I do straight away? | Is the rice thing a myth?
    - forgotten subscriptions | I found I've been paying for an app I never open. How do I track down all my subscriptions? | How do I avoid being caught by free trials?
getting on with people:
  chats:
    - saying no | I've agreed to something again that I don't want to do. How do I say no without a long excuse? | Can I still back out gracefully?
    - remembering names | I was introduced to someone and lost the name at once. How do I get better at names? | What do I say when it's too late to ask?
    - a proper apology | I was short with {sister} on the phone and feel bad. What makes an apology sound sincere? | Is a message enough, or should I ring?
    - writing a condolence | An acquaintance has lost her father. What do I write in a sympathy card? | What practical help is really welcome?
    - small talk | I have a gathering coming up where I'll know nobody. How do I get past talking about the weather? | How do I leave a conversation politely?
    - listening better | {friend} told me I always jump in with solutions. How do I become a better listener? | What can I say in place of advice?
    - a friend who cancels | Someone has cancelled on me three times running. Should I say something? | How do I tell being busy from losing interest?
    - politics at the table | {brother} and I can't discuss the news without heat. How do we disagree without falling out? | How do I change the subject gracefully?
    - getting back in touch | I've let an old friendship lapse for years. How do I write after so long? | Should I explain the silence?
    - accepting compliments | I argue with anyone who says something nice to me. How do I take a compliment? | How do I give one that doesn't sound hollow?
    - noise through the wall | Somebody nearby has taken up late-night television. How do I raise noise without starting a feud? | Is a note or a knock better?
    - an unwanted present | I've been given something I'll never use. Is it wrong to pass a gift on? | What do I say if they ask about it?
    - having a guest to stay | Someone may need my sofa for a night or two. What makes a guest feel welcome? | How do I hint that it's time to go?
    - asking for help | I'd sooner struggle than ask anyone for anything. Why is asking for help so hard? | How do I make a request easy to refuse?
    - making new friends | Most of my friends date from long ago. How do adults make new ones? | How do I turn an acquaintance into a friend?
    - remembering birthdays | I missed another birthday this week. What's a reliable way to remember them? | What do I write in a late card?
body and mind:
  chats:
    - putting things off | There's a ten-minute job that I've avoided for a month. Why do I do this? | What's a good trick for just starting?
    - a stiff back | I stand up like a rusty deckchair. Which stretches help a stiff lower back? | How often should I get up and move?
    - a cold coming on | My throat is scratchy and I feel it coming. What really helps with a cold? | When should I stay away from other people?
    - the afternoon slump | I could sleep on the floor after lunch. What causes the afternoon dip? | Does a short walk do more than caffeine?
    - trying meditation | I tried to meditate and made a shopping list. Am I doing it wrong? | How short a session is still worthwhile?
    - tired eyes | My eyes ache by the evening. How do I reduce eye strain? | How often should eyes be tested?
    - the news getting me down | I feel worse every time I read the headlines. How do I stay informed without the dread? | Is it irresponsible to take a break from it?
    - keeping a journal | I own several notebooks with three pages used. How do I keep a diary going? | What do I write on a dull day?
    - headaches | I've had a few dull headaches lately. What are the common everyday causes? | What would be a reason to see a doctor?
    - always running late | I'm ten minutes late for everything. How do punctual people do it? | Why do I always underestimate journeys?
    - making small decisions | I spent twenty minutes choosing a toothbrush. How do I stop overthinking small choices? | Is tossing a coin as silly as it sounds?
    - a first-aid kit | I cut my finger and found only an empty plaster box. What should a home first-aid kit hold? | Which first-aid skills should everyone know?
    - replaying conversations | I keep going over something silly that I said. How do I stop ruminating? | Do other people notice these things as much as I think?
    - dry hands | My hands are like sandpaper. What works for very dry skin? | Is an expensive cream any better?
    - a restless weekend | I get to Sunday night feeling I've wasted it. How do I make a weekend feel longer? | How much of it should I plan?
    - hiccups | I've had hiccups for half an hour. Which cures have any science behind them? | Why do we get them at all?
    - walking more | I hardly move on some days. How do I fit more walking into ordinary life? | Is ten thousand steps a real target?
money and errands:
  chats:
    - returning a faulty purchase | Something I bought has broken within weeks. How do I ask for a refund firmly? | Does it matter that I threw away the box?
    - understanding interest | I nod when people mention compound interest. Can you explain it simply? | How does inflation fit in?
    - impulse buying | Parcels arrive that I barely remember ordering. How do I curb impulse buying? | Does a waiting rule help?
    - extended warranties | I was pressed to buy an extended warranty. Are they ever worth it? | How do I refuse a hard sell?
    - making a will | I keep meaning to make a will. What do I need to think about first? | What happens to online accounts when someone dies?
    - tipping | I never know what to leave. How should I think about tipping? | What do I do when the service was poor?
    - a lost wallet plan | I thought I'd lost my wallet and went cold. What should I do first if it really happens? | What's best not carried in it?
    - clothes that last | My cheap shirts lose their shape in months. How do I recognise well-made clothes? | How should I wash them to make them last?
    - reading reviews | Everything online has five stars. How do I spot fake reviews? | Are the middling ones more useful?
    - a missing parcel | The tracking says delivered, and it isn't here. Whom do I chase, the shop or the courier? | What should I put in the message?
    - shoes that pinch | My new shoes are rubbing. Can they be stretched at home? | How do I look after leather?
    - pensions | I've never really read my pension statement. What should I look for in it? | Which questions are worth paying an adviser for?
idle curiosity:
  chats:
    - why time speeds up | This year seems to be going faster than the last. Why does time speed up as we age? | Can anything slow the feeling down?
    - how tides work | I realised I can't explain the tides. Why are there two a day? | Why are some higher than others?
    - tunes stuck in my head | I've had one jingle in my head for days. Why do tunes get stuck? | How do I dislodge one?
    - how forecasts work | The forecast said a forty per cent chance of rain. What does that really mean? | How far ahead can forecasts be trusted?
    - why we dream | I had the strangest dream about my old school. What do scientists think dreams are for? | Why do they fade so fast?
    - how planes stay up | I watched a plane go over and felt it shouldn't work. What keeps it in the air? | Is turbulence ever dangerous?
    - leap years | Somebody asked me why we have leap years and I waffled. What's the short explanation? | Why are the months such uneven lengths?
    - smell and memory | A whiff of floor polish took me straight back to childhood. Why are smells so evocative? | How reliable are early memories?
    - mental arithmetic | I reach for my phone to work out any percentage. Are there tricks for doing them in my head? | How do I get better at estimating?
    - where words come from | I've started wondering about odd spellings. Why is English spelling such a mess? | Has anyone tried to reform it?
    - getting into classical music | I'd like to listen to something new. Where does a beginner start with orchestral music? | What should I listen for?
    - understanding poems | I read a poem three times and still felt locked out. How should I approach a difficult poem? | Does reading aloud help?
    - how microwaves work | My dinner was scalding at the edge and frozen in the middle. How does a microwave heat food? | Why is metal a problem?
    - neater handwriting | I couldn't read my own note. Can an adult improve their handwriting? | Does the pen matter?
    - telling a story well | My anecdotes trail off. What makes a story work when told aloud? | How do I know what to leave out?
    - looking at art | I walk round galleries reading the labels. How do I look at a picture properly? | How long should a visit be?
    - yawning | I yawned and set off a whole queue. Why is yawning catching? | Do animals catch it too?
    - reading statistics | A headline says that something doubles my risk. How should I read claims like that? | What's the difference between relative and absolute risk?
    - the history of my town | I walk past the same old buildings in {city} and know nothing about them. How do I start finding out a place's history? | What can street names tell you?
    - finding my way | I'm helpless without my phone's map. Can a sense of direction be learned? | How did people navigate before compasses?
pastimes:
  chats:
    - making time for an interest | Weeks go by with no room for {interest}. How do I protect time for something I enjoy? | Is it better to schedule it or wait for the mood?
    - meeting fellow enthusiasts | Nobody close to me cares much about {interest}. How do I find people who do? | Are online groups worth joining?
    - a stale hobby | I've lost a bit of my spark for {other_interest}. How do I freshen up an old interest? | Is it all right to let it rest for a while?
    - explaining what I love | Someone asked what I see in {interest}, and I mumbled. How do I explain an enthusiasm without boring people? | What would be a good first taste for a beginner?
    - spending on a hobby | It's easy to spend money on {other_interest}. How do I decide what's worth it? | How do I avoid buying things as a substitute for doing them?
    - going deeper | I'd like to know more about the history of {interest}. How do I find good books on a niche subject? | How do I take notes that I'll use?
    - whether hobbies need goals | People keep asking where I'm going with {other_interest}. Does a pastime need a goal? | How do I keep it from feeling like work?
at work:
  needs: job
  chats:
    - describing my job | People glaze over when I say I'm a {job}. How do I describe my work in an interesting way? | What's a good question to ask about theirs?
    - switching off after work | I'm still thinking about work while I brush my teeth. How do I leave it behind in the evening? | Would an end-of-day ritual help?
    - a tactful email | I've written a reply that's accurate and far too sharp. How do I make a firm message sound friendly? | When is it better to ring?
    - owning a mistake | I made a small blunder at work and nobody has noticed yet. How do I own up well? | How do I stop dwelling on it?
    - constant interruptions | I can't get ten minutes in a row. How do I deal with interruptions without being rude? | How do I pick up the thread afterwards?
    - showing someone the ropes | I've been asked to let a beginner shadow me. How do I teach something I do without thinking? | How do I correct them kindly?
    - feeling like a fraud | Some days I feel I'm only pretending to be a {job}. Is that common? | What helps with it?
    - a difficult person at work | I had to deal with someone very rude today. How do I stay calm when someone is shouting? | How do I shake it off afterwards?
    - too many priorities | Everything on my list is marked urgent. How do I choose what to do first? | How do I tell someone that their thing must wait?
    - Sunday dread | My mood sinks the evening before the working week. What can I do about it? | How do I make the first morning easier?
    - taking proper breaks | I ate lunch standing up again. What makes a break really restful? | How short can one be and still help?
    - keeping up in my field | I feel behind on what's new for a {job}. How do I keep up without it eating my evenings? | Is a mentor worth seeking at my stage?
retirement:
  needs: retired
  chats:
    - shape to the week | Without work the days run together. How do I give a week some shape? | How much routine is too much?
    - passing on what I know | It seems a waste to let a working life's knowledge go. How could I pass some of it on? | How do I offer without lecturing?
    - keeping my balance | I'm less steady on a stool than I was. Which exercises help with balance? | How do I make a home safer against falls?
    - writing memories down | I've been told I should write some of my life down. Where does one begin? | How honest should one be about other people?
    - being assumed to be free | Everyone thinks I have nothing to do. How do I guard my time in retirement? | How do I refuse family without hurting them?
    - keeping the mind sharp | I lost a word for a whole afternoon. What really keeps the mind in trim? | What is ordinary forgetfulness, and what isn't?
studies:
  needs: student
  chats:
    - reading faster | The reading list is impossible. How do I get through academic papers faster? | How do I decide what to skip?
    - starting an essay | I've been staring at a title for two days. How do I get a first draft down? | How do I know when I've read enough?
    - emailing a lecturer | I need to ask for more time. How do I word that to a lecturer? | How much should I explain?
    - group work | One of our group has vanished. How do we handle someone who isn't contributing? | When should we tell the tutor?
    - studying at home | My bed is a metre from my desk. How do I concentrate where I live? | Does music help or hurt?
living together:
  needs: partner
  chats:
    - sharing chores | {partner} and I each think we do more. How do couples divide housework fairly? | How do we count the planning and remembering?
    - an evening together | {partner} and I have fallen into sofa and screens. What are some easy ideas for an evening together? | How do we make it a habit?
    - talking about money | {partner} is a saver and I'm less so. How do we talk about money calmly? | Do joint accounts help?
    - supporting a stressed partner | {partner} is having a hard week. How do I help without fussing? | How do I ask what's needed?
    - the same old argument | {partner} and I have one quarrel that we keep repeating. How do couples break a loop like that? | Is it all right to go to bed annoyed?
living alone:
  needs: no partner
  chats:
    - cooking for one | Every recipe serves four. How do I cook for one without eating the same thing all week? | What's worth freezing in single portions?
    - quiet evenings | I like living alone, except on some evenings. What helps when the place feels too quiet? | How do I tell solitude from loneliness?
    - being ill on my own | It struck me that nobody would know if I were laid up. How should someone who lives alone prepare for being ill? | Who should have a spare key?
    - questions about being single | Relatives keep asking whether I've met anyone. What's a good-humoured way to close that subject? | How do I enjoy events where everyone's in pairs?
renting:
  needs: renter
  chats:
    - chasing a landlord | A dripping tap has been reported twice. How do I get a landlord to do a small repair? | What should I keep in writing?
    - decorating a rental | I'm not allowed to drill or paint. How do I make a rented place feel like mine? | Do removable hooks really come off cleanly?
    - renting or buying | People keep telling me that rent is money down the drain. Is that true? | What costs of owning do they forget?
driving:
  needs: car
  chats:
    - parallel parking | I drove round the block to avoid a tight space. What's a reliable method for parallel parking? | How do I stay calm with someone waiting behind?
    - using less fuel | Filling up made me wince. Which driving habits save the most fuel? | How much does tyre pressure matter?
    - driving at night | Headlights dazzle me more than they used to. How do I make night driving easier? | How do I stop the windscreen misting?
life with a dog:
  needs: dog
  chats:
    - a dog and loud noises | {pet} shook all through last night's thunder. How do I comfort a frightened dog? | Can a dog be taught not to mind bangs?
    - dog hair | I found {pet}'s hair in the butter. How do I keep on top of shedding? | How often should a dog be bathed?
    - what dogs can't eat | {pet} snatched something off the floor while I was cooking. Which foods are dangerous to dogs? | What signs would mean ringing the vet?
life with a cat:
  needs: cat
  chats:
    - a cat at dawn | {pet} has decided that the day starts before sunrise. How do I stop a cat waking me? | Would a timed feeder help?
    - scratched furniture | {pet} prefers the sofa to the scratching post. How do I redirect a cat's clawing? | Should I trim the claws?
    - what a cat is saying | {pet} blinks at me slowly from across the room. What does that mean? | Why do cats knead?
cold weather:
  needs: cold winters
  seasons: winter
  chats:
    - condensation | The windows are streaming every morning. How do I cut down condensation? | Is it better to air the room or keep the heat in?
    - dark afternoons | The short days are getting to me. What helps with low mood in winter? | Do daylight lamps work?
    - drying clothes indoors | Nothing dries at this time of year. What's the best way to dry washing inside? | Is a dehumidifier worth it?
    - cold feet | My feet haven't been warm for weeks. How should I layer up for the cold? | Is wool really better?
    - icy pavements | I nearly went over on the ice this morning. How do I walk safely when it's slippery? | What's the safest way to fall?
hot weather:
  seasons: summer
  chats:
    - keeping rooms cool | It's stifling indoors. How do I keep a home cool in a heatwave? | Should the windows be open or shut by day?
    - insect bites | I've been bitten all round the ankles. What stops bites itching? | Why do some people get bitten more?
    - meals for hot days | I can't face turning on the cooker. What can I make without heat? | How do I keep food safe on a picnic?
    - sun cream | I caught the sun just running errands. How much sun cream should I really use? | Does last year's bottle still work?
changing seasons:
  seasons: [spring, autumn]
  chats:
    - dressing for changeable weather | I'm too hot by noon and cold by evening. How do I dress for in-between weather? | How should I store clothes that are out of season?
    - sneezing fits | I've been sneezing for a week and don't feel ill. How do I tell an allergy from a cold? | What cuts down dust and pollen indoors?
    - a seasonal deep clean | The change of season makes me want to scrub everything. Where should a deep clean start? | Which places does everyone forget?
