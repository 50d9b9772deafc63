# In this track the paperwork is rendered; the entities are the things that it is about.
document:
  receipts and bills:
    supermarket receipts: {vegetable: [cauliflower, asparagus, sweet potato, red cabbage]}
    farmers' market receipts: {fruit: [apricot, blueberry, quince, gooseberry]}
    takeaway bills: {dish: [doner kebab, spring roll, burrito, poke bowl]}
    cafe bills: {dessert: [scone, doughnut | donut, pastel de nata, Belgian waffle]}
    restaurant bills: {dish: [beef Wellington, bouillabaisse, steak tartare, moussaka]}
    bar tabs: {drink: [stout | =pint of stout, champagne | =glass of champagne, negroni, red wine | =glass of red wine]}
    furniture invoices: {furnishing: [chaise longue, sideboard, wingback chair, coat stand]}
    electronics receipts: {device: [laptop, computer monitor, games controller, webcam]}
    clothing receipts: {garment: [denim jacket, Hawaiian shirt, dungarees, pleated skirt]}
    garage invoices: {object: [brake disc, spark plug, car battery, exhaust silencer | muffler]}
    utility bills: {device: [gas meter, thermostat, fuse box, water heater]}
    florists' invoices: {flower: [carnation, anthurium, bird of paradise | =bird of paradise flower, iris | =iris flower]}
    builders' invoices: {object: [roof tile, paving slab, copper pipe, breeze block | cinder block]}
    art supply receipts: {tool: [palette knife, charcoal stick, brayer, dip pen]}
    souvenir receipts: {object: [boomerang, maneki-neko | lucky cat, Dala horse, nazar amulet]}
    kitchen shop receipts: {kitchen item: [mortar and pestle, garlic press, bamboo steamer, pepper mill]}
    auction invoices: {object: [samovar, Ming vase, suit of armour, astrolabe]}
  tickets and itineraries:
    rail tickets: {station: [Grand Central Terminal | Grand Central, St Pancras, Antwerp Central Station, Chhatrapati Shivaji Terminus]}
    interrail plans: {station: [Liège-Guillemins, São Bento Station, Helsinki Central Station, Atocha Station]}
    boarding passes: {station: [Jewel Changi Airport | Changi, Beijing Daxing Airport, Denver International Airport, TWA Flight Center]}
    ferry bookings: {boat: [hovercraft, hydrofoil, Staten Island Ferry, Star Ferry]}
    cruise itineraries: {town: [Dubrovnik, Valletta, Bergen | =Bergen Bryggen, Willemstad]}
    museum tickets: {museum: [Musée d'Orsay, Tate Modern, Getty Center, ArtScience Museum]}
    concert tickets: {theatre: [Red Rocks Amphitheatre, Musikverein, Palau de la Música Catalana, Harpa | =Harpa concert hall]}
    match tickets: {stadium: [Maracanã, San Siro, Lord's Cricket Ground, Panathenaic Stadium]}
    castle admissions: {castle: [Edinburgh Castle, Alcázar of Segovia, Malbork Castle, Bodiam Castle]}
    viewing deck tickets: {tower: [Tokyo Tower, Berlin TV Tower | Fernsehturm, Galata Tower, Canton Tower]}
    national park passes: {landscape: [Delicate Arch, Crater Lake, Devils Tower, White Sands]}
    wildlife park tickets: {mammal: [tiger, meerkat, hippopotamus | hippo, orangutan]}
    boat tour tickets: {sea creature: [humpback whale, dolphin, sea otter, sea turtle]}
    cable car tickets: {mountain: [Sugarloaf Mountain, Aiguille du Midi, Montserrat | =Montserrat mountain, Mount Etna | Etna]}
    hotel confirmations: {building: [Burj Al Arab, Château Frontenac, Raffles Hotel, Hotel del Coronado]}
    guided tour itineraries: {ruin: [Abu Simbel, Persepolis, Tulum, Whitby Abbey]}
    car hire vouchers: {car: [Mazda MX-5 | Miata, Mini Cooper, Smart Fortwo, Ford F-150]}
  schedules:
    meal plans: {dish: [Caesar salad, minestrone, chilli con carne, stuffed pepper]}
    training plans: {equipment: [punching bag, gymnastic rings, battle rope, pull-up bar]}
    music lesson timetables: {instrument: [violin, trumpet, flute, drum kit]}
    rehearsal schedules: {instrument: [tuba, bassoon, timpani, trombone]}
    planting calendars: {vegetable: [carrot, garlic, garden pea, kale]}
    harvest calendars: {fruit: [pear, cherry, grape, raspberry]}
    watering rotas: {plant: [fiddle-leaf fig, peace lily, jade plant, calathea]}
    pruning schedules: {tree: [magnolia, olive tree, wisteria, Lombardy poplar]}
    dog-walking rotas: {pet: [beagle, poodle, corgi, greyhound]}
    stable rotas: {farm animal: [Shetland pony, Clydesdale, Appaloosa, Friesian horse]}
    evening class timetables: {tool: [potter's wheel, weaving loom, anvil, embroidery hoop]}
    delivery slots: {appliance: [chest freezer, microwave oven | microwave, cooker hood, wine fridge]}
    collection days: {vehicle: [bin lorry | garbage truck, street sweeper, milk float, ice cream van]}
    festival programmes: {instrument: [didgeridoo, hurdy-gurdy, pan flute, kora]}
    tide tables: {sea creature: [starfish, hermit crab, sea anemone, sea urchin]}
    blossom forecasts: {flower: [cherry blossom | sakura, bluebell, lotus flower, mimosa flower]}
    club fixture lists: {equipment: [volleyball, bowling pin, archery target, fencing mask]}
  contracts and forms:
    tenancy agreements: {building: [brownstone, thatched cottage, A-frame cabin, tower block]}
    holiday lets: {building: [log cabin, beach hut, Swiss chalet, riad]}
    vehicle sale contracts: {car: [Volvo 240, Citroën DS, Morris Minor, Chevrolet Corvette | Corvette]}
    mooring agreements: {boat: [houseboat, sailing dinghy, speedboat, motor yacht]}
    equipment hire forms: {tool: [wood chipper, portable generator, rotavator, leaf blower]}
    instrument loan forms: {instrument: [double bass, oboe, mandolin, harpsichord]}
    pet adoption forms: {pet: [Persian cat, Scottish Fold, Shiba Inu, basset hound]}
    livestock registrations: {farm animal: [Highland cow, Texas Longhorn, Valais Blacknose, Silkie]}
    valuation forms: {accessory: [signet ring, locket, charm bracelet, diving watch]}
    gem certificates: {mineral: [opal, emerald, turquoise | =turquoise stone, rose quartz]}
    planning applications: {building: [conservatory | =glass conservatory, carport, garden shed, pergola]}
    tree work permits: {tree: [oak | =oak tree, monkey puzzle, Scots pine, jacaranda]}
    fishing licences: {fish: [northern pike, common carp, sockeye salmon, catfish]}
    removal inventories: {furnishing: [dressing table, filing cabinet, ottoman | =ottoman footstool, folding screen]}
    customs declarations: {food: [Iberian ham, maple syrup, Turkish delight, vanilla pod]}
    lost property forms: {accessory: [sunglasses, wallet, rucksack | backpack, baseball cap]}
    warranty cards: {appliance: [air fryer, electric kettle, waffle iron, juicer]}
  personal logs:
    birding lists: {bird: [hoopoe, hummingbird, woodpecker, pelican]}
    bug diaries: {insect: [praying mantis, stag beetle, luna moth, grasshopper]}
    dive logs: {fish: [moray eel, hammerhead shark, blue tang, mandarinfish]}
    summit logs: {mountain: [Ben Nevis, Mount Rainier, Ama Dablam, Mount Bromo]}
    waterfall journals: {waterfall: [Iguazu Falls, Victoria Falls, Havasu Falls, Svartifoss]}
    food diaries: {dish: [Greek salad, fried rice, omelette, granola bowl]}
    baking notebooks: {bread: [brioche, pumpernickel, pita, crumpet]}
    cheese tasting notes: {food: [burrata, Gouda | =Gouda cheese, halloumi, Parmesan]}
    wildflower records: {flower: [edelweiss, thistle, lupin, dandelion]}
    trainspotting logs: {train: [steam locomotive, monorail, freight train, London Underground train]}
    plane-spotting logs: {aircraft: [Spitfire, Boeing 747 | jumbo jet, Cessna 172, Chinook | =Chinook helicopter]}
    cycling logs: {bike: [mountain bike, recumbent bicycle, BMX, unicycle]}
    knitting notebooks: {garment: [Fair Isle jumper, shawl, balaclava, striped sock]}
    rock collection catalogues: {mineral: [obsidian, agate, bismuth crystal, desert rose | =desert rose crystal]}
    trail camera logs: {mammal: [raccoon, wild boar, lynx, skunk]}
    lighthouse passports: {lighthouse: [Portland Head Light, Beachy Head Lighthouse, Lindau Lighthouse, Kjeungskjær Lighthouse]}
    pilgrimage diaries: {temple: [Tiger's Nest | Paro Taktsang, Boudhanath, Temple of Heaven, Tanah Lot]}
  subscriptions and digital records:
    vegetable box subscriptions: {vegetable: [kohlrabi, fennel, Brussels sprout, okra]}
    fruit box subscriptions: {fruit: [mango, lychee, passion fruit, papaya]}
    recipe box orders: {dish: [gnocchi, katsu curry, fajita, laksa]}
    snack subscriptions: {dessert: [stroopwafel, fortune cookie, chocolate truffle, candyfloss | cotton candy]}
    flower subscriptions: {flower: [ranunculus, sweet pea, chrysanthemum, delphinium]}
    plant club deliveries: {plant: [pothos, Chinese money plant, staghorn fern, prickly pear]}
    museum memberships: {museum: [Metropolitan Museum of Art, Kunsthaus Graz, Royal Ontario Museum, Museum of Islamic Art Doha]}
    garden memberships: {park: [Eden Project, Kenroku-en, Stourhead, Generalife]}
    animal sponsorships: {mammal: [snow leopard, red panda, gorilla, rhinoceros | rhino]}
    streaming set-ups: {device: [soundbar, video projector, VR headset, satellite dish]}
    smart home dashboards: {device: [video doorbell, smart speaker, security camera, wifi router]}
    phone contracts: {device: [flip phone, smartphone, smartwatch, walkie-talkie]}
    backup records: {device: [hard disk drive, USB stick, SD card, compact disc]}
    online orders: {object: [vacuum flask | thermos, scented candle, picture frame, yoga block]}
    second-hand listings: {toy: [tricycle, kite | =toy kite, yo-yo, pogo stick]}
    board game clubs: {toy: [Catan, Monopoly | =Monopoly board, Connect Four, Chinese checkers]}
    photo archives: {bridge: [Charles Bridge, Chapel Bridge | Kapellbrücke, Erasmus Bridge, Iron Bridge | =Iron Bridge Shropshire]}
  health and service records:
    home health checks: {device: [blood pressure monitor, digital thermometer, pulse oximeter, bathroom scale]}
    clinic visits: {device: [stethoscope, MRI scanner, otoscope, defibrillator]}
    eye tests: {object: [eye chart, phoropter, reading glasses, contact lens case]}
    dental care: {object: [electric toothbrush, dental floss, mouthguard, dental mirror]}
    physiotherapy plans: {equipment: [crutch, wobble board, exercise ball, wheelchair]}
    pharmacy records: {object: [inhaler, pill organiser, first aid kit, hot water bottle]}
    allergy records: {food: [peanut, sesame seed, mussel, hazelnut]}
    pollen diaries: {plant: [ragweed, timothy grass, stinging nettle, hazel catkin]}
    vaccination cards for dogs: {pet: [French bulldog, Samoyed, Rottweiler, Chihuahua | =Chihuahua dog]}
    exotic pet check-ups: {reptile: [bearded dragon, leopard gecko, corn snake, green iguana | iguana]}
    car service histories: {car: [Toyota Prius | Prius, Saab 900, Subaru Impreza, Mercedes G-Class]}
    motorcycle services: {bike: [Royal Enfield Bullet, Ducati Panigale, Honda Gold Wing, Ural sidecar]}
    bicycle workshop cards: {object: [derailleur, bicycle saddle, bicycle bell, bicycle pump]}
    home safety inspections: {device: [smoke alarm, gas boiler, sprinkler head, stairlift]}
    appliance repairs: {appliance: [tumble dryer, bread maker, dehumidifier, hair dryer]}
    instrument repairs: {instrument: [acoustic guitar, upright piano, concertina, lute]}
    pest control reports: {insect: [termite, wasp, cockroach, silverfish]}
