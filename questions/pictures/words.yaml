# The words that fill out dense pictures. Each list is one text, with commas. A number is a usual price in dollars.
people: >-
  Aisha, Alba, Amir, Anders, Anika, Bea, Bruno, Callum, Carmen, Chloe, Dara, Dev, Diego, Edith, Elif, Emeka, Farah, Felix,
  Freya, Gabe, Greta, Hamid, Hazel, Hugo, Imran, Ines, Jonas, Joyce, Kenji, Kiran, Leila, Lucas, Mabel, Marek, Mei, Nadia,
  Niall, Noor, Omar, Oscar, Paolo, Petra, Quinn, Rafa, Rhys, Rosa, Sana, Stefan, Tariq, Tess, Uma, Vera, Wendy, Yara,
  Yusuf, Zoe
streets: >-
  Mill Lane, Station Road, Harbour Street, Park Avenue, Market Square, Elm Street, Canal Walk, Bridge Street, Orchard Way,
  Foundry Road, Chapel Row, Linden Avenue
stops: >-
  Airport, Aquarium, Arena, Bakery, Barracks, Botanic, Brewery, Castle, Cathedral, Cemetery, City Hall, Clinic, College,
  Courthouse, Depot, East Gate, Embassy, Ferry, Foundry, Fountain, Gallery, Gardens, Glassworks, Granary, Harbour, Hilltop,
  Hospital, Lakeside, Library, Lighthouse, Marina, Market, Meadows, Monument, Museum, Old Town, Opera, Orchard, Post Office,
  Quarry, Racecourse, Reservoir, Riverside, School, Stadium, Station, Tannery, Theatre, Tower, University, Viaduct,
  West Gate, Windmill, Zoo

bought in numbers: >-
  oat milk, bananas, chickpeas, penne, lemons, greek yoghurt, dark chocolate, avocados, tofu, orange juice, frozen peas,
  masking tape, sandpaper, hinges, LED bulb, shelf brackets, dust sheet, picture hooks, wall plugs, tissues, bandage, lip balm,
  plasters, toothpaste, hand gel, compost, seed trays, lavender, terracotta pot, bark mulch, gravel, basil seeds, rosemary,
  wet food, waste bags, dental sticks, training treats, chew toy, flat white, espresso, croissant, brownie, scone, lemonade,
  mint tea, sparkling water, energy gels, protein bar, inner tube, running socks, blister pads, merino yarn, felt, ribbon, zip,
  washi tape, fine liner, canvas, wipes, fruit puree, rice cakes, socks, bibs, nappies, plasterboard, double sockets, downlights,
  floor tiles, tile adhesive, grout, skirting, radiator valves, sealant, engine oil, spark plugs, wiper blades, coolant,
  headlamp bulb, worming tablets, flea treatment, dressing, special diet, large boxes, wardrobe boxes, bubble wrap, tape,
  mattress covers, blankets, crates, table linen, centrepieces, corkage, candles, coffee urn, x-rays, fissure sealant,
  mouth rinse, interdental brushes

receipt groceries: >-
  oat milk 2.4, sourdough loaf 3.8, cheddar 4.2, bananas 1.4, spinach 1.9, basmati rice 3.1, olive oil 7.5, chickpeas 0.9,
  ground coffee 5.6, greek yoghurt 2.3, eggs 3.2, cherry tomatoes 2.1, peanut butter 3, dark chocolate 2.2, penne 1.3,
  orange juice 2.8, lemons 1.2, washing-up liquid 1.8, frozen peas 1.6, granola 3.6, honey 4.4, avocados 2.5, hummus 1.7,
  kitchen roll 2.9, green tea 2.6, tofu 2.4, blueberries 3.3, red onions 1.1
receipt hardware: >-
  masking tape 3.5, wood screws 4.8, sandpaper 3.2, wall filler 5.5, paint roller 7.9, dust sheet 4.4, wall plugs 2.6,
  silicone sealant 6.8, spirit level 12, tape measure 8.5, cable ties 2.9, primer 16, hinges 5.2, drill bits 11, work gloves 6,
  utility knife 7, wood glue 4.6, picture hooks 2.4, LED bulb 4.1, extension lead 13, white spirit 4.9, door stop 2.8,
  shelf brackets 6.4, tile spacers 2.2
receipt pharmacy: >-
  plasters 3.2, ibuprofen 2.8, sun cream 9.5, throat lozenges 3.6, vitamin D 6.4, eye drops 5.8, toothpaste 3.1, dental floss 2.4,
  hand gel 2.2, thermometer 11, antihistamines 4.9, lip balm 2.1, cotton pads 1.8, nasal spray 5.2, heat patches 6.6, bandage 3.4,
  shampoo 4.5, tissues 1.5, mouthwash 4.2, cough syrup 6.1, tweezers 3.9, insect repellent 6.9, ear plugs 3.3
