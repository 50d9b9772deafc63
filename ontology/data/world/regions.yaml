# Names that suit where a persona lives. They are short and without accents, because pictures print them small.
# No first name is also an everyday word or a month, and none is on two lists of one region.
britain:
  currencies: [GBP]
  women: &british_women [Alice, Bethan, Carys, Eleanor, Fiona, Gemma, Harriet, Imogen, Jess, Kirsty, Laura, Megan, Nisha, Phoebe, Rachel, Sadie, Tamsin, Yasmin, Zoe, Orla]
  men: &british_men [Adam, Barney, Colin, Dev, Ewan, Fraser, Gareth, Hamish, Ian, Jamie, Kieran, Lewis, Martin, Neil, Owen, Rhys, Simon, Toby, Imran, Dominic]
  surnames: &british_surnames [Ashworth, Barlow, Chadwick, Dawson, Ellery, Fenwick, Garside, Holroyd, Ingram, Jessop, Kershaw, Lomax, Maddox, Naylor, Ogden, Pickard, Radley, Sutton, Tindall, Whitlock, Yardley, Patel]
  streets: &british_streets [Alder Road, Beacon Street, Chapel Lane, Denmark Road, Elmfield Road, Fountain Row, Granby Street, Hartley Road, Kiln Lane, Linden Grove, Mercer Street, Nelson Road, Priory Walk, Tanner Street]
  towns: [Whitby, Ludlow, Keswick, Tenby, Oban, Buxton, Alnwick, Hexham, Conwy, Lewes, Falmouth, Harrogate]
ireland:
  cities: [Cork, Dublin, Galway]
  women: [Ciara, Niamh, Orla, Sinead, Maeve, Roisin, Clodagh, Deirdre, Eimear, Grainne, Aisling, Nuala, Sorcha, Una, Brid, Laura, Emer, Fiona]
  men: [Cian, Declan, Eoin, Fergal, Niall, Oisin, Padraig, Ronan, Shane, Tadhg, Colm, Darragh, Conor, Kevin, Lorcan, Donal, Barry, Cathal]
  surnames: [Byrne, Cassidy, Devlin, Fahey, Gallagher, Hegarty, Keane, Lynch, Moran, Nolan, Quigley, Regan, Sheehan, Tierney, Walsh, Cullen, Dunne, Foley]
  streets: [Abbey Street, Barrack Road, Canal Walk, Dominick Street, Emmet Road, Friary Lane, Grattan Road, Harbour Row, Mill Street, Parnell Place, Quay Lane, Sarsfield Road]
  towns: [Dingle, Westport, Kinsale, Kilkenny, Sligo, Clifden, Kenmare, Lahinch, Carlingford, Lismore, Donegal, Wexford]
united states:
  currencies: [USD]
  warm: [San Antonio, Atlanta, New Orleans, Sacramento, Phoenix, Miami]
  women: &american_women [Abby, Brianna, Carla, Dana, Erin, Gabby, Heather, Jenna, Kayla, Lauren, Monica, Nicole, Paige, Renee, Shelby, Tasha, Valerie, Whitney, Marisol, Kim]
  men: &american_men [Aaron, Brett, Carlos, Derek, Eric, Greg, Hector, Jared, Kyle, Logan, Mitch, Nate, Russell, Scott, Travis, Tyler, Wes, Darnell, Kevin, Doug]
  surnames: &american_surnames [Alvarez, Bishop, Carver, Dalton, Emerson, Foster, Garrett, Hollis, Jensen, Keller, Lawson, Mercer, Norris, Ortiz, Parker, Ramsey, Sawyer, Tucker, Vaughn, Walsh, Yoder, Kimball]
  streets: &american_streets [Alder Street, Belmont Avenue, Cedar Court, Dover Street, Fulton Avenue, Grant Street, Hawthorne Drive, Jackson Street, Kenwood Avenue, Laurel Street, Monroe Street, Prospect Avenue, Summit Drive, Warren Street]
  towns: [Asheville, Santa Fe, Savannah, Monterey, Sedona, Burlington, Galena, Bozeman, Astoria, Taos, Annapolis, Charleston]
  words: &american_words
    flat: apartment
    flats: apartments
    mum: mom
    Mum: Mom
    holiday: vacation
    holidays: vacations
    neighbour: neighbor
    neighbours: neighbors
    neighbourhood: neighborhood
    favourite: favorite
    colour: color
    colours: colors
    autumn: fall
    rota: schedule
    rotas: schedules
    fortnight: couple of weeks
    takeaway: takeout
    removals: moving
    Removals: Movers
    letting agent: leasing agent
    garden centre: garden center
    Garden Centre: Garden Center
    centre: center
    CV: resume
    tyres: tires
    theatre: theater
    Theatre: Theater
    allotment: community plot
    bill at the till: total at the register
    physio: physical therapist
    chemist: pharmacy
