# What happens, lasts, changes and is bought. An event must be something one can do on any day, more than once.
events:
  sketch: {did: "sketched {entity}", do: "sketch {entity}", topics: [drawing more often, getting proportions right, keeping a sketchbook]}
  poem: {did: "wrote a poem about {entity}", do: "write a poem about {entity}", topics: [writing short poems, getting past a blank page]}
  documentary: {applies_to: &notable [landmark, animal, plant, food, vehicle, instrument, artwork, mineral], did: "watched a documentary about {entity}", do: "watch a documentary about {entity}", topics: [finding good documentaries, quiet evenings at home]}
  podcast: {applies_to: *notable, did: "listened to a podcast about {entity}", do: "listen to a podcast about {entity}", topics: [making use of my commute, remembering what I hear]}
  blog: {did: "blogged about {entity}", do: "blog about {entity}", topics: [keeping a blog going, writing for strangers]}
  lecture: {applies_to: *notable, did: "went to a lecture on {entity}", do: "go to a lecture on {entity}", topics: [learning as an adult, taking useful notes]}
  homework: {applies_to: *notable, did: "helped my nephew with homework on {entity}", do: "help my nephew with homework on {entity}", topics: [helping a child with homework, explaining things simply]}
  watercolour: {did: "painted a watercolour of {entity}", do: "paint a watercolour of {entity}", topics: [getting better at watercolour, mixing colours]}
  story: {applies_to: *notable, did: "told a bedtime story about {entity}", do: "tell a bedtime story about {entity}", topics: [making up stories for children, calmer bedtimes]}
  retouch: {did: "retouched an old snapshot of {entity}", do: "retouch an old snapshot of {entity}", topics: [restoring old snapshots, learning to edit images]}
  library: {applies_to: *notable, did: "asked a librarian about {entity}", do: "ask a librarian about {entity}", topics: [getting more out of the library, researching a subject properly]}
  argument: {did: "argued with my brother about {entity}", do: "argue with my brother about {entity}", topics: [disagreeing without falling out, checking facts before I speak]}
  collage: {did: "made a collage of {entity}", do: "make a collage of {entity}", topics: [crafts with scrap paper, finding time to be creative]}
  encyclopedia: {applies_to: *notable, did: "edited a wiki page on {entity}", do: "edit a wiki page on {entity}", topics: [contributing to a wiki, judging sources]}
  virtual tour: {applies_to: [landmark], did: "took a virtual tour of {entity}", do: "take a virtual tour of {entity}", topics: [travelling from the sofa, deciding where to go next]}
  fares: {applies_to: [landmark], did: "looked up fares to {entity}", do: "look up fares to {entity}", topics: [travelling on a budget, when to book a trip]}
  webcam: {applies_to: [animal], did: "watched {entity} on a live webcam", do: "watch {entity} on a live webcam", topics: [taking better breaks, feeling closer to nature]}
  donation: {applies_to: [animal], did: "donated to a charity for {entity}", do: "donate to a charity for {entity}", topics: [giving to good causes, choosing a charity]}
  watering: {applies_to: [plant], did: "watered {entity} for a neighbour", do: "water {entity} for a neighbour", topics: [minding a neighbour's garden, saving water]}
  cooking: {applies_to: [dish, dessert, bread], did: "made {entity} from scratch", do: "make {entity} from scratch", topics: [cooking more at home, planning meals]}
  serving: {applies_to: [food], did: "served {entity} to guests", do: "serve {entity} to guests", topics: [having friends over, being a relaxed host]}
  simulator: {applies_to: [vehicle], did: "tried {entity} in a simulator", do: "try {entity} in a simulator", topics: [getting into simulator games, improving my coordination]}
  cleaning: {applies_to: [object, instrument, tool, appliance, kitchen item, device, accessory, equipment], did: "cleaned {entity}", do: "clean {entity}", topics: [looking after my things, a cleaning routine that sticks]}
  measuring: {applies_to: [furnishing, appliance, equipment], did: "measured {entity}", do: "measure {entity}", topics: [rearranging a room, making the most of a small space]}
  pricing: {applies_to: &goods [object, instrument, tool, appliance, kitchen item, furnishing, device, garment, accessory, equipment, toy], did: "compared prices for {entity}", do: "compare prices for {entity}", topics: [shopping around, resisting impulse buys]}
  review: {applies_to: *goods, did: "read reviews of {entity}", do: "read reviews of {entity}", topics: [telling real reviews from fake ones, buying things that last]}

spans:
  oil painting: {started: "began an oil painting of {entity}", ended: "finished my oil painting of {entity}", label: "my oil painting of {entity}", topics: [painting in oils, setting up a corner to paint in]}
  modelling: {started: "started a computer model of {entity}", ended: "finished my computer model of {entity}", label: "my computer model of {entity}", topics: [learning modelling software, following long tutorials]}
  sale: {applies_to: *goods, started: "put {entity} up for sale", ended: "finally sold {entity}", label: "selling {entity}", topics: [selling things online, writing a good listing]}
  jigsaw: {applies_to: *notable, started: "started a jigsaw of {entity}", ended: "finished the jigsaw of {entity}", label: "my jigsaw of {entity}", topics: [doing big jigsaws, hobbies away from screens]}
  embroidery: {applies_to: *notable, started: "began an embroidery of {entity}", ended: "put the last stitch in my embroidery of {entity}", label: "my embroidery of {entity}", topics: [learning embroidery, sticking with slow projects]}
  mosaic: {applies_to: *notable, started: "laid the first tile of a mosaic of {entity}", ended: "completed my mosaic of {entity}", label: "my mosaic of {entity}", topics: [making mosaics, crafting in a small flat]}
  essay: {applies_to: *notable, started: "began drafting an essay on {entity}", ended: "finished my essay on {entity}", label: "my essay on {entity}", topics: [structuring an essay, editing my own writing]}
  course: {applies_to: *notable, started: "started an online course on {entity}", ended: "completed the online course on {entity}", label: "my online course on {entity}", topics: [studying after work, choosing online courses]}
  linocut: {started: "started carving a linocut of {entity}", ended: "finished carving the linocut of {entity}", label: "my linocut of {entity}", topics: [printmaking at home, working safely with sharp tools]}
  animation: {started: "began a short animation about {entity}", ended: "wrapped up my animation about {entity}", label: "my animation about {entity}", topics: [learning animation, finishing what I start]}
  model kit: {applies_to: [vehicle, bridge, tower, castle, church, temple, lighthouse], started: "started building a scale model of {entity}", ended: "finished my scale model of {entity}", label: "my scale model of {entity}", topics: [building scale models, being patient with fiddly work]}
  clay: {applies_to: [animal], started: "started a clay figure of {entity}", ended: "finished my clay figure of {entity}", label: "my clay figure of {entity}", topics: [working with clay, joining a pottery studio]}

choices:
  drawing exam: {role: my drawing exam subject, topics: [preparing for a practical exam, drawing from observation]}
  wish: {applies_to: *goods, role: my birthday wish, topics: [asking for presents I will use, wanting fewer things]}
  lock screen: {applies_to: *notable, role: my lock screen picture, topics: [using my phone less, tidying up my phone]}
  wallpaper: {applies_to: *notable, role: my desktop wallpaper, topics: [setting up a calm workspace, staying focused at a computer]}
  avatar: {role: my forum avatar, topics: [joining online communities, privacy online]}
  call background: {applies_to: [place, plant, animal, artwork], role: my video call background, topics: [running better video calls, working from home]}
  tattoo: {applies_to: *notable, role: my tattoo idea, topics: [thinking through a first tattoo, making decisions that last]}
  dissertation: {role: my evening class project theme, topics: [narrowing down a project, keeping up with an evening class]}
  team emblem: {applies_to: *notable, role: our running club's emblem, topics: [running a small club, designing a simple emblem]}
  screensaver: {applies_to: *notable, role: my TV screensaver, topics: [making the living room cosier, cutting down on television]}
  destination: {applies_to: [landmark], role: my top holiday destination, topics: [saving up for a big trip, planning time off]}
  favourite animal: {applies_to: [animal], role: my favourite animal, topics: [learning about nature, why tastes change]}
  treat: {applies_to: [food], role: my weekend treat, topics: [weekend rituals, eating with more attention]}
  favourite plant: {applies_to: [plant], role: my favourite plant, topics: [noticing nature on walks, why tastes change]}

keepsakes:
  stock photos: {one: "a stock image of {entity}", many: "stock images of {entity}", printed: "Stock image: {entity}", merchants: [Pixel Pantry, Framefinder, Shutter Shelf], lowest: 4, highest: 30, topics: [illustrating a newsletter, using images legally]}
  prints: {one: "an art print of {entity}", many: "art prints of {entity}", printed: "Art print: {entity}", merchants: [Paper Lantern Gallery, Inkwell Editions, Northlight Studio], lowest: 12, highest: 70, topics: [buying affordable art, budgeting for hobbies]}
  stickers: {applies_to: *notable, one: "a pack of stickers of {entity}", many: "stickers of {entity}", printed: "Stickers: {entity}", merchants: [Dot & Dash Stationers, The Pencil Case, Foldline Paper], lowest: 3, highest: 15, topics: [decorating a journal, keeping small purchases in check]}
  shirts: {applies_to: *notable, one: "a T-shirt showing {entity}", many: "T-shirts showing {entity}", printed: "T-shirt: {entity}", merchants: [Threadbare Tees, Squeegee Works, Cotton Yard], lowest: 14, highest: 40, topics: [buying fewer clothes, choosing presents]}
  magnets: {applies_to: *notable, one: "a fridge magnet of {entity}", many: "fridge magnets of {entity}", printed: "Magnet: {entity}", merchants: [Trinket Box, Odds & Ends, Little Wonders], lowest: 3, highest: 14, topics: [collecting on a budget, displaying a collection]}
  badges: {applies_to: *notable, one: "an enamel badge of {entity}", many: "enamel badges of {entity}", printed: "Enamel badge: {entity}", merchants: [Lapel Society, Brass Tack, Pinwheel Goods], lowest: 5, highest: 22, topics: [supporting small makers, tracking what I spend]}