receipt garden: >-
  compost 7.5, tomato feed 5.2, bamboo canes 4.4, twine 2.6, trowel 8.5, seed trays 3.4, basil seeds 2.2, lavender 6.5,
  watering can 11, plant labels 1.9, netting 6.8, bark mulch 7.9, secateurs 15, tulip bulbs 5.5, terracotta pot 6.2, perlite 4.8,
  kneeling pad 5.9, hose nozzle 7.2, copper tape 4.6, rosemary 3.8, bird feeder 9.5, fleece 5.1, gravel 5.4
receipt pets: >-
  dry food 18, training treats 3.8, chew toy 6.5, lead 12, collar 9.5, waste bags 3.2, brush 7.8, pet shampoo 6.9, steel bowl 5.5,
  flea drops 14, blanket 11, name tag 6.2, dental sticks 4.4, nail clippers 7.1, rope ball 4.9, wet food 1.6, stain remover 6.4,
  travel bottle 8.2, harness 19, clicker 2.9, puzzle feeder 13, paw balm 5.8
receipt cafe: >-
  flat white 3.6, espresso 2.5, chai latte 3.9, croissant 2.9, banana bread 3.4, carrot cake 4.2, lentil soup 6.5, cheese toastie 6.9,
  orange juice 3.5, sparkling water 2.2, brownie 3.3, porridge 5.2, mint tea 2.8, falafel wrap 7.4, cinnamon bun 3.7, mocha 4,
  fruit salad 4.6, scone 3.1, lemonade 3.2, bagel 4.8, hot chocolate 3.8, flapjack 2.7
receipt sports: >-
  running socks 8.5, energy gels 2.2, water bottle 8.9, head torch 22, blister pads 5.5, foam roller 19, resistance band 7.5,
  swim cap 6.2, goggles 14, chalk bag 13, laces 3.4, cap 12, protein bar 2.4, knee support 16, yoga mat 24, skipping rope 8,
  inner tube 5.8, bike light 15, wrist bands 4.6, towel 9.8, electrolytes 6.9, insoles 14
receipt crafts: >-
  merino yarn 6.5, crochet hook 3.4, sketchbook 7.8, gouache set 15, glue stick 1.9, washi tape 2.6, embroidery hoop 3.9, felt 1.6,
  fabric scissors 12, buttons 2.2, ribbon 2.4, canvas 8.5, charcoal 3.6, modelling clay 6.9, varnish 5.8, zip 1.8, pins 2.1,
  cutting mat 11, fine liner 2.8, card stock 4.4, beads 3.1, palette knife 4.7
receipt baby: >-
  nappies 9.5, wipes 2.2, muslins 8.4, teething ring 4.6, bibs 5.8, sleepsuit 11, formula 13, bottle brush 3.9, nappy cream 4.4,
  rattle 5.2, board book 6.1, bath toy 4.8, socks 3.6, hooded towel 12, dummies 4.9, spoons 3.2, fruit puree 1.3, sun hat 6.8,
  night light 14, changing mat 12, rice cakes 1.5, sippy cup 5.4

invoice building: >-
  strip-out 320, skip hire 240, plasterboard 14, skim coat 380, pipework 290, double sockets 38, downlights 26, floor tiles 34,
  tile adhesive 19, grout 12, skirting 16, worktop fitting 260, extractor fan 140, radiator valves 22, painting 420, sealant 8,
  door hanging 85, final clean 90
invoice garage: >-
  engine oil 12, oil filter 14, air filter 19, spark plugs 11, brake pads 68, brake discs 120, wiper blades 13, coolant 9,
  wheel alignment 55, diagnostics 60, tyres 180, battery 125, headlamp bulb 12, drive belt 74, labour 190, screenwash 4,
  air-con regas 70, waste disposal 6
invoice vet: >-
  consultation 52, booster jab 48, blood test 85, x-ray 140, worming tablets 7, flea treatment 13, nail trim 14, ear drops 18,
  antibiotics 24, pain relief 16, sedation 75, dressing 11, microchip 25, dental check 42, recovery cone 9, urine test 32,
  special diet 22, eye ointment 15
invoice moving: >-
  van hire 220, crew 340, large boxes 4, wardrobe boxes 11, bubble wrap 14, packing service 190, mattress covers 8, tape 3,
  bed dismantling 45, parking permit 48, insurance 65, stair charge 42, fuel 55, storage 95, blankets 6, rubbish removal 70,
  piano handling 130, crates 12