canada:
  currencies: [CAD]
  women: *american_women
  men: *american_men
  surnames: [Arsenault, Boucher, Cormier, Fraser, Gagnon, Hebert, Kowal, Leblanc, MacLeod, Nadeau, Ouellet, Pelletier, Sinclair, Thibault, Wong, Campbell, Dhillon, Bouchard]
  streets: *american_streets
  towns: [Banff, Tofino, Lunenburg, Kingston, Stratford, Canmore, Kelowna, Tadoussac, Jasper, Picton, Wolfville, Nelson]
  words: {flat: apartment, flats: apartments, mum: mom, Mum: Mom, holiday: vacation, autumn: fall, rota: schedule, rotas: schedules, fortnight: couple of weeks, takeaway: takeout, removals: moving, Removals: Movers, letting agent: leasing agent, CV: resume, tyres: tires, allotment: community plot, chemist: pharmacy}
australia:
  currencies: [AUD]
  southern: true
  warm: [Brisbane, Perth, Adelaide, Sydney]
  women: *british_women
  men: *british_men
  surnames: *british_surnames
  streets: [Acacia Street, Banksia Road, Bligh Street, Darling Street, Flinders Road, Hume Street, Jarrah Close, Kent Street, Lawson Parade, Murray Street, Sturt Avenue, Wattle Grove]
  towns: [Noosa, Lorne, Mudgee, Albany, Bright, Daylesford, Katoomba, Robe, Yamba, Bicheno, Broome, Beechworth]
  words: {rota: roster, rotas: rosters, allotment: community plot, letting agent: property manager, CV: resume}
india:
  currencies: [INR]
  tropical: true
  women: [Aditi, Bhavna, Deepa, Divya, Gauri, Isha, Kavya, Lakshmi, Meera, Nandini, Pooja, Radhika, Shreya, Swati, Tanvi, Uma, Vidya, Farah]
  men: [Aakash, Bharat, Deepak, Gautam, Harish, Imran, Karthik, Manish, Naveen, Pranav, Rohit, Sameer, Tarun, Varun, Vikram, Yash, Nikhil, Suresh]
  surnames: [Agarwal, Bhatt, Chopra, Desai, Gupta, Joshi, Kapoor, Kulkarni, Menon, Nair, Pillai, Reddy, Saxena, Shetty, Thakur, Verma, Banerjee, Khanna]
  streets: [Ashok Road, Gandhi Road, Lake View Road, Nehru Street, Palace Road, Patel Marg, Ring Road, Station Road, Tagore Lane, Tilak Road, College Road, Church Street]
  towns: [Udaipur, Mysuru, Pondicherry, Munnar, Rishikesh, Hampi, Shimla, Kochi, Ooty, Darjeeling, Gokarna, Jodhpur]
  words: {rota: roster, rotas: rosters, letting agent: broker, Removals: Packers, removals: moving, allotment: community plot}
japan:
  currencies: [JPY]
  women: [Aiko, Chie, Emi, Haruka, Kaori, Mariko, Misaki, Nanami, Noriko, Reiko, Rina, Sachiko, Tomoko, Yoko, Yui, Ayumi, Hitomi, Megumi]
  men: [Akira, Daichi, Haruto, Isamu, Jiro, Kazuki, Makoto, Naoki, Osamu, Ryota, Satoshi, Shota, Takumi, Toru, Yuto, Koji, Minoru, Shin]
  surnames: [Aoki, Endo, Fujita, Hayashi, Ishida, Kato, Kimura, Maeda, Nishida, Ogawa, Saito, Shimizu, Takeda, Ueda, Wada, Yamada, Hirano, Okada]
  streets: [Aoba Street, Chuo Avenue, Ginza Street, Hon Street, Izumi Street, Kita Avenue, Midori Street, Minami Avenue, Sakae Street, Showa Street, Wakaba Street, Yanagi Street]
  towns: [Kanazawa, Takayama, Hakone, Nikko, Onomichi, Beppu, Matsumoto, Kamakura, Hakodate, Kurashiki, Nara, Matsue]
  words: {flat: apartment, flats: apartments, Removals: Movers, removals: moving, allotment: community plot}
