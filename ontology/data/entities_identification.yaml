# track > group > topic > category > entities, each written  Name | alias | ~giveaway | =search query
# Common nouns are in lower case. The members of one list must be easy to tell apart in a photo.
identification:
  shops:
    covered markets: {market: [Grand Bazaar | Kapalı Çarşı | =Grand Bazaar Istanbul, La Boqueria | Boqueria, Borough Market, Great Market Hall | =Great Market Hall Budapest]}
    open-air markets: {market: [Jemaa el-Fnaa | ~main square in Marrakesh, Damnoen Saduak Floating Market | Damnoen Saduak, Pike Place Market | Pike Place, Bloemenmarkt]}
    department stores: {shop: [Harrods, Galeries Lafayette, Liberty London, Selfridges Birmingham]}
    historic bookshops: {shop: [Livraria Lello, El Ateneo Grand Splendid | El Ateneo, Shakespeare and Company, Libreria Acqua Alta]}
    shopping arcades: {building: [Galleria Vittorio Emanuele II, Leadenhall Market, Queen Victoria Building, Markthal | =Markthal Rotterdam]}
    high-street food shops: {shop: [cheese shop | fromagerie, fishmonger | =fishmonger counter, sweet shop | candy store, greengrocer | =greengrocer shop display]}
    specialist shops: {shop: [record shop | record store, yarn shop, hardware store, flower shop | florist]}
    hat shops: {accessory: [fedora, beret, top hat, sombrero]}
    shoe shops: {accessory: [brogue | =brogue shoes, espadrille, cowboy boot, clog | =wooden clogs]}
    luggage and bags: {accessory: [duffel bag, briefcase, tote bag, steamer trunk]}
    coats for the season: {garment: [trench coat, puffer jacket, poncho, duffle coat]}
    knitwear: {garment: [Aran sweater | Aran jumper, cardigan, mitten, bobble hat]}
    the jeweller's window: {accessory: [pearl necklace, cameo brooch, cufflink, tiara]}
    toy shops: {toy: [rocking horse, teddy bear, spinning top, jack-in-the-box]}
    the fruit stall: {fruit: [pomegranate, pineapple, persimmon, watermelon]}
    tropical fruit: {fruit: [dragon fruit | pitaya, durian, rambutan, starfruit | carambola]}
    the vegetable stall: {vegetable: [artichoke, aubergine | eggplant, romanesco, leek]}
    the cheese counter: {food: [Roquefort, Emmental, Camembert, Mimolette]}
    the spice merchant: {food: [star anise, cinnamon stick, saffron, cardamom pod]}
    cut flowers: {flower: [sunflower, peony, calla lily, gerbera]}
    the pet shop: {pet: [hamster, guinea pig, ferret, chinchilla]}
    antique shops: {object: [gramophone, sextant, hourglass, spinning wheel]}
    crystal and rock shops: {mineral: [amethyst, malachite, pyrite | fool's gold, lapis lazuli]}
    stationers: {object: [fountain pen, stapler, wax seal, pencil sharpener]}
    garden centres: {plant: [lavender, hosta, pampas grass, Japanese maple]}
    fabric shops: {object: [tartan fabric | tartan, lace fabric, paisley fabric | paisley, gingham fabric | gingham]}
  household objects:
    design chairs: {furnishing: [Eames lounge chair, Egg chair, Wassily chair, Panton chair]}
    places to sit: {furnishing: [Chesterfield sofa, rocking chair, bean bag chair | bean bag, bar stool]}
    storage furniture: {furnishing: [wardrobe, chest of drawers, bookcase, roll-top desk]}
    beds: {furnishing: [four-poster bed, bunk bed, futon, hammock]}
    lighting: {furnishing: [Tiffany lamp, chandelier, lava lamp, Anglepoise lamp | Anglepoise]}
    floor coverings: {furnishing: [Persian rug | Persian carpet, tatami mat | tatami, sheepskin rug, doormat]}
    window dressing: {furnishing: [Venetian blind, shoji screen | shoji, velvet curtain, window shutter]}
    timepieces at home: {object: [grandfather clock, cuckoo clock, sundial, pocket watch]}
    coffee makers: {kitchen item: [moka pot, French press | cafetière, Chemex, cezve]}
    pots and pans: {kitchen item: [wok, Dutch oven, cast-iron skillet, tagine pot]}
    kitchen utensils: {kitchen item: [whisk, rolling pin, colander, box grater]}
    tableware: {kitchen item: [gravy boat, egg cup, cake stand, decanter]}
    worktop appliances: {appliance: [stand mixer, toaster, blender, rice cooker]}
    large appliances: {appliance: [washing machine, refrigerator | fridge, dishwasher, range cooker]}
    keeping the house clean: {appliance: [robot vacuum, steam iron, upright vacuum cleaner, pressure washer]}
    heating and cooling: {appliance: [wood-burning stove, ceiling fan, cast-iron radiator, air conditioner]}
    bathroom fittings: {furnishing: [clawfoot bathtub, pedestal sink, shower head, towel rail]}
    leafy houseplants: {plant: [monstera | Swiss cheese plant, snake plant, Boston fern, spider plant]}
    succulents: {plant: [aloe vera, echeveria, barrel cactus, string of pearls | =string of pearls plant]}
    home audio: {device: [turntable | record player, boombox, headphones, valve radio]}
    obsolete technology: {device: [typewriter, rotary phone, floppy disk, slide projector]}
    garden furniture: {furnishing: [Adirondack chair, picnic table, porch swing, bird bath]}
    pet dogs: {pet: [Dalmatian | =Dalmatian dog, dachshund | sausage dog, golden retriever, pug]}
    pet cats: {pet: [Siamese cat | Siamese, Maine Coon, Sphynx cat | Sphynx, Bengal cat]}
    animals at home: {animal: [cat | kitten | kitty, dog | puppy, rabbit | bunny, tortoise]}
    aquarium fish: {fish: [goldfish, betta | Siamese fighting fish | =betta fish, neon tetra, discus fish]}
    cage birds: {bird: [budgerigar | budgie, cockatiel, zebra finch, African grey parrot | African grey]}
    ornaments: {object: [snow globe, matryoshka | Russian doll, dreamcatcher, candelabra]}
  vehicles:
    classic small cars: {car: [Volkswagen Beetle | VW Beetle, Citroën 2CV | 2CV, Fiat 500, Trabant]}
    sports cars: {car: [Porsche 911, Ferrari F40, Lamborghini Countach | Countach, Jaguar E-Type | E-Type]}
    American classics: {car: [Ford Mustang, Cadillac Eldorado, Ford Model T | Model T, DeLorean]}
    off-roaders: {car: [Land Rover Defender, Jeep Wrangler, Hummer H1, dune buggy]}
    electric cars: {car: [Tesla Cybertruck | Cybertruck, BMW i3, Renault Twizy | Twizy, Nissan Leaf]}
    racing cars: {car: [Formula One car | F1 car, go-kart, dragster, rally car]}
    motorcycles: {bike: [Vespa, Harley-Davidson, dirt bike, Honda Super Cub | Super Cub]}
    bicycles: {bike: [penny-farthing, tandem bicycle | tandem, Brompton | =Brompton folding bicycle, cargo bike]}
    getting about town: {vehicle: [motorcycle | motorbike, kick scooter, skateboard, Segway]}
    buses: {vehicle: [Routemaster | ~red double-decker in London, school bus, trolleybus, jeepney]}
    taxis of the world: {vehicle: [black cab | =London black cab, tuk-tuk | auto rickshaw, yellow cab, pedicab]}
    emergency vehicles: {vehicle: [fire engine | fire truck, ambulance, police car, tow truck]}
    building-site machines: {vehicle: [excavator, bulldozer, cement mixer truck | cement mixer, road roller]}
    farm machines: {vehicle: [tractor, combine harvester, hay baler, quad bike]}
    winter vehicles: {vehicle: [snowmobile, snowplough | snowplow, snow groomer, ice resurfacer | Zamboni]}
    campers: {vehicle: [Airstream, Volkswagen camper van | VW bus, teardrop trailer, motorhome]}
    fast trains: {train: [Shinkansen | ~bullet train in Japan, TGV, Shanghai Maglev, Eurostar]}
    heritage railways: {train: [Flying Scotsman, Union Pacific Big Boy, Darjeeling Himalayan Railway, Bernina Express]}
    trams and funiculars: {train: [San Francisco cable car, Lisbon tram, Wuppertal Schwebebahn | Schwebebahn, Peak Tram]}
    sailing craft: {boat: [catamaran, Chinese junk, felucca, tall ship]}
    working ships: {boat: [tugboat, container ship, icebreaker, fishing trawler]}
    river craft: {boat: [gondola | =Venetian gondola, narrowboat, paddle steamer, dragon boat]}
    airliners: {aircraft: [Concorde, Airbus A380 | A380, Douglas DC-3 | DC-3, Airbus Beluga]}
    light aviation: {aircraft: [biplane, glider | sailplane, seaplane, helicopter]}
    flying without wings: {aircraft: [hot-air balloon, airship | blimp, rocket | =rocket launch, quadcopter | drone]}
    spacecraft: {aircraft: [Space Shuttle, International Space Station, Apollo Lunar Module, Hubble Space Telescope | Hubble]}
  urban places and landmarks:
    great bridges: {bridge: [Golden Gate Bridge | Golden Gate | ~red bridge in San Francisco, Tower Bridge, Brooklyn Bridge, Sydney Harbour Bridge]}
    old stone bridges: {bridge: [Pont du Gard, Ponte Vecchio, Stari Most | Mostar Bridge, Rialto Bridge | Rialto]}
    feats of bridge building: {bridge: [Millau Viaduct, Forth Bridge, Glenfinnan Viaduct, Helix Bridge]}
    observation towers: {tower: [Eiffel Tower | Tour Eiffel | ~iron tower in Paris | ~Iron Lady, CN Tower, Space Needle, Oriental Pearl Tower]}
    historic towers: {tower: [Leaning Tower of Pisa | Tower of Pisa | ~leaning tower, Big Ben | Elizabeth Tower | ~clock tower in London, Qutub Minar | Qutb Minar, Belém Tower]}
    skyscrapers: {skyscraper: [Burj Khalifa | ~tallest building in the world, Empire State Building, Taipei 101, Petronas Towers]}
    oddly shaped high-rises: {skyscraper: [30 St Mary Axe | Gherkin, Flatiron Building, Turning Torso, Marina Bay Sands]}
    triumphal gates: {monument: [Brandenburg Gate | Brandenburger Tor, Arc de Triomphe, Gateway of India, Gateway Arch]}
    American memorials: {monument: [Lincoln Memorial, Mount Rushmore, Washington Monument, Jefferson Memorial]}
    monuments of India: {monument: [Taj Mahal | Taj | ~marble mausoleum in Agra, Charminar, Victoria Memorial | =Victoria Memorial Kolkata, Great Stupa | Sanchi Stupa | =Great Stupa Sanchi]}
    colossal statues: {statue: [Statue of Liberty | Lady Liberty, Christ the Redeemer | Cristo Redentor, Great Sphinx | Sphinx, Angel of the North]}
    public sculpture: {statue: [Cloud Gate | =Cloud Gate Chicago, Merlion, The Kelpies, Charging Bull]}
    fountains and follies: {monument: [Trevi Fountain, Atomium, Jet d'Eau, Unisphere]}
    Gothic cathedrals: {church: [Notre-Dame de Paris | Notre-Dame, Reims Cathedral, Cologne Cathedral, Milan Cathedral | Duomo di Milano]}
    domed churches: {church: [St Basil's Cathedral | St Basil's, Berlin Cathedral | Berliner Dom, Florence Cathedral, Sacré-Cœur]}
    unusual churches: {church: [Sagrada Família, Hallgrímskirkja, Borgund Stave Church, Cathedral of Brasília]}
    early churches: {church: [Worms Cathedral, Aula Palatina | Basilica of Constantine, Church of Saint George Lalibela | Lalibela, Basilica of San Vitale]}
    great mosques: {mosque: [Hagia Sophia | Ayasofya, Sheikh Zayed Grand Mosque, Great Mosque of Djenné, Faisal Mosque]}
    temples of India: {temple: [Golden Temple | Harmandir Sahib, Konark Sun Temple | Konark, Lotus Temple, Meenakshi Temple]}
    temples of Japan: {temple: [Kinkaku-ji | Golden Pavilion, Fushimi Inari, Itsukushima Shrine, Sensō-ji]}
    royal palaces: {palace: [Palace of Versailles | Versailles, Buckingham Palace, Forbidden City, Winter Palace]}
    palaces of India: {palace: [Hawa Mahal | Palace of Winds, Mysore Palace, Rang Ghar, Jal Mahal]}
    city squares: {place: [Times Square, Trafalgar Square, Grand-Place | =Grand-Place Brussels, Plaza de España | =Plaza de España Seville]}
    city parks: {park: [Central Park, Park Güell, Gardens by the Bay, High Line | =High Line New York]}
    landmark housing: {building: [Casa Batlló, Habitat 67, Cube Houses | =Cube Houses Rotterdam, Hundertwasserhaus]}
    lighthouses: {lighthouse: [Cape Hatteras Lighthouse, Tower of Hercules, Peggys Cove Lighthouse, Fastnet Lighthouse]}
  workplaces and institutions:
    parliaments: {building: [Palace of Westminster | Houses of Parliament, United States Capitol | US Capitol, Reichstag, Hungarian Parliament Building]}
    city halls: {building: [Stockholm City Hall, Toronto City Hall, Munich New Town Hall, Philadelphia City Hall]}
    university buildings: {building: [Radcliffe Camera, Stata Center, Moscow State University, King's College Chapel]}
    company headquarters: {building: [Apple Park, Lloyd's Building, CCTV Headquarters, Amazon Spheres]}
    historic libraries: {library: [Trinity College Library | Long Room, George Peabody Library, Admont Abbey Library, Library of Congress]}
    modern libraries: {library: [Seattle Central Library, Stuttgart City Library, Tianjin Binhai Library, Geisel Library]}
    observatories: {building: [Griffith Observatory, Royal Observatory Greenwich, Einstein Tower, Lovell Telescope]}
    power generation: {workplace: [wind farm, solar farm, hydroelectric dam, nuclear power station]}
    heavy industry: {workplace: [oil rig, blast furnace, shipyard, open-pit mine]}
    food production: {workplace: [vineyard, rice terrace, salt pan, tea plantation]}
    behind the scenes: {workplace: [recording studio, server room, operating theatre, air traffic control tower]}
    old trades: {workplace: [windmill, watermill, blacksmith's forge, whisky distillery]}
    the laboratory: {device: [microscope, centrifuge, Bunsen burner, oscilloscope]}
    office machines: {device: [photocopier, paper shredder, fax machine, desk calculator]}
    the classroom: {object: [globe | =desk globe, abacus, blackboard | chalkboard, overhead projector]}
    the machine shop: {tool: [lathe, drill press, band saw, bench vice | bench vise]}
    the building site: {tool: [wheelbarrow, spirit level, jackhammer, bricklaying trowel]}
    safety kit: {equipment: [hard hat, fire extinguisher, welding mask, lifebuoy]}
    the warehouse: {vehicle: [forklift, pallet jack, scissor lift, articulated lorry]}
    the farmyard: {farm animal: [cow | cattle, sheep | ewe, pig | piglet, horse | pony]}
    the poultry run: {farm animal: [chicken | hen | rooster, duck, goose, turkey | =turkey bird]}
    smallholdings: {farm animal: [goat, alpaca, donkey, yak]}
    working dogs: {pet: [Border collie, German shepherd | Alsatian, Siberian husky | husky, St Bernard | =St Bernard dog]}
    the post office: {object: [pillar box, postage stamp, postal scale, mail sack]}
    the print shop: {device: [letterpress | =letterpress machine, 3D printer, paper guillotine, laser cutter]}
    surveying and weather stations: {device: [theodolite, anemometer, barometer, rain gauge]}