invoice event: >-
  room hire 650, canapes 280, buffet 720, cake 190, table linen 14, centrepieces 34, sound system 160, lighting 140, bar staff 210,
  welcome drinks 240, chair covers 90, photo booth 260, cloakroom 60, cleaning 110, corkage 12, place cards 45, candles 6,
  coffee urn 28
invoice dental: >-
  check-up 55, x-rays 18, scale and polish 70, white filling 140, fluoride varnish 28, night guard 190, crown 620, anaesthetic 24,
  impression 60, fissure sealant 32, root treatment 480, mouth rinse 8, interdental brushes 5, gum treatment 110, whitening gel 36,
  review visit 42, scan 95

menu bistro: Starters, Mains, Desserts, Drinks
menu bistro 0: onion soup 7, goat's cheese tart 8.5, smoked trout 9.5, beetroot salad 7.5, duck terrine 9, garlic prawns 10, burrata 9.5, leek croquettes 7, mussels 9
menu bistro 1: steak frites 23, sea bass 21, mushroom risotto 16, roast chicken 19, lamb shank 24, fish pie 18, ratatouille 15, pork belly 20, gnocchi 16
menu bistro 2: lemon tart 7, chocolate mousse 7.5, apple crumble 7, sorbet 5.5, panna cotta 7, cheese board 10, rice pudding 6, poached pear 7, profiteroles 7.5
menu bistro 3: house red 6.5, house white 6.5, cider 5, pale ale 5.5, elderflower fizz 4, espresso 2.6, mint tea 3, tonic water 2.8, kir royale 8
menu cafe: Breakfast, Lunch, Cakes, Drinks
menu cafe 0: porridge 5, granola bowl 6, eggs Benedict 9.5, pancakes 8, shakshuka 9, avocado toast 8.5, bacon roll 5.5, omelette 8, waffles 7.5
menu cafe 1: lentil soup 6.5, tuna melt 8, falafel wrap 8, quiche 7.5, club sandwich 9.5, Greek salad 8.5, baked potato 7, halloumi burger 11, fish cakes 10
menu cafe 2: carrot cake 4.2, brownie 3.4, lemon drizzle 3.8, scone 3.2, cinnamon bun 3.6, flapjack 2.8, cheesecake 4.6, almond slice 3.5, muffin 3
menu cafe 3: flat white 3.5, americano 3, chai latte 3.8, mocha 3.9, green tea 2.7, smoothie 4.8, lemonade 3.2, iced coffee 4, apple juice 3
menu asian: Small plates, Mains, Sides, Drinks
menu asian 0: pork gyoza 7, spring rolls 6, edamame 4.5, chicken satay 7.5, miso soup 4, bao buns 8, crispy squid 8.5, prawn toast 6.5, wontons 7
menu asian 1: pad thai 14, green curry 15, beef rendang 17, ramen 14.5, bibimbap 15, laksa 15.5, mapo tofu 13, katsu curry 15, roast duck 19
menu asian 2: jasmine rice 3.2, egg noodles 4.2, pak choi 5, kimchi 3.8, roti 3.5, cucumber salad 4.4, prawn crackers 3, sticky rice 3.8, green beans 5
menu asian 3: oolong tea 3.2, lager 5, plum wine 6.5, lychee juice 3.8, sake 7.5, ginger beer 3.6, coconut water 3.9, lime soda 3.3, mango lassi 4.2
menu pizzeria: Antipasti, Pizze, Dolci, Drinks
menu pizzeria 0: bruschetta 6, arancini 7, olives 4, garlic bread 5, caprese 8, calamari 9, focaccia 5, meatballs 8, minestrone 6.5
menu pizzeria 1: margherita 10.5, diavola 13, marinara 9, funghi 12, capricciosa 14, calzone 14, napoletana 12.5, ortolana 12.5, prosciutto 14
menu pizzeria 2: tiramisu 7, cannoli 6, gelato 5, affogato 5.5, panna cotta 6.5, semifreddo 6.5, biscotti 4, torta 6.5, granita 4.5
menu pizzeria 3: chianti 6.5, prosecco 7, spritz 8, birra 5, limonata 3.4, espresso 2.4, limoncello 4.5, aranciata 3.4, negroni 9

calendar home: >-
  Dentist, Haircut, Plumber, Tailor, Shoe repair, Library, Optician, Bake sale, Cinema, Picnic, Quiz night, Market, Boiler,
  Concert, Tax form, Brunch, Museum, Delivery, Flu jab, Barbecue, Bank, Theatre
calendar home habits: Gym, Choir, Swim, Yoga, Bins
calendar work: >-
  Audit, Payroll, Workshop, Budget, Interview, Site visit, Demo, Appraisal, Training, Launch, Stocktake, Webinar, Fire drill,
  Expenses, Away day, Pitch, Board, Handover, Survey, Briefing, Trade fair, Report