german-speaking:
  cities: [Leipzig, Hamburg, Berlin, Munich, Vienna, Zurich, Basel]
  currencies: [CHF]
  women: [Anke, Birgit, Clara, Doris, Franzi, Heike, Ines, Jana, Katrin, Lena, Maren, Nina, Petra, Sabine, Svenja, Ulrike, Verena, Leonie]
  men: [Andreas, Bernd, Dirk, Florian, Holger, Jens, Kai, Lukas, Moritz, Niklas, Ralf, Stefan, Tobias, Uwe, Volker, Emre, Matthias, Jannik]
  surnames: [Albrecht, Bauer, Dietrich, Engel, Frey, Graf, Hartmann, Jung, Keller, Lorenz, Meier, Neumann, Pohl, Richter, Seidel, Vogel, Winkler, Ziegler]
  streets: [Ahornweg, Bergstrasse, Brunnenweg, Feldstrasse, Gartenweg, Hafenstrasse, Kirchgasse, Lindenallee, Marktgasse, Parkstrasse, Ringstrasse, Uferweg]
  towns: [Bamberg, Freiburg, Konstanz, Salzburg, Lindau, Heidelberg, Weimar, Passau, Innsbruck, Lucerne, Erfurt, Regensburg]
france:
  cities: [Lyon, Nantes, Paris, Lille, Bordeaux]
  women: [Amelie, Brigitte, Celine, Delphine, Elodie, Gaelle, Ines, Juliette, Laure, Manon, Nadine, Odile, Pauline, Sabine, Solene, Margaux, Samira, Lucie]
  men: [Antoine, Bastien, Cedric, Damien, Etienne, Fabien, Gilles, Hugo, Julien, Karim, Laurent, Mathieu, Olivier, Remi, Thierry, Vincent, Yann, Pascal]
  surnames: [Aubert, Blanchard, Carpentier, Dumas, Fabre, Garnier, Henry, Joly, Lacroix, Marchand, Moreau, Perrin, Renaud, Roussel, Vidal, Girard, Bonnet, Chevalier]
  streets: [Rue Voltaire, Rue Pasteur, Rue des Lilas, Rue Carnot, Rue du Moulin, Rue Gambetta, Quai Perrache, Rue Colbert, Rue de la Paix, Avenue Foch, Rue Racine, Rue Lafayette]
  towns: [Annecy, Colmar, Arles, Sarlat, Honfleur, Biarritz, Dijon, Vannes, Albi, Beaune, Dinan, Collioure]
italy:
  cities: [Turin, Bologna, Milan, Rome]
  women: [Alessia, Chiara, Daniela, Elisa, Federica, Giulia, Ilaria, Laura, Marta, Noemi, Paola, Roberta, Sara, Silvia, Teresa, Valeria, Irene, Carla]
  men: [Alberto, Bruno, Carlo, Davide, Enrico, Fabio, Giorgio, Lorenzo, Marco, Nicola, Paolo, Riccardo, Sergio, Stefano, Tommaso, Vittorio, Dario, Pietro]
  surnames: [Amato, Barbieri, Caruso, Donati, Esposito, Fontana, Galli, Leone, Marino, Moretti, Neri, Pellegrini, Rinaldi, Serra, Testa, Vitale, Bianchi, Conti]
  streets: [Via Cavour, Via Dante, Via Garibaldi, Via Mazzini, Via Verdi, Via Manzoni, Corso Italia, Via Marconi, Via Volta, Via Carducci, Via Po, Via Saragozza]
  towns: [Lucca, Orvieto, Matera, Ravenna, Mantua, Lecce, Perugia, Trento, Camogli, Urbino, Siena, Bergamo]
spain:
  cities: [Valencia, Madrid, Seville, Barcelona]
  warm: [Valencia, Seville]
  women: [Alba, Beatriz, Carmen, Elena, Irene, Laia, Lucia, Marta, Nuria, Paloma, Pilar, Raquel, Rocio, Silvia, Teresa, Ainhoa, Celia, Noelia]
  men: [Alvaro, Andres, Carlos, Emilio, Fermin, Gonzalo, Ignacio, Javier, Jorge, Manuel, Nacho, Pablo, Rafa, Sergio, Vicente, Xavi, Ruben, Hugo]
  surnames: [Aguilar, Blasco, Cano, Delgado, Ferrer, Gallego, Herrero, Iglesias, Lozano, Molina, Navarro, Pascual, Romero, Soler, Torres, Vidal, Serrano, Marin]
  streets: [Calle Colon, Calle Mayor, Calle del Mar, Calle Serranos, Calle Cuenca, Calle Sorni, Calle Quart, Calle Sagunto, Calle Jativa, Calle Sueca, Calle Cadiz, Calle Murillo]
  towns: [Cuenca, Ronda, Girona, Toledo, Segovia, Altea, Teruel, Salamanca, Caceres, Morella, Cadaques, Burgos]