calendar work habits: Remote, On call, Stand-up, Travel
calendar training: >-
  Hills, Tempo, Physio, Time trial, Massage, Track, Trail, Sprints, Weigh-in, Relay, Pilates, Stairs, Rowing, Circuits, New shoes,
  Club race, Sauna, Hike, Drills, Fartlek, Spin, Boxing
calendar training habits: Rest, Easy run, Swim, Gym, Long run
calendar care: >-
  Doctor, Blood test, Optician, Pharmacy, Podiatry, Hearing, Dentist, Haircut, Scan, Bingo, Lunch club, Flu jab, Dietitian,
  Bank, Library, Cleaner, Gardener, Tea dance, Solicitor, Clinic, Visitors, Market
calendar care habits: Nurse, Physio, Day centre, Shopping

chat party: >-
  balloons 7, cake 32, candles 3, napkins 4, lemonade 9, crisps 8, ice 5, bunting 8, paper cups 5, flowers 22, card 4, pizzas 46,
  fairy lights 13, dips 7, prosecco 34, confetti 4, tablecloth 9, fruit 12
chat trip: >-
  tickets 96, petrol 58, snacks 14, map 9, sun cream 11, firewood 12, parking 16, tolls 13, groceries 64, gas canister 8, ferry 48,
  charcoal 15, ice 10, breakfast 31, bike hire 54, bug spray 14, coffees 13, taxi 27
chat chores: >-
  bin bags 4, light bulbs 9, milk 3, toilet roll 8, sponges 3, batteries 7, detergent 10, doormat 14, kettle 26, olive oil 8,
  mop 13, foil 3, tea bags 4, spare key 7, shower curtain 12, bleach 2, pegs 3, dish rack 15

rooms flat: kitchen, bathroom, bedroom, living room
rooms flat more: study, dining room, utility, nursery, storage, guest room
rooms house: kitchen, bathroom, bedroom, living room
rooms house more: study, dining room, laundry, nursery, pantry, guest room, playroom, workshop
rooms office: reception, kitchen, boardroom, toilets
rooms office more: studio, server room, print room, library, lounge, accounts, sales, storage

shelf kitchen: mug, teapot, bowl, bottle, jar, jug, plant
shelf living: vase, candle, book, plant, clock, lamp, box
shelf workshop: bucket, bottle, jar, box, mug, lamp, clock
shelf pottery: mug, teapot, bowl, vase, jug, bottle
fridge food: >-
  milk, cheese, egg, apple, lemon, butter, ketchup, juice, yoghurt, can, jam, cake, tomato, aubergine, grapes, broccoli, pear,
  watermelon
garden_bed vegetables: >-
  carrot, tomato, aubergine, corn, strawberry, pumpkin, broccoli, onion, chilli, radish, cucumber, sunflower, lettuce,
  leek, mushroom, watermelon

tasks work: >-
  Fix login, Draft budget, Hire intern, Update slides, Book venue, Client call, Renew licence, Test backup, Write report,
  Order laptops, Price list, Staff survey, New logo, Check contract, Plan demo, Send invoices, Risk review, Team lunch, Archive files,
  Press note
tasks moving: >-
  Book van, Pack books, Redirect post, Read meters, Cancel gym, Sell sofa, Buy boxes, Defrost freezer, Return keys, Clean oven,
  Tell bank, New curtains, Measure hall, Broadband, Donate clothes, Label cables, Find dentist, Parking permit, Empty loft, Insurance
tasks renovation: >-
  Order tiles, Strip paper, Sand floor, Pick paint, Fit sink, Move socket, Hire skip, Seal bath, Hang door, Get quotes, New taps,
  Patch ceiling, Buy handles, Fix gutter, Lay carpet, Put up blinds, Bleed radiator, Clear shed, Oil worktop, Test alarm
tasks event: >-
  Send invites, Order cake, Book band, Hire chairs, Pick wine, Write speech, Print menus, Buy candles, Call florist, Playlist,
  Taxi list, Name cards, Pay deposit, Rain plan, Borrow lights, Guest book, Try outfit, Thank-yous, Ice run, Photo list
tasks study: >-
  Past papers, Flash cards, Essay plan, Lab report, Email tutor, Read notes, Mock exam, Group call, Fix citations, Mind map,
  Problem set, Watch lecture, Renew books, Proofread, Poster draft, Data entry, Oral practice, Glossary, Print thesis, Book room

rota shifts: day off, early, late, night, on call
rota chores: dishes, cooking, laundry, bins, hoovering
rota care: visit, phone call, shopping, driving, cooking
rota volunteering: front desk, kitchen, deliveries, sorting, day off