portugal:
  cities: [Porto, Lisbon]
  warm: [Porto, Lisbon]
  women: [Beatriz, Carla, Catarina, Filipa, Helena, Ines, Joana, Leonor, Madalena, Marta, Raquel, Rita, Sara, Teresa, Vera, Mafalda, Luisa, Paula]
  men: [Afonso, Bruno, Diogo, Duarte, Filipe, Goncalo, Hugo, Joao, Miguel, Nuno, Pedro, Ricardo, Rui, Tiago, Vasco, Andre, Paulo, Nelson]
  surnames: [Almeida, Barros, Cardoso, Duarte, Esteves, Fonseca, Gomes, Lopes, Matos, Neves, Pinto, Queiroz, Ramos, Tavares, Vieira, Moura, Brito, Faria]
  streets: [Rua das Flores, Rua do Sol, Rua da Alegria, Rua Formosa, Rua do Carmo, Rua da Rosa, Rua Augusta, Rua do Almada, Rua da Prata, Rua Nova, Rua do Norte, Rua da Boavista]
  towns: [Evora, Tavira, Coimbra, Aveiro, Obidos, Braga, Tomar, Lagos, Viseu, Sintra, Nazare, Guimaraes]
netherlands:
  cities: [Rotterdam, Utrecht, Amsterdam]
  women: [Anouk, Daphne, Els, Femke, Ilse, Jolanda, Lotte, Maaike, Marit, Noor, Renske, Sanne, Saskia, Tineke, Wieke, Yasmina, Lieke, Esther]
  men: [Bram, Daan, Erik, Floris, Gijs, Hugo, Jeroen, Joost, Koen, Maarten, Niels, Pieter, Ruben, Sander, Thijs, Wouter, Youssef, Stijn]
  surnames: [Bakker, Bos, Dekker, Hendriks, Jansen, Kok, Kuiper, Meijer, Mulder, Peters, Postma, Smit, Timmer, Veenstra, Visser, Willems, Brouwer, Prins]
  streets: [Beukenlaan, Dorpsstraat, Havenkade, Kerkstraat, Molenweg, Nieuwstraat, Oostplein, Parklaan, Schoolstraat, Singel, Vaartweg, Westkade]
  towns: [Maastricht, Delft, Haarlem, Zwolle, Middelburg, Deventer, Leiden, Groningen, Alkmaar, Nijmegen, Ghent, Bruges]
slovakia:
  cities: [Bratislava]
  women: [Alena, Barbora, Dana, Eva, Hana, Ivana, Jana, Katka, Lenka, Lucia, Martina, Monika, Petra, Silvia, Tereza, Viera, Zuzana, Nina]
  men: [Andrej, Boris, Dusan, Filip, Igor, Jakub, Juraj, Lukas, Marek, Matej, Milan, Ondrej, Pavol, Roman, Stano, Viktor, Michal, Jozef]
  surnames: [Balaz, Benko, Hudak, Kollar, Kovac, Kral, Lukac, Marek, Molnar, Oravec, Polak, Sloboda, Toth, Urban, Varga, Zeman, Horvath, Sykora]
  streets: [Dunajska, Hlavna, Jaskova, Kvetna, Lipova, Mlynska, Obchodna, Panska, Ruzova, Skolska, Sadova, Zahradna]
  towns: [Kosice, Trencin, Levoca, Bardejov, Poprad, Piestany, Bojnice, Nitra, Zilina, Trnava, Brno, Olomouc]
elsewhere:
  women: [Amina, Anna, Carla, Dina, Elena, Farah, Hana, Irene, Julia, Lena, Maria, Mira, Nadia, Nina, Rita, Sara, Tara, Vera]
  men: [Adam, Ali, Anton, Daniel, David, Elias, Felix, Ivan, Jonas, Karim, Leo, Marco, Martin, Omar, Paul, Samir, Simon, Victor]
  surnames: [Adler, Amari, Bello, Costa, Daher, Farah, Haas, Ivanov, Karim, Lima, Marin, Nasser, Okoro, Petrov, Rahman, Silva, Tan, Vega]
  streets: [Station Road, Market Street, Hill Road, River Road, Park Avenue, School Lane, Garden Street, Mill Road, Lake Road, Bridge Street, Harbour Road, College Road]
  towns: [Fairview, Lakeside, Northport, Riverton, Highfield, Westhaven, Springvale, Eastbrook, Stonebridge, Bayview, Millford, Southgate]
